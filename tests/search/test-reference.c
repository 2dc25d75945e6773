/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every solver, on thousands of grids, against a plain search. */

#include "clew-guide.h"
#include "clew-heap.h"
#include "search-test.h"

static gboolean
is_goal (const ClewQuery *query, ClewCell cell)
{
  return query->to == CLEW_NO_CELL ? clew_maze_is_goal (query->maze, cell) : cell == query->to;
}

static double
best_cost (const ClewQuery *query, gboolean diagonal)
{
  g_autofree double *costs = test_costs_from (query->maze, query->from, diagonal);
  double best = INFINITY;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (query->maze); cell++)
    if (is_goal (query, cell))
      best = fmin (best, costs[cell]);
  return best;
}

static gboolean
has_rough_ground (const ClewMaze *maze)
{
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (clew_maze_terrain (maze, cell) == CLEW_TERRAIN_ROUGH)
      return TRUE;
  return FALSE;
}

static void
check_route (const ClewQuery *query, const ClewSolution *solution)
{
  const GArray *route = solution->route;
  double cost = 0;

  g_assert_cmpuint (clew_route_get (route, 0), ==, query->from);
  g_assert_true (is_goal (query, clew_route_get (route, route->len - 1)));
  for (guint i = 1; i < route->len; i++)
    cost += test_move_cost (query->maze, clew_route_get (route, i - 1), clew_route_get (route, i),
                            query->options.diagonal);
  g_assert_cmpfloat_with_epsilon (solution->cost, cost, 1e-10);
}

/* Returns whether the solver promised the best route, and there was one. */
static gboolean
check_solver (const ClewSolver *solver, const ClewQuery *query, double best)
{
  g_autoptr (ClewSolution) solution = clew_solve (solver, query, NULL, NULL);

  g_assert_cmpint (solution == NULL, ==,
                   solver == &clew_solvers[CLEW_SOLVER_JPS] && has_rough_ground (query->maze));
  if (solution == NULL)
    return FALSE;

  g_assert_cmpint (solution->outcome == CLEW_SEARCH_NO_PATH, ==, isinf (best) != 0);
  g_assert_cmpint (solution->outcome == CLEW_SEARCH_FOUND, ==, solution->route->len > 0);
  if (isinf (best) || (solution->outcome == CLEW_SEARCH_GAVE_UP &&
                       (solver == &clew_solvers[CLEW_SOLVER_WALL_FOLLOWER] ||
                        solver == &clew_solvers[CLEW_SOLVER_HILL_CLIMB])))
    return FALSE;

  g_assert_cmpint (solution->outcome, ==, CLEW_SEARCH_FOUND);
  check_route (query, solution);
  if (!clew_solver_guarantees_best (solver, query, NULL))
    return FALSE;

  g_assert_cmpfloat_with_epsilon (solution->cost, best, TEST_EPSILON);
  return TRUE;
}

static void
test_every_solver (void)
{
  const guint n_mazes = g_test_thorough () ? 300000 : 5000;
  ClewRandom random = { 7 };
  guint n_promises[CLEW_N_SOLVERS] = { 0 };

  for (guint i = 0; i < n_mazes; i++)
    {
      /* Some rows and columns are longer than a word of the jump table. */
      g_autoptr (ClewMaze) maze = test_varied_maze (&random, i % 100 == 0 ? 140 : 20);
      g_autoptr (ClewWorkspace) workspace = i % 2 ? clew_workspace_new (maze) : NULL;
      const ClewCell anywhere = clew_random_below (&random, clew_maze_n_cells (maze));
      ClewQuery query = { maze, maze->start, CLEW_NO_CELL, .workspace = workspace };

      if (i % 3 == 0 && clew_maze_terrain (maze, anywhere) != CLEW_TERRAIN_SOLID)
        query.to = anywhere;

      const double best[] = { best_cost (&query, FALSE), best_cost (&query, TRUE) };

      for (ClewSolverId id = 0; id < CLEW_N_SOLVERS; id++)
        {
          query.options = test_varied_options (&random, &clew_solvers[id]);
          n_promises[id] += check_solver (&clew_solvers[id], &query, best[query.options.diagonal]);
        }
    }

  for (ClewSolverId id = 0; id < CLEW_N_SOLVERS; id++)
    g_assert_cmpint (n_promises[id] > n_mazes / 4, ==, clew_solvers[id].fewest_steps);
}

static void
test_wall_follower_joins_ends_on_the_outer_wall (void)
{
  for (int seed = 0; seed < 1000; seed++)
    {
      const ClewRecipe recipe = { .width = 8, .height = 6, .loop_percent = 25, .seed = seed };
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
      const ClewQuery query = { maze, clew_maze_cell (maze, 0, seed % 6),
                                clew_maze_cell (maze, seed % 7, 5) };
      g_autoptr (ClewSolution) solution =
        clew_solve (&clew_solvers[CLEW_SOLVER_WALL_FOLLOWER], &query, NULL, NULL);

      g_assert_cmpint (solution->outcome, ==, CLEW_SEARCH_FOUND);
    }
}

static void
test_wall_follower_solves_perfect_mazes (void)
{
  ClewRandom random = { 3 };

  for (guint seed = 0; seed < 1000; seed++)
    {
      const ClewRecipe recipe = { seed % CLEW_N_GENERATORS, 2 + seed % 13, 2 + seed % 7,
                                  .seed = seed };
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
      const ClewCell from = clew_random_below (&random, clew_maze_n_cells (maze));
      const ClewQuery query = { maze, from, clew_random_below (&random, clew_maze_n_cells (maze)) };
      g_autoptr (ClewSolution) solution =
        clew_solve (&clew_solvers[CLEW_SOLVER_WALL_FOLLOWER], &query, NULL, NULL);

      g_assert_cmpint (solution->outcome, ==, CLEW_SEARCH_FOUND);
      g_assert_cmpfloat (solution->cost, ==, best_cost (&query, FALSE));
    }
}

static void
test_guess_at_the_nearest_goal (void)
{
  ClewRandom random = { 11 };

  for (guint i = 0; i < (g_test_thorough () ? 20000 : 200); i++)
    {
      g_autoptr (ClewMaze) maze = clew_maze_new (1 + i % 47, 1 + clew_random_below (&random, 40));
      const ClewSolverOptions options = { &clew_heuristics[i % CLEW_N_HEURISTICS], 0.5 * (i % 5) };
      g_auto (ClewGuide) guide = { 0 };

      for (guint n = clew_random_below (&random, 4 * CLEW_GUIDE_FEW_GOALS); n > 0; n--)
        clew_maze_add_goal (maze, clew_random_below (&random, clew_maze_n_cells (maze)));

      clew_guide_init (&guide, maze, CLEW_NO_CELL, &options);
      for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
        g_assert_cmpfloat_with_epsilon (
          (double) clew_guide_estimate (&guide, cell) / CLEW_COST_STRAIGHT,
          test_guess (maze, &options, cell, CLEW_NO_CELL), TEST_EPSILON);
    }
}

static void
test_heap_gives_the_lowest (void)
{
  g_autoptr (ClewHeap) heap = clew_heap_new ();
  ClewRandom random = { 5 };
  guint priorities[300] = { 0 }; /* of the cells in the heap */

  for (guint i = 0; i < 30000; i++)
    {
      const ClewCell cell = clew_random_below (&random, G_N_ELEMENTS (priorities));
      ClewCell lowest = cell;

      if (priorities[cell] == 0)
        {
          priorities[cell] = 1 + i / 100 + clew_random_below (&random, 20);
          clew_heap_push (heap, cell, priorities[cell]);
          continue;
        }

      for (ClewCell other = G_N_ELEMENTS (priorities); other-- > 0;)
        if (priorities[other] != 0 && priorities[other] <= priorities[lowest])
          lowest = other;
      g_assert_cmpuint (clew_heap_pop (heap), ==, lowest);
      priorities[lowest] = 0;
    }
}

static gint
compare_ranks (gconstpointer a, gconstpointer b, gpointer unused)
{
  const ClewRank *first = a;
  const ClewRank *second = b;

  if (first->priority != second->priority)
    return first->priority < second->priority ? -1 : 1;
  return (first->tie > second->tie) - (first->tie < second->tie);
}

/* Priorities within a bucket, across the ring, beyond it and behind it, in bursts of any size. */
static void
test_heap_keeps_its_order_at_any_spread (void)
{
  g_autoptr (ClewHeap) heap = clew_heap_new ();
  ClewRandom random = { 19 };

  for (guint i = 0; i < (g_test_thorough () ? 3000 : 60); i++)
    {
      g_autoptr (GSequence) sorted = g_sequence_new (g_free);
      const guint64 grain = (guint64) 1 << (17 + i % 15);
      const guint n_grains = 2U << i % 4 * 3;
      guint64 last = grain;

      clew_heap_clear (heap);
      for (guint burst = 0; burst < 30; burst++)
        {
          for (guint n = clew_random_below (&random, 2U << burst % 9); n > 0; n--)
            {
              const ClewRank rank = clew_rank (
                MAX (last, grain) - grain + grain * clew_random_below (&random, n_grains),
                clew_random_below (&random, 4), clew_random_below (&random, 1U << 20));

              clew_heap_push_rank (heap, rank);
              g_sequence_insert_sorted (sorted, g_memdup2 (&rank, sizeof rank), compare_ranks,
                                        NULL);
            }
          for (guint n = clew_random_below (&random, 128); n > 0 && !g_sequence_is_empty (sorted);
               n--)
            {
              const ClewRank *lowest = g_sequence_get (g_sequence_get_begin_iter (sorted));

              g_assert_cmpuint (clew_heap_pop (heap), ==,
                                lowest->tie % (1U << CLEW_RANK_CELL_BITS));
              last = lowest->priority;
              g_sequence_remove (g_sequence_get_begin_iter (sorted));
            }
          g_assert_cmpint (clew_heap_is_empty (heap), ==, g_sequence_is_empty (sorted));
        }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/reference/every-solver", test_every_solver);
  g_test_add_func ("/reference/wall-follower-joins-ends-on-the-outer-wall",
                   test_wall_follower_joins_ends_on_the_outer_wall);
  g_test_add_func ("/reference/wall-follower-solves-perfect-mazes",
                   test_wall_follower_solves_perfect_mazes);
  g_test_add_func ("/reference/guess-at-the-nearest-goal", test_guess_at_the_nearest_goal);
  g_test_add_func ("/reference/heap-gives-the-lowest", test_heap_gives_the_lowest);
  g_test_add_func ("/reference/heap-keeps-its-order-at-any-spread",
                   test_heap_keeps_its_order_at_any_spread);
  return g_test_run ();
}
