/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways in which a game can begin. */

#include "chase/clew-sound.h"
#include "clew-classic.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "play/clew-play-private.h"

#include <glib/gi18n.h>

/* A NULL @save_id makes a fresh game, with an autosave of its own. */
static ClewPlay *
new_play (ClewStore *store, const char *save_id)
{
  ClewPlay *self = g_object_new (CLEW_TYPE_PLAY, NULL);

  self->store = g_object_ref (store);
  self->player = g_object_ref (clew_store_get_player (store));
  self->save_id = save_id != NULL ? g_strdup (save_id) : g_uuid_string_random ();
  self->fresh = save_id == NULL;
  clew_sound_prepare ();
  return self;
}

/* Takes @game. */
static ClewPlay *
begin (ClewPlay *self, ClewGame *game)
{
  self->mode = game->mode;
  self->match = clew_match_new (game, self->ghost);
  self->saved_ticks = game->ticks;
  clew_play_return_to_game (self);
  return self;
}

static void
on_level_ready (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewPlay) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ClewLevel) level = clew_level_finish (result, &error);

  if (level == NULL)
    {
      if (self->phase != CLEW_PHASE_CLOSED)
        g_signal_emit_by_name (self, "failed", error->message);
      return;
    }

  ClewGame *game = clew_classic_new (level, &clew_classic_tuning);
  const gboolean watch = g_settings_get_boolean (clew_play_get_settings (self), "watch-carving") &&
                         clew_motion_is_welcome ();

  /* A daily maze is one run for each player, so it can only ever be ranked once. */
  clew_game_set_run (
    game, clew_table_is_daily (self->table) && self->ranking == CLEW_RANKED ? self->table : NULL,
    self->table, self->ranking);
  self->match = clew_match_new (game, NULL);
  if (watch)
    clew_play_present_show (self, clew_show_new_opening (level), CLEW_PHASE_CARVING);
  else
    clew_play_return_to_game (self);
}

static ClewPlay *
build (ClewStore *store, const ClewRecipe *recipe, const char *table, ClewRanking ranking)
{
  ClewPlay *self = new_play (store, NULL);

  self->mode = recipe->energy != CLEW_ENERGY_OFF ? CLEW_MODE_ENERGY : CLEW_MODE_CLASSIC;
  self->table = table;
  self->ranking = ranking;
  clew_level_generate_async (recipe,
                             ranking == CLEW_UNRANKED_CODE ? CLEW_SEED_EXACT : CLEW_SEED_FAIR,
                             self->cancellable, on_level_ready, g_object_ref (self));
  return self;
}

ClewPlay *
clew_play_new_random (ClewStore *store)
{
  GSettings *settings = clew_profile_get_settings (clew_store_get_player (store));
  const ClewSize size = g_settings_get_enum (settings, "grid-size");
  g_autofree char *generator_id = g_settings_get_string (settings, "custom-generator");
  const ClewGenerator *generator =
    size == CLEW_SIZE_CUSTOM ? clew_generator_find (generator_id) : NULL;
  const ClewRecipe recipe = {
    .generator = generator != NULL ? generator - clew_generators : CLEW_GENERATOR_BACKTRACKER,
    .width = size == CLEW_SIZE_CUSTOM ? g_settings_get_int (settings, "custom-width")
                                      : clew_presets[size].side,
    .height = size == CLEW_SIZE_CUSTOM ? g_settings_get_int (settings, "custom-height")
                                       : clew_presets[size].side,
    .seed = g_random_int (),
    .energy = g_settings_get_enum (settings, "energy"),
  };

  if (size == CLEW_SIZE_CUSTOM)
    return build (store, &recipe, NULL, CLEW_UNRANKED_CUSTOM);
  return build (store, &recipe, clew_table_id_for_recipe (&recipe), CLEW_RANKED);
}

static ClewPlay *
new_daily (ClewStore *store)
{
  ClewProfile *player = clew_store_get_player (store);
  const guint32 today = clew_day_of (g_get_real_time ());
  const char *table = clew_table_id_for_day (today);
  const ClewRecipe recipe = clew_recipe_for_day (today);
  ClewSave *begun = clew_shelf_find_run (clew_profile_get_shelf (player), table);
  g_autofree char *seen = g_settings_get_string (clew_profile_get_settings (player), "daily-seen");
  const gboolean solved = clew_profile_has_run (player, table);

  if (begun != NULL && !solved)
    return clew_play_new_from_save (store, begun);
  return build (store, &recipe, table,
                solved || g_str_equal (seen, table) ? CLEW_UNRANKED_RESTART : CLEW_RANKED);
}

static ClewPlay *
new_chase (ClewStore *store, ClewTable table)
{
  const guint64 high_bits = g_random_int ();
  ClewGame *game = clew_chase_new (high_bits << 32 | g_random_int (),
                                   table.gentle ? &clew_chase_gentle_tuning : &clew_chase_tuning);

  clew_game_set_run (game, NULL, clew_table_get_id (table), CLEW_RANKED);
  return begin (new_play (store, NULL), game);
}

ClewPlay *
clew_play_new_for_table (ClewStore *store, ClewTable table)
{
  if (table.kind == CLEW_TABLE_CHASE)
    return new_chase (store, table);
  if (table.kind == CLEW_TABLE_DAILY)
    return new_daily (store);

  ClewRecipe recipe = clew_recipe_for_preset (table.size, g_random_int ());

  recipe.energy = table.energy;

  return build (store, &recipe, clew_table_get_id (table), CLEW_RANKED);
}

ClewPlay *
clew_play_new_from_code (ClewStore *store, const ClewRecipe *recipe)
{
  return build (store, recipe, NULL, CLEW_UNRANKED_CODE);
}

ClewPlay *
clew_play_new_from_level (ClewStore *store, ClewLevel *level)
{
  ClewGame *game = clew_classic_new (level, &clew_classic_tuning);

  clew_game_set_run (game, NULL, NULL, CLEW_UNRANKED_OWN);
  return begin (new_play (store, NULL), game);
}

ClewPlay *
clew_play_new_from_save (ClewStore *store, ClewSave *save)
{
  /* A named save stays as it is, and the game goes on in an autosave of its own. */
  ClewPlay *self =
    new_play (store, clew_save_get_name (save) == NULL ? clew_save_get_id (save) : NULL);

  return begin (self, clew_game_copy (clew_save_get_game (save)));
}

/* Whoever has seen a run through a daily maze can no longer be ranked in it. */
static void
reveal_run (ClewPlay *self, const ClewGame *game)
{
  clew_play_spend_daily (self, game->table);
  if (clew_table_is_daily (game->table))
    clew_shelf_unrank_run (clew_profile_get_shelf (self->player), game->table,
                           CLEW_UNRANKED_WATCHED);
}

ClewPlay *
clew_play_new_race (ClewStore *store, const ClewGame *ghost)
{
  ClewPlay *self = new_play (store, NULL);

  self->ghost = clew_game_copy (ghost);
  reveal_run (self, ghost);
  return begin (self, clew_game_new_retry (ghost, CLEW_UNRANKED_GHOST));
}

ClewPlay *
clew_play_new_retry (ClewPlay *play)
{
  if (play->ghost != NULL)
    return clew_play_new_race (play->store, play->ghost);
  return begin (new_play (play->store, NULL),
                clew_game_new_retry (clew_play_get_game (play), CLEW_UNRANKED_RESTART));
}

ClewPlay *
clew_play_new_replay (ClewStore *store, const ClewGame *game, const char *runner)
{
  ClewPlay *self = begin (new_play (store, NULL), clew_game_copy (game));
  g_autofree char *table = clew_name_table (game->table);

  self->runner = g_strdup (runner);
  /* Translators: %s is a player's name. */
  self->standing = g_strdup_printf (_ ("A run by %s"), runner);
  reveal_run (self, game);
  clew_play_present_show (self, clew_show_new_replay (game, NULL, self->standing, table),
                          CLEW_PHASE_WATCHING);
  return self;
}
