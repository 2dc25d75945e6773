/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which cells of a maze hang together. Readers weigh their guesses by it. */

#pragma once

#include "clew-maze.h"

/* A byte for each of @n_cells, all zero. */
GByteArray *clew_cell_bytes_new (guint n_cells);

typedef struct
{
  guint size;
  ClewCell origin;
  ClewCell farthest; /* from the origin, in a straight line */
} ClewRegion;

typedef struct
{
  guint n_regions;
  guint n_cells;      /* in all of them */
  ClewRegion largest; /* of size 0 if there is none */
} ClewRegions;

/* Of the cells whose terrain is no worse than @worst. */
ClewRegions clew_maze_find_regions (const ClewMaze *maze, ClewTerrain worst);
ClewRegion clew_maze_find_region (const ClewMaze *maze, ClewCell origin);

gboolean clew_maze_joins (const ClewMaze *maze, ClewCell a, ClewCell b);
gboolean clew_maze_reaches_goal (const ClewMaze *maze);

/* Whether the cells that are set in @drawn, with the maze's ends, make one line from a tip to a
 * tip. A line that passes close to itself still counts. */
gboolean clew_maze_find_tips (const ClewMaze *maze, const guint8 *drawn, ClewCell tips[2]);
