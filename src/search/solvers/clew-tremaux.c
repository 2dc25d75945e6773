/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Trémaux's method: chalk each passage on walking it, and never walk one a third time. It is
 * depth-first search for someone inside the maze, who has to walk into a cell to learn that it is
 * not new. The passages chalked once lead back to the start.
 * Ties: north, east, south, west. */

#include "clew-neighbours.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_tremaux_pseudocode[] = {
  { N_ ("stand at the start, with a piece of chalk"), 0, CLEW_DEED_BEGIN },
  { N_ ("repeat:"), 0 },
  { N_ ("if this is the goal, return the route"), 1, CLEW_DEED_SUCCEED },
  { N_ ("if a passage has no chalk, mark it and take it"), 1, CLEW_DEED_VISIT },
  { N_ ("if it leads somewhere old, turn straight back"), 2, CLEW_DEED_REVISIT },
  { N_ ("otherwise, at the start, there is no route"), 1, CLEW_DEED_FAIL },
  { N_ ("otherwise leave by the way that first led here"), 1, CLEW_DEED_BACK_UP },
  { NULL },
};

/* @chalk holds the sides of each cell that have been walked through. */
static ClewSearchOutcome
explore (ClewSearch *search, guint8 *chalk)
{
  ClewCell cell = clew_search_set_out (search);

  while (!clew_search_is_stopped (search))
    {
      if (clew_search_is_goal (search, cell))
        return clew_search_succeed (search, cell);

      const ClewMoveSet unmarked = CLEW_EVERY_MOVE & ~chalk[cell];
      ClewNeighbour next = clew_search_neighbours (search, cell, unmarked, CLEW_NEIGHBOURS_ALL);

      if (clew_neighbour_advance (&next))
        {
          const gboolean is_old = clew_search_has_seen (search, next.cell);

          chalk[cell] |= 1 << next.move;
          chalk[next.cell] |= 1 << next.back;
          cell = clew_search_walk (search, cell, next.move);
          if (is_old)
            cell = clew_search_walk (search, cell, next.back);
        }
      else if (cell != search->from)
        {
          cell = clew_search_back_up (search, cell);
        }
      else
        {
          break;
        }
    }
  return CLEW_SEARCH_NO_PATH;
}

ClewSearchOutcome
clew_search_tremaux (ClewSearch *search)
{
  guint8 *chalk = g_new0 (guint8, clew_maze_n_cells (search->maze));
  const ClewSearchOutcome outcome = explore (search, chalk);

  g_free (chalk);
  return outcome;
}
