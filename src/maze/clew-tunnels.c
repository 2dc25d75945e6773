/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tunnels of a weave. A side that is open towards a closed one is the mouth of one. */

#include "clew-shape.h"

static ClewCell
beside (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  ClewGridPoint at = clew_maze_point (maze, cell);

  clew_maze_get_shape (maze)->step (&at, side);
  return clew_maze_has_cell (maze, at.x, at.y) ? clew_maze_cell (maze, at.x, at.y) : CLEW_NO_CELL;
}

gboolean
clew_maze_is_tunnel (const ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  return maze->shape == CLEW_SHAPE_WEAVE && clew_maze_is_open (maze, cell, direction) &&
         !clew_maze_is_open (maze, cell + maze->offsets[direction],
                             clew_direction_opposite (direction));
}

static gboolean
runs_across (const ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  return clew_maze_sides (maze, cell) ==
         (CLEW_SQUARE_SIDES ^ 1U << direction ^ 1U << clew_direction_opposite (direction));
}

gboolean
clew_maze_is_bridge (const ClewMaze *maze, ClewCell cell)
{
  if (maze->shape != CLEW_SHAPE_WEAVE)
    return FALSE;

  for (ClewDirection flank = CLEW_NORTH; flank <= CLEW_EAST; flank++)
    if (runs_across (maze, cell, flank) && beside (maze, cell, flank) != CLEW_NO_CELL)
      return clew_maze_is_open (maze, beside (maze, cell, flank), clew_direction_opposite (flank));
  return FALSE;
}

gboolean
clew_maze_can_tunnel (const ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  const ClewCell bridge =
    maze->shape == CLEW_SHAPE_WEAVE ? beside (maze, cell, direction) : CLEW_NO_CELL;
  const ClewCell end = bridge != CLEW_NO_CELL ? beside (maze, bridge, direction) : CLEW_NO_CELL;

  if (end == CLEW_NO_CELL || !runs_across (maze, bridge, direction) ||
      !clew_terrains_join (clew_maze_terrain (maze, cell), clew_maze_terrain (maze, end)))
    return FALSE;

  /* Nothing is both a bridge and the mouth of a tunnel, which would be hard to read. */
  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    if (clew_maze_is_tunnel (maze, bridge, side))
      return FALSE;
  return !clew_maze_is_bridge (maze, cell) && !clew_maze_is_bridge (maze, end);
}

void
clew_maze_carve_tunnel (ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  maze->cells[cell] |= 1 << direction;
  maze->cells[cell + 2 * maze->offsets[direction]] |= 1 << clew_direction_opposite (direction);
}

ClewCell
clew_maze_bridge_between (const ClewMaze *maze, ClewCell from, ClewCell to)
{
  if (maze->shape != CLEW_SHAPE_WEAVE || clew_maze_manhattan (maze, from, to) != 2)
    return CLEW_NO_CELL;
  return (from + to) / 2;
}
