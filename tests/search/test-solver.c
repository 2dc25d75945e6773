/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-error.h"
#include "clew-solver.h"
#include "clew-test.h"

static ClewSolution *
solve (ClewSolverId id, const ClewMaze *maze)
{
  const ClewQuery query = clew_query_for_maze (maze);

  return clew_solve (&clew_solvers[id], &query, NULL, NULL);
}

static guint
best_to_a_goal (const ClewMaze *maze, gboolean weigh_terrain)
{
  g_autofree guint *costs = test_reference_costs (maze, maze->start, weigh_terrain);
  guint best = TEST_NO_PATH;

  for (guint i = 0; i < maze->goals->len; i++)
    best = MIN (best, costs[clew_route_get (maze->goals, i)]);
  return best;
}

static void
check_solver (ClewSolverId id, const ClewMaze *maze, gboolean rough)
{
  g_autoptr (ClewSolution) solution = solve (id, maze);
  const GArray *route = solution->route;
  const guint best = best_to_a_goal (maze, TRUE);

  g_assert_cmpint (solution->outcome == CLEW_SEARCH_NO_PATH, ==, best == TEST_NO_PATH);
  if (route->len == 0)
    return;

  test_assert_walkable (maze, route);
  g_assert_cmpuint (clew_route_get (route, 0), ==, maze->start);
  g_assert_true (clew_maze_is_goal (maze, clew_route_get (route, route->len - 1)));
  if (clew_solvers[id].lowest_cost || (clew_solvers[id].fewest_steps && !rough))
    g_assert_cmpfloat (solution->cost, ==, best);
}

static void
test_against_reference (void)
{
  ClewRandom random = { 7 };

  for (guint i = 0; i < 3000; i++)
    {
      g_autoptr (ClewMaze) maze = test_random_maze (&random, 14, i % 2);

      for (ClewSolverId id = 0; id < CLEW_N_SOLVERS; id++)
        if (i % 2 == 0 || !clew_solvers[id].needs_even_ground)
          check_solver (id, maze, i % 2);
    }
}

static void
test_edge_cases (void)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("o---o---o---o---o\n"
                                                      "| S | # |     G |\n"
                                                      "o---o---o---o---o");

  for (ClewSolverId id = 0; id < CLEW_N_SOLVERS; id++)
    {
      const ClewSolver *solver = &clew_solvers[id];
      g_autoptr (ClewSolution) walled_in = solve (id, maze);
      g_autoptr (ClewSolution) already_there =
        clew_solve (solver, &(ClewQuery){ maze, 2, 2 }, NULL, NULL);
      g_autoptr (GError) from_wall = NULL;
      g_autoptr (GError) to_wall = NULL;

      g_assert_cmpuint (walled_in->route->len, ==, 0);
      g_assert_cmpuint (already_there->route->len, ==, 1);
      g_assert_cmpfloat (already_there->cost, ==, 0);
      g_assert_null (clew_solve (solver, &(ClewQuery){ maze, 1, 3 }, NULL, &from_wall));
      g_assert_null (clew_solve (solver, &(ClewQuery){ maze, 3, 1 }, NULL, &to_wall));
      g_assert_error (from_wall, CLEW_ERROR, CLEW_ERROR_INVALID);
      g_assert_nonnull (strstr (to_wall->message, "1,0"));
    }
}

static gboolean
spell_visits (const ClewEvent *events, guint n_events, gpointer visits)
{
  for (guint i = 0; i < n_events; i++)
    if (events[i].kind != CLEW_EVENT_DISCOVER)
      g_string_append_printf (visits, events[i].kind == CLEW_EVENT_BACKTRACK ? "(%u)" : "%u",
                              events[i].cell);
  return TRUE;
}

static void
assert_visits (ClewSolverId id, const ClewMaze *maze, const char *expected)
{
  const ClewQuery query = clew_query_for_maze (maze);
  g_autoptr (GString) visits = g_string_new (NULL);
  ClewTrace trace = { .deliver = spell_visits, .user_data = visits };

  clew_solution_free (clew_solve (&clew_solvers[id], &query, &trace, NULL));
  g_assert_cmpstr (visits->str, ==, expected);
}

/* Worked by hand from the tie rules at the top of each solver's file. */
static void
test_order_among_ties (void)
{
  static const struct
  {
    ClewSolverId id;
    const char *visits;
  } expected[] = { { CLEW_SOLVER_DFS, "012(2)458" },
                   { CLEW_SOLVER_BFS, "013246578" },
                   { CLEW_SOLVER_ASTAR, "012458" },
                   { CLEW_SOLVER_DIJKSTRA, "013246578" },
                   { CLEW_SOLVER_GREEDY, "012458" } };
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("o---o---o---o\n"
                                                      "| S         |\n"
                                                      "o   o   o---o\n"
                                                      "|           |\n"
                                                      "o   o   o   o\n"
                                                      "|         G |\n"
                                                      "o---o---o---o");

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    assert_visits (expected[i].id, maze, expected[i].visits);
}

/* Here the order of discovery and reading order disagree: 5 is found before 3. */
static void
test_first_in_or_reading_order (void)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("o---o---o---o\n"
                                                      "|           |\n"
                                                      "o---o---o---o\n"
                                                      "|     S     |\n"
                                                      "o   o---o   o\n"
                                                      "|     G     |\n"
                                                      "o---o---o---o");

  assert_visits (CLEW_SOLVER_GREEDY, maze, "4587");
  assert_visits (CLEW_SOLVER_DIJKSTRA, maze, "435687");
}

static void
test_greedy_wades_through_mud (void)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("o---o---o---o---o---o---o---o\n"
                                                      "|         S   :   :   :   G |\n"
                                                      "o   o---o   o---o---o---o   o\n"
                                                      "|       |                   |\n"
                                                      "o---o---o---o---o---o---o---o");
  g_autoptr (ClewSolution) dijkstra = solve (CLEW_SOLVER_DIJKSTRA, maze);
  g_autoptr (ClewSolution) astar = solve (CLEW_SOLVER_ASTAR, maze);
  g_autoptr (ClewSolution) greedy = solve (CLEW_SOLVER_GREEDY, maze);

  g_assert_cmpfloat (dijkstra->cost, ==, 6);
  g_assert_cmpfloat (astar->cost, ==, 6);
  g_assert_cmpfloat (greedy->cost, ==, 10);
  g_assert_cmpuint (astar->expanded, <, dijkstra->expanded);
  g_assert_cmpuint (greedy->expanded, <, astar->expanded);
}

/* An independent implementation's means over 500 such mazes, within four standard errors of 200. */
static void
test_published_means (void)
{
  static const struct
  {
    ClewSolverId id;
    guint loop_percent;
    double expanded, expanded_margin, steps, steps_margin;
  } rows[] = {
    { CLEW_SOLVER_BFS, 0, 7025, 750, 1864, 250 },
    { CLEW_SOLVER_ASTAR, 0, 6802, 750, 1864, 250 },
    { CLEW_SOLVER_BFS, 25, 9997, 5, 205.5, 1.5 },
    { CLEW_SOLVER_ASTAR, 25, 2502, 350, 205.5, 1.5 },
    { CLEW_SOLVER_GREEDY, 0, 5162, 750, 1864, 250 },
    { CLEW_SOLVER_GREEDY, 25, 303, 12, 252.6, 5 },
  };
  const guint n_mazes = 200;

  for (guint row = 0; row < G_N_ELEMENTS (rows); row++)
    {
      double expanded = 0;
      double steps = 0;

      for (guint seed = 0; seed < n_mazes; seed++)
        {
          g_autoptr (ClewMaze) maze = clew_recipe_build (
            &(ClewRecipe){
              .width = 100, .height = 100, .loop_percent = rows[row].loop_percent, .seed = seed },
            NULL);
          g_autoptr (ClewSolution) solution = solve (rows[row].id, maze);

          expanded += solution->expanded;
          steps += solution->route->len - 1;
        }
      g_assert_cmpfloat_with_epsilon (expanded / n_mazes, rows[row].expanded,
                                      rows[row].expanded_margin);
      g_assert_cmpfloat_with_epsilon (steps / n_mazes, rows[row].steps, rows[row].steps_margin);
    }
}

static void
test_largest_maze (void)
{
  g_autoptr (ClewMaze) maze =
    clew_recipe_build (&(ClewRecipe){ .width = 1000, .height = 1000 }, NULL);
  g_autoptr (ClewSolution) dfs = solve (CLEW_SOLVER_DFS, maze);
  g_autoptr (ClewSolution) bfs = solve (CLEW_SOLVER_BFS, maze);

  g_assert_cmpuint (dfs->route->len, >=, 1999);
  g_assert_cmpuint (dfs->route->len, ==, bfs->route->len);
}

static gboolean
refuse_frame (const ClewEvent *events, guint n_events, gpointer user_data)
{
  return FALSE;
}

static void
test_stops_when_told (void)
{
  g_autoptr (ClewMaze) maze =
    clew_recipe_build (&(ClewRecipe){ .width = 400, .height = 400 }, NULL);
  const ClewQuery query = clew_query_for_maze (maze);

  for (ClewSolverId id = 0; id < CLEW_N_SOLVERS; id++)
    {
      ClewTrace trace = { .deliver = refuse_frame };
      g_autoptr (ClewSolution) solution = clew_solve (&clew_solvers[id], &query, &trace, NULL);

      g_assert_cmpuint (solution->expanded, <=, CLEW_FRAME_EVENTS);
      g_assert_cmpuint (solution->route->len, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/solver/against-reference", test_against_reference);
  g_test_add_func ("/solver/edge-cases", test_edge_cases);
  g_test_add_func ("/solver/order-among-ties", test_order_among_ties);
  g_test_add_func ("/solver/first-in-or-reading-order", test_first_in_or_reading_order);
  g_test_add_func ("/solver/greedy-wades-through-mud", test_greedy_wades_through_mud);
  g_test_add_func ("/solver/published-means", test_published_means);
  g_test_add_func ("/solver/largest-maze", test_largest_maze);
  g_test_add_func ("/solver/stops-when-told", test_stops_when_told);
  return g_test_run ();
}
