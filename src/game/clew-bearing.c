/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-bearing.h"

/* Enough to settle a tie, and too little to do more. */
#define INERTIA 0.001

gboolean
clew_maze_is_steered_by_angle (const ClewMaze *maze)
{
  return maze->shape != CLEW_SHAPE_SQUARE && maze->shape != CLEW_SHAPE_WEAVE;
}

static ClewPoint
add (ClewPoint a, ClewPoint b, double share)
{
  return (ClewPoint){ a.x + b.x * share, a.y + b.y * share };
}

/* The open sides that lead some way towards each of the two. */
static guint
find_sides_between (const ClewMaze *maze, ClewCell cell, ClewPoint a, ClewPoint b)
{
  guint sides = 0;

  for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
    {
      const ClewPoint heading = clew_maze_heading (maze, cell, side);

      sides |= (MIN (clew_point_dot (heading, a), clew_point_dot (heading, b)) > INERTIA) << side;
    }
  return sides & clew_maze_sides (maze, cell);
}

ClewDirection
clew_bearing_find_side (ClewBearing bearing, const ClewMaze *maze, ClewCell cell, ClewPoint facing)
{
  const ClewPoint key = clew_direction_heading (bearing.key);
  const ClewPoint partner = clew_direction_heading (bearing.partner);
  const guint between = find_sides_between (maze, cell, key, partner);

  if (between != 0)
    return clew_maze_side_towards (maze, cell, between, add (key, partner, 1));
  return clew_maze_side_towards (maze, cell, clew_maze_sides (maze, cell),
                                 add (key, facing, INERTIA));
}

gboolean
clew_bearing_is_in_doubt (ClewDirection key, const ClewMaze *maze, ClewCell cell, ClewPoint facing)
{
  const ClewDirection alone =
    clew_bearing_find_side ((ClewBearing){ key, CLEW_NO_DIRECTION }, maze, cell, facing);

  return clew_bearing_find_side ((ClewBearing){ key, key ^ 1 }, maze, cell, facing) != alone ||
         clew_bearing_find_side ((ClewBearing){ key, key ^ 3 }, maze, cell, facing) != alone;
}

static gboolean
always_takes (ClewBearing bearing, const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  for (ClewDirection facing = 0; facing < CLEW_N_DIRECTIONS; facing++)
    if (clew_bearing_find_side (bearing, maze, cell, clew_direction_heading (facing)) != side)
      return FALSE;
  return TRUE;
}

ClewBearing
clew_bearing_for_side (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  const ClewPoint heading = clew_maze_heading (maze, cell, side);
  const ClewDirection along = heading.y > 0 ? CLEW_SOUTH : CLEW_NORTH;
  const ClewDirection across = heading.x > 0 ? CLEW_EAST : CLEW_WEST;
  const ClewBearing alone = { ABS (heading.y) > ABS (heading.x) ? along : across,
                              CLEW_NO_DIRECTION };

  return always_takes (alone, maze, cell, side) ? alone : (ClewBearing){ along, across };
}
