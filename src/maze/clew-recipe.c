/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-recipe.h"

#include <glib/gi18n.h>

const ClewPreset clew_presets[CLEW_SIZE_CUSTOM] = {
  [CLEW_SIZE_SMALL] = { "small", NC_ ("maze size", "Small"), 15, 66 },
  [CLEW_SIZE_MEDIUM] = { "medium", NC_ ("maze size", "Medium"), 25, 162 },
  [CLEW_SIZE_LARGE] = { "large", NC_ ("maze size", "Large"), 40, 362 },
  [CLEW_SIZE_HUGE] = { "huge", NC_ ("maze size", "Huge"), 100, 1772 },
};

const ClewEnergyLevelInfo clew_energy_levels[CLEW_N_ENERGY_LEVELS] = {
  [CLEW_ENERGY_OFF] = { "off", NC_ ("energy level", "Off") },
  [CLEW_ENERGY_RELAXED] = { "relaxed", NC_ ("energy level", "Relaxed") },
  [CLEW_ENERGY_NORMAL] = { "normal", NC_ ("energy level", "Normal") },
  [CLEW_ENERGY_TIGHT] = { "tight", NC_ ("energy level", "Tight") },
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

ClewEnergyLevel
clew_energy_level_from_id (const char *id)
{
  for (ClewEnergyLevel level = 0; level < CLEW_N_ENERGY_LEVELS; level++)
    if (g_str_equal (clew_energy_levels[level].id, id))
      return level;
  return CLEW_ENERGY_OFF;
}

ClewMaze *
clew_recipe_new_blank (const ClewRecipe *recipe)
{
  ClewMaze *maze = clew_maze_new (recipe->width, recipe->height);

  if (recipe->loop_percent == CLEW_EMPTY_GRID || clew_generators[recipe->generator].builds_walls)
    clew_maze_connect_tiles (maze);
  return maze;
}

ClewMaze *
clew_recipe_build (const ClewRecipe *recipe, ClewTrace *trace)
{
  ClewMaze *maze = clew_recipe_new_blank (recipe);
  ClewRandom random = { recipe->seed };

  if (recipe->loop_percent != CLEW_EMPTY_GRID)
    clew_generators[recipe->generator].carve (maze, &random, trace);
  if (recipe->loop_percent > 0)
    clew_add_loops (maze, recipe->loop_percent, &random, trace);
  clew_add_rough_ground (maze, recipe->rough_percent, &random);
  clew_maze_add_goal (maze, clew_maze_n_cells (maze) - 1);
  return maze;
}
