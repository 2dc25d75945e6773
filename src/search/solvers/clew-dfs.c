/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Depth-first search: go on as long as there is somewhere new to go, and otherwise back up.
 * The ways back, from the current cell to the start, are its stack.
 * Ties: north, east, south, west, then the diagonals clockwise from north-east. */

#include "clew-search.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_dfs_pseudocode[] = {
  { N_ ("begin with the start on the stack"), 0, CLEW_DEED_BEGIN },
  { N_ ("repeat, with the cell on top:"), 0 },
  { N_ ("if it is the goal, return the route"), 1, CLEW_DEED_SUCCEED },
  { N_ ("if it has a new neighbour, push that"), 1, CLEW_DEED_VISIT },
  { N_ ("otherwise, at the start, there is no path"), 1, CLEW_DEED_FAIL },
  { N_ ("otherwise pop it, and so back up"), 1, CLEW_DEED_BACK_UP },
  { NULL },
};

static gboolean
find_way_on (const ClewSearch *search, ClewCell cell, ClewMove *move)
{
  for (ClewMoveSet moves = clew_search_open_moves (search, cell); moves != 0;)
    {
      *move = clew_moves_take (&moves);
      if (!clew_search_has_seen (search, clew_search_neighbour (search, cell, *move)))
        return TRUE;
    }
  return FALSE;
}

ClewSearchOutcome
clew_search_dfs (ClewSearch *search)
{
  ClewCell cell = clew_search_set_out (search);
  guint depth = 1;
  ClewMove onward;

  while (!clew_search_is_stopped (search))
    {
      search->peak_frontier = MAX (search->peak_frontier, depth);
      if (clew_search_is_goal (search, cell))
        return clew_search_succeed (search, cell);

      if (find_way_on (search, cell, &onward))
        {
          cell = clew_search_walk (search, cell, onward);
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
