/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Greedy best-first search: visit the cell with the lowest h, the Manhattan distance to the goal.
 * It counts no costs, so the first way found to a cell is the one that it keeps.
 * Ties: first in, first out, with a cell's neighbours going in north, east, south, west. */

#include "clew-heap.h"
#include "clew-search.h"

static guint64
priority (guint h, guint n_earlier)
{
  return (guint64) h << 32 | n_earlier;
}

ClewCell
clew_search_greedy (ClewSearch *search)
{
  const ClewMaze *maze = search->maze;
  g_autoptr (ClewHeap) frontier = clew_heap_new ();
  guint n_discovered = 0;

  clew_heap_push (frontier, search->from, 0);
  while (!clew_heap_is_empty (frontier) && !clew_search_is_stopped (search))
    {
      const ClewCell cell = clew_heap_pop (frontier);

      clew_search_visit (search, cell);
      if (clew_search_is_goal (search, cell))
        return cell;

      for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
        {
          const ClewCell next = clew_maze_neighbour (maze, cell, side);

          if (clew_maze_is_open (maze, cell, side) && !clew_search_has_seen (search, next))
            {
              clew_search_discover (search, next, side);
              clew_heap_push (frontier, next,
                              priority (clew_search_estimate (search, next), n_discovered++));
            }
        }
    }
  return CLEW_NO_CELL;
}
