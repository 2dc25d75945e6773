/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes one piece of the floor that a mask leaves. */

#pragma once

#include "clew-maze.h"

/* Makes specks solid, and lays floor along the shortest ways between the other pieces. Returns how
 * many of those there were. Walls count for nothing. */
guint clew_maze_join_pieces (ClewMaze *maze);
