/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A maze as a post-and-wall drawing, the text format of micromouse contests. */

#pragma once

#include "clew-maze.h"

/* 2H+1 lines of 4W+1 characters, each ending in a newline. Terrain is not drawn. */
GString *clew_maze_write_text (const ClewMaze *maze);

/* Where the three characters inside @cell begin in that text, for writing on it. */
gsize clew_maze_text_offset (const ClewMaze *maze, ClewCell cell);
