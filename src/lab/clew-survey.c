/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-survey.h"

#include "clew-distances.h"
#include "clew-solver.h"

#include <math.h>

static void
find_best_cost (ClewSurvey *survey, GCancellable *cancellable)
{
  ClewQuery query = clew_query_for_maze (survey->maze);

  query.options.diagonal = survey->diagonal;
  query.cancellable = cancellable;

  g_autoptr (ClewSolution) best =
    clew_solve (&clew_solvers[CLEW_SOLVER_DIJKSTRA], &query, NULL, NULL);

  survey->best_cost = best != NULL && best->outcome == CLEW_SEARCH_FOUND ? best->cost : INFINITY;
}

static gboolean
is_drawn (const ClewMaze *maze, ClewCell cell)
{
  if (maze->is_cut_out)
    return !clew_maze_is_solid (maze, cell);
  return maze->shape != CLEW_SHAPE_CIRCLE ||
         clew_maze_has_cell (maze, clew_maze_x (maze, cell), clew_maze_y (maze, cell));
}

static void
measure_heat (ClewSurvey *survey)
{
  const ClewMaze *maze = survey->maze;
  const guint n_cells = clew_maze_n_cells (maze);
  g_autofree guint32 *distances = clew_distances_new (maze, &maze->start, 1);

  for (ClewCell cell = 0; cell < n_cells; cell++)
    {
      if (is_drawn (maze, cell))
        survey->terrains |= 1 << clew_maze_terrain (maze, cell);
      if (distances[cell] != CLEW_UNREACHABLE)
        survey->farthest = MAX (survey->farthest, distances[cell]);
    }

  survey->heat = g_malloc0 (n_cells);
  for (ClewCell cell = 0; cell < n_cells; cell++)
    if (distances[cell] != CLEW_UNREACHABLE && clew_maze_terrain (maze, cell) != CLEW_TERRAIN_SOLID)
      survey->heat[cell] = 1 + (guint64) 254 * distances[cell] / MAX (survey->farthest, 1);
}

static void
run (gpointer survey, GCancellable *cancellable)
{
  find_best_cost (survey, cancellable);
  if (!g_cancellable_is_cancelled (cancellable))
    measure_heat (survey);
}

static void
survey_free (gpointer data)
{
  ClewSurvey *survey = data;

  clew_maze_unref (survey->maze);
  g_free (survey->heat);
  g_free (survey);
}

ClewErrand *
clew_survey_start (ClewMaze *maze, gboolean diagonal)
{
  const ClewSurvey survey = { clew_maze_ref (maze), diagonal };

  return clew_errand_start (run, g_memdup2 (&survey, sizeof survey), survey_free);
}
