/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A heuristic aimed at a query's goals: it gives h, the guess at the cost to the nearest. */

#pragma once

#include "clew-moves.h"
#include "clew-shape.h"
#include "clew-solver.h"

#include <math.h>

/* Up to this many goals are measured one by one. */
#define CLEW_GUIDE_FEW_GOALS CLEW_SHAPED_MAX_GOALS

/* Exact for cells below 2^26 and widths up to 2^13. */
#define CLEW_GUIDE_RECIPROCAL_BITS 40

/* All zero is a guide that always guesses zero. */
typedef struct
{
  const ClewMaze *maze;
  ClewHeuristicId heuristic;
  double weight;
  guint64 reciprocal; /* of the maze's width, since dividing by it is slow */
  guint n_goals;
  ClewGridPoint goals[CLEW_GUIDE_FEW_GOALS];
  ClewCell *nearest; /* in their place, when there are more: the nearest goal of every cell */
} ClewGuide;

/* Aims at @to, or at the maze's goals if that is CLEW_NO_CELL. */
void clew_guide_init (ClewGuide *guide,
                      const ClewMaze *maze,
                      ClewCell to,
                      const ClewSolverOptions *options);
void clew_guide_clear (ClewGuide *guide);

static inline ClewCost
clew_heuristic_measure (ClewHeuristicId heuristic, ClewGridPoint a, ClewGridPoint b)
{
  const guint dx = abs (a.x - b.x);
  const guint dy = abs (a.y - b.y);

  switch (heuristic)
    {
    case CLEW_HEURISTIC_MANHATTAN:
      return (dx + dy) * CLEW_COST_STRAIGHT;
    case CLEW_HEURISTIC_EUCLIDEAN:
      return (ClewCost) (sqrt (dx * dx + dy * dy) * CLEW_COST_STRAIGHT);
    case CLEW_HEURISTIC_SQUARED_EUCLIDEAN:
      return (dx * dx + dy * dy) * CLEW_COST_STRAIGHT;
    default:
      return clew_octile_length (dx, dy);
    }
}

static inline ClewCost
clew_guide_measure (const ClewGuide *guide, ClewGridPoint a, ClewGridPoint b)
{
  if (!clew_maze_is_square (guide->maze) && guide->heuristic == CLEW_HEURISTIC_STEPS)
    return clew_maze_get_shape (guide->maze)->count_steps (a, b) * CLEW_COST_STRAIGHT;
  return clew_heuristic_measure (guide->heuristic, a, b);
}

static inline ClewCost
clew_guide_estimate (const ClewGuide *guide, ClewCell cell)
{
  if (guide->n_goals == 0)
    return 0;

  const int y = cell * guide->reciprocal >> CLEW_GUIDE_RECIPROCAL_BITS;
  const ClewGridPoint here = { cell - y * guide->maze->width, y };
  const ClewGridPoint goal =
    guide->nearest != NULL ? clew_maze_point (guide->maze, guide->nearest[cell]) : guide->goals[0];
  ClewCost h = clew_guide_measure (guide, here, goal);

  for (guint i = 1; i < guide->n_goals; i++)
    h = MIN (h, clew_guide_measure (guide, here, guide->goals[i]));
  return guide->weight == 1 ? h : (ClewCost) ((double) h * guide->weight);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ClewGuide, clew_guide_clear)
