/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Aldous-Broder: walk at random, through walls, and dig only when entering an untouched cell.
 * All mazes are equally likely. */

#include "clew-carver.h"

void
clew_carve_aldous_broder (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  ClewCell cell = clew_random_below (random, clew_maze_n_cells (maze));
  guint untouched = clew_maze_n_cells (maze) - 1;

  clew_trace_add (trace, CLEW_EVENT_VISIT, cell, CLEW_NO_DIRECTION);
  while (untouched > 0 && !clew_trace_is_stopped (trace))
    {
      const ClewDirection side = clew_random_below (random, CLEW_N_DIRECTIONS);
      const ClewCell next = clew_maze_neighbour (maze, cell, side);

      if (!clew_maze_has_neighbour (maze, cell, side))
        continue;
      if (clew_maze_sides (maze, next) == 0)
        {
          clew_dig (maze, cell, side, trace);
          untouched--;
        }
      else
        {
          clew_trace_add (trace, CLEW_EVENT_VISIT, next, CLEW_NO_DIRECTION);
        }
      cell = next;
    }
}
