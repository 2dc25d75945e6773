/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A*: visit the cell with the lowest f = g + h, where g is the cost so far and h a guess at the
 * rest. No cell is visited twice: with a fair h, the first visit is by the cheapest way.
 * Ties: the lower h, then the earlier cell in reading order. */

#include "clew-neighbours.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_astar_pseudocode[] = {
  { N_ ("put the start in the heap"), 0, CLEW_DEED_BEGIN },
  { N_ ("while the heap is not empty:"), 0 },
  { N_ ("take the cell with the lowest f = g + h"), 1, CLEW_DEED_VISIT },
  { N_ ("if it is the goal, return the route"), 1, CLEW_DEED_SUCCEED },
  { N_ ("for each neighbour not yet visited:"), 1 },
  { N_ ("if it is new, add it to the heap, with this cell as parent"), 2, CLEW_DEED_DISCOVER },
  { N_ ("if this way is cheaper, lower its g and change its parent"), 2, CLEW_DEED_IMPROVE },
  { N_ ("there is no route"), 0, CLEW_DEED_FAIL },
  { NULL },
};

ClewSearchOutcome
clew_search_astar (ClewSearch *search)
{
  ClewCost *g = clew_workspace_take_costs (search->workspace, CLEW_FROM_START);
  ClewHeap *heap = clew_workspace_take_heap (search->workspace, CLEW_FROM_START);

  g[search->from] = 0;
  clew_search_discover_root (search, search->from);
  clew_heap_push (heap, search->from, 0);
  while (!clew_heap_is_empty (heap) && !clew_search_is_stopped (search))
    {
      const ClewCell cell = clew_heap_pop (heap);

      /* A cell is queued again when a better route to it turns up. This is the older entry. */
      if (clew_search_has_visited (search, cell))
        continue;

      clew_search_visit (search, cell);
      if (clew_search_is_goal (search, cell))
        return clew_search_succeed (search, cell);

      CLEW_FOR_EACH_NEIGHBOUR (next, search, cell, CLEW_EVERY_MOVE, CLEW_NEIGHBOURS_UNVISITED)
        {
          const ClewCost cost = g[cell] + clew_neighbour_cost (&next, next.cell);

          if (!clew_search_has_seen (search, next.cell) || cost < g[next.cell])
            {
              const ClewCost h = clew_search_estimate (search, next.cell);

              g[next.cell] = cost;
              clew_search_add_to_frontier (search, next.cell, next.back);
              clew_heap_push_rank (heap, clew_rank_by_total (cost, h, next.cell));
            }
        }
    }
  return CLEW_SEARCH_NO_PATH;
}
