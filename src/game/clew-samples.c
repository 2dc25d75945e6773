/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-samples.h"

#include "chase/clew-chase.h"
#include "clew-classic.h"

static ClewGame *
walk_towards_goal (const ClewRecipe *recipe, guint steps_left)
{
  g_autoptr (ClewLevel) level = clew_level_generate (recipe, CLEW_SEED_EXACT, NULL);
  g_autoptr (GArray) route = clew_level_find_shortest_route (level);

  g_array_set_size (route, route->len - MIN (steps_left, level->shortest));
  return clew_classic_new_following (level, &clew_classic_tuning, route);
}

ClewGame *
clew_sample_nearly_won (void)
{
  return walk_towards_goal (&(ClewRecipe){ .width = 11, .height = 3, .seed = 12 }, 2);
}

ClewGame *
clew_sample_hinted (void)
{
  ClewGame *game = walk_towards_goal (&(ClewRecipe){ .width = 10, .height = 4, .seed = 3 }, 11);
  g_autoptr (GArray) hint = clew_classic_find_hint (clew_game_as_classic (game));

  clew_classic_take_hint (clew_game_as_classic (game), hint);
  return game;
}

ClewGame *
clew_sample_energy (void)
{
  return walk_towards_goal (
    &(ClewRecipe){ .width = 10, .height = 4, .seed = 5, .energy = CLEW_ENERGY_NORMAL }, G_MAXUINT);
}

ClewGame *
clew_sample_chase (void)
{
  ClewGame *game = clew_chase_new (7, &clew_chase_tuning);

  clew_game_act (game, CLEW_ACTION_START);
  clew_game_advance (game, 2 * CLEW_TICKS_PER_SECOND);
  return game;
}

ClewMarks *
clew_sample_search (void)
{
  g_autoptr (ClewMaze) maze = clew_recipe_build (
    &(ClewRecipe){ .width = 15, .height = 6, .loop_percent = 20, .seed = 4 }, NULL);

  return clew_marks_new_solved (maze, &clew_solvers[CLEW_SOLVER_ASTAR]);
}
