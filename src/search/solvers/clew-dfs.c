/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Depth-first search: go on as long as there is somewhere new to go, and otherwise back up.
 * The ways back, from the current cell to the start, are its stack.
 * Ties: north, east, south, west, then the diagonals clockwise from north-east. */

#include "clew-neighbours.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_dfs_pseudocode[] = {
  { N_ ("begin with the start on the stack"), 0, CLEW_DEED_BEGIN },
  { N_ ("repeat, with the cell on top:"), 0 },
  { N_ ("if it is the goal, return the route"), 1, CLEW_DEED_SUCCEED },
  { N_ ("if it has a new neighbour, push that, with this cell as parent"), 1, CLEW_DEED_VISIT },
  { N_ ("otherwise, at the start, there is no route"), 1, CLEW_DEED_FAIL },
  { N_ ("otherwise pop it, and so back up"), 1, CLEW_DEED_BACK_UP },
  { NULL },
};

ClewSearchOutcome
clew_search_dfs (ClewSearch *search)
{
  ClewCell cell = clew_search_set_out (search);
  guint depth = 1;

  while (!clew_search_is_stopped (search))
    {
      search->peak_frontier = MAX (search->peak_frontier, depth);
      if (clew_search_is_goal (search, cell))
        return clew_search_succeed (search, cell);

      ClewNeighbour next =
        clew_search_neighbours (search, cell, CLEW_EVERY_MOVE, CLEW_NEIGHBOURS_NEW);

      if (clew_neighbour_advance (&next))
        {
          cell = clew_search_walk (search, cell, next.move);
          depth++;
        }
      else if (cell != search->from)
        {
          cell = clew_search_back_up (search, cell);
          depth--;
        }
      else
        {
          break;
        }
    }
  return CLEW_SEARCH_NO_PATH;
}
