/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns held keys, early turns and runs into the steps of a game.
 *
 * Only the steps are logged, so the feel of the controls can change without changing a replay.
 * A zeroed ClewSteering is at rest, in the first seat. */

#pragma once

#include "clew-bearing.h"
#include "clew-pointing.h"

#define CLEW_MAX_TURNS_AHEAD 4

/* A key that was meant for the round that has just ended must not start the next one. */
#define CLEW_START_DELAY_MS 300

typedef struct
{
  ClewDirection direction;
  gboolean runs;
  gboolean is_side;      /* of the mouse's cell, and no key */
  ClewDirection partner; /* the key that was down with it, or CLEW_NO_DIRECTION */
} ClewTurn;

typedef struct
{
  guint seat;
  ClewDirection held[CLEW_N_DIRECTIONS]; /* the latest last */
  guint n_held;
  guint ticks_until_repeat;
  guint ticks_until_start;              /* until a key may start the next round */
  ClewTurn turns[CLEW_MAX_TURNS_AHEAD]; /* asked for and not yet taken */
  guint n_turns;
  ClewDirection lone_key; /* which a second key can still join, for this many ticks: */
  guint chord_ticks;
  gboolean by_angle; /* two keys together then mean the way between them */
  gboolean running;  /* along the corridor, to its end */
  gboolean rolling;  /* the last step came from a key being held */
  gboolean has_target;
  ClewCell target; /* that was pointed at */
} ClewSteering;

void clew_steering_press (ClewSteering *steering, ClewDirection direction);
void clew_steering_release (ClewSteering *steering, ClewDirection direction);

/* Sets off in @direction and follows the corridor to the next junction. */
void clew_steering_run (ClewSteering *steering, ClewDirection direction);

/* The same, by a @side of the mouse's cell. */
void clew_steering_run_by_side (ClewSteering *steering, ClewDirection side);

/* Walks to @cell and stops there. FALSE, changing nothing, unless the way to it is plain. */
gboolean clew_steering_go_to (ClewSteering *steering, const ClewGame *game, ClewCell cell);

/* Takes the next step, if one is due. Any new press or run starts a round that waits. */
void clew_steering_steer (ClewSteering *steering, ClewGame *game);

/* Advances @game by one tick, and steers it from each of its @seats. */
void clew_steering_tick (ClewSteering *seats, ClewGame *game);

gboolean clew_steering_is_idle (const ClewSteering *steering);
