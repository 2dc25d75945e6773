/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A round with everything in it, for a picture. */

#include "chase/clew-chase.h"

ClewGame *
clew_chase_new_sample (void)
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

  clew_game_act (game, CLEW_CHASE_START);
  clew_game_advance (game, 2 * CLEW_TICKS_PER_SECOND);
  return game;
}
