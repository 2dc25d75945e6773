/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Classic: lead the mouse from the start to the goal, against the clock. On a level with energy
 * this is Energy, where every step costs a unit and orbs give some back. */

#pragma once

#include "clew-game.h"
#include "clew-level.h"

#define CLEW_MAX_STARS 3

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

  /* Energy only. A step is paid for as it begins, and an orb is taken as it ends. */
  guint energy;
  ClewOrbSet orbs_taken;
  int last_orb;        /* the latest one taken, or CLEW_NO_ORB */
  guint last_orb_step; /* the step that took it */
} ClewClassic;

ClewGame *clew_classic_new (ClewLevel *level, const ClewClassicTuning *tuning);

/* A game that has walked @route, whose first cell is the start, without a pause: to its last cell,
 * to a wall, or to the end of the game. Its log is there to be replayed. It is unranked. */
ClewGame *
clew_classic_new_following (ClewLevel *level, const ClewClassicTuning *tuning, const GArray *route);

/* The cells from the mouse to the next junction or the goal, without the mouse's own. This pays no
 * heed to energy: for that, see energy/clew-advice.h. */
GArray *clew_classic_find_hint (const ClewClassic *classic);

/* Shows @route and adds the penalty. Does nothing while a hint is still showing. */
gboolean clew_classic_take_hint (ClewClassic *classic, const GArray *route);

/* The time with its penalties. */
guint64 clew_classic_get_score_ticks (const ClewClassic *classic);

/* How much of the way to the goal is behind the mouse, from 0 to 1. */
double clew_classic_get_progress (const ClewClassic *classic);

/* For a won game of Energy: 3 for par without a hint, 2 for close to par, and else 1. Otherwise 0.
 */
guint clew_classic_get_stars (const ClewClassic *classic);

/* Whether the player should be warned. Always FALSE without energy. */
gboolean clew_classic_energy_is_low (const ClewClassic *classic);

/* NULL if @game is of another mode. */
ClewClassic *clew_game_as_classic (const ClewGame *game);
