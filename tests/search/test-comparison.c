/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-comparison.h"
#include "search-test.h"

#include <locale.h>

static const ClewSolverOptions SQUARED = { &clew_heuristics[CLEW_HEURISTIC_SQUARED_EUCLIDEAN] };

/* Both means are of 500 mazes, so their difference has √2 standard errors. */
static void
assert_same_mean (const ClewSpread *spread, double published, double rounding)
{
  g_test_message ("%.1f ± %.1f against %.1f", spread->mean, spread->deviation / sqrt (500),
                  published);
  g_assert_cmpfloat_with_epsilon (spread->mean, published,
                                  rounding + 3 * spread->deviation * sqrt (2.0 / 500));
}

/* The means of an independent implementation, which counts a route in steps. */
static void
test_published_means (void)
{
  static const double published[2][4][2] = {
    { { 7025, 1864 }, { 6802, 1864 }, { 4936, 1864 }, { 5162, 1864 } },
    { { 9997, 205.5 }, { 2502, 205.5 }, { 288, 243.4 }, { 303, 252.6 } },
  };

  for (guint loops = 0; loops < 2; loops++)
    {
      const ClewRecipe recipe = { .width = 100, .height = 100, .loop_percent = 25 * loops };
      g_autoptr (ClewComparison) comparison = clew_comparison_new (&recipe, 500);

      clew_comparison_add_solver (comparison, &clew_solvers[CLEW_SOLVER_BFS], NULL);
      clew_comparison_add_solver (comparison, &clew_solvers[CLEW_SOLVER_ASTAR], NULL);
      clew_comparison_add_solver (comparison, &clew_solvers[CLEW_SOLVER_ASTAR], &SQUARED);
      clew_comparison_add_solver (comparison, &clew_solvers[CLEW_SOLVER_GREEDY], NULL);
      g_assert_true (clew_comparison_run (comparison, NULL, NULL, NULL, NULL));

      for (guint i = 0; i < 4; i++)
        {
          const ClewComparisonRow *row = clew_comparison_get_row (comparison, 0, i);

          assert_same_mean (&row->measures[CLEW_MEASURE_EXPANDED], published[loops][i][0], 0.5);
          assert_same_mean (&row->measures[CLEW_MEASURE_STEPS], published[loops][i][1], 0.05);
          g_assert_cmpuint (row->n_found, ==, 500);
          g_assert_cmpuint (row->n_best, ==, loops && i >= 2 ? 0 : 500);
        }
    }
}

#define N_MAZES 30

static void
assert_spread (const ClewSpread *spread, const double *samples)
{
  double mean = 0;
  double squares = 0;
  double min = INFINITY;
  double max = 0;

  for (guint i = 0; i < N_MAZES; i++)
    {
      mean += samples[i] / N_MAZES;
      min = fmin (min, samples[i]);
      max = fmax (max, samples[i]);
    }
  for (guint i = 0; i < N_MAZES; i++)
    squares += pow (samples[i] - mean, 2);

  g_assert_cmpuint (spread->n_samples, ==, N_MAZES);
  g_assert_cmpfloat_with_epsilon (spread->mean, mean, TEST_EPSILON);
  g_assert_cmpfloat_with_epsilon (spread->deviation, sqrt (squares / (N_MAZES - 1)), TEST_EPSILON);
  g_assert_cmpfloat_with_epsilon (spread->min, min, TEST_EPSILON);
  g_assert_cmpfloat_with_epsilon (spread->max, max, TEST_EPSILON);
}

static void
check_row (const ClewComparisonRow *row, ClewRecipe recipe)
{
  double samples[CLEW_N_MEASURES][N_MAZES];

  for (guint i = 0; i < N_MAZES; i++, recipe.seed++)
    {
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
      const ClewQuery query = { maze, maze->start, CLEW_NO_CELL, row->options };
      g_autoptr (ClewSolution) solution = clew_solve (row->solver, &query, NULL, NULL);
      g_autofree double *costs = test_costs_from (maze, maze->start, row->options.diagonal);

      samples[CLEW_MEASURE_EXPANDED][i] = solution->expanded;
      samples[CLEW_MEASURE_STEPS][i] = solution->route->len - 1;
      samples[CLEW_MEASURE_OVER_BEST][i] = solution->cost / costs[clew_maze_n_cells (maze) - 1];
      samples[CLEW_MEASURE_PEAK_FRONTIER][i] = solution->peak_frontier;
    }
  for (ClewMeasureId id = 0; id < CLEW_MEASURE_SECONDS; id++)
    assert_spread (&row->measures[id], samples[id]);
  g_assert_cmpuint (row->measures[CLEW_MEASURE_SECONDS].n_samples, ==, N_MAZES);
}

static void
test_figures_are_those_of_single_runs (void)
{
  ClewRecipe recipe = { .loop_percent = 40, .rough_percent = 30, .seed = G_MAXUINT32 - 9 };
  g_autoptr (ClewComparison) comparison = clew_comparison_new (&recipe, N_MAZES);

  clew_comparison_add_size (comparison, 12, 9);
  clew_comparison_add_size (comparison, 24, 18);
  clew_comparison_add_solver (comparison, &clew_solvers[CLEW_SOLVER_BFS], NULL);
  clew_comparison_add_solver (comparison, &clew_solvers[CLEW_SOLVER_GREEDY],
                              &(ClewSolverOptions){ .diagonal = TRUE });
  clew_comparison_add_solver (comparison, &clew_solvers[CLEW_SOLVER_JPS], NULL);
  g_assert_true (clew_comparison_run (comparison, NULL, NULL, NULL, NULL));

  for (guint size = 0; size < 2; size++)
    {
      const ClewComparisonRow *refused = clew_comparison_get_row (comparison, size, 2);

      recipe.width = 12 << size;
      recipe.height = 9 << size;
      check_row (clew_comparison_get_row (comparison, size, 0), recipe);
      check_row (clew_comparison_get_row (comparison, size, 1), recipe);
      g_assert_cmpuint (refused->n_mazes, ==, 0);
      g_assert_nonnull (strstr (refused->refusal, "rough ground"));
    }
}

/* Across an empty 3x3 grid the weighted search takes two diagonal steps, and meets all nine cells.
 */
static void
test_csv (void)
{
  const ClewRecipe recipe = { .width = 3, .height = 3, .loop_percent = CLEW_EMPTY_GRID };
  const ClewSolverOptions options = { .weight = 1.5, .diagonal = TRUE };
  g_autoptr (ClewComparison) comparison = clew_comparison_new (&recipe, 2);

  clew_comparison_add_solver (comparison, &clew_solvers[CLEW_SOLVER_ASTAR], &options);
  clew_comparison_add_solver (comparison, &clew_solvers[CLEW_SOLVER_BFS], &options);
  g_assert_true (clew_comparison_run (comparison, NULL, NULL, NULL, NULL));

  if (setlocale (LC_NUMERIC, "de_DE.UTF-8") == NULL)
    g_test_message ("There is no locale with a decimal comma here");
  g_autofree char *csv = clew_comparison_to_csv (comparison);
  g_auto (GStrv) lines = g_strsplit (csv, "\n", -1);
  setlocale (LC_NUMERIC, "");

  g_assert_cmpuint (g_strv_length (lines), ==, 4);
  g_assert_cmpstr (lines[0], ==,
                   "solver,heuristic,weight,diagonal,width,height,generator,loops,rough,seed,"
                   "mazes,found,best,"
                   "expanded_mean,expanded_sd,expanded_min,expanded_max,"
                   "steps_mean,steps_sd,steps_min,steps_max,"
                   "over_best_mean,over_best_sd,over_best_min,over_best_max,"
                   "peak_frontier_mean,peak_frontier_sd,peak_frontier_min,peak_frontier_max,"
                   "seconds_mean,seconds_sd,seconds_min,seconds_max");
  g_assert_true (g_str_has_prefix (
    lines[1],
    "astar,octile,1.5,true,3,3,backtracker,100,0,0,2,2,2,3,0,3,3,2,0,2,2,1,0,1,1,7,0,7,7,"));
  g_assert_cmpstr (lines[2], ==, "bfs,,,true,3,3,backtracker,100,0,0,0,0,0,,,,,,,,,,,,,,,,,,,,");
}

typedef struct
{
  GCancellable *cancellable;
  GError *error;
} Watcher;

static void
cancel_once_under_way (guint n_done, guint n_mazes, gpointer user_data)
{
  const Watcher *watcher = user_data;

  g_assert_false (g_cancellable_is_cancelled (watcher->cancellable));
  g_assert_cmpuint (n_mazes, ==, G_MAXINT);
  if (n_done > 0)
    g_cancellable_cancel (watcher->cancellable);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Watcher *watcher = user_data;

  g_assert_false (clew_comparison_run_finish (result, &watcher->error));
}

/* It would take days, and its owner lets go of it at once. */
static void
test_reports_progress_and_cancels (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  ClewComparison *comparison =
    clew_comparison_new (&(ClewRecipe){ .width = 60, .height = 60 }, G_MAXINT);
  Watcher watcher = { cancellable };

  clew_comparison_add_solver (comparison, &clew_solvers[CLEW_SOLVER_DFS], NULL);
  clew_comparison_run_async (comparison, cancellable, cancel_once_under_way, on_finished, &watcher);
  clew_comparison_unref (comparison);
  while (watcher.error == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_error (watcher.error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_error_free (watcher.error);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/comparison/published-means", test_published_means);
  g_test_add_func ("/comparison/figures-are-those-of-single-runs",
                   test_figures_are_those_of_single_runs);
  g_test_add_func ("/comparison/csv", test_csv);
  g_test_add_func ("/comparison/reports-progress-and-cancels", test_reports_progress_and_cancels);
  return g_test_run ();
}
