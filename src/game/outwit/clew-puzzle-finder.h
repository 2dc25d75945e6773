/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds levels that teach, by editing a random board and keeping each edit that does no harm.
 *
 * The daily puzzle depends on every random draw and every choice made here, so none may change. */

#pragma once

#include "outwit/clew-chapters.h"
#include "outwit/clew-puzzle-planner.h"

/* The board must be one that the planner is sure to finish. */
typedef struct
{
  int width;
  int height;
  guint n_cats;
  ClewChapterId cats[CLEW_PUZZLE_SURE_CATS];
  guint min_par;
  guint max_par;
} ClewPuzzleWish;

/* What a plan is like to play. */
typedef struct
{
  guint n_waits;
  guint n_retreats; /* steps that lead further from the cheese */
  guint n_shuffles; /* steps that undo a step which itself undid one */
  guint n_cells;    /* that the mouse stands on, each counted once */
  guint n_chases;   /* turns in which the idlest cat moves, before the dash for the cheese */
} ClewPlanShape;

ClewPlanShape clew_puzzle_measure_plan (const ClewPuzzle *puzzle, const char *moves);

/* A level that teaches and has the par that is wished for. Every cell can be reached; taking away
 * any wall, mud or cat changes the par; there are few best plans; and the planner's has a retreat,
 * little waiting or shuffling, and keeps each cat on the move.
 *
 * The positions that it searches are taken off @effort. NULL if that runs out, or if it is
 * cancelled. This blocks. */
ClewPuzzle *clew_puzzle_find (const ClewPuzzleWish *wish,
                              guint64 seed,
                              guint *effort,
                              GCancellable *cancellable);
