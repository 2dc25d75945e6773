/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-solver.h"

#include "clew-search.h"

#include <glib/gi18n.h>

/* clang-format off */
const ClewSolver clew_solvers[CLEW_N_SOLVERS] = {
  [CLEW_SOLVER_DFS] = {
    .id = "dfs",
    .name = N_ ("Depth-First Search"),
    .description = N_ ("Follows one corridor to its end, then backs up to the last turning."),
    .takes_diagonals = TRUE,
    .frontier = CLEW_FRONTIER_STACK,
    .pseudocode = clew_dfs_pseudocode,
    .search = clew_search_dfs,
    .search_on_squares = clew_search_dfs_on_squares,
  },
  [CLEW_SOLVER_BFS] = {
    .id = "bfs",
    .name = N_ ("Breadth-First Search"),
    .description = N_ ("Spreads like water: every cell one step away, then two, then three."),
    .fewest_steps = TRUE,
    .frontier = CLEW_FRONTIER_QUEUE,
    .pseudocode = clew_bfs_pseudocode,
    .search = clew_search_bfs,
    .search_on_squares = clew_search_bfs_on_squares,
  },
  [CLEW_SOLVER_ASTAR] = {
    .id = "astar",
    /* Translators: an algorithm, said "A star". */
    .name = N_ ("A* Search"),
    .description =
      N_ ("Tries the cell with the lowest cost so far plus cost guessed to the goal."),
    .fewest_steps = TRUE,
    .lowest_cost = TRUE,
    .uses_heuristic = TRUE,
    .takes_diagonals = TRUE,
    .frontier = CLEW_FRONTIER_HEAP,
    .pseudocode = clew_astar_pseudocode,
    .search = clew_search_astar,
    .search_on_squares = clew_search_astar_on_squares,
  },
  [CLEW_SOLVER_DIJKSTRA] = {
    .id = "dijkstra",
    .name = N_ ("Dijkstra’s Algorithm"),
    .description = N_ ("Tries the cell that is cheapest to reach, wherever the goal may be."),
    .fewest_steps = TRUE,
    .lowest_cost = TRUE,
    .takes_diagonals = TRUE,
    .frontier = CLEW_FRONTIER_HEAP,
    .pseudocode = clew_dijkstra_pseudocode,
    .search = clew_search_dijkstra,
    .search_on_squares = clew_search_dijkstra_on_squares,
  },
  [CLEW_SOLVER_GREEDY] = {
    .id = "greedy",
    .name = N_ ("Greedy Best-First Search"),
    .description = N_ ("Tries the cell that looks nearest to the goal, whatever it cost to reach."),
    .uses_heuristic = TRUE,
    .takes_diagonals = TRUE,
    .frontier = CLEW_FRONTIER_HEAP,
    .pseudocode = clew_greedy_pseudocode,
    .search = clew_search_greedy,
    .search_on_squares = clew_search_greedy_on_squares,
  },
  [CLEW_SOLVER_BIDIRECTIONAL_BFS] = {
    .id = "bidirectional-bfs",
    .name = N_ ("Bidirectional Breadth-First Search"),
    .description = N_ ("Spreads from the start and from the goal by turns, until the two touch."),
    .fewest_steps = TRUE,
    .from_both_ends = TRUE,
    .frontier = CLEW_FRONTIER_QUEUE,
    .pseudocode = clew_bidirectional_bfs_pseudocode,
    .search = clew_search_bidirectional_bfs,
    .search_on_squares = clew_search_bidirectional_bfs_on_squares,
  },
  [CLEW_SOLVER_BIDIRECTIONAL_ASTAR] = {
    .id = "bidirectional-astar",
    .name = N_ ("Bidirectional A* Search"),
    .description = N_ ("Runs A* from both ends, until no cheaper meeting is possible."),
    .fewest_steps = TRUE,
    .lowest_cost = TRUE,
    .uses_heuristic = TRUE,
    .takes_diagonals = TRUE,
    .from_both_ends = TRUE,
    .frontier = CLEW_FRONTIER_HEAP,
    .pseudocode = clew_bidirectional_astar_pseudocode,
    .search = clew_search_bidirectional_astar,
    .search_on_squares = clew_search_bidirectional_astar_on_squares,
  },
  [CLEW_SOLVER_JPS] = {
    .id = "jps",
    .name = N_ ("Jump Point Search"),
    .description = N_ ("Is A* that leaps along straight lines, and stops only where it may turn."),
    .fewest_steps = TRUE,
    .lowest_cost = TRUE,
    .uses_heuristic = TRUE,
    .takes_diagonals = TRUE,
    .needs_even_ground = TRUE,
    .frontier = CLEW_FRONTIER_HEAP,
    .pseudocode = clew_jps_pseudocode,
    .search_on_squares = clew_search_jps,
  },
  [CLEW_SOLVER_WALL_FOLLOWER] = {
    .id = "wall-follower",
    .name = N_ ("Wall Follower"),
    .description = N_ ("Keeps its left hand on the wall, and remembers nothing."),
    .giving_up = N_ ("The wall led back to where it began. There is a route, but the start or the "
                     "goal is on an island, which that wall never touches."),
    .pseudocode = clew_wall_follower_pseudocode,
    .search = clew_search_wall_follower,
    .search_on_squares = clew_search_wall_follower_on_squares,
  },
  [CLEW_SOLVER_TREMAUX] = {
    .id = "tremaux",
    .name = N_ ("Trémaux’s Method"),
    .description = N_ ("Chalks each passage that it walks, and never walks one a third time."),
    .pseudocode = clew_tremaux_pseudocode,
    .search = clew_search_tremaux,
    .search_on_squares = clew_search_tremaux_on_squares,
  },
  [CLEW_SOLVER_DEAD_END_FILL] = {
    .id = "dead-end-fill",
    .name = N_ ("Dead-End Filling"),
    .description = N_ ("Fills in every dead end, then crosses what is left."),
    .fewest_steps = TRUE,
    .frontier = CLEW_FRONTIER_QUEUE,
    .pseudocode = clew_dead_end_fill_pseudocode,
    .search = clew_search_dead_end_fill,
    .search_on_squares = clew_search_dead_end_fill_on_squares,
  },
  [CLEW_SOLVER_HILL_CLIMB] = {
    .id = "hill-climb",
    .name = N_ ("Hill Climbing"),
    .description = N_ ("Only ever steps nearer to the goal, and gives up where it cannot."),
    .giving_up = N_ ("It gave up where no step led nearer to the goal. There is a route, but it "
                     "has to lead away from the goal first."),
    .pseudocode = clew_hill_climb_pseudocode,
    .search = clew_search_hill_climb,
    .search_on_squares = clew_search_hill_climb_on_squares,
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

/* Of two cells that are neighbours. Only the narrowest mazes need a division to tell. */
static inline gboolean
is_slanting (const ClewMaze *maze, ClewCell a, ClewCell b)
{
  if (G_UNLIKELY (maze->width <= 2))
    return clew_maze_manhattan (maze, a, b) == 2;
  return abs (abs ((int) a - (int) b) - maze->width) == 1;
}

/* Straight and diagonal steps are summed apart, so that the cost is rounded only once. */
static inline double
sum_steps (const ClewMaze *maze, const GArray *route, gboolean diagonal, gboolean is_even)
{
  guint total = 0;
  guint slanting = 0;

  for (guint i = 1; i < route->len; i++)
    {
      const ClewCell cell = clew_route_get (route, i);
      const guint cost = is_even ? 1 : clew_maze_entry_cost (maze, cell);

      total += cost;
      if (diagonal)
        slanting += cost * is_slanting (maze, clew_route_get (route, i - 1), cell);
    }
  for (guint i = 1; i < route->len && maze->shape == CLEW_SHAPE_WEAVE; i++)
    if (clew_maze_bridge_between (maze, clew_route_get (route, i - 1), clew_route_get (route, i)) !=
        CLEW_NO_CELL)
      total += CLEW_TUNNEL_TOLL;
  return (double) (total - slanting) + G_SQRT2 * (double) slanting;
}

double
clew_route_cost (const ClewMaze *maze, const GArray *route, gboolean diagonal)
{
  return sum_steps (maze, route, diagonal, FALSE);
}

static ClewSolution *
run_solver (const ClewSolver *solver,
            const ClewQuery *query,
            ClewWorkspace *workspace,
            ClewTrace *trace)
{
  ClewSolution *solution = g_new0 (ClewSolution, 1);
  ClewSearch search = {
    .maze = query->maze,
    .from = query->from,
    .to = query->to,
    .options = query->options,
    .workspace = workspace,
    .cancellable = query->cancellable,
    .trace = trace,
    .can_be_stopped = query->cancellable != NULL || trace != NULL,
    .notes = clew_workspace_take_notes (workspace),
    .route = clew_route_new (),
  };

  for (ClewMove move = 0; move < CLEW_N_MOVES; move++)
    search.offsets[move] = clew_move_offset (query->maze, move);
  if (solver->uses_heuristic)
    clew_guide_init (&search.guide, query->maze, query->to, &query->options);

  solution->outcome =
    (clew_maze_is_square (query->maze) ? solver->search_on_squares : solver->search) (&search);
  if (clew_search_is_stopped (&search))
    {
      solution->outcome = CLEW_SEARCH_STOPPED;
      g_array_set_size (search.route, 0);
    }
  clew_trace_flush (trace);
  clew_guide_clear (&search.guide);

  solution->reason = solution->outcome == CLEW_SEARCH_GAVE_UP ? _ (solver->giving_up) : NULL;
  solution->route = search.route;
  solution->cost =
    sum_steps (query->maze, search.route, query->options.diagonal, solver->needs_even_ground);
  solution->expanded = search.expanded;
  solution->peak_frontier = MAX (search.peak_frontier, search.frontier);
  return solution;
}

ClewSolution *
clew_solve (const ClewSolver *solver, const ClewQuery *query, ClewTrace *trace, GError **error)
{
  g_return_val_if_fail (
    query->workspace == NULL || clew_workspace_get_maze (query->workspace) == query->maze, NULL);

  if (!clew_solver_check (solver, query, error))
    return NULL;
  if (query->workspace != NULL)
    return run_solver (solver, query, query->workspace, trace);

  g_autoptr (ClewWorkspace) workspace = clew_workspace_new_unowned (query->maze);

  return run_solver (solver, query, workspace, trace);
}

void
clew_solution_free (ClewSolution *solution)
{
  g_array_unref (solution->route);
  g_free (solution);
}
