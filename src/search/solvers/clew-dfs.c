/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Depth-first search: go on as long as there is somewhere new to go, and otherwise back up.
 * The ways back, from the current cell to the start, are its stack.
 * Ties: north, east, south, west. */

#include "clew-search.h"

static ClewDirection
first_unseen_side (const ClewSearch *search, ClewCell cell)
{
  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    if (clew_maze_is_open (search->maze, cell, side) &&
        !clew_search_has_seen (search, clew_maze_neighbour (search->maze, cell, side)))
      return side;
  return CLEW_NO_DIRECTION;
}

ClewCell
clew_search_dfs (ClewSearch *search)
{
  ClewCell cell = search->from;

  clew_search_visit (search, cell);
  while (!clew_search_is_stopped (search))
    {
      if (clew_search_is_goal (search, cell))
        return cell;

      const ClewDirection onward = first_unseen_side (search, cell);

      if (onward != CLEW_NO_DIRECTION)
        {
          cell = clew_maze_neighbour (search->maze, cell, onward);
          clew_search_note_arrival (search, cell, onward);
          clew_search_visit (search, cell);
        }
      else if (cell != search->from)
        {
          const ClewDirection back = clew_search_way_back (search, cell);

          clew_trace_add (search->trace, CLEW_EVENT_BACKTRACK, cell, back);
          cell = clew_maze_neighbour (search->maze, cell, back);
        }
      else
        {
          break;
        }
    }
  return CLEW_NO_CELL;
}
