/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-hunter.h"

const ClewSolver *
clew_hunter_get_solver (ClewHunterId id)
{
  static const ClewSolverId solvers[CLEW_N_HUNTERS] = {
    [CLEW_HUNTER_DIJKSTRA] = CLEW_SOLVER_DIJKSTRA,
    [CLEW_HUNTER_ASTAR] = CLEW_SOLVER_ASTAR,
    [CLEW_HUNTER_GREEDY] = CLEW_SOLVER_GREEDY,
  };

  return &clew_solvers[solvers[id]];
}

ClewDirection
clew_hunter_plan (ClewHunter *hunter, const ClewMaze *maze, ClewCell target)
{
  const ClewQuery query = { maze, hunter->walker.cell, target };
  g_autoptr (ClewSolution) plan =
    clew_solve (clew_hunter_get_solver (hunter->id), &query, NULL, NULL);

  g_assert (plan->route->len > 1);
  hunter->target = target;
  hunter->effort.searches++;
  hunter->effort.examined += plan->expanded;
  return clew_maze_direction_between (maze, query.from, clew_route_get (plan->route, 1));
}

ClewSolution *
clew_hunter_recall (const ClewHunter *hunter, const ClewMaze *maze, ClewTrace *trace)
{
  const ClewQuery query = { maze, hunter->walker.previous, hunter->target };

  return clew_solve (clew_hunter_get_solver (hunter->id), &query, trace, NULL);
}
