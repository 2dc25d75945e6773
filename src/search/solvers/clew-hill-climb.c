/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hill climbing: step to an open neighbour that is nearer to the goal if there were no walls, and
 * give up where there is none. It never turns back, so one wall in the way is enough to stop it.
 * Ties: east, west, north, south; in other shapes, their second, fourth, first and third sides
 * first. */

#include "clew-search.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_hill_climb_pseudocode[] = {
  { N_ ("stand on the start"), 0, CLEW_DEED_BEGIN },
  { N_ ("repeat:"), 0 },
  { N_ ("if this is the goal, return the route"), 1, CLEW_DEED_SUCCEED },
  { N_ ("if a neighbour is nearer to the goal, step there"), 1, CLEW_DEED_VISIT },
  { N_ ("otherwise give up"), 1, CLEW_DEED_FAIL },
  { NULL },
};

static ClewDirection
find_way_nearer (const ClewMaze *maze, const ClewGuide *guide, ClewCell cell)
{
  static const ClewDirection ORDER[] = { CLEW_EAST,  CLEW_WEST,         CLEW_NORTH,
                                         CLEW_SOUTH, CLEW_N_DIRECTIONS, CLEW_N_DIRECTIONS + 1 };
  const ClewCost distance = clew_guide_estimate (guide, cell);

  for (guint i = 0; i < clew_maze_n_sides (maze); i++)
    if (clew_maze_is_open (maze, cell, ORDER[i]) &&
        clew_guide_estimate (guide, clew_maze_neighbour (maze, cell, ORDER[i])) < distance)
      return ORDER[i];
  return CLEW_NO_DIRECTION;
}

ClewSearchOutcome
clew_search_hill_climb (ClewSearch *search)
{
  g_auto (ClewGuide) guide = { 0 };
  ClewCell cell = clew_search_set_out (search);

  clew_guide_init (&guide, search->maze, search->to, &(ClewSolverOptions){ 0 });
  while (!clew_search_is_goal (search, cell))
    {
      const ClewDirection way = find_way_nearer (search->maze, &guide, cell);

      if (way == CLEW_NO_DIRECTION)
        return clew_search_give_up (search);
      cell = clew_search_walk (search, cell, way);
    }
  return clew_search_succeed (search, cell);
}
