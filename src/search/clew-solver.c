/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-solver.h"

#include "clew-error.h"
#include "clew-search.h"

#include <glib/gi18n.h>

/* clang-format off */
const ClewSolver clew_solvers[CLEW_N_SOLVERS] = {
  [CLEW_SOLVER_DFS] = {
    .id = "dfs",
    .name = N_ ("Depth-First Search"),
    .description = N_ ("Follows one corridor to its end, then backs up to the last turning."),
    .search = clew_search_dfs,
  },
  [CLEW_SOLVER_BFS] = {
    .id = "bfs",
    .name = N_ ("Breadth-First Search"),
    .description = N_ ("Spreads like water: every cell one step away, then two, then three."),
    .fewest_steps = TRUE,
    .search = clew_search_bfs,
  },
  [CLEW_SOLVER_ASTAR] = {
    .id = "astar",
    /* Translators: an algorithm, said "A star". */
    .name = N_ ("A* Search"),
    .description =
      N_ ("Tries the cell with the fewest steps so far plus steps guessed to the goal."),
    .fewest_steps = TRUE,
    .lowest_cost = TRUE,
    .search = clew_search_astar,
  },
  [CLEW_SOLVER_DIJKSTRA] = {
    .id = "dijkstra",
    .name = N_ ("Dijkstra’s Algorithm"),
    .description = N_ ("Tries the cell that is cheapest to reach, wherever the goal may be."),
    .fewest_steps = TRUE,
    .lowest_cost = TRUE,
    .search = clew_search_dijkstra,
  },
  [CLEW_SOLVER_GREEDY] = {
    .id = "greedy",
    .name = N_ ("Greedy Best-First Search"),
    .description = N_ ("Tries the cell that looks nearest to the goal, whatever it cost to reach."),
    .search = clew_search_greedy,
  },
};
/* clang-format on */

const ClewSolver *
clew_solver_find (const char *id)
{
  for (guint i = 0; i < CLEW_N_SOLVERS; i++)
    if (g_str_equal (clew_solvers[i].id, id))
      return &clew_solvers[i];
  return NULL;
}

ClewQuery
clew_query_for_maze (const ClewMaze *maze)
{
  return (ClewQuery){ maze, maze->start, CLEW_NO_CELL };
}

guint
clew_search_estimate (const ClewSearch *search, ClewCell cell)
{
  const ClewMaze *maze = search->maze;
  guint nearest = 2 * CLEW_MAZE_MAX_SIDE;

  if (search->to != CLEW_NO_CELL)
    return clew_maze_manhattan (maze, cell, search->to);

  for (guint i = 0; i < maze->goals->len; i++)
    nearest = MIN (nearest, clew_maze_manhattan (maze, cell, clew_route_get (maze->goals, i)));
  return nearest;
}

static gboolean
check_walkable (const ClewMaze *maze, ClewCell cell, GError **error)
{
  if (cell == CLEW_NO_CELL || clew_maze_terrain (maze, cell) != CLEW_TERRAIN_SOLID)
    return TRUE;

  g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
               _ ("A route cannot start or end at %d,%d, which is a wall."),
               clew_maze_x (maze, cell), clew_maze_y (maze, cell));
  return FALSE;
}

static gboolean
check_query (const ClewQuery *query, GError **error)
{
  const ClewMaze *maze = query->maze;

  for (guint i = 0; query->to == CLEW_NO_CELL && i < maze->goals->len; i++)
    if (!check_walkable (maze, clew_route_get (maze->goals, i), error))
      return FALSE;
  return check_walkable (maze, query->from, error) && check_walkable (maze, query->to, error);
}

static ClewCell
parent_of (const ClewSearch *search, ClewCell cell)
{
  return clew_maze_neighbour (search->maze, cell, clew_search_way_back (search, cell));
}

static void
retrace_route (const ClewSearch *search, ClewCell goal, ClewSolution *solution)
{
  guint steps = 0;

  for (ClewCell cell = goal; cell != search->from; cell = parent_of (search, cell))
    {
      solution->cost += clew_maze_entry_cost (search->maze, cell);
      steps++;
    }

  g_array_set_size (solution->route, steps + 1);
  for (ClewCell cell = goal; steps > 0; cell = parent_of (search, cell))
    g_array_index (solution->route, ClewCell, steps--) = cell;
  g_array_index (solution->route, ClewCell, 0) = search->from;
}

ClewSolution *
clew_solve (const ClewSolver *solver, const ClewQuery *query, ClewTrace *trace, GError **error)
{
  if (!check_query (query, error))
    return NULL;

  g_autofree guint8 *notes = g_new0 (guint8, clew_maze_n_cells (query->maze));
  ClewSearch search = { query->maze, query->from, query->to, trace, notes };

  notes[query->from] = CLEW_NOTE_SEEN | CLEW_NO_DIRECTION;
  const ClewCell goal = solver->search (&search);
  clew_trace_flush (trace);

  ClewSolution *solution = g_new0 (ClewSolution, 1);
  solution->route = clew_route_new ();
  solution->expanded = search.expanded;
  if (goal != CLEW_NO_CELL)
    retrace_route (&search, goal, solution);
  return solution;
}

void
clew_solution_free (ClewSolution *solution)
{
  g_array_unref (solution->route);
  g_free (solution);
}
