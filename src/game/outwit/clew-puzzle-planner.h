/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The fewest turns that win, by a breadth-first search over positions.
 *
 * These calls block, and are safe on any thread. They fail only if they are cancelled, or with
 * CLEW_ERROR_LIMIT. "It cannot be won" is a plan with no moves, and not an error. */

#pragma once

#include "outwit/clew-puzzle-turn.h"

/* The most positions that a search goes through before it fails. */
#define CLEW_PUZZLE_MAX_POSITIONS 2000000

/* A board with no more cells and no more cats than these is always searched to the end. */
#define CLEW_PUZZLE_SURE_CELLS 64
#define CLEW_PUZZLE_SURE_CATS 3

#define CLEW_NO_PAR G_MAXUINT

typedef struct
{
  char *moves;       /* in CLEW_MOVE_LETTERS; NULL if it cannot be won */
  guint par;         /* how many they are, or CLEW_NO_PAR */
  guint from;        /* the index of the position that they start from */
  guint n_best;      /* how many plans are as short, up to G_MAXUINT */
  guint n_positions; /* searched */
} ClewPuzzlePlan;

/* From the puzzle's start if @from is NULL. */
ClewPuzzlePlan *clew_puzzle_plan (const ClewPuzzle *puzzle,
                                  const ClewPuzzlePosition *from,
                                  GCancellable *cancellable,
                                  GError **error);

/* The best plan from the last of the @played positions that can still be won. */
ClewPuzzlePlan *clew_puzzle_plan_from_last (const ClewPuzzle *puzzle,
                                            const ClewPuzzlePosition *played,
                                            guint n_played,
                                            GCancellable *cancellable,
                                            GError **error);
void clew_puzzle_plan_free (ClewPuzzlePlan *plan);

/* The par that there would be with no cats, or CLEW_NO_PAR. */
guint clew_puzzle_count_free_steps (const ClewPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewPuzzlePlan, clew_puzzle_plan_free)
