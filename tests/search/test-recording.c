/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a recording shows, against the solver's own events and the rules. */

#include "clew-recording.h"
#include "search-test.h"

typedef struct
{
  const ClewSolver *solver;
  ClewQuery query;
  ClewRecording *recording;
  GArray *events;
} Case;

typedef void (*CheckFunc) (const Case *c, ClewRandom *random);

static void
check_cases (guint n_mazes, int max_side, CheckFunc check)
{
  ClewRandom random = { 21 };

  for (guint i = 0; i < n_mazes; i++)
    {
      g_autoptr (ClewMaze) maze = test_varied_maze (&random, max_side);

      for (const ClewSolver *solver = clew_solvers; solver < clew_solvers + CLEW_N_SOLVERS;
           solver++)
        {
          const ClewQuery query = { maze, maze->start, CLEW_NO_CELL,
                                    test_varied_options (&random, solver) };
          g_autoptr (ClewRecording) recording =
            clew_recording_new (maze, solver, &query.options, NULL);

          g_assert_cmpint (recording != NULL, ==, clew_solver_check (solver, &query, NULL));
          if (recording == NULL)
            continue;

          g_autoptr (GArray) events = test_trace (solver, &query);

          clew_recording_wait (recording);
          check (&(Case){ solver, query, recording, events }, &random);
          g_main_context_iteration (NULL, FALSE);
        }
    }
}

/* The picture of @step, from the beginning and with no recording. */
static ClewMarks *
play_to (const Case *c, guint step)
{
  ClewMarks *marks = clew_marks_new (clew_recording_get_marks (c->recording)->maze, CLEW_MARK_NONE);

  for (guint i = 0; i < c->events->len; i++)
    {
      const ClewEvent event = g_array_index (c->events, ClewEvent, i);

      if (event.kind != CLEW_EVENT_DISCOVER && step-- == 0)
        return marks;
      clew_marks_apply (marks, event);
    }
  if (step > 0)
    {
      g_autoptr (ClewSolution) solution = clew_solve (c->solver, &c->query, NULL, NULL);

      clew_marks_finish (marks, solution->route);
    }
  return marks;
}

static void
assert_shows (const Case *c, guint step)
{
  g_autoptr (ClewMarks) played = play_to (c, step);
  const ClewMarks *sought = clew_recording_get_marks (c->recording);
  const guint n_cells = clew_maze_n_cells (c->query.maze);

  g_assert_cmpuint (clew_recording_get_moment (c->recording).step, ==, step);
  g_assert_cmpmem (sought->cells, n_cells, played->cells, n_cells);
  g_assert_cmpuint (sought->current, ==, played->current);
  g_assert_cmpuint (sought->n_visited, ==, played->n_visited);
  g_assert_cmpmem (sought->route->data, sought->route->len * sizeof (ClewCell), played->route->data,
                   played->route->len * sizeof (ClewCell));
}

static void
check_seeks (const Case *c, ClewRandom *random)
{
  const guint length = clew_recording_get_length (c->recording);
  g_autoptr (GArray) moments = g_array_new (FALSE, FALSE, sizeof (ClewMoment));

  assert_shows (c, 0);
  for (guint step = 0; step <= length; step++)
    {
      clew_recording_seek (c->recording, step);
      g_array_append_vals (moments, (ClewMoment[]){ clew_recording_get_moment (c->recording) }, 1);
    }

  for (guint i = 0; i < 16; i++)
    {
      const guint edges[] = { length - 1, length, 0, length };
      const guint step =
        i < G_N_ELEMENTS (edges) ? edges[i] : clew_random_below (random, length + 1);
      const ClewMoment played = g_array_index (moments, ClewMoment, step);

      clew_recording_seek (c->recording, step < length ? step : G_MAXUINT);
      assert_shows (c, step);

      const ClewMoment sought = clew_recording_get_moment (c->recording);

      g_assert_cmpuint (sought.frontier, ==, played.frontier);
      g_assert_cmpuint (sought.line, ==, played.line);
      g_assert_cmpfloat (sought.cost, ==, played.cost);
      g_assert_cmpint (sought.is_last, ==, step == length);
    }
}

static void
test_seeking_is_playing (void)
{
  check_cases (120, 50, check_seeks);
}

/* The cost of the straight or diagonal line between two cells, as the route would walk it. */
static double
cost_of_line (const Case *c, ClewCell from, ClewCell to)
{
  const ClewMaze *maze = c->query.maze;
  const int offset = CLAMP (clew_maze_x (maze, to) - clew_maze_x (maze, from), -1, 1) +
                     CLAMP (clew_maze_y (maze, to) - clew_maze_y (maze, from), -1, 1) * maze->width;
  double cost = 0;

  for (ClewCell cell = from; cell != to; cell += offset)
    cost += test_move_cost (maze, cell, cell + offset, c->query.options.diagonal);
  return cost;
}

static void
check_facts (const Case *c, ClewCellFacts facts)
{
  const ClewMaze *maze = c->query.maze;
  const gboolean forwards = facts.end == CLEW_FROM_START;
  const double h =
    test_guess (maze, &c->query.options, facts.cell, forwards ? CLEW_NO_CELL : maze->start);

  if (facts.parent != CLEW_NO_CELL)
    {
      const ClewCellFacts parent = clew_recording_inspect (c->recording, facts.parent);
      const double leg = forwards ? cost_of_line (c, facts.parent, facts.cell)
                                  : cost_of_line (c, facts.cell, facts.parent);

      g_assert_cmpuint (parent.order, >, 0);
      g_assert_cmpint (parent.end, ==, facts.end);
      g_assert_cmpfloat_with_epsilon (facts.g, parent.g + leg, TEST_EPSILON);
    }
  else if (c->solver != &clew_solvers[CLEW_SOLVER_DEAD_END_FILL] || !isnan (facts.g))
    {
      g_assert_cmpfloat (facts.g, ==, 0);
      g_assert_true (forwards ? facts.cell == maze->start : clew_maze_is_goal (maze, facts.cell));
    }

  if (c->solver->uses_heuristic)
    g_assert_cmpfloat_with_epsilon (facts.h, h, 1e-6);
  else
    g_assert_true (isnan (facts.h));

  if (c->solver == &clew_solvers[CLEW_SOLVER_GREEDY])
    g_assert_cmpfloat (facts.f, ==, facts.h);
  else if (c->solver->frontier == CLEW_FRONTIER_HEAP)
    g_assert_cmpfloat_with_epsilon (facts.f, facts.g + (c->solver->uses_heuristic ? h : 0), 1e-6);
  else
    g_assert_true (isnan (facts.f));
}

/* The steps from @index on take the listed cells in the listed order, but for any that are reached
 * afresh before their turn, or are taken by the other end. */
static void
check_leaving_order (const Case *c,
                     guint index,
                     ClewEnd end,
                     const ClewCellFacts *listed,
                     guint n_listed)
{
  const gboolean is_stack = c->solver->frontier == CLEW_FRONTIER_STACK;
  g_autoptr (GHashTable) gone = g_hash_table_new (NULL, NULL);
  guint next = 0;

  for (; index < c->events->len; index++)
    {
      const ClewEvent event = g_array_index (c->events, ClewEvent, index);
      const gboolean leaves = is_stack
                                ? event.kind == CLEW_EVENT_BACKTRACK
                                : event.kind != CLEW_EVENT_DISCOVER && event.direction == end;

      while (next < n_listed && g_hash_table_contains (gone, GUINT_TO_POINTER (listed[next].cell)))
        next++;
      if (leaves && !g_hash_table_contains (gone, GUINT_TO_POINTER (event.cell)))
        {
          g_assert_cmpuint (next, <, n_listed);
          g_assert_cmpuint (listed[next].cell, ==, event.cell);
        }
      if (event.kind != CLEW_EVENT_DISCOVER || event.direction == end)
        g_hash_table_add (gone, GUINT_TO_POINTER (event.cell));
    }
}

/* @index is that of the first event after the present step. */
static void
check_frontier (const Case *c, guint index)
{
  const guint n_cells = clew_maze_n_cells (c->query.maze);
  g_autoptr (GArray) entries = g_array_sized_new (FALSE, FALSE, sizeof (ClewCellFacts), n_cells);
  g_autoptr (GHashTable) cells = g_hash_table_new (NULL, NULL);
  ClewCellFacts *listed = (gpointer) entries->data;

  for (ClewEnd end = 0; end < CLEW_N_ENDS; end++)
    {
      const guint n_listed = clew_recording_list_frontier (c->recording, end, listed, n_cells);

      for (guint i = 0; i < n_listed; i++)
        {
          check_facts (c, listed[i]);
          g_hash_table_add (cells, GUINT_TO_POINTER (listed[i].cell));
        }
      if (clew_recording_get_moment (c->recording).step == 0 && end == CLEW_FROM_START &&
          c->solver->frontier == CLEW_FRONTIER_STACK)
        {
          g_assert_cmpuint (n_listed, ==, 1);
          g_assert_cmpuint (listed[0].cell, ==, c->query.from);
          g_assert_cmpfloat (clew_recording_inspect (c->recording, c->query.from).g, ==, 0);
        }
      if (n_listed > 0)
        check_leaving_order (c, index, end, listed, n_listed);
      g_assert_cmpuint (clew_recording_list_frontier (c->recording, end, listed, 2), ==,
                        MIN (2, n_listed));
    }
  g_assert_cmpuint (clew_recording_get_moment (c->recording).frontier, ==,
                    g_hash_table_size (cells));
}

static void
check_ending (const Case *c, guint peak_frontier)
{
  g_autoptr (ClewSolution) solution = clew_solve (c->solver, &c->query, NULL, NULL);
  const ClewMoment last = clew_recording_get_moment (c->recording);
  const GArray *route = solution->route;

  g_assert_true (last.is_last);
  g_assert_cmpint (clew_recording_get_solution (c->recording)->outcome, ==, solution->outcome);
  g_assert_cmpuint (last.expanded, ==, solution->expanded);
  g_assert_cmpuint (peak_frontier, ==, solution->peak_frontier);
  g_assert_cmpfloat (last.cost, ==, solution->cost);
  g_assert_cmpint (c->solver->pseudocode[last.line].deeds, ==,
                   route->len > 0 ? CLEW_DEED_SUCCEED : CLEW_DEED_FAIL);
  check_frontier (c, c->events->len);

  if (route->len > 0 && !c->solver->from_both_ends)
    g_assert_cmpfloat_with_epsilon (
      clew_recording_inspect (c->recording, clew_route_get (route, route->len - 1)).g,
      solution->cost, TEST_EPSILON);
}

static void
check_numbers (const Case *c, ClewRandom *random)
{
  const ClewMaze *maze = c->query.maze;
  g_autofree double *best = test_costs_from (maze, maze->start, c->query.options.diagonal);
  const gboolean visits_at_best = clew_solver_guarantees_best (c->solver, &c->query, NULL) &&
                                  c->solver != &clew_solvers[CLEW_SOLVER_JPS] &&
                                  c->solver != &clew_solvers[CLEW_SOLVER_BIDIRECTIONAL_ASTAR];
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  guint peak_frontier = clew_recording_get_moment (c->recording).frontier;
  guint step = 0;

  check_frontier (c, 0);

  for (guint i = 0; i < c->events->len; i++)
    {
      const ClewEvent event = g_array_index (c->events, ClewEvent, i);

      if (event.kind == CLEW_EVENT_DISCOVER)
        continue;

      const guint order_before = clew_recording_inspect (c->recording, event.cell).order;
      const gboolean is_new = g_hash_table_add (visited, GUINT_TO_POINTER (event.cell));

      if (clew_random_chance (random, 20))
        check_frontier (c, i);
      clew_recording_seek (c->recording, ++step);

      const ClewMoment moment = clew_recording_get_moment (c->recording);
      const ClewCellFacts facts = clew_recording_inspect (c->recording, event.cell);

      check_facts (c, facts);
      g_assert_cmpint (order_before == 0, ==, is_new);
      g_assert_cmpuint (facts.order, ==, is_new ? g_hash_table_size (visited) : order_before);
      g_assert_cmpuint (moment.expanded, ==, g_hash_table_size (visited));
      if (event.kind == CLEW_EVENT_VISIT)
        g_assert_cmpfloat (moment.cost, ==, facts.g);
      if (event.kind == CLEW_EVENT_VISIT && visits_at_best && facts.end == CLEW_FROM_START)
        g_assert_cmpfloat_with_epsilon (facts.g, best[event.cell], TEST_EPSILON);
      peak_frontier = MAX (peak_frontier, moment.frontier);
    }
  clew_recording_seek (c->recording, step + 1);
  check_ending (c, peak_frontier);
}

static void
test_numbers_are_true (void)
{
  check_cases (400, 12, check_numbers);
}

static void
assert_lines (ClewMaze *maze, ClewSolverId id, const char *expected)
{
  g_autoptr (ClewRecording) recording = clew_recording_new (maze, &clew_solvers[id], NULL, NULL);
  g_autoptr (GString) lines = g_string_new (NULL);

  clew_recording_wait (recording);
  for (guint step = 0; step <= clew_recording_get_length (recording); step++)
    {
      clew_recording_seek (recording, step);
      g_string_append_printf (lines, "%u", clew_recording_get_moment (recording).line);
    }
  g_assert_cmpstr (lines->str, ==, expected);
}

/* Worked by hand from each solver's pseudocode, counting its lines from 0. */
static void
test_present_line (void)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("o---o---o---o---o\n"
                                                      "| S             |\n"
                                                      "o   o   o---o---o\n"
                                                      "|       |       |\n"
                                                      "o   o---o---o   o\n"
                                                      "| G             |\n"
                                                      "o---o---o---o---o");

  assert_lines (maze, CLEW_SOLVER_DFS, "03333553332");
  assert_lines (maze, CLEW_SOLVER_BFS, "04444223");
  assert_lines (maze, CLEW_SOLVER_TREMAUX, "0333366334432");
  assert_lines (maze, CLEW_SOLVER_DEAD_END_FILL, "03323334444445");
}

static void
test_a_better_way_is_shown_from_its_step (void)
{
  g_autoptr (ClewMaze) maze = clew_recipe_build (
    &(ClewRecipe){ .width = 2, .height = 2, .loop_percent = CLEW_EMPTY_GRID }, NULL);
  const ClewSolver *solver = &clew_solvers[CLEW_SOLVER_DIJKSTRA];

  clew_maze_set_terrain (maze, 3, CLEW_TERRAIN_ROUGH);
  g_autoptr (ClewRecording) recording =
    clew_recording_new (maze, solver, &(ClewSolverOptions){ .diagonal = TRUE }, NULL);
  clew_recording_wait (recording);

  clew_recording_seek (recording, 2);
  g_assert_cmpint (solver->pseudocode[clew_recording_get_moment (recording).line].deeds, ==,
                   CLEW_DEED_IMPROVE);
  g_assert_cmpuint (clew_recording_inspect (recording, 3).parent, ==, 1);
  g_assert_cmpfloat (clew_recording_inspect (recording, 3).g, ==, 4);

  clew_recording_seek (recording, 1);
  g_assert_cmpuint (clew_recording_inspect (recording, 3).parent, ==, 0);
  g_assert_cmpfloat_with_epsilon (clew_recording_inspect (recording, 3).g, 3 * G_SQRT2,
                                  TEST_EPSILON);

  clew_recording_seek (recording, 0);
  g_assert_cmpuint (clew_recording_inspect (recording, 3).parent, ==, CLEW_NO_CELL);
  g_assert_true (isnan (clew_recording_inspect (recording, 3).g));
}

static void
test_seeks_while_it_grows (void)
{
  g_autoptr (ClewMaze) maze =
    clew_recipe_build (&(ClewRecipe){ .width = 400, .height = 400, .loop_percent = 10 }, NULL);
  Case c = { &clew_solvers[CLEW_SOLVER_BFS], clew_query_for_maze (maze) };
  g_autoptr (ClewRecording) recording = clew_recording_new (maze, c.solver, NULL, NULL);
  g_autoptr (GArray) events = test_trace (c.solver, &c.query);
  guint n_partial = 0;
  guint step = 0;

  c.recording = recording;
  c.events = events;
  while (!clew_recording_receive (recording))
    {
      g_assert_null (clew_recording_get_solution (recording));
      g_assert_cmpuint (clew_recording_get_moment (recording).step, ==, step);
      if (clew_recording_get_length (recording) == step)
        continue;

      step = clew_recording_get_length (recording);
      clew_recording_seek (recording, G_MAXUINT);
      assert_shows (&c, step);
      n_partial++;
    }
  g_assert_cmpuint (n_partial, >, 1);
  assert_shows (&c, step);

  /* A recording may be dropped at any time. */
  clew_recording_free (clew_recording_new (maze, c.solver, NULL, NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/recording/seeks-while-it-grows", test_seeks_while_it_grows);
  g_test_add_func ("/recording/seeking-is-playing", test_seeking_is_playing);
  g_test_add_func ("/recording/numbers-are-true", test_numbers_are_true);
  g_test_add_func ("/recording/present-line", test_present_line);
  g_test_add_func ("/recording/a-better-way-is-shown-from-its-step",
                   test_a_better_way_is_shown_from_its_step);
  return g_test_run ();
}
