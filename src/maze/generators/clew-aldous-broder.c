/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Aldous-Broder: walk at random, through walls, and dig only when entering an untouched cell.
 * All mazes are equally likely. */

#include "clew-carver.h"

void
clew_carve_aldous_broder (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  const guint n_sides = clew_maze_n_sides (maze);
  ClewCell cell = clew_pick_cell (maze, random);
  guint untouched = clew_maze_count_floor (maze) - 1;

  clew_trace_add (trace, CLEW_EVENT_VISIT, cell, CLEW_NO_DIRECTION);
  while (untouched > 0 && !clew_trace_is_stopped (trace))
    {
      const ClewDirection side = clew_random_below (random, n_sides);
      const ClewCell next = clew_maze_neighbour (maze, cell, side);

      if (!clew_maze_has_neighbour (maze, cell, side) || clew_maze_is_solid (maze, next))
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
