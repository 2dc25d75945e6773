/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-tiles.h"

#include "clew-error.h"

#include <glib/gi18n.h>

gboolean
clew_maze_is_tiled (const ClewMaze *maze)
{
  g_autoptr (ClewMaze) tiled = clew_maze_copy (maze);

  clew_maze_connect_tiles (tiled);
  return memcmp (tiled->cells, maze->cells, clew_maze_n_cells (maze)) == 0;
}

static ClewCell
tile_of (const ClewMaze *tiles, const ClewMaze *maze, ClewCell cell)
{
  return clew_maze_cell (tiles, 2 * clew_maze_x (maze, cell) + 1, 2 * clew_maze_y (maze, cell) + 1);
}

ClewMaze *
clew_maze_to_tiles (const ClewMaze *maze, GError **error)
{
  const int max_side = (CLEW_MAZE_MAX_SIDE - 1) / 2;

  if (clew_maze_is_tiled (maze))
    return clew_maze_copy (maze);
  if (MAX (maze->width, maze->height) > max_side)
    {
      g_set_error (
        error, CLEW_ERROR, CLEW_ERROR_INVALID,
        _ ("In this format walls are whole tiles, so the maze can be at most %d cells a side."),
        max_side);
      return NULL;
    }

  ClewMaze *tiles = clew_maze_new (2 * maze->width + 1, 2 * maze->height + 1);

  memset (tiles->cells, CLEW_TERRAIN_SOLID << CLEW_CELL_TERRAIN_SHIFT, clew_maze_n_cells (tiles));
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      const ClewCell tile = tile_of (tiles, maze, cell);

      if (clew_maze_terrain (maze, cell) != CLEW_TERRAIN_SOLID)
        clew_maze_set_terrain (tiles, tile, CLEW_TERRAIN_FLOOR);
      for (ClewDirection side = CLEW_EAST; side <= CLEW_SOUTH; side++)
        if (clew_maze_is_open (maze, cell, side))
          clew_maze_set_terrain (tiles, clew_maze_neighbour (tiles, tile, side),
                                 CLEW_TERRAIN_FLOOR);
    }
  clew_maze_connect_tiles (tiles);

  tiles->start = maze->start != CLEW_NO_CELL ? tile_of (tiles, maze, maze->start) : CLEW_NO_CELL;
  for (guint i = 0; i < maze->goals->len; i++)
    clew_maze_add_goal (tiles, tile_of (tiles, maze, clew_route_get (maze->goals, i)));
  return tiles;
}

void
clew_tiles_append_rows (const ClewMaze *tiles, const char *letters, GString *text)
{
  for (int y = 0; y < tiles->height; y++)
    {
      for (int x = 0; x < tiles->width; x++)
        g_string_append_c (text, letters[clew_maze_terrain (tiles, clew_maze_cell (tiles, x, y))]);
      g_string_append_c (text, '\n');
    }
}
