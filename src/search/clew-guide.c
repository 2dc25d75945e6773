/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-guide.h"

/* The goals that matter to one row: of each column that has any, the nearest. */
typedef struct
{
  const ClewGuide *guide;
  int y;
  ClewGridPoint *candidates;
} Row;

static void
find_nearest_in_columns (const ClewMaze *maze, ClewCell *nearest)
{
  const guint n_cells = clew_maze_n_cells (maze);
  const guint width = maze->width;

  for (ClewCell cell = 0; cell < n_cells; cell++)
    if (clew_maze_is_goal (maze, cell))
      nearest[cell] = cell;
    else
      nearest[cell] = cell >= width ? nearest[cell - width] : CLEW_NO_CELL;

  for (ClewCell cell = n_cells - width; cell-- > 0;)
    {
      const ClewCell above = nearest[cell];
      const ClewCell below = nearest[cell + width];

      if (above == CLEW_NO_CELL || (below > cell && below - cell < cell - above))
        nearest[cell] = below;
    }
}

/* Further right in a row, the nearest goal is never further left. So the answer for the middle cell
 * splits the candidates between the two halves. */
/* NOLINTBEGIN(misc-no-recursion): 13 deep at most */
static void
settle_cells (const Row *row, int left, int right, guint first, guint last)
{
  if (left > right)
    return;

  const ClewGuide *guide = row->guide;
  const ClewGridPoint middle = { (left + right) / 2, row->y };
  ClewCost lowest = CLEW_NO_COST;
  guint best = first;

  for (guint i = first; i <= last; i++)
    {
      const ClewCost h = clew_heuristic_measure (guide->heuristic, middle, row->candidates[i]);

      if (h < lowest)
        {
          lowest = h;
          best = i;
        }
    }
  guide->nearest[clew_maze_cell (guide->maze, middle.x, middle.y)] =
    clew_maze_cell (guide->maze, row->candidates[best].x, row->candidates[best].y);
  settle_cells (row, left, middle.x - 1, first, best);
  settle_cells (row, middle.x + 1, right, best, last);
}
/* NOLINTEND(misc-no-recursion) */

static void
find_nearest_goals (ClewGuide *guide)
{
  const ClewMaze *maze = guide->maze;
  Row row = { guide, .candidates = g_new0 (ClewGridPoint, maze->width) };

  guide->nearest = g_new0 (ClewCell, clew_maze_n_cells (maze));
  find_nearest_in_columns (maze, guide->nearest);
  for (row.y = 0; row.y < maze->height; row.y++)
    {
      const ClewCell *in_column = &guide->nearest[clew_maze_cell (maze, 0, row.y)];
      guint n_candidates = 0;

      for (int x = 0; x < maze->width; x++)
        if (in_column[x] != CLEW_NO_CELL)
          row.candidates[n_candidates++] = clew_maze_point (maze, in_column[x]);
      settle_cells (&row, 0, maze->width - 1, 0, n_candidates - 1);
    }
  g_free (row.candidates);
}

void
clew_guide_init (ClewGuide *guide,
                 const ClewMaze *maze,
                 ClewCell to,
                 const ClewSolverOptions *options)
{
  const ClewCell *goals = to != CLEW_NO_CELL ? &to : (gconstpointer) maze->goals->data;
  const guint n_goals = to != CLEW_NO_CELL ? 1 : maze->goals->len;

  *guide = (ClewGuide){
    .maze = maze,
    .heuristic = clew_solver_options_get_heuristic (options, maze->shape) - clew_heuristics,
    .weight = clew_solver_options_get_weight (options),
    .reciprocal = ((guint64) 1 << CLEW_GUIDE_RECIPROCAL_BITS) / maze->width + 1,
    .n_goals = n_goals <= CLEW_GUIDE_FEW_GOALS ? n_goals : 1,
  };
  if (clew_maze_is_square (maze) && guide->heuristic == CLEW_HEURISTIC_STEPS)
    guide->heuristic = CLEW_HEURISTIC_MANHATTAN;
  for (guint i = 0; i < guide->n_goals; i++)
    guide->goals[i] = clew_maze_point (maze, goals[i]);
  if (n_goals > CLEW_GUIDE_FEW_GOALS)
    find_nearest_goals (guide);
}

void
clew_guide_clear (ClewGuide *guide)
{
  g_clear_pointer (&guide->nearest, g_free);
}
