/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a session stores: its autosave, its result, and the loss of its ranking. */

#include "clew-session-private.h"

#include "clew-streak.h"

#include <glib/gi18n.h>

void
clew_session_autosave (ClewSession *self)
{
  const ClewGame *game = clew_session_get_game (self);

  if (game == NULL || game->outcome != CLEW_OUTCOME_OPEN || self->runner != NULL)
    return;

  const gint64 now = self->host.get_real_time ();
  g_autoptr (ClewSave) save = clew_save_new (self->save_id, NULL, now, game);

  clew_shelf_put (clew_profile_get_shelf (self->player), save);
  clew_ranking_note_progress (self->player, game, now);
  self->saved_ticks = game->ticks;
}

ClewSave *
clew_session_get_autosave (ClewSession *self)
{
  return clew_shelf_find (clew_profile_get_shelf (self->player), self->save_id);
}

gboolean
clew_session_is_at_stake (ClewSession *self)
{
  const ClewGame *game = clew_session_get_game (self);

  if (game == NULL || game->outcome != CLEW_OUTCOME_OPEN || game->mode->in_turns ||
      self->runner != NULL)
    return FALSE;
  return game->ranking == CLEW_RANKED && !clew_profile_has_run (self->player, game->run_id);
}

void
clew_session_forfeit (ClewSession *self, ClewRanking why)
{
  if (!clew_session_is_at_stake (self))
    return;

  clew_game_unrank (self->match->game, why);
  clew_session_autosave (self);
  clew_ranking_forfeit (self->player, self->match->game->run_id, why, self->host.get_real_time ());
  g_signal_emit_by_name (self, "message", clew_explain_ranking (why));
}

static char *
judge_race (const ClewGame *game, const ClewGame *ghost, const char *runner)
{
  const ClewScore own = clew_score_from_game (game, 0);
  const ClewScore other = clew_score_from_game (ghost, 0);
  const ClewTableKind *kind = clew_table_from_id (ghost->table).kind;
  int (*compare) (const ClewScore *, const ClewScore *) =
    kind != NULL ? kind->compare : clew_score_compare_time;
  const int order = compare (&own, &other);
  ClewScore level = own;

  if (order == 0)
    return g_strdup (_ ("A dead heat!"));

  /* Find the figure that decided it, by making them equal one at a time. */
  level.ticks = other.ticks;
  const gboolean by_time = compare (&level, &other) == 0;
  level.steps = other.steps;
  const gboolean by_steps = compare (&level, &other) == 0;

  const guint steps = MAX (own.steps, other.steps) - MIN (own.steps, other.steps);
  const double seconds =
    (double) (MAX (own.ticks, other.ticks) - MIN (own.ticks, other.ticks)) / CLEW_TICKS_PER_SECOND;
  /* Translators: seconds. */
  g_autofree char *margin = by_time
                              ? g_strdup_printf (_ ("%.2f s"), seconds)
                              : g_strdup_printf (ngettext ("%'u step", "%'u steps", steps), steps);

  /* Translators: in these, the first %s is a player's name, and a second is a time or some steps.
   */
  if (!by_steps)
    return g_strdup_printf (
      order < 0 ? _ ("You beat %s, who took a hint") : _ ("%s wins, with no hint"), runner);
  return g_strdup_printf (order < 0 ? _ ("You beat %s by %s") : _ ("%s wins by %s"), runner,
                          margin);
}

/* Returns what to tell the player. */
static char *
record_result (ClewSession *self, const ClewGame *game, gint64 now)
{
  const gboolean won = game->outcome == CLEW_OUTCOME_WON;
  const char *note = clew_mode_get_session (game->mode)->no_score_note;

  if (clew_mode_get_session (game->mode)->conclude != NULL)
    return clew_mode_get_session (game->mode)->conclude (self);
  if (self->ghost != NULL && won)
    self->verdict = judge_race (game, self->ghost, self->ghost_name);
  if (won)
    clew_streak_note_win (self->player, game, now);
  if (clew_profile_has_run (self->player, game->run_id))
    return g_strdup (_ ("This run is on the leaderboard already, and counts only once"));
  if (game->ranking != CLEW_RANKED)
    return g_strdup (won ? clew_explain_ranking (game->ranking) : "");
  if (!clew_game_earns_score (game))
    return g_strdup (note != NULL ? _ (note) : "");

  const ClewScore score = clew_score_from_game (game, now);
  const guint stars = clew_count_stars (clew_profile_get_scores (self->player), NULL);

  clew_profile_record (self->player, game, now);
  self->reward =
    clew_reward_unlocked (stars, clew_count_stars (clew_profile_get_scores (self->player), NULL));

  const ClewTableKind *kind = clew_table_from_id (game->table).kind;

  if (kind != NULL && (kind->is_per_level || kind->is_unlisted))
    return g_strdup ("");
  return clew_describe_placing (clew_placing_of (self->host.store, self->player, &score));
}

void
clew_session_record_round (ClewSession *self)
{
  const ClewGame *game = self->match->game;

  g_clear_pointer (&self->standing, g_free);
  self->reward = NULL;
  if (clew_session_is_at_stake (self) && clew_game_earns_score (game))
    self->standing = record_result (self, game, self->host.get_real_time ());
}

void
clew_session_record (ClewSession *self)
{
  const ClewGame *game = self->match->game;
  const gint64 now = self->host.get_real_time ();

  g_free (self->standing);
  self->standing = record_result (self, game, now);
  clew_shelf_remove (clew_profile_get_shelf (self->player), self->save_id);
  clew_ranking_note_progress (self->player, game, now);
}
