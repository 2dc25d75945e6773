/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-session-private.h"

#define AUTOSAVE_TICKS (10 * CLEW_TICKS_PER_SECOND)

#define FINALE_US (1100 * G_TIME_SPAN_MILLISECOND)

G_DEFINE_FINAL_TYPE (ClewSession, clew_session, G_TYPE_OBJECT)

enum
{
  PHASE_CHANGED,
  SCENE_CHANGED,
  CLOCK_CHANGED,
  NEWS,
  MESSAGE,
  STUCK,
  FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

enum
{
  PROP_AID = 1,
};

const ClewModeSession *
clew_mode_get_session (const ClewMode *mode)
{
  const ClewModeSession *const *part = clew_mode_sessions;

  while ((*part)->mode != mode)
    part++;
  return *part;
}

static void
let_go (ClewSession *self)
{
  memset (self->held_keys, 0, sizeof self->held_keys);
  if (self->match != NULL)
    clew_match_let_go (self->match);
}

gboolean
clew_session_prefers (ClewSession *self, const char *key)
{
  return g_settings_get_boolean (clew_session_get_settings (self), key);
}

void
clew_session_set_phase (ClewSession *self, ClewPhase phase)
{
  self->phase = phase;
  self->advanced_at = self->phase_began_at = self->host.get_monotonic_time ();
  self->still = FALSE;
  let_go (self);
  if (phase != CLEW_PHASE_CARVING && phase != CLEW_PHASE_WATCHING)
    g_clear_pointer (&self->show, clew_show_free);

  g_signal_emit (self, signals[PHASE_CHANGED], 0);
}

void
clew_session_present_show (ClewSession *self, ClewShow *show, ClewPhase phase)
{
  ClewShow *earlier = self->show;

  self->show = show;
  clew_session_set_phase (self, phase);
  g_clear_pointer (&earlier, clew_show_free);
}

static gboolean
needs_briefing (ClewSession *self)
{
  const char *key = clew_mode_get_session (self->mode)->explained_key;

  return clew_game_is_waiting (self->match->game) ||
         (key != NULL && !clew_session_prefers (self, key));
}

static void
stand_still (ClewSession *self)
{
  if (!self->mode->runs_by_itself || self->still || self->phase != CLEW_PHASE_PLAYING)
    return;
  /* A race that has yet to begin has its countdown. */
  if (self->mode->is_race && self->match->game->ticks == 0)
    return;

  self->still = TRUE;
  let_go (self);
  g_signal_emit (self, signals[SCENE_CHANGED], 0);
}

void
clew_session_return_to_game (ClewSession *self)
{
  /* A replay of a run that goes on is not the viewer's to play. */
  if (self->match->game->outcome != CLEW_OUTCOME_OPEN || self->runner != NULL)
    clew_session_set_phase (self, CLEW_PHASE_ENDED);
  else
    clew_session_set_phase (self, needs_briefing (self) ? CLEW_PHASE_BRIEFING : CLEW_PHASE_PLAYING);
  stand_still (self);
}

void
clew_session_hold_still (ClewSession *self)
{
  if (self->mode->runs_by_itself && clew_session_catch_up (self))
    stand_still (self);
}

gboolean
clew_session_is_still (ClewSession *self)
{
  return self->still;
}

void
clew_session_dismiss_briefing (ClewSession *self)
{
  if (self->phase != CLEW_PHASE_BRIEFING)
    return;

  const char *key = clew_mode_get_session (self->mode)->explained_key;

  if (key != NULL)
    g_settings_set_boolean (clew_session_get_settings (self), key, TRUE);
  if (clew_game_is_waiting (self->match->game))
    clew_game_act (self->match->game, self->mode->start_action);
  clew_session_set_phase (self, CLEW_PHASE_PLAYING);
  /* The board is new, so it is shown before anything moves. A race has its countdown for that. */
  if (!self->mode->is_race)
    stand_still (self);
}

static void
end_game (ClewSession *self)
{
  const gboolean lost = self->match->game->outcome == CLEW_OUTCOME_LOST;

  clew_session_record (self);
  clew_session_set_phase (self, lost || self->host.welcomes_motion () ? CLEW_PHASE_FINALE
                                                                      : CLEW_PHASE_ENDED);
}

static void
advance_match (ClewSession *self, gint64 elapsed_us)
{
  const ClewGame *game = self->match->game;
  const gboolean was_moving = clew_match_is_moving (self->match);
  const ClewNews news = clew_match_advance (self->match, elapsed_us);
  const gboolean round_is_over = (news & CLEW_NEWS_ROUND_OVER) != 0;

  if (news != 0)
    g_signal_emit (self, signals[NEWS], 0, news);
  /* The save comes second, since Continue offers whichever is later. */
  if (round_is_over && game->outcome == CLEW_OUTCOME_OPEN)
    clew_session_record_round (self);
  if (round_is_over || game->ticks - self->saved_ticks >= AUTOSAVE_TICKS)
    clew_session_autosave (self);

  if (game->outcome != CLEW_OUTCOME_OPEN)
    end_game (self);
  else if (round_is_over)
    clew_session_return_to_game (self);
  else
    g_signal_emit (self, signals[was_moving || news != 0 ? SCENE_CHANGED : CLOCK_CHANGED], 0);
}

void
clew_session_report (ClewSession *self)
{
  advance_match (self, 0);
  g_signal_emit (self, signals[SCENE_CHANGED], 0);
}

void
clew_session_advance (ClewSession *self, gint64 monotonic_time)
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
                       g_settings_get_int (clew_session_get_settings (self), "solver-speed"));
  if (self->phase == CLEW_PHASE_FINALE)
    self->finale_us += elapsed_us;

  if ((self->phase == CLEW_PHASE_CARVING && clew_show_is_finished (self->show)) ||
      (self->phase == CLEW_PHASE_FINALE && self->finale_us >= FINALE_US))
    clew_session_return_to_game (self);
  else
    g_signal_emit (self, signals[SCENE_CHANGED], 0);
}

gboolean
clew_session_is_moving (ClewSession *self)
{
  if (self->show != NULL)
    return clew_show_is_moving (self->show);
  return self->phase == CLEW_PHASE_FINALE ||
         (self->phase == CLEW_PHASE_PLAYING && !self->still && clew_match_is_moving (self->match));
}

gboolean
clew_session_catch_up (ClewSession *self)
{
  if (self->phase == CLEW_PHASE_PLAYING)
    clew_session_advance (self, self->host.get_monotonic_time ());
  return self->phase == CLEW_PHASE_PLAYING;
}

void
clew_session_pause (ClewSession *self)
{
  if (!clew_session_catch_up (self))
    return;

  clew_session_autosave (self);
  if (!self->mode->in_turns)
    clew_session_set_phase (self, CLEW_PHASE_PAUSED);
}

void
clew_session_resume (ClewSession *self)
{
  if (self->phase == CLEW_PHASE_PAUSED)
    clew_session_return_to_game (self);
}

void
clew_session_interrupt (ClewSession *self)
{
  if (self->phase == CLEW_PHASE_CARVING || self->phase == CLEW_PHASE_FINALE)
    clew_session_skip (self);
  if (self->phase == CLEW_PHASE_WATCHING && clew_show_is_moving (self->show))
    clew_session_toggle_show (self);
  clew_session_pause (self);
}

void
clew_session_close (ClewSession *self)
{
  clew_session_interrupt (self);
  g_cancellable_cancel (self->cancellable);
  clew_session_set_phase (self, CLEW_PHASE_CLOSED);
}

ClewPhase
clew_session_get_phase (ClewSession *self)
{
  return self->phase;
}

const ClewMode *
clew_session_get_mode (ClewSession *self)
{
  return self->mode;
}

gboolean
clew_session_is_fresh (ClewSession *self)
{
  return self->fresh;
}

const char *
clew_session_get_standing (ClewSession *self)
{
  return self->standing != NULL ? self->standing : "";
}

const ClewReward *
clew_session_get_reward (ClewSession *self)
{
  return self->reward;
}

const char *
clew_session_get_verdict (ClewSession *self)
{
  return self->verdict;
}

const ClewGame *
clew_session_get_ghost (ClewSession *self, const char **runner)
{
  *runner = self->ghost_name;
  return self->ghost;
}

const char *
clew_session_get_runner (ClewSession *self)
{
  return self->runner;
}

GSettings *
clew_session_get_settings (ClewSession *self)
{
  return clew_profile_get_settings (self->player);
}

ClewProfile *
clew_session_get_player (ClewSession *self)
{
  return self->player;
}

const ClewMatch *
clew_session_get_match (ClewSession *self)
{
  return self->match;
}

const ClewGame *
clew_session_get_game (ClewSession *self)
{
  return self->match != NULL ? self->match->game : NULL;
}

const ClewShow *
clew_session_get_show (ClewSession *self)
{
  return self->show;
}

double
clew_session_get_finale (ClewSession *self)
{
  return (double) self->finale_us / FINALE_US;
}

gboolean
clew_session_shows_aid (ClewSession *self)
{
  return self->aid;
}

static void
clew_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, CLEW_SESSION (object)->aid);
}

static void
clew_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  CLEW_SESSION (object)->aid = g_value_get_boolean (value);
  g_signal_emit (object, signals[SCENE_CHANGED], 0);
}

static void
clew_session_finalize (GObject *object)
{
  ClewSession *self = CLEW_SESSION (object);

  g_clear_pointer (&self->show, clew_show_free);
  g_clear_pointer (&self->match, clew_match_free);
  g_object_unref (self->cancellable);
  g_object_unref (self->player);
  g_object_unref (self->host.store);
  g_clear_pointer (&self->ghost, clew_game_free);
  g_free (self->ghost_name);
  g_free (self->verdict);
  g_free (self->standing);
  g_free (self->runner);
  g_free (self->save_id);
  G_OBJECT_CLASS (clew_session_parent_class)->finalize (object);
}

static void
clew_session_class_init (ClewSessionClass *klass)
{
  static const char *const names[] = { "phase-changed", "scene-changed", "clock-changed", "news",
                                       "message",       "stuck",         "failed" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = clew_session_get_property;
  object_class->set_property = clew_session_set_property;
  object_class->finalize = clew_session_finalize;
  g_object_class_install_property (
    object_class, PROP_AID,
    g_param_spec_boolean ("aid", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    signals[i] = g_signal_new (names[i], CLEW_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, i >= NEWS, i == NEWS ? G_TYPE_UINT : G_TYPE_STRING);
}

static void
clew_session_init (ClewSession *self)
{
  self->cancellable = g_cancellable_new ();
}
