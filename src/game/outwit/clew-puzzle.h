/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A board of Outwit, and a position on it. See docs/rules.md.
 *
 * A puzzle is reference counted and never changes, so any thread may read it. */

#pragma once

#include "clew-solver.h"

#define CLEW_PUZZLE_MAX_SIDE 16
#define CLEW_PUZZLE_MAX_CELLS (CLEW_PUZZLE_MAX_SIDE * CLEW_PUZZLE_MAX_SIDE)
#define CLEW_PUZZLE_MAX_CATS 4

/* The attention of a cat that searches for as long as it takes. */
#define CLEW_FULL_ATTENTION 0

typedef struct
{
  const ClewSolver *solver;
  guint attention; /* the most cells that it will expand, or CLEW_FULL_ATTENTION */
  ClewCell start;
} ClewPuzzleCat;

typedef struct
{
  ClewMaze *maze; /* the mouse is at its start, and its rough ground is mud */
  ClewCell cheese;
  guint n_cats;
  ClewPuzzleCat cats[CLEW_PUZZLE_MAX_CATS];
} ClewPuzzle;

/* All that changes in play. The places of cats that the puzzle lacks are zero. */
typedef struct
{
  ClewCell mouse;
  ClewCell cats[CLEW_PUZZLE_MAX_CATS];
  guint8 held[CLEW_PUZZLE_MAX_CATS]; /* the beats that each must spend on getting free */
} ClewPuzzlePosition;

typedef enum
{
  CLEW_PUZZLE_OPEN,
  CLEW_PUZZLE_WON,
  CLEW_PUZZLE_LOST,
} ClewPuzzleOutcome;

/* Fails with CLEW_ERROR_LIMIT. */
gboolean clew_puzzle_check_size (gint64 width, gint64 height, guint n_cats, GError **error);

/* Holds a reference to @maze. Fails, saying why, if these cannot be played. */
ClewPuzzle *
clew_puzzle_new (ClewMaze *maze, const ClewPuzzleCat *cats, guint n_cats, GError **error);
ClewPuzzle *clew_puzzle_ref (ClewPuzzle *puzzle);
void clew_puzzle_unref (ClewPuzzle *puzzle);

gboolean clew_puzzle_equal (const ClewPuzzle *a, const ClewPuzzle *b);

ClewPuzzlePosition clew_puzzle_get_start (const ClewPuzzle *puzzle);
ClewPuzzleOutcome clew_puzzle_judge (const ClewPuzzle *puzzle, const ClewPuzzlePosition *position);

/* The first cat that is on the mouse's cell, or -1. */
int clew_puzzle_find_catcher (const ClewPuzzle *puzzle, const ClewPuzzlePosition *position);

/* Whether it walks as far as it got when its search gives up. */
static inline gboolean
clew_puzzle_cat_climbs (const ClewPuzzleCat *cat)
{
  return cat->solver == &clew_solvers[CLEW_SOLVER_HILL_CLIMB];
}

static inline gboolean
clew_puzzle_is_mud (const ClewPuzzle *puzzle, ClewCell cell)
{
  return clew_maze_terrain (puzzle->maze, cell) == CLEW_TERRAIN_ROUGH;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewPuzzle, clew_puzzle_unref)
