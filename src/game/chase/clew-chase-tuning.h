/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The values in the rules of Chase. A game keeps those that it began with, so tuning them cannot
 * change a stored one. */

#pragma once

#include "chase/clew-arena.h"

#define CLEW_MAX_CHOCOLATES 3

/* Distances between moving things are in these parts of a cell: whole numbers, so that a replay
 * is the same on every processor. */
#define CLEW_PARTS_PER_CELL 1000

typedef struct
{
  ClewArenaPlan plan;
  guint step_ticks;
  guint hunter_ticks[CLEW_N_HUNTERS]; /* a step in round 1 */
  guint speed_up_ticks;               /* off a hunter's step, each round */
  guint fastest_ticks;
  guint touch_parts; /* from centre to centre */

  guint approach_cells; /* Greedy rolls for a distraction on coming this close... */
  guint retreat_cells;  /* ...and not again until it has been this far away */
  guint distraction_percent;
  guint distraction_ticks;

  guint chocolate_ticks; /* from one bar to the next */
  guint max_chocolates;
  guint ghost_ticks;
} ClewChaseTuning;

extern const ClewChaseTuning clew_chase_tuning;

/* For children, and players with slower hands. */
extern const ClewChaseTuning clew_chase_gentle_tuning;

/* For the youngest: a small board, and one cat. */
extern const ClewChaseTuning clew_chase_kitten_tuning;

/* What Arcade shares with Chase. */
extern const ClewChaseTuning clew_chase_arcade_tuning;

/* How long a hunter takes over a step on plain floor. */
guint
clew_chase_tuning_get_hunter_ticks (const ClewChaseTuning *tuning, ClewHunterId id, guint round);
