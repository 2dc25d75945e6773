/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dijkstra's algorithm: visit the cell with the lowest g, the cost so far. That is A* with no
 * guess at what remains, so the loop is in clew-astar.c.
 * Ties: the earlier cell in reading order. */

#include "clew-search.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_dijkstra_pseudocode[] = {
  { 0, N_ ("put the start in the heap"), CLEW_DEED_BEGIN },
  { 0, N_ ("while the heap is not empty:") },
  { 1, N_ ("take the cell with the lowest g"), CLEW_DEED_VISIT },
  { 1, N_ ("if it is the goal, return the route"), CLEW_DEED_SUCCEED },
  { 1, N_ ("for each neighbour not yet visited:") },
  { 2, N_ ("if it is new, add it to the heap"), CLEW_DEED_DISCOVER },
  { 2, N_ ("if this way is cheaper, lower its g"), CLEW_DEED_IMPROVE },
  { 0, N_ ("there is no path"), CLEW_DEED_FAIL },
  { 0 },
};

ClewSearchOutcome
clew_search_dijkstra (ClewSearch *search)
{
  /* Its row in the table asks for no heuristic, so every h is zero. */
  return clew_search_astar (search);
}
