/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-play.h"

#include "clew-classic.h"
#include "clew-match.h"
#include "clew-tables.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"

#define CLOCK_INTERVAL_MS 200
#define AUTOSAVE_TICKS (10 * CLEW_TICKS_PER_SECOND)
#define FINALE_US (1100 * G_TIME_SPAN_MILLISECOND)

struct _ClewPlay
{
  GObject parent_instance;
  ClewProfile *player;
  ClewPhase phase;
  GCancellable *cancellable;

  /* What the game will be, while it is being built. */
  char *table;
  ClewRanking ranking;

  ClewMatch *match;
  ClewShow *show;
  guint held_keys; /* a bit for each direction */
  gint64 advanced_at;
  gint64 finale_us;
  guint clock_source;

  char *save_id;
  guint32 saved_ticks;
};

G_DEFINE_FINAL_TYPE (ClewPlay, clew_play, G_TYPE_OBJECT)

enum
{
  PHASE_CHANGED,
  SCENE_CHANGED,
  CLOCK_CHANGED,
  MESSAGE,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static gboolean
preference (ClewPlay *self, const char *key)
{
  return g_settings_get_boolean (clew_play_get_settings (self), key);
}

static void
autosave (ClewPlay *self)
{
  const ClewGame *game = clew_play_get_game (self);

  if (game == NULL || game->outcome != CLEW_OUTCOME_OPEN)
    return;

  g_autoptr (ClewSave) save = clew_save_new (self->save_id, NULL, g_get_real_time (), game);

  clew_shelf_put (clew_profile_get_shelf (self->player), save);
  self->saved_ticks = game->ticks;
}

static gboolean
on_clock (gpointer self)
{
  clew_play_advance (self, g_get_monotonic_time ());
  return G_SOURCE_CONTINUE;
}

static void
set_phase (ClewPlay *self, ClewPhase phase)
{
  self->phase = phase;
  self->advanced_at = g_get_monotonic_time ();
  self->held_keys = 0;
  if (self->match != NULL)
    clew_match_let_go (self->match);
  if (phase != CLEW_PHASE_CARVING && phase != CLEW_PHASE_WATCHING)
    g_clear_pointer (&self->show, clew_show_free);

  g_clear_handle_id (&self->clock_source, g_source_remove);
  if (phase == CLEW_PHASE_PLAYING)
    self->clock_source = g_timeout_add (CLOCK_INTERVAL_MS, on_clock, self);

  g_signal_emit (self, signals[PHASE_CHANGED], 0);
}

static void
return_to_game (ClewPlay *self)
{
  set_phase (self, self->match->game->outcome == CLEW_OUTCOME_OPEN ? CLEW_PHASE_PLAYING
                                                                   : CLEW_PHASE_ENDED);
}

static void
end_game (ClewPlay *self)
{
  clew_shelf_remove (clew_profile_get_shelf (self->player), self->save_id);
  set_phase (self, clew_motion_is_welcome () ? CLEW_PHASE_FINALE : CLEW_PHASE_ENDED);
}

static void
advance_match (ClewPlay *self, gint64 elapsed_us)
{
  const ClewGame *game = self->match->game;
  const gboolean was_moving = clew_match_is_moving (self->match);

  clew_match_advance (self->match, elapsed_us);
  if (game->ticks - self->saved_ticks >= AUTOSAVE_TICKS)
    autosave (self);

  if (game->outcome != CLEW_OUTCOME_OPEN)
    end_game (self);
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
    return_to_game (self);
  else
    g_signal_emit (self, signals[SCENE_CHANGED], 0);
}

gboolean
clew_play_is_moving (ClewPlay *self)
{
  if (self->show != NULL)
    return clew_show_is_moving (self->show);
  return self->phase == CLEW_PHASE_FINALE ||
         (self->phase == CLEW_PHASE_PLAYING && clew_match_is_moving (self->match));
}

/* Brings the clock up to the moment of an input. FALSE if the game takes no input now. */
static gboolean
catch_up (ClewPlay *self)
{
  if (self->phase == CLEW_PHASE_PLAYING)
    clew_play_advance (self, g_get_monotonic_time ());
  return self->phase == CLEW_PHASE_PLAYING;
}

static void
steer (ClewPlay *self, void (*input) (ClewSteering *, ClewDirection), ClewDirection direction)
{
  if (direction >= CLEW_N_DIRECTIONS || !catch_up (self))
    return;

  input (&self->match->steering, direction);
  clew_steering_steer (&self->match->steering, self->match->game);
  g_signal_emit (self, signals[SCENE_CHANGED], 0);
}

void
clew_play_press (ClewPlay *self, ClewDirection direction)
{
  /* The keyboard's own repeats are not presses. */
  if (self->held_keys >> direction & 1)
    return;

  self->held_keys |= 1U << direction;
  steer (self, preference (self, "run-to-junction") ? clew_steering_run : clew_steering_press,
         direction);
}

void
clew_play_release (ClewPlay *self, ClewDirection direction)
{
  self->held_keys &= ~(1U << direction);
  steer (self, clew_steering_release, direction);
}

void
clew_play_run (ClewPlay *self, ClewDirection direction)
{
  steer (self, clew_steering_run, direction);
}

void
clew_play_point (ClewPlay *self, double x, double y)
{
  if (self->phase == CLEW_PHASE_CARVING)
    clew_play_skip (self);
  else if (catch_up (self))
    clew_play_run (self, clew_steering_aim (self->match->game, x, y));
}

void
clew_play_hint (ClewPlay *self)
{
  if (!catch_up (self))
    return;

  ClewClassic *classic = clew_game_as_classic (self->match->game);
  g_autoptr (GArray) route = clew_classic_find_hint (classic);

  clew_classic_take_hint (classic, route);
  g_signal_emit (self, signals[SCENE_CHANGED], 0);
}

void
clew_play_pause (ClewPlay *self)
{
  if (!catch_up (self))
    return;

  autosave (self);
  set_phase (self, CLEW_PHASE_PAUSED);
}

void
clew_play_resume (ClewPlay *self)
{
  if (self->phase == CLEW_PHASE_PAUSED)
    return_to_game (self);
}

void
clew_play_interrupt (ClewPlay *self)
{
  if (self->phase == CLEW_PHASE_CARVING || self->phase == CLEW_PHASE_FINALE)
    clew_play_skip (self);
  if (self->phase == CLEW_PHASE_WATCHING && !self->show->paused)
    clew_play_toggle_show (self);
  clew_play_pause (self);
}

void
clew_play_watch (ClewPlay *self, const char *id)
{
  catch_up (self);

  ClewGame *game = self->match != NULL ? self->match->game : NULL;
  ClewShow *show = game != NULL ? clew_show_new (clew_game_as_classic (game), id) : NULL;

  if (show == NULL)
    return;

  if (game->outcome == CLEW_OUTCOME_OPEN && game->ranking == CLEW_RANKED)
    {
      clew_game_unrank (game, CLEW_UNRANKED_WATCHED);
      g_signal_emit (self, signals[MESSAGE], 0, clew_explain_ranking (game->ranking));
    }
  autosave (self);

  g_clear_pointer (&self->show, clew_show_free);
  self->show = show;
  set_phase (self, CLEW_PHASE_WATCHING);
}

void
clew_play_toggle_show (ClewPlay *self)
{
  if (self->phase != CLEW_PHASE_WATCHING)
    return;

  self->show->paused = !self->show->paused;
  self->advanced_at = g_get_monotonic_time ();
  g_signal_emit (self, signals[SCENE_CHANGED], 0);
}

void
clew_play_skip (ClewPlay *self)
{
  if (self->phase == CLEW_PHASE_WATCHING)
    {
      clew_show_skip (self->show);
      g_signal_emit (self, signals[SCENE_CHANGED], 0);
    }
  else if (self->phase == CLEW_PHASE_CARVING || self->phase == CLEW_PHASE_FINALE)
    {
      return_to_game (self);
    }
}

void
clew_play_stop_watching (ClewPlay *self)
{
  if (self->phase == CLEW_PHASE_WATCHING)
    return_to_game (self);
}

void
clew_play_close (ClewPlay *self)
{
  clew_play_interrupt (self);
  g_cancellable_cancel (self->cancellable);
  set_phase (self, CLEW_PHASE_CLOSED);
}

ClewPhase
clew_play_get_phase (ClewPlay *self)
{
  return self->phase;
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
  return self->match != NULL ? clew_game_as_classic (self->match->game)->level->code : NULL;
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

  if (self->show != NULL)
    {
      const ClewMarks *marks = clew_show_get_marks (self->show);

      return (ClewScene){ .maze = marks->maze, .marks = marks };
    }
  if (self->phase != CLEW_PHASE_PLAYING && self->phase != CLEW_PHASE_FINALE)
    return (ClewScene){ NULL };

  return (ClewScene){
    .maze = match->game->maze,
    .game = match->game,
    .ghost = match->ghost != NULL ? match->ghost->game : NULL,
    .tick_fraction = clew_match_get_tick_fraction (match),
    .finale = (double) self->finale_us / FINALE_US,
    .show_thread = preference (self, "show-thread"),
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
  g_free (self->table);
  g_free (self->save_id);
  G_OBJECT_CLASS (clew_play_parent_class)->finalize (object);
}

static void
clew_play_class_init (ClewPlayClass *klass)
{
  static const char *const names[] = { "phase-changed", "scene-changed", "clock-changed" };

  G_OBJECT_CLASS (klass)->finalize = clew_play_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    signals[i] = g_signal_new (names[i], CLEW_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  signals[MESSAGE] = g_signal_new ("message", CLEW_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
clew_play_init (ClewPlay *self)
{
  self->cancellable = g_cancellable_new ();
}

/* A NULL @save_id makes one up. */
static ClewPlay *
new_play (ClewProfile *player, const char *save_id)
{
  ClewPlay *self = g_object_new (CLEW_TYPE_PLAY, NULL);

  self->player = g_object_ref (player);
  self->save_id = save_id != NULL ? g_strdup (save_id) : g_uuid_string_random ();
  return self;
}

/* Takes @game. */
static ClewPlay *
begin (ClewPlay *self, ClewGame *game)
{
  self->match = clew_match_new (game, NULL);
  self->saved_ticks = game->ticks;
  return_to_game (self);
  return self;
}

static void
on_level_ready (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewPlay) self = user_data;
  g_autoptr (ClewLevel) level = clew_level_generate_finish (result, NULL);

  if (level == NULL)
    return;

  ClewGame *game = clew_classic_new (level, &clew_classic_tuning);

  clew_game_set_run (game, NULL, self->table, self->ranking);
  self->match = clew_match_new (game, NULL);
  if (preference (self, "watch-carving") && clew_motion_is_welcome ())
    self->show = clew_show_new_opening (level);
  set_phase (self, self->show != NULL ? CLEW_PHASE_CARVING : CLEW_PHASE_PLAYING);
}

static ClewPlay *
build (ClewPlay *self, const ClewRecipe *recipe, ClewRanking ranking)
{
  self->ranking = ranking;
  clew_level_generate_async (recipe,
                             ranking == CLEW_UNRANKED_CODE ? CLEW_SEED_EXACT : CLEW_SEED_FAIR,
                             self->cancellable, on_level_ready, g_object_ref (self));
  return self;
}

ClewPlay *
clew_play_new_random (ClewProfile *player)
{
  ClewPlay *self = new_play (player, NULL);
  GSettings *settings = clew_profile_get_settings (player);
  const ClewSize size = g_settings_get_enum (settings, "grid-size");
  const ClewRecipe recipe = {
    .width = size == CLEW_SIZE_CUSTOM ? g_settings_get_int (settings, "custom-width")
                                      : clew_presets[size].side,
    .height = size == CLEW_SIZE_CUSTOM ? g_settings_get_int (settings, "custom-height")
                                       : clew_presets[size].side,
    .seed = g_random_int (),
  };

  self->table = size != CLEW_SIZE_CUSTOM ? clew_table_id_for_recipe (&recipe) : NULL;
  return build (self, &recipe, self->table != NULL ? CLEW_RANKED : CLEW_UNRANKED_CUSTOM);
}

ClewPlay *
clew_play_new_from_code (ClewProfile *player, const ClewRecipe *recipe)
{
  return build (new_play (player, NULL), recipe, CLEW_UNRANKED_CODE);
}

ClewPlay *
clew_play_new_from_save (ClewProfile *player, ClewSave *save)
{
  /* A named save stays as it is, and the game goes on in an autosave of its own. */
  const char *save_id = clew_save_get_name (save) == NULL ? clew_save_get_id (save) : NULL;

  return begin (new_play (player, save_id), clew_game_copy (clew_save_get_game (save)));
}

ClewPlay *
clew_play_new_retry (ClewProfile *player, const ClewGame *game)
{
  return begin (new_play (player, NULL), clew_game_new_retry (game, CLEW_UNRANKED_RESTART));
}
