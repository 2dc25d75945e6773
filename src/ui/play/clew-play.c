/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-play-private.h"

#include "chase/clew-sound.h"
#include "clew-classic.h"

#include "common/clew-text.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

#define CLOCK_INTERVAL_MS 200
#define AUTOSAVE_TICKS (10 * CLEW_TICKS_PER_SECOND)

#define FINALE_US (1100 * G_TIME_SPAN_MILLISECOND)

G_DEFINE_FINAL_TYPE (ClewPlay, clew_play, G_TYPE_OBJECT)

enum
{
  PHASE_CHANGED,
  SCENE_CHANGED,
  CLOCK_CHANGED,
  MESSAGE,
  STUCK,
  FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

gboolean
clew_play_prefers (ClewPlay *self, const char *key)
{
  return g_settings_get_boolean (clew_play_get_settings (self), key);
}

void
clew_play_spend_daily (ClewPlay *self, const char *table)
{
  if (g_strcmp0 (table, clew_table_id_for_day (clew_day_of (g_get_real_time ()))) == 0)
    g_settings_set_string (clew_play_get_settings (self), "daily-seen", table);
}

void
clew_play_autosave (ClewPlay *self)
{
  const ClewGame *game = clew_play_get_game (self);

  if (game == NULL || game->outcome != CLEW_OUTCOME_OPEN)
    return;

  g_autoptr (ClewSave) save = clew_save_new (self->save_id, NULL, g_get_real_time (), game);

  clew_shelf_put (clew_profile_get_shelf (self->player), save);
  self->saved_ticks = game->ticks;
  if (game->log->len > 0 || game->ranking != CLEW_RANKED)
    clew_play_spend_daily (self, game->table);
}

static gboolean
on_clock (gpointer self)
{
  clew_play_advance (self, g_get_monotonic_time ());
  return G_SOURCE_CONTINUE;
}

void
clew_play_set_phase (ClewPlay *self, ClewPhase phase)
{
  self->phase = phase;
  self->advanced_at = self->phase_began_at = g_get_monotonic_time ();
  self->held_keys = 0;
  self->still = FALSE;
  if (self->match != NULL)
    clew_match_let_go (self->match);
  if (phase != CLEW_PHASE_CARVING && phase != CLEW_PHASE_WATCHING)
    g_clear_pointer (&self->show, clew_show_free);

  g_clear_handle_id (&self->clock_source, g_source_remove);
  if (phase == CLEW_PHASE_PLAYING)
    self->clock_source = g_timeout_add (CLOCK_INTERVAL_MS, on_clock, self);

  g_signal_emit (self, signals[PHASE_CHANGED], 0);
}

void
clew_play_present_show (ClewPlay *self, ClewShow *show, ClewPhase phase)
{
  ClewShow *earlier = self->show;

  self->show = show;
  clew_play_set_phase (self, phase);
  g_clear_pointer (&earlier, clew_show_free);
}

static gboolean
needs_briefing (ClewPlay *self)
{
  if (self->mode == CLEW_MODE_ENERGY)
    return !clew_play_prefers (self, "energy-explained");
  return clew_game_allows (self->match->game, CLEW_ACTION_START);
}

static void
stand_still (ClewPlay *self)
{
  if (self->mode != CLEW_MODE_CHASE || self->still || self->phase != CLEW_PHASE_PLAYING)
    return;

  self->still = TRUE;
  self->held_keys = 0;
  clew_match_let_go (self->match);
  g_signal_emit (self, signals[SCENE_CHANGED], 0);
}

void
clew_play_return_to_game (ClewPlay *self)
{
  if (self->match->game->outcome != CLEW_OUTCOME_OPEN)
    clew_play_set_phase (self, CLEW_PHASE_ENDED);
  else
    clew_play_set_phase (self, needs_briefing (self) ? CLEW_PHASE_BRIEFING : CLEW_PHASE_PLAYING);
  stand_still (self);
}

void
clew_play_hold_still (ClewPlay *self)
{
  if (self->mode == CLEW_MODE_CHASE && clew_play_catch_up (self))
    stand_still (self);
}

gboolean
clew_play_is_still (ClewPlay *self)
{
  return self->still;
}

void
clew_play_dismiss_briefing (ClewPlay *self)
{
  if (self->phase != CLEW_PHASE_BRIEFING)
    return;

  if (self->mode == CLEW_MODE_ENERGY)
    g_settings_set_boolean (clew_play_get_settings (self), "energy-explained", TRUE);
  else
    clew_game_act (self->match->game, CLEW_ACTION_START);
  clew_play_set_phase (self, CLEW_PHASE_PLAYING);
}

/* Returns what to tell the player. */
static char *
record_result (ClewPlay *self, const ClewGame *game)
{
  if (self->ghost != NULL && game->outcome == CLEW_OUTCOME_WON)
    {
      const ClewScore own = clew_score_from_game (game, 0);
      const ClewScore ghost = clew_score_from_game (self->ghost, 0);

      return g_strjoin (" · ",
                        clew_score_compare (clew_table_from_id (ghost.table).kind, &own, &ghost) < 0
                          ? _ ("You beat the ghost!")
                          : _ ("The ghost won this time"),
                        clew_explain_ranking (game->ranking), NULL);
    }
  if (game->mode == CLEW_MODE_CHASE && game->ranking == CLEW_RANKED &&
      !clew_game_earns_score (game))
    return g_strdup (_ ("Clear a round to get on the leaderboard"));
  if (!clew_game_earns_score (game))
    return g_strdup (game->outcome == CLEW_OUTCOME_WON ? clew_explain_ranking (game->ranking) : "");
  if (!clew_profile_record (self->player, game))
    return g_strdup (_ ("This run is on the leaderboard already, and counts only once"));

  const ClewScore score = clew_score_from_game (game, 0);

  return clew_describe_placing (clew_placing_of (self->store, self->player, &score));
}

static void
end_game (ClewPlay *self)
{
  const ClewGame *game = self->match->game;

  self->standing = record_result (self, game);
  /* Otherwise a named save would be a second try with the outcome known. */
  if (game->outcome == CLEW_OUTCOME_LOST && game->ranking == CLEW_RANKED)
    clew_shelf_unrank_run (clew_profile_get_shelf (self->player), game->run_id,
                           CLEW_UNRANKED_RESTART);
  clew_shelf_remove (clew_profile_get_shelf (self->player), self->save_id);
  clew_play_set_phase (self, clew_motion_is_welcome () || game->outcome == CLEW_OUTCOME_LOST
                               ? CLEW_PHASE_FINALE
                               : CLEW_PHASE_ENDED);
}

static void
play_sounds (const ClewGame *before, const ClewGame *now)
{
  const ClewClassic *classic = clew_game_as_classic (now);

  if (classic == NULL)
    clew_sound_play_news (&clew_game_as_chase (before)->tally, &clew_game_as_chase (now)->tally);
  else if (now->outcome == CLEW_OUTCOME_WON)
    clew_sound_play (CLEW_SOUND_GOAL);
  else if (classic->orbs_taken != clew_game_as_classic (before)->orbs_taken)
    clew_sound_play (CLEW_SOUND_ORB);
}

static void
advance_match (ClewPlay *self, gint64 elapsed_us)
{
  const ClewGame *game = self->match->game;
  const gboolean was_moving = clew_match_is_moving (self->match);

  /* Only its counters are read, so its pointers need not outlive the step. */
  g_autofree ClewGame *before = g_memdup2 (game, game->rules->size);

  clew_match_advance (self->match, elapsed_us);

  const gboolean round_is_over = clew_game_allows (game, CLEW_ACTION_START);

  if (clew_play_prefers (self, "sound"))
    play_sounds (before, game);
  if (round_is_over || game->ticks - self->saved_ticks >= AUTOSAVE_TICKS)
    clew_play_autosave (self);

  if (game->outcome != CLEW_OUTCOME_OPEN)
    end_game (self);
  else if (round_is_over)
    clew_play_return_to_game (self);
  else
    g_signal_emit (self, signals[was_moving ? SCENE_CHANGED : CLOCK_CHANGED], 0);
}

void
clew_play_advance (ClewPlay *self, gint64 monotonic_time)
{
  const gint64 elapsed_us = MAX (monotonic_time - self->advanced_at, 0);

  self->advanced_at += elapsed_us;
  if (self->phase == CLEW_PHASE_PLAYING)
    {
      if (!self->still)
        advance_match (self, elapsed_us);
      return;
    }

  if (self->show != NULL)
    clew_show_advance (self->show, elapsed_us,
                       g_settings_get_int (clew_play_get_settings (self), "solver-speed"));
  if (self->phase == CLEW_PHASE_FINALE)
    self->finale_us += elapsed_us;

  if ((self->phase == CLEW_PHASE_CARVING && clew_show_is_finished (self->show)) ||
      (self->phase == CLEW_PHASE_FINALE && self->finale_us >= FINALE_US))
    clew_play_return_to_game (self);
  else
    g_signal_emit (self, signals[SCENE_CHANGED], 0);
}

gboolean
clew_play_is_moving (ClewPlay *self)
{
  if (self->show != NULL)
    return clew_show_is_moving (self->show);
  return self->phase == CLEW_PHASE_FINALE ||
         (self->phase == CLEW_PHASE_PLAYING && !self->still && clew_match_is_moving (self->match));
}

gboolean
clew_play_catch_up (ClewPlay *self)
{
  if (self->phase == CLEW_PHASE_PLAYING)
    clew_play_advance (self, g_get_monotonic_time ());
  return self->phase == CLEW_PHASE_PLAYING;
}

void
clew_play_pause (ClewPlay *self)
{
  if (!clew_play_catch_up (self))
    return;

  clew_play_autosave (self);
  clew_play_set_phase (self, CLEW_PHASE_PAUSED);
}

void
clew_play_resume (ClewPlay *self)
{
  if (self->phase == CLEW_PHASE_PAUSED)
    clew_play_return_to_game (self);
}

void
clew_play_interrupt (ClewPlay *self)
{
  if (self->phase == CLEW_PHASE_CARVING || self->phase == CLEW_PHASE_FINALE)
    clew_play_skip (self);
  if (self->phase == CLEW_PHASE_WATCHING && clew_show_is_moving (self->show))
    clew_play_toggle_show (self);
  clew_play_pause (self);
}

void
clew_play_close (ClewPlay *self)
{
  clew_play_interrupt (self);
  g_cancellable_cancel (self->cancellable);
  clew_play_set_phase (self, CLEW_PHASE_CLOSED);
}

ClewPhase
clew_play_get_phase (ClewPlay *self)
{
  return self->phase;
}

ClewMode
clew_play_get_mode (ClewPlay *self)
{
  return self->mode;
}

gboolean
clew_play_is_fresh (ClewPlay *self)
{
  return self->fresh;
}

const char *
clew_play_get_standing (ClewPlay *self)
{
  return self->standing != NULL ? self->standing : "";
}

const char *
clew_play_get_runner (ClewPlay *self)
{
  return self->runner;
}

GSettings *
clew_play_get_settings (ClewPlay *self)
{
  return clew_profile_get_settings (self->player);
}

const ClewGame *
clew_play_get_game (ClewPlay *self)
{
  return self->match != NULL ? self->match->game : NULL;
}

const char *
clew_play_get_code (ClewPlay *self)
{
  const ClewClassic *classic =
    self->match != NULL ? clew_game_as_classic (self->match->game) : NULL;

  return classic != NULL ? classic->level->code : NULL;
}

const ClewShow *
clew_play_get_show (ClewPlay *self)
{
  return self->show;
}

ClewScene
clew_play_get_scene (ClewPlay *self)
{
  const ClewMatch *match = self->match;

  if (self->show != NULL && self->show->replay != NULL)
    {
      const ClewShow *show = self->show;

      return (ClewScene){
        .maze = show->replay->game->maze,
        .game = show->replay->game,
        .ghost = show->rival != NULL ? show->rival->game : NULL,
        .tick_fraction = show->position - (guint32) show->position,
        .show_thread = TRUE,
        .xray = TRUE,
        .calm = !clew_motion_is_welcome (),
      };
    }
  if (self->show != NULL)
    {
      const ClewMarks *marks = clew_show_get_marks (self->show);

      return (ClewScene){ .maze = marks->maze, .marks = marks };
    }
  if (self->phase != CLEW_PHASE_PLAYING && self->phase != CLEW_PHASE_FINALE)
    return (ClewScene){ NULL };

  return (ClewScene){
    .maze = match->game->maze,
    .marks = clew_play_mark_reach (self),
    .game = match->game,
    .ghost = match->ghost != NULL ? match->ghost->game : NULL,
    .tick_fraction = clew_match_get_tick_fraction (match),
    .finale = (double) self->finale_us / FINALE_US,
    .show_thread = clew_play_prefers (self, "show-thread"),
    .xray = self->overlay,
    .calm = !clew_motion_is_welcome (),
  };
}

static void
clew_play_finalize (GObject *object)
{
  ClewPlay *self = CLEW_PLAY (object);

  g_clear_handle_id (&self->clock_source, g_source_remove);
  g_clear_pointer (&self->show, clew_show_free);
  g_clear_pointer (&self->match, clew_match_free);
  g_object_unref (self->cancellable);
  g_object_unref (self->player);
  g_object_unref (self->store);
  g_clear_pointer (&self->ghost, clew_game_free);
  g_clear_pointer (&self->reach, clew_marks_free);
  g_free (self->standing);
  g_free (self->runner);
  g_free (self->save_id);
  G_OBJECT_CLASS (clew_play_parent_class)->finalize (object);
}

static void
clew_play_class_init (ClewPlayClass *klass)
{
  static const char *const names[] = { "phase-changed", "scene-changed", "clock-changed",
                                       "message",       "stuck",         "failed" };

  G_OBJECT_CLASS (klass)->finalize = clew_play_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    signals[i] = g_signal_new (names[i], CLEW_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, i >= MESSAGE, G_TYPE_STRING);
}

static void
clew_play_init (ClewPlay *self)
{
  self->cancellable = g_cancellable_new ();
}
