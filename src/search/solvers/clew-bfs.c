/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Breadth-first search: visit cells in the order in which they were discovered.
 * Ties: north, east, south, west. */

#include "clew-search.h"

ClewCell
clew_search_bfs (ClewSearch *search)
{
  const ClewMaze *maze = search->maze;
  g_autofree ClewCell *queue = g_new (ClewCell, clew_maze_n_cells (maze));
  guint head = 0;
  guint tail = 0;

  queue[tail++] = search->from;
  while (head < tail && !clew_search_is_stopped (search))
    {
      const ClewCell cell = queue[head++];

      clew_search_visit (search, cell);
      if (clew_search_is_goal (search, cell))
        return cell;

      for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
        {
          const ClewCell next = clew_maze_neighbour (maze, cell, side);

          if (clew_maze_is_open (maze, cell, side) && !clew_search_has_seen (search, next))
            {
              clew_search_discover (search, next, side);
              queue[tail++] = next;
            }
        }
    }
  return CLEW_NO_CELL; /* NOLINT(clang-analyzer-unix.Malloc): it cannot see g_autofree */
}
