/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Small mazes that are worth searching by hand. */

#pragma once

#include "clew-shape.h"

/* A maze with more cells than this is long work by hand. */
#define CLEW_PRACTICE_MAX_CELLS 100

/* What lies outside a circle or an outline does not count. */
gboolean clew_maze_suits_practice (const ClewMaze *maze);

/* A* with its own tie rule meets a tie in it, walks into a pocket, and lowers a waiting cell's g. A
 * pocket is a cell whose every way out leads away from the goal. One @seed gives one maze. */
ClewMaze *clew_practice_maze_new (ClewShapeId shape, guint32 seed);
