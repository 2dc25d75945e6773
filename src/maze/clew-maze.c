/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-maze.h"

ClewMaze *
clew_maze_new (int width, int height)
{
  g_return_val_if_fail (width >= 1 && width <= CLEW_MAZE_MAX_SIDE, NULL);
  g_return_val_if_fail (height >= 1 && height <= CLEW_MAZE_MAX_SIDE, NULL);

  ClewMaze *maze = g_atomic_rc_box_new0 (ClewMaze);

  *maze = (ClewMaze){
    .width = width,
    .height = height,
    .cells = g_new0 (guint8, (gsize) width * height),
    .offsets = { -width, 1, width, -1 },
    .goals = clew_route_new (),
  };
  return maze;
}

ClewMaze *
clew_maze_copy (const ClewMaze *maze)
{
  ClewMaze *copy = clew_maze_new (maze->width, maze->height);

  memcpy (copy->cells, maze->cells, clew_maze_n_cells (maze));
  copy->start = maze->start;
  g_array_append_vals (copy->goals, maze->goals->data, maze->goals->len);
  return copy;
}

gboolean
clew_maze_equal (const ClewMaze *a, const ClewMaze *b)
{
  /* The cells say which are goals. */
  return a == b || (a->width == b->width && a->height == b->height && a->start == b->start &&
                    memcmp (a->cells, b->cells, clew_maze_n_cells (a)) == 0);
}

ClewMaze *
clew_maze_ref (ClewMaze *maze)
{
  return g_atomic_rc_box_acquire (maze);
}

static void
maze_clear (gpointer data)
{
  ClewMaze *maze = data;

  g_free (maze->cells);
  g_array_unref (maze->goals);
}

void
clew_maze_unref (ClewMaze *maze)
{
  g_atomic_rc_box_release_full (maze, maze_clear);
}

gboolean
clew_maze_has_neighbour (const ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  switch (direction)
    {
    case CLEW_NORTH:
      return cell >= (guint) maze->width;
    case CLEW_EAST:
      return clew_maze_x (maze, cell) < maze->width - 1;
    case CLEW_SOUTH:
      return cell + maze->width < clew_maze_n_cells (maze);
    case CLEW_WEST:
      return clew_maze_x (maze, cell) > 0;
    default:
      return FALSE;
    }
}

void
clew_maze_carve (ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  g_return_if_fail (clew_maze_has_neighbour (maze, cell, direction));

  maze->cells[cell] |= 1 << direction;
  maze->cells[clew_maze_neighbour (maze, cell, direction)] |=
    1 << clew_direction_opposite (direction);
}

void
clew_maze_build_wall (ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  if (!clew_maze_is_open (maze, cell, direction))
    return;

  maze->cells[cell] ^= 1 << direction;
  maze->cells[clew_maze_neighbour (maze, cell, direction)] ^=
    1 << clew_direction_opposite (direction);
}

void
clew_maze_set_terrain (ClewMaze *maze, ClewCell cell, ClewTerrain terrain)
{
  maze->cells[cell] &= ~CLEW_CELL_TERRAIN;
  maze->cells[cell] |= terrain << CLEW_CELL_TERRAIN_SHIFT;
}

static gboolean
joins_neighbour (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  return clew_terrains_join (clew_maze_terrain (maze, cell),
                             clew_maze_terrain (maze, clew_maze_neighbour (maze, cell, side)));
}

void
clew_maze_lay_tile (ClewMaze *maze, ClewCell cell, ClewTerrain terrain)
{
  const gboolean keeps_walls = clew_terrains_join (clew_maze_terrain (maze, cell), terrain);

  clew_maze_set_terrain (maze, cell, terrain);
  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS && !keeps_walls; side++)
    if (clew_maze_has_neighbour (maze, cell, side) && joins_neighbour (maze, cell, side))
      clew_maze_carve (maze, cell, side);
    else
      clew_maze_build_wall (maze, cell, side);
}

void
clew_maze_connect_tiles (ClewMaze *maze)
{
  ClewCell cell = 0;

  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < maze->width; x++, cell++)
      {
        if (x > 0 && joins_neighbour (maze, cell, CLEW_WEST))
          clew_maze_carve (maze, cell, CLEW_WEST);
        if (y > 0 && joins_neighbour (maze, cell, CLEW_NORTH))
          clew_maze_carve (maze, cell, CLEW_NORTH);
      }
}

void
clew_maze_clear_goals (ClewMaze *maze)
{
  for (guint i = 0; i < maze->goals->len; i++)
    maze->cells[clew_route_get (maze->goals, i)] &= ~CLEW_CELL_GOAL;
  g_array_set_size (maze->goals, 0);
}

void
clew_maze_add_goal (ClewMaze *maze, ClewCell cell)
{
  if (clew_maze_is_goal (maze, cell))
    return;

  maze->cells[cell] |= CLEW_CELL_GOAL;
  g_array_append_val (maze->goals, cell);
}

ClewDirection
clew_maze_direction_between (const ClewMaze *maze, ClewCell from, ClewCell to)
{
  for (ClewDirection direction = 0; direction < CLEW_N_DIRECTIONS; direction++)
    if (clew_maze_neighbour (maze, from, direction) == to &&
        clew_maze_has_neighbour (maze, from, direction))
      return direction;
  return CLEW_NO_DIRECTION;
}

ClewDirection
clew_maze_follow_corridor (const ClewMaze *maze, ClewCell cell, ClewDirection heading)
{
  const guint ways_on = clew_maze_sides (maze, cell) & ~(1U << clew_direction_opposite (heading));

  if (__builtin_popcount (ways_on) != 1 || clew_maze_is_goal (maze, cell))
    return CLEW_NO_DIRECTION;
  return g_bit_nth_lsf (ways_on, -1);
}

GArray *
clew_route_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (ClewCell));
}
