/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Classic: lead the mouse from the start to the goal, against the clock. */

#pragma once

#include "clew-tables.h"

enum
{
  CLEW_CLASSIC_HINT = CLEW_MAX_SIDES,
  CLEW_CLASSIC_UNDO, /* in a mode that has it */
};

/* A game keeps the values that it began with, so tuning them cannot change a stored one. */
typedef struct
{
  guint step_ticks;
  guint hint_penalty_ticks;
} ClewClassicTuning;

typedef struct
{
  ClewGame game;
  ClewLevel *level;
  ClewClassicTuning tuning;
  guint hints;
  GArray *thread; /* of ClewCell, from the start to the mouse */
  GArray *hint;   /* of ClewCell: what the mouse has yet to walk of the last hint */
} ClewClassic;

extern const ClewMode clew_classic_mode;
extern const ClewClassicTuning clew_classic_tuning;

/* A table's variant is a ClewSize. */
extern const ClewTableKind clew_classic_tables;
extern const ClewTableKind clew_daily_maze_tables;

ClewGame *clew_classic_new (ClewLevel *level, const ClewClassicTuning *tuning);

/* Walks @route, whose first cell is the start, without a pause: to its last cell, to a wall, or to
 * the end of the game. That leaves a log to replay, and an unranked run. Returns @game. */
ClewGame *clew_classic_follow (ClewGame *game, const GArray *route);

/* The cells from the mouse to the next junction or the goal, without the mouse's own, as far as
 * they are known. */
GArray *clew_classic_find_hint (const ClewClassic *classic);

/* Shows @route and adds the penalty. Does nothing while a hint is still showing. */
gboolean clew_classic_take_hint (ClewClassic *classic, const GArray *route);

/* The time with its penalties. */
guint64 clew_classic_get_score_ticks (const ClewClassic *classic);

/* How much of the way to the goal is behind the mouse, from 0 to 1. */
double clew_classic_get_progress (const ClewClassic *classic);

/* To be generated with CLEW_SEED_FAIR. */
ClewRecipe clew_recipe_for_day (guint32 day);

/* A game of Classic, or of a mode that is built on it. */
ClewClassic *clew_game_as_classic (const ClewGame *game);
