/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hunt and kill: dig at random until boxed in, then hunt for the first untouched cell in reading
 * order, join it to the maze, and dig on from there.
 *
 * Digging begins at the first cell, so in a rectangle the cell that a hunt finds always borders the
 * maze, and no cell is looked at twice. Within an outline the hunt goes back for those that did
 * not.
 */

#include "clew-carver.h"

static void
dig_until_boxed_in (ClewMaze *maze, ClewCell cell, ClewRandom *random, ClewTrace *trace)
{
  ClewDirection onward;

  while ((onward = clew_pick_side (clew_untouched_sides (maze, cell), random)) != CLEW_NO_DIRECTION)
    cell = clew_dig (maze, cell, onward, trace);
}

/* FALSE if @prey does not border the maze yet. */
static gboolean
pounce (ClewMaze *maze, ClewCell prey, ClewRandom *random, ClewTrace *trace)
{
  const guint into_maze = clew_inner_sides (maze, prey) & ~clew_untouched_sides (maze, prey);
  const ClewDirection side = clew_pick_side (into_maze, random);

  if (side == CLEW_NO_DIRECTION)
    return FALSE;

  clew_dig (maze, clew_maze_neighbour (maze, prey, side), clew_maze_way_back (maze, prey, side),
            trace);
  dig_until_boxed_in (maze, prey, random, trace);
  return TRUE;
}

void
clew_carve_hunt_and_kill (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  const guint n_cells = clew_maze_n_cells (maze);
  ClewCell first = 0;
  gboolean escaped = TRUE;

  while (clew_maze_is_solid (maze, first))
    first++;
  dig_until_boxed_in (maze, first, random, trace);
  for (gboolean forwards = TRUE; escaped; forwards = !forwards)
    {
      escaped = FALSE;
      for (guint i = 0; i < n_cells && !clew_trace_is_stopped (trace); i++)
        {
          const ClewCell prey = forwards ? i : n_cells - 1 - i;

          if (clew_maze_sides (maze, prey) == 0 && !clew_maze_is_solid (maze, prey))
            escaped |= !pounce (maze, prey, random, trace);
        }
    }
}
