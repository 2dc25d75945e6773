/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Classic: lead the mouse from the start to the goal, against the clock. */

#pragma once

#include "clew-game.h"
#include "clew-level.h"

/* A game keeps the values that it began with, so tuning them cannot change a stored one. */
typedef struct
{
  guint step_ticks;
  guint hint_penalty_ticks;
} ClewClassicTuning;

extern const ClewClassicTuning clew_classic_tuning;

typedef struct
{
  ClewGame game;
  ClewLevel *level;
  ClewClassicTuning tuning;
  guint hints;
  GArray *thread; /* of ClewCell, from the start to the mouse */
  GArray *hint;   /* of ClewCell: what the mouse has yet to walk of the last hint */
} ClewClassic;

ClewGame *clew_classic_new (ClewLevel *level, const ClewClassicTuning *tuning);

/* The cells from the mouse to the next junction or the goal, without the mouse's own. */
GArray *clew_classic_find_hint (const ClewClassic *classic);

/* Shows @route and adds the penalty. Does nothing while a hint is still showing. */
gboolean clew_classic_take_hint (ClewClassic *classic, const GArray *route);

/* The time with its penalties. */
guint64 clew_classic_get_score_ticks (const ClewClassic *classic);

/* How much of the way to the goal is behind the mouse, from 0 to 1. */
double clew_classic_get_progress (const ClewClassic *classic);

/* NULL if @game is of another mode. */
ClewClassic *clew_game_as_classic (const ClewGame *game);
