/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Binary tree: open every cell either to the north or to the east, at the toss of a coin. */

#include "clew-carver.h"

void
clew_carve_binary_tree (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze) && !clew_trace_is_stopped (trace); cell++)
    {
      const guint choices = clew_inner_sides (maze, cell) & (1 << CLEW_NORTH | 1 << CLEW_EAST);

      if (choices != 0)
        clew_dig (maze, cell, clew_pick_side (choices, random), trace);
    }
}
