/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table of solvers, and the one way to run them. */

#pragma once

#include "clew-trace.h"

typedef struct _ClewSearch ClewSearch;

/* Returns the goal that it reached, or CLEW_NO_CELL. */
typedef ClewCell (*ClewSearchFunc) (ClewSearch *search);

typedef struct
{
  const char *id;
  const char *name;        /* to be translated */
  const char *description; /* to be translated */
  gboolean fewest_steps;   /* guaranteed on plain floor */
  gboolean lowest_cost;    /* guaranteed on any terrain */
  ClewSearchFunc search;
} ClewSolver;

typedef enum
{
  CLEW_SOLVER_DFS,
  CLEW_SOLVER_BFS,
  CLEW_SOLVER_ASTAR,
  CLEW_SOLVER_DIJKSTRA,
  CLEW_SOLVER_GREEDY,
  CLEW_N_SOLVERS,
} ClewSolverId;

extern const ClewSolver clew_solvers[CLEW_N_SOLVERS];

typedef struct
{
  const ClewMaze *maze;
  ClewCell from;
  ClewCell to; /* CLEW_NO_CELL for any of the maze's goals */
} ClewQuery;

typedef struct
{
  GArray *route; /* every cell from start to goal; empty if there is no path */
  guint cost;
  guint expanded; /* cells that were current, the goal included */
} ClewSolution;

/* NULL if no solver has this @id. */
const ClewSolver *clew_solver_find (const char *id);

/* From the maze's start to any of its goals. */
ClewQuery clew_query_for_maze (const ClewMaze *maze);

/* Fails if an end of the query lies on a solid cell. "No path" is a solution, not an error. */
ClewSolution *
clew_solve (const ClewSolver *solver, const ClewQuery *query, ClewTrace *trace, GError **error);
void clew_solution_free (ClewSolution *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewSolution, clew_solution_free)
