/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Growing tree: keep a list of cells that may still grow, and dig on from a random one of them.
 * Taking the newest one instead would make this the backtracker. */

#include "clew-carver.h"

void
clew_carve_growing_tree (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  g_autoptr (GArray) growing = clew_route_new ();
  const ClewCell first = clew_pick_cell (maze, random);

  g_array_append_val (growing, first);
  while (growing->len > 0 && !clew_trace_is_stopped (trace))
    {
      const guint index = clew_random_below (random, growing->len);
      const ClewCell cell = clew_route_get (growing, index);
      const ClewDirection onward = clew_pick_side (clew_untouched_sides (maze, cell), random);

      if (onward != CLEW_NO_DIRECTION)
        {
          const ClewCell next = clew_dig_onward (maze, cell, onward, trace);

          g_array_append_val (growing, next);
        }
      else
        {
          g_array_remove_index_fast (growing, index);
        }
    }
}
