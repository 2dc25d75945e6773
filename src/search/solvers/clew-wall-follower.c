/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The wall follower: keep the left hand on the wall. It needs no memory, and finds every cell that
 * lies along the wall that it touched first. The route leaves out its detours.
 * Ties: with no wall in reach it walks north; it takes the outer wall if it can, or else the first
 * of north, east, south, west. */

#include "clew-search.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_wall_follower_pseudocode[] = {
  { N_ ("find a wall, and put the left hand on it"), 0, CLEW_DEED_BEGIN },
  { N_ ("until the walk begins to repeat itself:"), 0 },
  { N_ ("if this is the goal, return the route"), 1, CLEW_DEED_SUCCEED },
  { N_ ("take the first open way of left, ahead, right and back"), 1,
    CLEW_DEED_VISIT | CLEW_DEED_REVISIT | CLEW_DEED_BACK_UP },
  { N_ ("the goal is not along this wall"), 0, CLEW_DEED_FAIL },
  { NULL },
};

/* The first open side of @cell, clockwise from @side. A side that it lacks is never open. */
static ClewDirection
first_open_side (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  const guint n_sides = clew_maze_is_square (maze) ? CLEW_N_DIRECTIONS : CLEW_MAX_SIDES;

  while (!clew_maze_is_open (maze, cell, side))
    side = side + 1 < n_sides ? side + 1 : 0;
  return side;
}

/* CLEW_NO_DIRECTION if there is none. */
static ClewDirection
choose_wall (const ClewMaze *maze, ClewCell cell)
{
  const ClewContour contour = clew_cell_contour (maze, cell);
  ClewDirection wall = CLEW_NO_DIRECTION;

  for (guint i = 0; i < contour.n_edges; i++)
    if (!clew_maze_has_neighbour (maze, cell, contour.sides[i]))
      return contour.sides[i];
    else if (wall == CLEW_NO_DIRECTION && !clew_maze_is_open (maze, cell, contour.sides[i]))
      wall = contour.sides[i];
  return wall;
}

static ClewCell
step (ClewSearch *search, ClewCell cell, ClewDirection side)
{
  if (!clew_search_is_root (search, cell) && side == clew_search_way_back (search, cell))
    return clew_search_back_up (search, cell);
  return clew_search_walk (search, cell, side);
}

ClewSearchOutcome
clew_search_wall_follower (ClewSearch *search)
{
  const ClewMaze *maze = search->maze;
  ClewCell cell = clew_search_set_out (search);

  /* The first side always leads towards the rim. */
  while (choose_wall (maze, cell) == CLEW_NO_DIRECTION && !clew_search_is_goal (search, cell))
    cell = clew_search_walk (search, cell, first_open_side (maze, cell, CLEW_NORTH));
  if (clew_search_is_goal (search, cell))
    return clew_search_succeed (search, cell);
  if (clew_maze_sides (maze, cell) == 0)
    return CLEW_SEARCH_NO_PATH;

  const ClewDirection first_heading = first_open_side (maze, cell, choose_wall (maze, cell));
  const ClewCell first_cell = cell;
  ClewDirection heading = first_heading;

  do
    {
      const ClewDirection back = clew_maze_way_back (maze, cell, heading);

      cell = step (search, cell, heading);
      if (clew_search_is_goal (search, cell))
        return clew_search_succeed (search, cell);
      if (clew_search_is_stopped (search))
        return CLEW_SEARCH_STOPPED;
      heading = first_open_side (maze, cell, back + 1);
    }
  while (cell != first_cell || heading != first_heading);
  return clew_search_give_up (search);
}
