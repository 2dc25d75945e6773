/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dijkstra's algorithm: visit the cell with the lowest g, the cost so far. That is A* with no
 * guess at what remains, so the loop is in clew-astar.c.
 * Ties: the earlier cell in reading order. */

#include "clew-search.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_dijkstra_pseudocode[] = {
  { N_ ("put the start in the heap"), 0, CLEW_DEED_BEGIN },
  { N_ ("while the heap is not empty:"), 0 },
  { N_ ("take the cell with the lowest g"), 1, CLEW_DEED_VISIT },
  { N_ ("if it is the goal, return the route"), 1, CLEW_DEED_SUCCEED },
  { N_ ("for each neighbour not yet visited:"), 1 },
  { N_ ("if it is new, add it to the heap, with this cell as parent"), 2, CLEW_DEED_DISCOVER },
  { N_ ("if this way is cheaper, lower its g and change its parent"), 2, CLEW_DEED_IMPROVE },
  { N_ ("there is no route"), 0, CLEW_DEED_FAIL },
  { NULL },
};

ClewSearchOutcome
clew_search_dijkstra (ClewSearch *search)
{
  /* Its row in the table asks for no heuristic, so every h is zero. */
  return clew_search_astar (search);
}
