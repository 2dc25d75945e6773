/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways in which a game can begin. */

#include "clew-session-private.h"

#include <glib/gi18n.h>

ClewSession *
clew_session_new (const ClewHost *host,
                  const ClewMode *mode,
                  const char *table,
                  ClewRanking ranking)
{
  ClewSession *self = g_object_new (CLEW_TYPE_SESSION, NULL);

  self->host = *host;
  g_object_ref (host->store);
  self->player = g_object_ref (clew_store_get_player (host->store));
  self->mode = mode;
  self->table = table;
  self->ranking = ranking;
  self->save_id = g_uuid_string_random ();
  self->fresh = TRUE;
  return self;
}

/* Takes @game, whose run is set, and @opening. */
static ClewSession *
take_up (ClewSession *self, ClewGame *game, ClewShow *opening)
{
  self->match = clew_match_new (game, self->ghost);
  self->saved_ticks = game->ticks;
  if (opening != NULL)
    clew_session_present_show (self, opening, CLEW_PHASE_CARVING);
  else
    clew_session_return_to_game (self);

  /* A clock that was running waits for the next move. One that has yet to start needs no holding.
   */
  self->still |= self->phase == CLEW_PHASE_PLAYING && game->ticks > 0 && !game->mode->in_turns;
  return self;
}

static ClewSession *
new_for_game (const ClewHost *host, const ClewGame *game)
{
  return clew_session_new (host, game->mode, NULL, game->ranking);
}

void
clew_session_begin (ClewSession *self, ClewGame *game, ClewShow *opening)
{
  /* A day's puzzle is one run for each player, so it can only ever be ranked once. */
  const gboolean once = self->ranking == CLEW_RANKED &&
                        clew_table_kind_is_daily (clew_table_from_id (self->table).kind);

  clew_game_set_run (game, once ? self->table : NULL, self->table, self->ranking);
  take_up (self, game, opening);
}

static void
on_level_ready (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewSession) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ClewLevel) level = clew_level_finish (result, &error);

  if (level == NULL)
    {
      if (self->phase != CLEW_PHASE_CLOSED)
        g_signal_emit_by_name (self, "failed", error->message);
      return;
    }

  ClewGame *game = self->mode->new_on_level (level);
  const gboolean watch = clew_session_prefers (self, "watch-carving") &&
                         self->host.welcomes_motion () && !clew_game_hides_maze (game);

  clew_session_begin (self, game, watch ? clew_show_new_opening (level) : NULL);
}

ClewSession *
clew_session_new_from_recipe (const ClewHost *host,
                              const ClewRecipe *recipe,
                              const char *table,
                              ClewRanking ranking)
{
  return clew_session_new_for_mode (host, clew_mode_for_recipe (recipe), recipe, table, ranking);
}

ClewSession *
clew_session_new_for_mode (const ClewHost *host,
                           const ClewMode *mode,
                           const ClewRecipe *recipe,
                           const char *table,
                           ClewRanking ranking)
{
  ClewSession *self = clew_session_new (host, mode, table, ranking);

  clew_level_generate_async (recipe,
                             ranking == CLEW_UNRANKED_CODE ? CLEW_SEED_EXACT : CLEW_SEED_FAIR,
                             self->cancellable, on_level_ready, g_object_ref (self));
  return self;
}

ClewSession *
clew_session_new_preferred (const ClewHost *host, const ClewMode *mode)
{
  return clew_mode_get_session (mode)->new_preferred (host);
}

ClewSession *
clew_session_new_for_table (const ClewHost *host, ClewTable table)
{
  if (clew_table_kind_is_daily (table.kind))
    {
      ClewProfile *player = clew_store_get_player (host->store);

      table.variant = clew_day_of (host->get_real_time ());

      const char *id = clew_table_get_id (table);
      g_autoptr (GPtrArray) begun = clew_shelf_list_run (clew_profile_get_shelf (player), id);

      if (begun->len > 0 && !clew_profile_has_run (player, id))
        return clew_session_new_from_save (host, clew_ranking_find_furthest (begun));
    }
  return clew_mode_get_session (table.kind->mode)->new_for_table (host, table);
}

ClewSession *
clew_session_new_from_code (const ClewHost *host, const ClewRecipe *recipe)
{
  return clew_session_new_from_recipe (host, recipe, NULL, CLEW_UNRANKED_CODE);
}

ClewSession *
clew_session_new_from_level (const ClewHost *host, ClewLevel *level)
{
  ClewSession *self =
    clew_session_new (host, clew_mode_for_recipe (&(ClewRecipe){ 0 }), NULL, CLEW_UNRANKED_OWN);

  clew_session_begin (self, self->mode->new_on_level (level), NULL);
  return self;
}

ClewGame *
clew_read_level_file (GBytes *contents, const char *name, GCancellable *cancellable, GError **error)
{
  for (const ClewModeSession *const *part = clew_mode_sessions; *part != NULL; part++)
    if ((*part)->recognize_level != NULL && (*part)->recognize_level (contents))
      return (*part)->read_level (contents, name, cancellable, error);
  return NULL;
}

ClewSession *
clew_session_new_from_game (const ClewHost *host, ClewGame *game)
{
  ClewSession *self = clew_session_new (host, game->mode, NULL, CLEW_UNRANKED_OWN);

  clew_session_begin (self, game, NULL);
  return self;
}

gboolean
clew_mode_takes_mazes (const ClewMode *mode)
{
  return clew_mode_get_session (mode)->new_on_maze != NULL;
}

ClewSession *
clew_session_new_on_maze (const ClewHost *host,
                          const ClewMode *mode,
                          ClewMaze *maze,
                          GError **error)
{
  ClewGame *game = clew_mode_get_session (mode)->new_on_maze (host->store, maze, error);

  return game != NULL ? clew_session_new_from_game (host, game) : NULL;
}

/* A named save stays as it is. The game goes on in the autosave of that moment, or in a new one. */
static void
choose_autosave (ClewSession *self, ClewSave *resumed)
{
  const ClewSummary *game = clew_save_get_summary (resumed);
  g_autoptr (GPtrArray) saves =
    clew_shelf_list_run (clew_profile_get_shelf (self->player), game->run_id);
  ClewSave *autosave = clew_save_get_name (resumed) == NULL ? resumed : NULL;

  for (guint i = 0; i < saves->len && autosave == NULL; i++)
    if (clew_save_get_name (saves->pdata[i]) == NULL &&
        clew_games_are_level (clew_save_get_summary (saves->pdata[i]), game))
      autosave = saves->pdata[i];
  if (autosave == NULL)
    return;

  g_free (self->save_id);
  self->save_id = g_strdup (clew_save_get_id (autosave));
  self->fresh = FALSE;
}

ClewSession *
clew_session_new_from_save (const ClewHost *host, ClewSave *save)
{
  ClewGame *game = clew_game_copy (clew_save_get_game (save));
  ClewSession *self = new_for_game (host, game);

  choose_autosave (self, save);
  if (clew_ranking_is_rewind (self->player, save))
    {
      clew_game_unrank (game, CLEW_UNRANKED_REWOUND);
      clew_ranking_forfeit (self->player, game->run_id, CLEW_UNRANKED_REWOUND,
                            host->get_real_time ());
    }
  return take_up (self, game, NULL);
}

/* The run of a day's puzzle can still be the viewer's own. So can one that is open, but that shows
 * nothing that they have not seen. */
static ClewSession *
new_revealing (const ClewHost *host, const ClewGame *game)
{
  ClewSession *self = new_for_game (host, game);

  if (game->outcome != CLEW_OUTCOME_OPEN)
    clew_ranking_forfeit (self->player, game->run_id, CLEW_UNRANKED_WATCHED,
                          host->get_real_time ());
  return self;
}

ClewSession *
clew_session_new_race (const ClewHost *host, const ClewGame *ghost, const char *runner)
{
  ClewSession *self = new_revealing (host, ghost);

  self->ghost = clew_game_copy (ghost);
  self->ghost_name = g_strdup (runner);
  return take_up (self, clew_game_new_retry (ghost, CLEW_UNRANKED_GHOST), NULL);
}

ClewSession *
clew_session_new_retry (ClewSession *earlier)
{
  const ClewGame *game = clew_session_get_game (earlier);

  if (earlier->ghost != NULL)
    return clew_session_new_race (&earlier->host, earlier->ghost, earlier->ghost_name);

  const ClewTable table = clew_table_from_id (game->table);

  /* A level is there to be bettered. */
  if (table.kind != NULL && table.kind->is_per_level)
    return clew_session_new_for_table (&earlier->host, table);

  /* Or the second try could scout for the first. */
  clew_session_forfeit (earlier, CLEW_UNRANKED_RESTART);
  return take_up (new_for_game (&earlier->host, game),
                  clew_game_new_retry (game, CLEW_UNRANKED_RESTART), NULL);
}

ClewSession *
clew_session_new_replay (const ClewHost *host, const ClewGame *game, const char *runner)
{
  ClewSession *self = take_up (new_revealing (host, game), clew_game_copy (game), NULL);
  g_autofree char *table = clew_table_name (clew_table_from_id (game->table));

  self->runner = g_strdup (runner);
  /* Translators: %s is a player's name. */
  self->standing = g_strdup_printf (_ ("A run by %s"), runner);
  clew_session_present_show (self, clew_show_new_replay (game, NULL, self->standing, table),
                             CLEW_PHASE_WATCHING);
  return self;
}
