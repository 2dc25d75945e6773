/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "duel/clew-duel-course.h"

#include "clew-distances.h"

#define HALF_WIDTH 8
#define HEIGHT 13

#define WANTED_STEPS 40

ClewCell
clew_duel_course_mirror (const ClewMaze *maze, ClewCell cell)
{
  return clew_maze_cell (maze, maze->width - 1 - clew_maze_x (maze, cell),
                         clew_maze_y (maze, cell));
}

static ClewMaze *
unfold (const ClewMaze *half)
{
  ClewMaze *maze = clew_maze_new (2 * HALF_WIDTH + 1, HEIGHT);

  for (ClewCell from = 0; from < clew_maze_n_cells (half); from++)
    for (ClewDirection side = CLEW_EAST; side <= CLEW_SOUTH; side++)
      if (clew_maze_is_open (half, from, side))
        {
          const ClewCell cell =
            clew_maze_cell (maze, clew_maze_x (half, from), clew_maze_y (half, from));

          clew_maze_carve (maze, cell, side);
          clew_maze_carve (maze, clew_duel_course_mirror (maze, cell),
                           side == CLEW_EAST ? CLEW_WEST : side);
        }
  return maze;
}

ClewLevel *
clew_duel_course_new (guint32 seed, guint round)
{
  g_autoptr (ClewMaze) half = clew_recipe_build (
    &(ClewRecipe){ .width = HALF_WIDTH, .height = HEIGHT, .seed = seed + round }, NULL);
  g_autoptr (ClewMaze) maze = unfold (half);
  const ClewCell cheese = clew_maze_cell (maze, HALF_WIDTH, HEIGHT / 2);

  /* The halves meet only at the cheese, so nobody can stray into the other's. */
  for (int y = 0; y < HEIGHT; y++)
    if (y != HEIGHT / 2)
      clew_maze_set_terrain (maze, clew_maze_cell (maze, HALF_WIDTH, y), CLEW_TERRAIN_SOLID);
  clew_maze_carve (maze, cheese, CLEW_WEST);
  clew_maze_carve (maze, cheese, CLEW_EAST);

  g_autofree guint32 *steps = clew_distances_new (maze, &cheese, 1);

  for (int y = 0; y < HEIGHT; y++)
    if (ABS ((int) steps[clew_maze_cell (maze, 0, y)] - WANTED_STEPS) <
        ABS ((int) steps[maze->start] - WANTED_STEPS))
      maze->start = clew_maze_cell (maze, 0, y);
  clew_maze_add_goal (maze, cheese);
  return clew_level_new (maze, NULL, NULL);
}
