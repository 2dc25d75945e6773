/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a straight run of jump point search must stop, as one bit a cell for each heading, so that
 * a run crosses 64 cells at a time. */

#pragma once

#include "clew-guide.h"

typedef struct _ClewJumpTable ClewJumpTable;

/* @maze must outlive it. */
ClewJumpTable *clew_jump_table_new (const ClewMaze *maze);
void clew_jump_table_free (ClewJumpTable *table);

/* The steps from @from, whose side @heading is open, to the first cell that faces a wall, is one of
 * the maze's goals or has a forced turning. */
guint clew_jump_table_run (const ClewJumpTable *table, ClewPoint from, ClewDirection heading);

/* Whether a run that enters @cell with @heading must think of turning to @side: the turning is
 * open, and could not have been taken a step earlier. */
static inline gboolean
clew_is_forced_turning (const ClewMaze *maze,
                        ClewCell cell,
                        ClewDirection heading,
                        ClewDirection side)
{
  return clew_maze_is_open (maze, cell, side) &&
         !clew_maze_is_corner_open (maze, cell, side, clew_direction_opposite (heading));
}

static inline gboolean
clew_is_jump_point (const ClewMaze *maze, ClewCell cell, ClewDirection heading)
{
  return clew_maze_is_goal (maze, cell) ||
         clew_is_forced_turning (maze, cell, heading, clew_direction_left (heading)) ||
         clew_is_forced_turning (maze, cell, heading, clew_direction_right (heading));
}
