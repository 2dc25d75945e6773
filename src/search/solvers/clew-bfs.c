/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Breadth-first search: visit cells in the order in which they were discovered.
 * Ties: north, east, south, west. */

#include "clew-neighbours.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_bfs_pseudocode[] = {
  /* Translators: this and the lines like it are pseudocode, shown one under another. */
  { N_ ("put the start in the queue"), 0, CLEW_DEED_BEGIN },
  { N_ ("while the queue is not empty:"), 0 },
  { N_ ("take the cell that has waited longest"), 1, CLEW_DEED_VISIT },
  { N_ ("if it is the goal, return the route"), 1, CLEW_DEED_SUCCEED },
  { N_ ("add each new neighbour to the queue, with this cell as parent"), 1, CLEW_DEED_DISCOVER },
  { N_ ("there is no route"), 0, CLEW_DEED_FAIL },
  { NULL },
};

ClewSearchOutcome
clew_search_bfs (ClewSearch *search)
{
  ClewCellQueue queue = clew_workspace_take_queue (search->workspace, CLEW_FROM_START);

  clew_search_discover_root (search, search->from);
  clew_cell_queue_push (&queue, search->from);
  while (!clew_cell_queue_is_empty (&queue) && !clew_search_is_stopped (search))
    {
      const ClewCell cell = clew_cell_queue_pop (&queue);

      clew_search_visit (search, cell);
      if (clew_search_is_goal (search, cell))
        return clew_search_succeed (search, cell);

      CLEW_FOR_EACH_NEIGHBOUR (next, search, cell, CLEW_STRAIGHT_MOVES, CLEW_NEIGHBOURS_NEW)
        {
          clew_search_discover (search, next.cell, next.back);
          clew_cell_queue_push (&queue, next.cell);
        }
    }
  return CLEW_SEARCH_NO_PATH;
}
