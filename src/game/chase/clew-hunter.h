/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The three hunters: who they are, and how one decides on its next step. */

#pragma once

#include "clew-game.h"
#include "clew-solver.h"

typedef enum
{
  CLEW_HUNTER_DIJKSTRA,
  CLEW_HUNTER_ASTAR,
  CLEW_HUNTER_GREEDY,
  CLEW_N_HUNTERS,
} ClewHunterId;

/* How much searching a hunter has done. */
typedef struct
{
  guint searches;
  guint examined; /* cells, over all of its searches */
} ClewEffort;

typedef struct
{
  ClewHunterId id;
  ClewWalker walker;
  ClewCell target; /* of its latest search, which began at walker.previous */
  ClewEffort effort;
} ClewHunter;

const ClewSolver *clew_hunter_get_solver (ClewHunterId id);

/* Searches afresh for @target, another cell that it can reach, and returns the first step. */
ClewDirection clew_hunter_plan (ClewHunter *hunter, const ClewMaze *maze, ClewCell target);

/* Runs its latest search again, to show it. A game keeps no traces, so it stays cheap to copy. */
ClewSolution *clew_hunter_recall (const ClewHunter *hunter, const ClewMaze *maze, ClewTrace *trace);
