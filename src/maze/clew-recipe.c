/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-recipe.h"

#include <glib/gi18n.h>

const ClewPreset clew_presets[CLEW_SIZE_CUSTOM] = {
  [CLEW_SIZE_SMALL] = { "small", NC_ ("maze size", "Small"), 15, 66 },
  [CLEW_SIZE_MEDIUM] = { "medium", NC_ ("maze size", "Medium"), 25, 162 },
  [CLEW_SIZE_LARGE] = { "large", NC_ ("maze size", "Large"), 40, 362 },
  [CLEW_SIZE_HUGE] = { "huge", NC_ ("maze size", "Huge"), 100, 1772 },
};

ClewRecipe
clew_recipe_for_preset (ClewSize size, guint32 seed)
{
  const int side = clew_presets[size].side;

  return (ClewRecipe){ .width = side, .height = side, .seed = seed };
}

ClewSize
clew_size_from_sides (int width, int height)
{
  for (ClewSize size = 0; size < CLEW_SIZE_CUSTOM; size++)
    if (width == clew_presets[size].side && height == width)
      return size;
  return CLEW_SIZE_CUSTOM;
}

ClewMaze *
clew_recipe_build (const ClewRecipe *recipe, ClewTrace *trace)
{
  ClewMaze *maze = clew_maze_new (recipe->width, recipe->height);
  ClewRandom random = { recipe->seed };

  clew_generators[recipe->generator].carve (maze, &random, trace);
  if (recipe->loop_percent > 0)
    clew_add_loops (maze, recipe->loop_percent, &random, trace);
  clew_maze_add_goal (maze, clew_maze_n_cells (maze) - 1);
  return maze;
}
