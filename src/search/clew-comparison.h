/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs chosen solvers over many seeded mazes, on workers, and sums up how they did.
 *
 * Every solver gets the same mazes. All figures but the times are the same in every run. */

#pragma once

#include "clew-recipe.h"
#include "clew-solver.h"

typedef struct _ClewComparison ClewComparison;

typedef enum
{
  CLEW_MEASURE_EXPANDED,
  CLEW_MEASURE_STEPS,     /* of the route: one fewer than its cells */
  CLEW_MEASURE_OVER_BEST, /* the route's cost divided by the lowest possible; 1 is the best */
  CLEW_MEASURE_PEAK_FRONTIER,
  CLEW_MEASURE_SECONDS, /* of processor time */
  CLEW_N_MEASURES,
} ClewMeasureId;

typedef struct
{
  const char *id;   /* as in the columns of the CSV */
  const char *name; /* to be translated */
} ClewMeasure;

extern const ClewMeasure clew_measures[CLEW_N_MEASURES];

/* All zero if there are no samples. */
typedef struct
{
  guint n_samples;
  double mean;
  double deviation; /* the sample's standard deviation */
  double min;
  double max;
} ClewSpread;

/* One solver at one size. The measures of the route count only the mazes that it solved. */
typedef struct
{
  const ClewSolver *solver;
  ClewSolverOptions options;
  ClewShapeId shape;
  int width;
  int height;
  guint n_mazes; /* that it could handle */
  guint n_found;
  guint n_best;  /* routes of the lowest possible cost */
  char *refusal; /* translated: why it could not handle some mazes; or NULL */
  ClewSpread measures[CLEW_N_MEASURES];
} ClewComparisonRow;

/* Called about ten times a second, in the thread that started the run. */
typedef void (*ClewProgressFunc) (guint n_done, guint n_mazes, gpointer user_data);

/* The mazes have the seeds from the recipe's own upwards, @n_mazes of them at each size. */
ClewComparison *clew_comparison_new (const ClewRecipe *recipe, guint n_mazes);
ClewComparison *clew_comparison_ref (ClewComparison *comparison);
void clew_comparison_unref (ClewComparison *comparison);

/* @options may be NULL. A solver may be added again with other options. */
void clew_comparison_add_solver (ClewComparison *comparison,
                                 const ClewSolver *solver,
                                 const ClewSolverOptions *options);

/* If none is added, the recipe's own size is the only one. */
void clew_comparison_add_size (ClewComparison *comparison, int width, int height);

/* A comparison is run once, and fails only by being cancelled. @progress may be NULL. */
gboolean clew_comparison_run (ClewComparison *comparison,
                              GCancellable *cancellable,
                              ClewProgressFunc progress,
                              gpointer user_data,
                              GError **error);

/* Holds a reference until it ends. @progress is not called once @cancellable is cancelled. */
void clew_comparison_run_async (ClewComparison *comparison,
                                GCancellable *cancellable,
                                ClewProgressFunc progress,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean clew_comparison_run_finish (GAsyncResult *result, GError **error);

const ClewRecipe *clew_comparison_get_recipe (const ClewComparison *comparison);

/* The results of a run that has ended. Sizes and solvers are in the order of adding. */
guint clew_comparison_get_n_sizes (const ClewComparison *comparison);
guint clew_comparison_get_n_solvers (const ClewComparison *comparison);
const ClewComparisonRow *
clew_comparison_get_row (const ClewComparison *comparison, guint size, guint solver);

/* A header and a line for each row, the same in every locale. */
char *clew_comparison_to_csv (const ClewComparison *comparison);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewComparison, clew_comparison_unref)
