/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-maze.h"

#include "clew-shape.h"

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
    .goal_bits = g_new0 (guint8, (gsize) width * height / 8 + 1),
    .offsets = { -width, 1, width, -1 },
    .goals = clew_route_new (),
  };
  return maze;
}

ClewMaze *
clew_maze_new_shaped (ClewShapeId shape, int width, int height)
{
  ClewMaze *maze =
    clew_maze_new (shape == CLEW_SHAPE_CIRCLE ? clew_ring_length (height - 1) : width, height);

  maze->shape = shape;
  for (int y = 0; y < height; y++)
    for (int x = clew_maze_row_length (maze, y); x < maze->width; x++)
      clew_maze_set_terrain (maze, clew_maze_cell (maze, x, y), CLEW_TERRAIN_SOLID);
  return maze;
}

static gsize
count_goal_bytes (const ClewMaze *maze)
{
  return clew_maze_n_cells (maze) / 8 + 1;
}

ClewMaze *
clew_maze_copy (const ClewMaze *maze)
{
  ClewMaze *copy = clew_maze_new (maze->width, maze->height);

  memcpy (copy->cells, maze->cells, clew_maze_n_cells (maze));
  memcpy (copy->goal_bits, maze->goal_bits, count_goal_bytes (maze));
  copy->shape = maze->shape;
  copy->is_cut_out = maze->is_cut_out;
  copy->start = maze->start;
  g_array_append_vals (copy->goals, maze->goals->data, maze->goals->len);
  return copy;
}

gboolean
clew_maze_equal (const ClewMaze *a, const ClewMaze *b)
{
  return a == b || (a->width == b->width && a->height == b->height && a->shape == b->shape &&
                    a->is_cut_out == b->is_cut_out && a->start == b->start &&
                    memcmp (a->cells, b->cells, clew_maze_n_cells (a)) == 0 &&
                    memcmp (a->goal_bits, b->goal_bits, count_goal_bytes (a)) == 0);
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
  g_free (maze->goal_bits);
  g_array_unref (maze->goals);
}

void
clew_maze_unref (ClewMaze *maze)
{
  g_atomic_rc_box_release_full (maze, maze_clear);
}

gboolean
clew_maze_has_cell (const ClewMaze *maze, gint64 x, gint64 y)
{
  return x >= 0 && y >= 0 && y < maze->height && x < clew_maze_row_length (maze, y);
}

static inline gboolean
has_neighbour (const ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  if (!clew_maze_is_square (maze))
    return clew_maze_shaped_neighbour (maze, cell, direction) != CLEW_NO_CELL;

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

gboolean
clew_maze_has_neighbour (const ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  return has_neighbour (maze, cell, direction);
}

static inline void
open_side (ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  const ClewCell next = clew_maze_neighbour (maze, cell, direction);
  const ClewDirection back = clew_maze_way_back (maze, cell, direction);

  maze->cells[cell] |= 1 << direction;
  maze->cells[next] |= 1 << back;
}

void
clew_maze_carve (ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  g_return_if_fail (has_neighbour (maze, cell, direction));

  open_side (maze, cell, direction);
}

static void
close_side (ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  const ClewCell next = clew_maze_neighbour (maze, cell, direction);
  const ClewDirection back = clew_maze_way_back (maze, cell, direction);

  maze->cells[cell] ^= 1 << direction;
  maze->cells[next] ^= 1 << back;
}

static void
close_tunnel_under (ClewMaze *maze, ClewCell cell)
{
  if (!clew_maze_is_bridge (maze, cell))
    return;

  const ClewDirection flank = clew_maze_is_open (maze, cell, CLEW_NORTH) ? CLEW_EAST : CLEW_NORTH;

  close_side (maze, clew_maze_neighbour (maze, cell, flank), clew_direction_opposite (flank));
}

void
clew_maze_build_wall (ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  if (!clew_maze_is_open (maze, cell, direction))
    return;

  if (maze->shape == CLEW_SHAPE_WEAVE)
    {
      close_tunnel_under (maze, cell);
      close_tunnel_under (maze, clew_maze_neighbour (maze, cell, direction));
    }
  close_side (maze, cell, direction);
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

gboolean
clew_maze_can_open (const ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  if (!clew_maze_has_neighbour (maze, cell, direction) || !joins_neighbour (maze, cell, direction))
    return FALSE;
  return clew_maze_is_open (maze, cell, direction) ||
         !(clew_maze_is_bridge (maze, cell) ||
           clew_maze_is_bridge (maze, clew_maze_neighbour (maze, cell, direction)));
}

void
clew_maze_lay_tile (ClewMaze *maze, ClewCell cell, ClewTerrain terrain)
{
  const gboolean keeps_walls = clew_terrains_join (clew_maze_terrain (maze, cell), terrain);

  clew_maze_set_terrain (maze, cell, terrain);
  for (ClewDirection side = 0; side < clew_maze_n_sides (maze) && !keeps_walls; side++)
    if (clew_maze_can_open (maze, cell, side))
      clew_maze_carve (maze, cell, side);
    else
      clew_maze_build_wall (maze, cell, side);
}

static void
open_all_sides (ClewMaze *maze)
{
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
      if (clew_maze_can_open (maze, cell, side))
        clew_maze_carve (maze, cell, side);
}

void
clew_maze_connect_tiles (ClewMaze *maze)
{
  ClewCell cell = 0;

  if (!clew_maze_is_square (maze))
    {
      open_all_sides (maze);
      return;
    }

  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < maze->width; x++, cell++)
      {
        if (x > 0 && joins_neighbour (maze, cell, CLEW_WEST))
          open_side (maze, cell, CLEW_WEST);
        if (y > 0 && joins_neighbour (maze, cell, CLEW_NORTH))
          open_side (maze, cell, CLEW_NORTH);
      }
}

void
clew_maze_clear_goals (ClewMaze *maze)
{
  for (guint i = 0; i < maze->goals->len; i++)
    maze->goal_bits[clew_route_get (maze->goals, i) / 8] = 0;
  g_array_set_size (maze->goals, 0);
}

void
clew_maze_add_goal (ClewMaze *maze, ClewCell cell)
{
  if (clew_maze_is_goal (maze, cell))
    return;

  maze->goal_bits[cell / 8] |= 1 << cell % 8;
  g_array_append_val (maze->goals, cell);
}

ClewDirection
clew_maze_direction_between (const ClewMaze *maze, ClewCell from, ClewCell to)
{
  for (ClewDirection direction = 0; direction < clew_maze_n_sides (maze); direction++)
    if (clew_maze_neighbour (maze, from, direction) == to &&
        clew_maze_has_neighbour (maze, from, direction))
      return direction;
  return CLEW_NO_DIRECTION;
}

ClewDirection
clew_maze_follow_corridor (const ClewMaze *maze, ClewCell from, ClewDirection side)
{
  const ClewCell cell = clew_maze_neighbour (maze, from, side);
  const guint ways_on =
    clew_maze_sides (maze, cell) & ~(1U << clew_maze_way_back (maze, from, side));

  if (__builtin_popcount (ways_on) != 1 || clew_maze_is_goal (maze, cell))
    return CLEW_NO_DIRECTION;
  return g_bit_nth_lsf (ways_on, -1);
}

GArray *
clew_route_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (ClewCell));
}
