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
  g_autoptr (GArray) arenas = clew_arenas_new ();
  ClewMaze *maze = clew_recipe_build (
    &(ClewRecipe){ .width = 10, .height = 5, .loop_percent = 25, .rough_percent = 12, .seed = 7 },
    NULL);
  const ClewArena arena = { maze, .key = clew_maze_cell (maze, 4, 2),
                            .lairs = { clew_maze_cell (maze, 9, 0), clew_maze_cell (maze, 1, 4),
                                       clew_maze_cell (maze, 7, 3) } };
  ClewChaseTuning tuning = clew_chase_tuning;

  /* Chocolate appears sooner, and the cats sit still for their picture. */
  tuning.chocolate_ticks = CLEW_TICKS_PER_SECOND;
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    tuning.hunter_ticks[id] = 1000 * CLEW_TICKS_PER_SECOND;
  g_array_append_val (arenas, arena);

  ClewGame *game = clew_chase_new_in_arenas (7, &tuning, arenas);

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
