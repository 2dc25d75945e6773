/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For pictures: a hill-climbing cat, stuck behind a wall from the mouse. */

#include "outwit/clew-outwit.h"

#define WIDTH 5
#define HEIGHT 2

ClewGame *
clew_outwit_new_sample (void)
{
  static const guint8 SIDES[HEIGHT][WIDTH] = { { 0x6, 0xc, 0x6, 0xa, 0xc },
                                               { 0x1, 0x3, 0xb, 0x8, 0x1 } };
  g_autoptr (ClewMaze) maze = clew_maze_new (WIDTH, HEIGHT);

  for (ClewCell cell = 0; cell < WIDTH * HEIGHT; cell++)
    for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
      if (SIDES[cell / WIDTH][cell % WIDTH] >> side & 1)
        clew_maze_carve (maze, cell, side);
  maze->start = clew_maze_cell (maze, 2, 0);
  clew_maze_add_goal (maze, clew_maze_cell (maze, 4, 1));

  const ClewPuzzleCat cat = { &clew_solvers[CLEW_SOLVER_HILL_CLIMB],
                              .start = clew_maze_cell (maze, 1, 0) };
  g_autoptr (ClewPuzzle) puzzle = clew_puzzle_new (maze, &cat, 1, NULL);

  return clew_outwit_new (puzzle, clew_puzzle_count_free_steps (puzzle));
}
