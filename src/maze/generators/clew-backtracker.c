/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Randomized depth-first search: dig into a random untouched neighbour, and when there is none,
 * step back the way you came. */

#include "clew-carver.h"

void
clew_carve_backtracker (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  guint8 *ways_back = g_new (guint8, clew_maze_n_cells (maze));
  guint depth = 0;
  ClewCell cell = clew_pick_cell (maze, random);

  clew_trace_add (trace, CLEW_EVENT_VISIT, cell, CLEW_NO_DIRECTION);
  while (!clew_trace_is_stopped (trace))
    {
      const ClewDirection onward = clew_pick_side (clew_untouched_sides (maze, cell), random);

      if (onward != CLEW_NO_DIRECTION)
        {
          ways_back[depth++] = clew_maze_way_back (maze, cell, onward);
          cell = clew_dig_onward (maze, cell, onward, trace);
        }
      else if (depth > 0)
        {
          const ClewDirection back = ways_back[--depth];

          clew_trace_add (trace, CLEW_EVENT_BACKTRACK, cell, back);
          cell = clew_maze_neighbour (maze, cell, back);
        }
      else
        {
          break;
        }
    }
  g_free (ways_back);
}
