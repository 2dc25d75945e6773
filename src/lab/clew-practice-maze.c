/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-practice-maze.h"

#include "clew-breakpoint.h"
#include "clew-checker.h"
#include "clew-random.h"
#include "clew-recipe.h"

#define MAX_VISITS 16

static const ClewGridPoint SIZES[CLEW_N_SHAPES] = {
  [CLEW_SHAPE_SQUARE] = { 6, 4 }, [CLEW_SHAPE_HEXAGON] = { 6, 4 }, [CLEW_SHAPE_TRIANGLE] = { 7, 4 },
  [CLEW_SHAPE_CIRCLE] = { 4, 4 }, [CLEW_SHAPE_WEAVE] = { 6, 4 },
};

/* Where most of the grid is cut away, it is too fine to be read whatever is left. */
#define MAX_GRID_CELLS (4 * CLEW_PRACTICE_MAX_CELLS)

gboolean
clew_maze_suits_practice (const ClewMaze *maze)
{
  if (clew_maze_is_plain (maze) || clew_maze_n_cells (maze) > MAX_GRID_CELLS)
    return clew_maze_n_cells (maze) <= CLEW_PRACTICE_MAX_CELLS;
  return clew_maze_count_floor (maze) <= CLEW_PRACTICE_MAX_CELLS;
}

static guint
distance_to_goal (const ClewMaze *maze, ClewCell cell)
{
  return clew_maze_get_shape (maze)->count_steps (
    clew_maze_point (maze, cell), clew_maze_point (maze, clew_route_get (maze->goals, 0)));
}

static gboolean
is_pocket (const ClewMaze *maze, ClewCell cell)
{
  for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
    if (clew_maze_is_open (maze, cell, side) &&
        distance_to_goal (maze, clew_maze_neighbour (maze, cell, side)) <
          distance_to_goal (maze, cell))
      return FALSE;
  return !clew_maze_is_goal (maze, cell);
}

static gboolean
is_instructive (ClewMaze *maze)
{
  g_autoptr (ClewChecker) checker =
    clew_checker_new (maze, &clew_solvers[CLEW_SOLVER_ASTAR], NULL, NULL);
  gboolean has_tie = FALSE;
  gboolean has_pocket = FALSE;

  for (guint n_visits = 0; clew_checker_get_goal (checker) == CLEW_NO_CELL; n_visits++)
    {
      g_autoptr (GArray) right = clew_checker_list_right (checker);
      g_autoptr (ClewFault) fault = clew_checker_pick (checker, clew_route_get (right, 0));

      if (fault != NULL || n_visits == MAX_VISITS)
        return FALSE;
      has_tie |= right->len > 1;
      has_pocket |= is_pocket (maze, clew_route_get (right, 0));
    }

  g_autoptr (ClewRecording) recording = clew_checker_record (checker);

  return has_tie && has_pocket &&
         clew_recording_find_break (recording, CLEW_BREAK_LOWERING, CLEW_NO_CELL, 0, MAX_VISITS) !=
           CLEW_NO_STEP;
}

static void
place_ends_on_either_side (ClewMaze *maze, ClewRandom *random)
{
  maze->start = clew_maze_cell (maze, 0, (int) clew_random_below (random, maze->height));
  clew_maze_clear_goals (maze);
  clew_maze_add_goal (
    maze, clew_maze_cell (maze, maze->width - 1, (int) clew_random_below (random, maze->height)));
}

ClewMaze *
clew_practice_maze_new (ClewShapeId shape, guint32 seed)
{
  ClewRandom random = { seed };

  while (TRUE)
    {
      const ClewRecipe recipe = { .width = SIZES[shape].x,
                                  .height = SIZES[shape].y,
                                  .loop_percent = 50,
                                  .rough_percent = 20,
                                  .seed = clew_random_below (&random, G_MAXUINT32),
                                  .shape = shape };
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);

      if (shape != CLEW_SHAPE_CIRCLE)
        place_ends_on_either_side (maze, &random);
      if (is_instructive (maze))
        return g_steal_pointer (&maze);
    }
}
