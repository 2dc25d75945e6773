/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sidewinder: dig each row eastwards in runs of random length, and open one random cell of each
 * run to the north. The top row is one run. */

#include "clew-carver.h"

void
clew_carve_sidewinder (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  ClewCell run_start = maze->width;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze) && !clew_trace_is_stopped (trace); cell++)
    {
      const gboolean top_row = !clew_maze_has_neighbour (maze, cell, CLEW_NORTH);

      if (clew_maze_has_neighbour (maze, cell, CLEW_EAST) &&
          (top_row || clew_random_chance (random, 50)))
        {
          clew_dig (maze, cell, CLEW_EAST, trace);
        }
      else if (!top_row)
        {
          clew_dig (maze, run_start + clew_random_below (random, cell + 1 - run_start), CLEW_NORTH,
                    trace);
          run_start = cell + 1;
        }
    }
}
