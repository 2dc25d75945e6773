/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a solver can do with a query, and what it can promise. */

#include "clew-error.h"
#include "clew-shape.h"
#include "clew-workspace.h"

#include <glib/gi18n.h>

ClewQuery
clew_query_for_maze (const ClewMaze *maze)
{
  return (ClewQuery){ maze, maze->start, CLEW_NO_CELL };
}

const ClewHeuristic *
clew_solver_options_get_heuristic (const ClewSolverOptions *options, ClewShapeId shape)
{
  if (options->heuristic != NULL)
    return options->heuristic;
  if (shape != CLEW_SHAPE_SQUARE)
    return &clew_heuristics[CLEW_HEURISTIC_STEPS];
  return &clew_heuristics[options->diagonal ? CLEW_HEURISTIC_OCTILE : CLEW_HEURISTIC_MANHATTAN];
}

double
clew_solver_options_get_weight (const ClewSolverOptions *options)
{
  return options->weight != 0 ? options->weight : 1;
}

static gboolean
check_walkable (const ClewMaze *maze, ClewCell cell, GError **error)
{
  if (cell == CLEW_NO_CELL || clew_maze_terrain (maze, cell) != CLEW_TERRAIN_SOLID)
    return TRUE;

  g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
               _ ("A route cannot start or end at %d,%d, which is a wall."),
               clew_maze_x (maze, cell), clew_maze_y (maze, cell));
  return FALSE;
}

static gboolean
check_ends (const ClewQuery *query, GError **error)
{
  const ClewMaze *maze = query->maze;

  for (guint i = 0; query->to == CLEW_NO_CELL && i < maze->goals->len; i++)
    if (!check_walkable (maze, clew_route_get (maze->goals, i), error))
      return FALSE;
  return check_walkable (maze, query->from, error) && check_walkable (maze, query->to, error);
}

gboolean
clew_solver_check_shape (const ClewSolver *solver,
                         const ClewSolverOptions *options,
                         ClewShapeId shape,
                         GError **error)
{
  if (shape == CLEW_SHAPE_SQUARE)
    return TRUE;

  if (solver->search == NULL)
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                 /* Translators: %s is the name of an algorithm. */
                 _ ("%s needs a maze of squares, because it leaps along rows and columns."),
                 _ (solver->name));
  else if (options->diagonal)
    g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                         _ ("Only a maze of squares has diagonal moves."));
  else
    return TRUE;
  return FALSE;
}

gboolean
clew_solver_check (const ClewSolver *solver, const ClewQuery *query, GError **error)
{
  const double weight = query->options.weight;

  if (!clew_solver_check_shape (solver, &query->options, query->maze->shape, error))
    return FALSE;

  if (isnan (weight) || weight < 0 || weight > CLEW_MAX_WEIGHT)
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                 _ ("The weight of a heuristic must be above 0 and at most %d."), CLEW_MAX_WEIGHT);
  else if (query->options.diagonal && !solver->takes_diagonals)
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                 solver->fewest_steps
                   /* Translators: %s is the name of an algorithm. */
                   ? _ ("%s cannot take diagonal moves, because it counts every step alike.")
                   /* Translators: %s is the name of an algorithm. */
                   : _ ("%s cannot take diagonal moves, because it keeps to walls and passages."),
                 _ (solver->name));
  else if (solver->needs_even_ground && clew_query_has_rough_ground (query))
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                 /* Translators: %s is the name of an algorithm. */
                 _ ("%s cannot handle rough ground, because it needs every cell to cost the same."),
                 _ (solver->name));
  else
    return check_ends (query, error);
  return FALSE;
}

/* NULL if there is none. */
static const char *
find_doubt (const ClewSolver *solver, const ClewQuery *query)
{
  const ClewSolverOptions *options = &query->options;
  const ClewHeuristic *heuristic = clew_solver_options_get_heuristic (options, query->maze->shape);

  if (!solver->fewest_steps)
    return _ ("It keeps the first route that it finds, which may not be the best.");
  if (!solver->lowest_cost && clew_query_has_rough_ground (query))
    return _ ("It finds the fewest steps, but on rough ground those may not be the cheapest.");
  if (!solver->lowest_cost && query->maze->shape == CLEW_SHAPE_WEAVE)
    return _ (
      "It finds the fewest steps, but a tunnel costs more, so those may not be the cheapest.");
  if (!solver->uses_heuristic)
    return NULL;
  if (!heuristic->knows_shapes && !clew_maze_get_shape (query->maze)->is_lattice)
    return _ ("In this shape the heuristic can guess too high, so it may miss the best route.");
  if (!heuristic->fair_four_ways)
    return _ ("This heuristic can guess too high, so it may miss the best route.");
  if (options->diagonal && !heuristic->fair_with_diagonals)
    return _ (
      "With diagonal moves this heuristic can guess too high, so it may miss the best route.");
  if (options->weight > 1)
    return _ ("A weight above 1 can make it guess too high, so it may miss the best route.");
  return NULL;
}

gboolean
clew_solver_guarantees_best (const ClewSolver *solver, const ClewQuery *query, const char **reason)
{
  const char *doubt = find_doubt (solver, query);

  if (reason != NULL)
    *reason = doubt != NULL ? doubt : _ ("It is sure to find the best route.");
  return doubt == NULL;
}
