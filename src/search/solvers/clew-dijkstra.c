/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dijkstra's algorithm: visit the cell with the lowest g, the cost so far. That is A* with no
 * guess at what remains, so the loop is in clew-astar.c.
 * Ties: the earlier cell in reading order. */

#include "clew-search.h"

static guint
no_guess (const ClewSearch *search, ClewCell cell)
{
  return 0;
}

ClewCell
clew_search_dijkstra (ClewSearch *search)
{
  return clew_search_cheapest_first (search, no_guess);
}
