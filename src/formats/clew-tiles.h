/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tile maps: mazes whose walls are whole cells. */

#pragma once

#include "clew-maze.h"

/* Whether terrain alone decides which sides are open. */
gboolean clew_maze_is_tiled (const ClewMaze *maze);

/* A copy of a tile map, or else a map of 2W+1 by 2H+1 tiles of floor and solid, with one for each
 * cell, wall and post. Fails if that is past the size limit. */
ClewMaze *clew_maze_to_tiles (const ClewMaze *maze, GError **error);

/* A line for each row, with the letter in @letters that each tile's terrain indexes. */
void clew_tiles_append_rows (const ClewMaze *tiles, const char *letters, GString *text);
