/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Orbs, and what a step does to the energy of a walker. See docs/energy.md. */

#pragma once

#include "clew-maze.h"

/* The planner's work doubles with each orb. */
#define CLEW_MAX_ORBS 16
#define CLEW_NO_ORB (-1)

/* More than any route in the largest maze needs. */
#define CLEW_MAX_ORB_VALUE 99999

typedef struct
{
  ClewCell cell;
  guint value;
} ClewOrb;

/* Each on a cell of its own, which is neither the start nor a goal. */
typedef struct
{
  ClewOrb at[CLEW_MAX_ORBS];
  guint len;
} ClewOrbs;

/* Bit N stands for orb N. */
typedef guint32 ClewOrbSet;

/* All that decides how a game can go on. An orb on @cell that is not yet @taken is about to be. */
typedef struct
{
  ClewCell cell;
  guint energy;
  ClewOrbSet taken;
} ClewEnergyState;

static inline gboolean
clew_orb_set_has (ClewOrbSet set, guint orb)
{
  return (set >> orb) & 1;
}

/* The index of the orb on @cell, or CLEW_NO_ORB if there is none or it is @taken. */
int clew_orbs_find (const ClewOrbs *orbs, ClewOrbSet taken, ClewCell cell);

/* Whether @route leads from the cell of @state, which is its first, through open sides to a goal,
 * without running dry or meeting a goal earlier. Adds the orbs on the way to @state. */
gboolean clew_energy_walk (ClewEnergyState *state,
                           const ClewMaze *maze,
                           const ClewOrbs *orbs,
                           const GArray *route);

/* A copy of @maze with its goals walled off. Touching a goal ends the game, so every walk that is
 * to go on must keep to this. */
ClewMaze *clew_maze_new_without_goals (const ClewMaze *maze);
