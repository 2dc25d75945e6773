/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table of solvers, and the one way to run them. */

#pragma once

#include "clew-heuristic.h"
#include "clew-trace.h"

#include <gio/gio.h>

#define CLEW_MAX_WEIGHT 100

typedef enum
{
  CLEW_SEARCH_FOUND,
  CLEW_SEARCH_NO_PATH,
  CLEW_SEARCH_GAVE_UP, /* there is a route, which this solver cannot find */
  CLEW_SEARCH_STOPPED, /* by the cancellable or the trace */
} ClewSearchOutcome;

/* What holds the cells that wait for their turn. */
typedef enum
{
  CLEW_FRONTIER_NONE, /* a walker, which only knows where it stands */
  CLEW_FRONTIER_STACK,
  CLEW_FRONTIER_QUEUE,
  CLEW_FRONTIER_HEAP,
} ClewFrontierKind;

/* The last thing that a solver did. It picks the present line of the pseudocode. */
typedef enum
{
  CLEW_DEED_BEGIN = 1 << 0,
  CLEW_DEED_VISIT = 1 << 1,
  CLEW_DEED_REVISIT = 1 << 2,
  CLEW_DEED_DISCOVER = 1 << 3,
  CLEW_DEED_IMPROVE = 1 << 4,
  CLEW_DEED_BACK_UP = 1 << 5,
  CLEW_DEED_FILL = 1 << 6,
  CLEW_DEED_EXPOSE = 1 << 7, /* filling one dead end made another */
  CLEW_DEED_SUCCEED = 1 << 8,
  CLEW_DEED_FAIL = 1 << 9,
} ClewDeed;

typedef struct
{
  const char *text; /* to be translated; NULL after the last line */
  guint depth;      /* of indentation */
  ClewDeed deeds;
} ClewCodeLine;

typedef struct _ClewSearch ClewSearch;

/* Leaves the route in @search if it finds one. */
typedef ClewSearchOutcome (*ClewSearchFunc) (ClewSearch *search);

typedef struct
{
  const char *id;
  const char *name;        /* to be translated */
  const char *description; /* to be translated */
  const char *giving_up;   /* to be translated: why it may end with CLEW_SEARCH_GAVE_UP */
  gboolean fewest_steps;   /* guaranteed on plain floor */
  gboolean lowest_cost;    /* guaranteed on any terrain that it takes, if its heuristic is fair */
  gboolean uses_heuristic; /* the others ignore the heuristic and its weight */
  gboolean takes_diagonals;
  gboolean needs_even_ground;
  gboolean from_both_ends;
  ClewFrontierKind frontier;
  const ClewCodeLine *pseudocode;
  ClewSearchFunc search; /* NULL if it is only for squares */
  ClewSearchFunc search_on_squares;
} ClewSolver;

typedef enum
{
  CLEW_SOLVER_DFS,
  CLEW_SOLVER_BFS,
  CLEW_SOLVER_ASTAR,
  CLEW_SOLVER_DIJKSTRA,
  CLEW_SOLVER_GREEDY,
  CLEW_SOLVER_BIDIRECTIONAL_BFS,
  CLEW_SOLVER_BIDIRECTIONAL_ASTAR,
  CLEW_SOLVER_JPS,
  CLEW_SOLVER_WALL_FOLLOWER,
  CLEW_SOLVER_TREMAUX,
  CLEW_SOLVER_DEAD_END_FILL,
  CLEW_SOLVER_HILL_CLIMB,
  CLEW_N_SOLVERS,
} ClewSolverId;

extern const ClewSolver clew_solvers[CLEW_N_SOLVERS];

/* All zero is the default. */
typedef struct
{
  const ClewHeuristic *heuristic; /* NULL for the default */
  double weight;                  /* multiplies the heuristic, up to CLEW_MAX_WEIGHT; 0 means 1 */
  gboolean diagonal;              /* such a move cuts no corner, and costs √2 times as much */
} ClewSolverOptions;

/* Memory and tables that many queries on one maze share, one query at a time. */
typedef struct _ClewWorkspace ClewWorkspace;

typedef struct
{
  const ClewMaze *maze;
  ClewCell from;
  ClewCell to; /* CLEW_NO_CELL for any of the maze's goals */
  ClewSolverOptions options;
  ClewWorkspace *workspace;  /* optional; it must have been made for this maze */
  GCancellable *cancellable; /* optional */
} ClewQuery;

typedef struct
{
  ClewSearchOutcome outcome;
  const char *reason;  /* translated: why it gave up; otherwise NULL */
  GArray *route;       /* every cell from start to goal; empty unless one was found */
  double cost;         /* of the route */
  guint expanded;      /* cells that were current, each counted once, the goal included */
  guint peak_frontier; /* the most cells in the stack, queue or heap after any step */
} ClewSolution;

/* NULL if no solver has this @id. */
const ClewSolver *clew_solver_find (const char *id);

/* What is in force, with the defaults filled in: Manhattan on squares, or octile with diagonals,
 * and steps on other shapes. */
const ClewHeuristic *clew_solver_options_get_heuristic (const ClewSolverOptions *options,
                                                        ClewShapeId shape);
double clew_solver_options_get_weight (const ClewSolverOptions *options);

/* From the maze's start to any of its goals, with the default options. */
ClewQuery clew_query_for_maze (const ClewMaze *maze);

/* Looks at every cell, unless the query has a workspace, which remembers. */
gboolean clew_query_has_rough_ground (const ClewQuery *query);

/* The part of clew_solver_check() that needs no maze. */
gboolean clew_solver_check_shape (const ClewSolver *solver,
                                  const ClewSolverOptions *options,
                                  ClewShapeId shape,
                                  GError **error);

/* Fails, saying why, if @solver cannot handle the maze or the options, or an end of the query lies
 * on a solid cell. */
gboolean clew_solver_check (const ClewSolver *solver, const ClewQuery *query, GError **error);

/* Whether the route is sure to be a cheapest one. Either way the optional @reason is set to a
 * translated sentence. */
gboolean
clew_solver_guarantees_best (const ClewSolver *solver, const ClewQuery *query, const char **reason);

/* Fails only as clew_solver_check() does. "No path" is a solution, not an error. */
ClewSolution *
clew_solve (const ClewSolver *solver, const ClewQuery *query, ClewTrace *trace, GError **error);
void clew_solution_free (ClewSolution *solution);

double clew_route_cost (const ClewMaze *maze, const GArray *route, gboolean diagonal);

/* Holds a reference to @maze. */
ClewWorkspace *clew_workspace_new (ClewMaze *maze);
void clew_workspace_free (ClewWorkspace *workspace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewSolution, clew_solution_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewWorkspace, clew_workspace_free)
