/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Grids for the solvers, and answers worked out from the rules with none of the solvers' code. */

#pragma once

#include "clew-solver.h"
#include "clew-test.h"

#include <math.h>

#define TEST_EPSILON 1e-7

/* Thin walls or tiles, from open floor to a perfect maze, with any terrain and any number of goals.
 */
ClewMaze *test_varied_maze (ClewRandom *random, int max_side);

/* Half of them are the defaults; the rest have any heuristic, weight and moves that @solver takes.
 */
ClewSolverOptions test_varied_options (ClewRandom *random, const ClewSolver *solver);

/* The cost of one move, or INFINITY if it is against the rules. */
double test_move_cost (const ClewMaze *maze, ClewCell from, ClewCell to, gboolean diagonal);

/* The cost from @from to every cell; INFINITY where there is no way. */
double *test_costs_from (const ClewMaze *maze, ClewCell from, gboolean diagonal);

/* The guess from @from to @to, or to the nearest goal if that is CLEW_NO_CELL. */
double
test_guess (const ClewMaze *maze, const ClewSolverOptions *options, ClewCell from, ClewCell to);

/* Every event of a search. */
GArray *test_trace (const ClewSolver *solver, const ClewQuery *query);
