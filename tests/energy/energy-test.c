/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "energy-test.h"

#include "clew-distances.h"
#include "energy/clew-planner.h"

ClewLevel *
test_preset_level (ClewSize size, ClewEnergyLevel energy, guint32 seed, ClewSeedUse seed_use)
{
  g_autoptr (GError) error = NULL;
  ClewRecipe recipe = clew_recipe_for_preset (size, seed);

  recipe.energy = energy;

  ClewLevel *level = clew_level_generate (&recipe, seed_use, &error);

  g_assert_no_error (error);
  return level;
}

ClewLevel *
test_corridor_level (void)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("o---o---o---o---o---o---o---o\n"
                                                      "| S                       G |\n"
                                                      "o---o   o---o---o---o---o---o\n"
                                                      "|   |   |   |   |   |   |   |\n"
                                                      "o---o   o---o---o---o---o---o\n"
                                                      "|   |   |   |   |   |   |   |\n"
                                                      "o---o---o---o---o---o---o---o\n");
  ClewLevel *level = clew_level_new (maze, NULL, NULL);

  level->energy_level = CLEW_ENERGY_NORMAL;
  level->energy = 3;
  level->orbs =
    (ClewOrbs){ { { clew_maze_cell (maze, 1, 2), 6 }, { clew_maze_cell (maze, 5, 0), 1 } }, 2 };
  level->par = 10;
  level->plan = clew_plan_find (level, clew_level_get_start (level), NULL);
  return level;
}

void
test_walk_letters (ClewGame *game, const char *letters)
{
  static const char DIRECTIONS[] = "NESW";

  for (; *letters != '\0'; letters++)
    test_walk (game, strchr (DIRECTIONS, *letters) - DIRECTIONS);
}

void
test_walk (ClewGame *game, ClewDirection direction)
{
  clew_game_act (game, direction);
  clew_game_advance (game, game->mouse.ticks_left);
}

/* The steps from each cell to the nearest orb that is left. */
static guint32 *
find_orbs (const ClewEnergyGame *self, const ClewMaze *paths)
{
  const ClewOrbs *orbs = &self->classic.level->orbs;
  ClewCell cells[CLEW_MAX_ORBS] = { 0 };
  guint n_cells = 0;

  for (guint i = 0; i < orbs->len; i++)
    if (!clew_orb_set_has (self->orbs_taken, i))
      cells[n_cells++] = orbs->at[i].cell;
  return clew_distances_new (paths, cells, n_cells);
}

gboolean
test_nearest_orb_bot_wins (ClewLevel *level)
{
  g_autoptr (ClewGame) game = clew_energy_game_new (level, &clew_classic_tuning);
  g_autoptr (ClewMaze) paths = clew_maze_new_without_goals (level->maze);
  const ClewEnergyGame *self = clew_game_as_energy (game);

  while (level->to_goal[game->mouse.cell] > self->energy)
    {
      g_autofree guint32 *to_orb = find_orbs (self, paths);

      if (to_orb[game->mouse.cell] > self->energy)
        return FALSE;
      while (to_orb[game->mouse.cell] > 0)
        test_walk (game, clew_distances_descend (to_orb, paths, game->mouse.cell));
    }
  return TRUE;
}
