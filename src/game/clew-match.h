/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game being played: turns real time into ticks and each seat's input into steps, and keeps a
 * ghost in step. */

#pragma once

#include "clew-replay.h"
#include "clew-steering.h"

/* A longer gap between frames, such as a suspended laptop, counts as this long. */
#define CLEW_MAX_GAP_MS 500

/* The same in a game that runs by itself: too short for anything to happen unseen. */
#define CLEW_MAX_RUNNING_GAP_MS 50

typedef enum
{
  CLEW_INTENT_WALK, /* for as long as it is pressed */
  CLEW_INTENT_RUN,  /* to the next junction */
  CLEW_INTENT_AIM,  /* the same, where the direction is a side of the mouse's cell and no key */
} ClewIntent;

typedef struct
{
  guint seat;
  ClewIntent intent;
  ClewDirection direction;
  gboolean pressed;
} ClewInput;

typedef struct
{
  ClewGame *game;
  ClewSteering seats[CLEW_MAX_SEATS];
  ClewReplay *ghost; /* or NULL */
  gint64 spare_us;   /* short of a whole tick */
} ClewMatch;

/* Takes @game. @ghost is a finished game on the same maze, or NULL. */
ClewMatch *clew_match_new (ClewGame *game, const ClewGame *ghost);
void clew_match_free (ClewMatch *match);

void clew_match_input (ClewMatch *match, ClewInput input);

/* Returns what has happened since the last call. */
ClewNews clew_match_advance (ClewMatch *match, gint64 elapsed_us);

/* How far the next tick has come, from 0 to 1, for drawing between ticks. */
double clew_match_get_tick_fraction (const ClewMatch *match);

/* Whether the next frame could look different from this one. */
gboolean clew_match_is_moving (const ClewMatch *match);

/* Forgets held keys and turns, for when the game stops hearing the keyboard. */
void clew_match_let_go (ClewMatch *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewMatch, clew_match_free)
