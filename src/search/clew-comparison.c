/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-comparison.h"

#include <glib/gi18n.h>
#include <math.h>
#include <time.h>

#define PROGRESS_MILLISECONDS 100

/* GTask's pool has ten threads, and saving a game needs one too. */
#define MAX_WORKERS 6

const ClewMeasure clew_measures[CLEW_N_MEASURES] = {
  [CLEW_MEASURE_EXPANDED] = { "expanded", N_ ("Cells Expanded") },
  [CLEW_MEASURE_STEPS] = { "steps", N_ ("Route Length") },
  [CLEW_MEASURE_OVER_BEST] = { "over_best", N_ ("Route over the Best") },
  [CLEW_MEASURE_PEAK_FRONTIER] = { "peak_frontier", N_ ("Peak Frontier") },
  [CLEW_MEASURE_SECONDS] = { "seconds", N_ ("Time") },
};

/* One solver on one maze. */
typedef struct
{
  GError *refusal;
  double values[CLEW_N_MEASURES]; /* NAN where there is none */
} Trial;

struct _ClewComparison
{
  ClewRecipe recipe;
  guint n_mazes;
  GArray *sizes;   /* of ClewRecipe */
  GArray *solvers; /* of ClewComparisonRow, with no figures */
  GArray *rows;    /* of ClewComparisonRow, size by size */

  /* Mazes are numbered through all sizes. */
  GMutex mutex;
  GCond turn;
  guint n_begun;
  guint n_done;
};

/* The task data of a run, used in the thread that started it. */
typedef struct
{
  ClewComparison *comparison;
  guint n_workers;
  GSource *ticker;
  ClewProgressFunc progress;
  gpointer user_data;
} Run;

static void
clear_row (gpointer data)
{
  const ClewComparisonRow *row = data;

  g_free (row->refusal);
}

ClewComparison *
clew_comparison_new (const ClewRecipe *recipe, guint n_mazes)
{
  ClewComparison *comparison = g_atomic_rc_box_new0 (ClewComparison);

  comparison->recipe = *recipe;
  comparison->n_mazes = n_mazes;
  comparison->sizes = g_array_new (FALSE, FALSE, sizeof (ClewRecipe));
  comparison->solvers = g_array_new (FALSE, FALSE, sizeof (ClewComparisonRow));
  comparison->rows = g_array_new (FALSE, FALSE, sizeof (ClewComparisonRow));
  g_array_set_clear_func (comparison->rows, clear_row);
  g_mutex_init (&comparison->mutex);
  g_cond_init (&comparison->turn);
  return comparison;
}

ClewComparison *
clew_comparison_ref (ClewComparison *comparison)
{
  return g_atomic_rc_box_acquire (comparison);
}

static void
comparison_clear (gpointer data)
{
  ClewComparison *comparison = data;

  g_array_unref (comparison->sizes);
  g_array_unref (comparison->solvers);
  g_array_unref (comparison->rows);
  g_mutex_clear (&comparison->mutex);
  g_cond_clear (&comparison->turn);
}

void
clew_comparison_unref (ClewComparison *comparison)
{
  g_atomic_rc_box_release_full (comparison, comparison_clear);
}

void
clew_comparison_add_solver (ClewComparison *comparison,
                            const ClewSolver *solver,
                            const ClewSolverOptions *options)
{
  ClewComparisonRow row = { solver };

  if (options != NULL)
    row.options = *options;
  g_array_append_val (comparison->solvers, row);
}

void
clew_comparison_add_size (ClewComparison *comparison, int width, int height)
{
  ClewRecipe recipe = comparison->recipe;

  recipe.width = width;
  recipe.height = height;
  g_array_append_val (comparison->sizes, recipe);
}

const ClewRecipe *
clew_comparison_get_recipe (const ClewComparison *comparison)
{
  return &comparison->recipe;
}

guint
clew_comparison_get_n_sizes (const ClewComparison *comparison)
{
  return comparison->sizes->len;
}

guint
clew_comparison_get_n_solvers (const ClewComparison *comparison)
{
  return comparison->solvers->len;
}

const ClewComparisonRow *
clew_comparison_get_row (const ClewComparison *comparison, guint size, guint solver)
{
  return &g_array_index (comparison->rows, ClewComparisonRow,
                         size * comparison->solvers->len + solver);
}

static double
thread_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

/* @best_costs holds the maze's lowest cost without and with diagonals, or 0 until it is needed. */
static Trial
try_solver (const ClewComparisonRow *row, ClewQuery query, double best_costs[2])
{
  Trial trial = { NULL, { NAN, NAN, NAN, NAN, NAN } };
  const double started = thread_seconds ();

  query.options = row->options;
  g_autoptr (ClewSolution) solution = clew_solve (row->solver, &query, NULL, &trial.refusal);
  if (solution == NULL)
    return trial;

  trial.values[CLEW_MEASURE_SECONDS] = thread_seconds () - started;
  trial.values[CLEW_MEASURE_EXPANDED] = solution->expanded;
  trial.values[CLEW_MEASURE_PEAK_FRONTIER] = solution->peak_frontier;
  if (solution->outcome != CLEW_SEARCH_FOUND)
    return trial;

  double *best = &best_costs[query.options.diagonal != FALSE];

  if (*best == 0)
    {
      query.options = (ClewSolverOptions){ .diagonal = query.options.diagonal };
      g_autoptr (ClewSolution) fair =
        clew_solve (&clew_solvers[CLEW_SOLVER_ASTAR], &query, NULL, NULL);

      *best = fair->cost;
    }
  trial.values[CLEW_MEASURE_STEPS] = solution->route->len - 1;
  trial.values[CLEW_MEASURE_OVER_BEST] = *best > 0 ? solution->cost / *best : 1;
  return trial;
}

/* Welford's method, which loses no precision to large sums. */
static void
add_sample (ClewSpread *spread, double value)
{
  const guint n_before = spread->n_samples++;
  const double offset = value - spread->mean;

  spread->mean += offset / spread->n_samples;
  spread->min = n_before > 0 ? MIN (spread->min, value) : value;
  spread->max = n_before > 0 ? MAX (spread->max, value) : value;
  if (n_before > 0)
    spread->deviation = sqrt (
      (spread->deviation * spread->deviation * (n_before - 1) + offset * (value - spread->mean)) /
      n_before);
}

static void
add_trial (ClewComparisonRow *row, const Trial *trial)
{
  if (trial->refusal != NULL && row->refusal == NULL)
    row->refusal = g_strdup (trial->refusal->message);
  for (ClewMeasureId id = 0; id < CLEW_N_MEASURES; id++)
    if (!isnan (trial->values[id]))
      add_sample (&row->measures[id], trial->values[id]);
  row->n_mazes = row->measures[CLEW_MEASURE_EXPANDED].n_samples;
  row->n_found = row->measures[CLEW_MEASURE_STEPS].n_samples;
  row->n_best += trial->values[CLEW_MEASURE_OVER_BEST] == 1;
}

static void
compare_on_maze (ClewComparison *comparison, guint number, GCancellable *cancellable)
{
  const guint size = number / comparison->n_mazes;
  const guint n_solvers = comparison->solvers->len;
  ClewComparisonRow *rows = &g_array_index (comparison->rows, ClewComparisonRow, size * n_solvers);
  ClewRecipe recipe = g_array_index (comparison->sizes, ClewRecipe, size);

  recipe.seed += number % comparison->n_mazes;

  g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
  Trial *trials = g_new (Trial, n_solvers);
  ClewQuery query = clew_query_for_maze (maze);
  double best_costs[2] = { 0 };

  query.cancellable = cancellable;
  for (guint i = 0; i < n_solvers; i++)
    trials[i] = try_solver (&rows[i], query, best_costs);

  /* Sums are rounded, so they are the same in every run only if their order is. */
  g_mutex_lock (&comparison->mutex);
  while (comparison->n_done != number)
    g_cond_wait (&comparison->turn, &comparison->mutex);
  for (guint i = 0; i < n_solvers; i++)
    {
      add_trial (&rows[i], &trials[i]);
      g_clear_error (&trials[i].refusal);
    }
  g_atomic_int_inc (&comparison->n_done);
  g_cond_broadcast (&comparison->turn);
  g_mutex_unlock (&comparison->mutex);
  g_free (trials);
}

static guint
count_mazes (const ClewComparison *comparison)
{
  return comparison->n_mazes * comparison->sizes->len;
}

static void
work (GTask *worker, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  ClewComparison *comparison = task_data;
  guint number;

  while (!g_cancellable_is_cancelled (cancellable) &&
         (number = g_atomic_int_add (&comparison->n_begun, 1)) < count_mazes (comparison))
    compare_on_maze (comparison, number, cancellable);
  g_task_return_boolean (worker, TRUE);
}

static gboolean
report_progress (gpointer task)
{
  const Run *run = g_task_get_task_data (task);

  if (run->progress != NULL && !g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    run->progress (g_atomic_int_get (&run->comparison->n_done), count_mazes (run->comparison),
                   run->user_data);
  return G_SOURCE_CONTINUE;
}

static void
on_worker_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Run *run = g_task_get_task_data (task);

  if (--run->n_workers > 0)
    return;

  g_source_destroy (run->ticker);
  report_progress (task);
  g_task_return_boolean (task, TRUE);
}

static void
run_free (gpointer data)
{
  Run *run = data;

  clew_comparison_unref (run->comparison);
  g_source_unref (run->ticker);
  g_free (run);
}

static void
lay_out_rows (ClewComparison *comparison)
{
  if (comparison->sizes->len == 0)
    g_array_append_val (comparison->sizes, comparison->recipe);

  for (guint size = 0; size < comparison->sizes->len; size++)
    for (guint i = 0; i < comparison->solvers->len; i++)
      {
        ClewComparisonRow row = g_array_index (comparison->solvers, ClewComparisonRow, i);

        row.shape = comparison->recipe.shape;
        row.width = g_array_index (comparison->sizes, ClewRecipe, size).width;
        row.height = g_array_index (comparison->sizes, ClewRecipe, size).height;
        g_array_append_val (comparison->rows, row);
      }
}

void
clew_comparison_run_async (ClewComparison *comparison,
                           GCancellable *cancellable,
                           ClewProgressFunc progress,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (comparison->solvers->len > 0 && comparison->rows->len == 0);

  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  const Run run = { clew_comparison_ref (comparison), MIN (g_get_num_processors (), MAX_WORKERS),
                    g_timeout_source_new (PROGRESS_MILLISECONDS), progress, user_data };

  lay_out_rows (comparison);
  g_task_set_task_data (task, g_memdup2 (&run, sizeof run), run_free);
  g_source_set_callback (run.ticker, report_progress, task, NULL);
  g_source_attach (run.ticker, g_task_get_context (task));

  for (guint i = 0; i < run.n_workers; i++)
    {
      g_autoptr (GTask) worker =
        g_task_new (NULL, cancellable, on_worker_done, g_object_ref (task));

      g_task_set_task_data (worker, comparison, NULL);
      g_task_run_in_thread (worker, work);
    }
}

gboolean
clew_comparison_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
