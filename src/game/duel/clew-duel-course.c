/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "duel/clew-duel-course.h"

#include "clew-distances.h"

#define HALF_WIDTH 8
#define HEIGHT 13

#define WANTED_STEPS 40

/* In cells: how far to the right of the first the second starts, in any shape but squares. */
#define LEAST_GAP 6.05

static ClewCell
mirror (const ClewMaze *maze, ClewCell cell)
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
          clew_maze_carve (maze, mirror (maze, cell), side == CLEW_EAST ? CLEW_WEST : side);
        }
  return maze;
}

static ClewLevel *
new_mirrored (guint32 seed)
{
  g_autoptr (ClewMaze) half =
    clew_recipe_build (&(ClewRecipe){ .width = HALF_WIDTH, .height = HEIGHT, .seed = seed }, NULL);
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

/* The last cell before the cheese, on the way from @cell. */
static ClewCell
find_gate (const ClewLevel *course, ClewCell cell)
{
  while (course->to_goal[cell] > 1)
    cell = clew_maze_neighbour (course->maze, cell,
                                clew_distances_descend (course->to_goal, course->maze, cell));
  return cell;
}

/* CLEW_NO_CELL if there is none. */
ClewCell
clew_duel_course_find_second_start (const ClewLevel *course)
{
  const ClewMaze *maze = course->maze;

  if (clew_maze_is_square (maze))
    return mirror (maze, maze->start);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (course->to_goal[cell] == course->shortest &&
        find_gate (course, cell) != find_gate (course, maze->start) &&
        clew_cell_centre (maze, cell).x - clew_cell_centre (maze, maze->start).x > LEAST_GAP)
      return cell;
  return CLEW_NO_CELL;
}

/* NULL if this maze has no two such routes. */
static ClewLevel *
try_shaped (const ClewRecipe *recipe)
{
  g_autoptr (ClewMaze) maze = clew_recipe_build (recipe, NULL);
  const ClewCell cheese = recipe->shape == CLEW_SHAPE_CIRCLE
                            ? 0
                            : clew_maze_cell (maze, maze->width / 2, maze->height / 2);
  g_autofree guint32 *steps = clew_distances_new (maze, &cheese, 1);

  clew_maze_clear_goals (maze);
  clew_maze_add_goal (maze, cheese);
  for (maze->start = 0; maze->start < clew_maze_n_cells (maze); maze->start++)
    if (steps[maze->start] == WANTED_STEPS)
      {
        g_autoptr (ClewLevel) course = clew_level_new (maze, NULL, NULL);

        if (clew_duel_course_find_second_start (course) != CLEW_NO_CELL)
          return g_steal_pointer (&course);
      }
  return NULL;
}

ClewLevel *
clew_duel_course_new (ClewShapeId shape, guint32 seed, guint round)
{
  static const ClewGridPoint SIZES[CLEW_N_SHAPES] = {
    [CLEW_SHAPE_HEXAGON] = { 17, 15 },
    [CLEW_SHAPE_TRIANGLE] = { 23, 10 },
    [CLEW_SHAPE_CIRCLE] = { 8, 8 },
    [CLEW_SHAPE_WEAVE] = { 17, 13 },
  };

  if (shape == CLEW_SHAPE_SQUARE)
    return new_mirrored (seed + round);

  ClewRecipe recipe = { .width = SIZES[shape].x, .height = SIZES[shape].y, .shape = shape };
  ClewRandom seeds = { seed + round };
  ClewLevel *course = NULL;

  while (course == NULL)
    {
      recipe.seed = clew_random_next (&seeds) >> 32;
      course = try_shaped (&recipe);
    }
  return course;
}
