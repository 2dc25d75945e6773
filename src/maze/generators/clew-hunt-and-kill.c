/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hunt and kill: dig at random until boxed in, then hunt for the first untouched cell in reading
 * order, join it to the maze, and dig on from there.
 *
 * Digging begins at the top left, so the cell that a hunt finds always borders the maze, and no
 * cell is looked at twice. */

#include "clew-carver.h"

static void
dig_until_boxed_in (ClewMaze *maze, ClewCell cell, ClewRandom *random, ClewTrace *trace)
{
  ClewDirection onward;

  while ((onward = clew_pick_side (clew_untouched_sides (maze, cell), random)) != CLEW_NO_DIRECTION)
    cell = clew_dig (maze, cell, onward, trace);
}

void
clew_carve_hunt_and_kill (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  dig_until_boxed_in (maze, 0, random, trace);
  for (ClewCell prey = 0; prey < clew_maze_n_cells (maze) && !clew_trace_is_stopped (trace); prey++)
    if (clew_maze_sides (maze, prey) == 0)
      {
        const guint into_maze = clew_inner_sides (maze, prey) & ~clew_untouched_sides (maze, prey);
        const ClewDirection side = clew_pick_side (into_maze, random);

        clew_dig (maze, clew_maze_neighbour (maze, prey, side), clew_direction_opposite (side),
                  trace);
        dig_until_boxed_in (maze, prey, random, trace);
      }
}
