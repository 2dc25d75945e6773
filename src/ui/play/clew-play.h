/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One game from its making to its result: its phase, its clock and its autosave. It has no
 * widgets. Input calls in, and the signals tell the widgets to look again:
 *
 * "phase-changed"; "scene-changed" when the picture differs; "clock-changed" when only the time
 * does; "message", with a few words for the player; "stuck", with why the game can no longer be
 * won; and "failed", with why no maze could be made.
 */

#pragma once

#include "clew-scene.h"
#include "clew-show.h"
#include "clew-store.h"

typedef enum
{
  CLEW_PHASE_BUILDING,
  CLEW_PHASE_CARVING,
  CLEW_PHASE_BRIEFING, /* a card waits to be dismissed */
  CLEW_PHASE_PLAYING,
  CLEW_PHASE_PAUSED,
  CLEW_PHASE_WATCHING,
  CLEW_PHASE_FINALE,
  CLEW_PHASE_ENDED,
  CLEW_PHASE_CLOSED,
} ClewPhase;

#define CLEW_TYPE_PLAY (clew_play_get_type ())
G_DECLARE_FINAL_TYPE (ClewPlay, clew_play, CLEW, PLAY, GObject)

/* Each game belongs to the store's current player. This one is of the kind in their preferences. */
ClewPlay *clew_play_new_random (ClewStore *store);

/* For a daily table, today's maze, picked up where it was left. */
ClewPlay *clew_play_new_for_table (ClewStore *store, ClewTable table);
ClewPlay *clew_play_new_from_code (ClewStore *store, const ClewRecipe *recipe);
ClewPlay *clew_play_new_from_level (ClewStore *store, ClewLevel *level);
ClewPlay *clew_play_new_from_save (ClewStore *store, ClewSave *save);
ClewPlay *clew_play_new_retry (ClewPlay *play);

/* These take a game that has ended. */
ClewPlay *clew_play_new_race (ClewStore *store, const ClewGame *ghost);
ClewPlay *clew_play_new_replay (ClewStore *store, const ClewGame *game, const char *runner);

/* Saves the game, and stops every timer and worker for good. */
void clew_play_close (ClewPlay *self);

ClewPhase clew_play_get_phase (ClewPlay *self);
ClewMode clew_play_get_mode (ClewPlay *self);
GSettings *clew_play_get_settings (ClewPlay *self);

/* Whether it has an autosave of its own, rather than carrying one on. */
gboolean clew_play_is_fresh (ClewPlay *self);

/* Once the game has ended: what became of its result. */
const char *clew_play_get_standing (ClewPlay *self);

/* Who played it, if it is a replay; otherwise NULL. */
const char *clew_play_get_runner (ClewPlay *self);

/* These are borrowed until the next signal, and NULL when there is none. */
const ClewGame *clew_play_get_game (ClewPlay *self);
const char *clew_play_get_code (ClewPlay *self);
const ClewShow *clew_play_get_show (ClewPlay *self);
ClewScene clew_play_get_scene (ClewPlay *self);

/* While this is so, call clew_play_advance() for every frame. */
gboolean clew_play_is_moving (ClewPlay *self);
void clew_play_advance (ClewPlay *self, gint64 monotonic_time);

void clew_play_press (ClewPlay *self, ClewDirection direction);
void clew_play_release (ClewPlay *self, ClewDirection direction);
void clew_play_run (ClewPlay *self, ClewDirection direction);
void clew_play_point (ClewPlay *self, double x, double y);
void clew_play_hint (ClewPlay *self);

/* Shows or hides the mode's aid: the reach of the energy, or Chase's X-ray. */
void clew_play_set_overlay (ClewPlay *self, gboolean shown);
void clew_play_dismiss_briefing (ClewPlay *self);

/* In Chase, freezes the game in view until the player next moves. */
void clew_play_hold_still (ClewPlay *self);
gboolean clew_play_is_still (ClewPlay *self);

void clew_play_pause (ClewPlay *self);
void clew_play_resume (ClewPlay *self);

/* Brings whatever is going on to rest, for when something else needs the player. */
void clew_play_interrupt (ClewPlay *self);

/* @id is a solver's, or a CLEW_SHOW_ name. */
void clew_play_watch (ClewPlay *self, const char *id);
void clew_play_toggle_show (ClewPlay *self);

/* Replays the last seconds of a game of Chase. */
void clew_play_watch_catch (ClewPlay *self);
void clew_play_seek (ClewPlay *self, double ticks);
void clew_play_skip (ClewPlay *self);
void clew_play_stop_watching (ClewPlay *self);
