/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-practice-maze.h"

#include "clew-breakpoint.h"
#include "clew-checker.h"
#include "clew-random.h"
#include "clew-recipe.h"

#define WIDTH 6
#define HEIGHT 4
#define MAX_VISITS 16

static int
distance_to_goal (const ClewMaze *maze, ClewCell cell)
{
  const ClewCell goal = clew_route_get (maze->goals, 0);

  return ABS (clew_maze_x (maze, cell) - clew_maze_x (maze, goal)) +
         ABS (clew_maze_y (maze, cell) - clew_maze_y (maze, goal));
}

static gboolean
is_pocket (const ClewMaze *maze, ClewCell cell)
{
  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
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

ClewMaze *
clew_practice_maze_new (guint32 seed)
{
  ClewRandom random = { seed };

  while (TRUE)
    {
      const ClewRecipe recipe = { .width = WIDTH,
                                  .height = HEIGHT,
                                  .loop_percent = 50,
                                  .rough_percent = 20,
                                  .seed = clew_random_below (&random, G_MAXUINT32) };
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);

      maze->start = clew_maze_cell (maze, 0, (int) clew_random_below (&random, HEIGHT));
      clew_maze_clear_goals (maze);
      clew_maze_add_goal (
        maze, clew_maze_cell (maze, WIDTH - 1, (int) clew_random_below (&random, HEIGHT)));
      if (is_instructive (maze))
        return g_steal_pointer (&maze);
    }
}
