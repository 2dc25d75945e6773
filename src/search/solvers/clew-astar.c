/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A*: visit the cell with the lowest f = g + h, where g is the cost so far and h the Manhattan
 * distance to the goal. Ties: the lower h, then the earlier cell in reading order. */

#include "clew-heap.h"
#include "clew-search.h"

static guint64
priority (guint g, guint h)
{
  return (guint64) (g + h) << 32 | h;
}

ClewCell
clew_search_cheapest_first (ClewSearch *search, ClewHeuristic h)
{
  const ClewMaze *maze = search->maze;
  g_autofree guint *g = g_new (guint, clew_maze_n_cells (maze));
  g_autoptr (ClewHeap) frontier = clew_heap_new ();

  g[search->from] = 0;
  clew_heap_push (frontier, search->from, 0);
  while (!clew_heap_is_empty (frontier) && !clew_search_is_stopped (search))
    {
      const ClewCell cell = clew_heap_pop (frontier);

      /* A cell is queued again when a better route to it turns up. This is the older entry. */
      if (clew_search_has_visited (search, cell))
        continue;

      clew_search_visit (search, cell);
      if (clew_search_is_goal (search, cell))
        return cell;

      for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
        {
          if (!clew_maze_is_open (maze, cell, side))
            continue;

          const ClewCell next = clew_maze_neighbour (maze, cell, side);
          const guint cost = g[cell] + clew_maze_entry_cost (maze, next);

          if (!clew_search_has_seen (search, next) || cost < g[next])
            {
              g[next] = cost;
              clew_search_discover (search, next, side);
              clew_heap_push (frontier, next, priority (cost, h (search, next)));
            }
        }
    }
  return CLEW_NO_CELL; /* NOLINT(clang-analyzer-unix.Malloc): it cannot see g_autofree */
}

ClewCell
clew_search_astar (ClewSearch *search)
{
  return clew_search_cheapest_first (search, clew_search_estimate);
}
