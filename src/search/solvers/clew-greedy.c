/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Greedy best-first search: visit the cell with the lowest h, the guess at the cost to the goal.
 * It counts no costs, so the first way found to a cell is the one that it keeps.
 * Ties: first in, first out, with a cell's neighbours going in north, east, south, west, then the
 * diagonals clockwise from north-east. */

#include "clew-neighbours.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_greedy_pseudocode[] = {
  { N_ ("put the start in the heap"), 0, CLEW_DEED_BEGIN },
  { N_ ("while the heap is not empty:"), 0 },
  { N_ ("take the cell with the lowest h"), 1, CLEW_DEED_VISIT },
  { N_ ("if it is the goal, return the route"), 1, CLEW_DEED_SUCCEED },
  { N_ ("add each new neighbour to the heap, with this cell as parent"), 1, CLEW_DEED_DISCOVER },
  { N_ ("there is no route"), 0, CLEW_DEED_FAIL },
  { NULL },
};

ClewSearchOutcome
clew_search_greedy (ClewSearch *search)
{
  ClewHeap *heap = clew_workspace_take_heap (search->workspace, CLEW_FROM_START);
  guint n_discovered = 0;

  clew_search_discover_root (search, search->from);
  clew_heap_push (heap, search->from, 0);
  while (!clew_heap_is_empty (heap) && !clew_search_is_stopped (search))
    {
      const ClewCell cell = clew_heap_pop (heap);

      clew_search_visit (search, cell);
      if (clew_search_is_goal (search, cell))
        return clew_search_succeed (search, cell);

      CLEW_FOR_EACH_NEIGHBOUR (next, search, cell, CLEW_EVERY_MOVE, CLEW_NEIGHBOURS_NEW)
        {
          const ClewCost h = clew_search_estimate (search, next.cell);

          clew_search_discover (search, next.cell, next.back);
          clew_heap_push_rank (heap, clew_rank (h, n_discovered++, next.cell));
        }
    }
  return CLEW_SEARCH_NO_PATH;
}
