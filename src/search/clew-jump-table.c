/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-jump-table.h"

static gboolean
is_jump_point (const ClewMaze *maze, ClewCell cell, ClewDirection heading)
{
  return clew_maze_is_goal (maze, cell) ||
         clew_is_forced_turning (maze, cell, heading, clew_direction_left (heading)) ||
         clew_is_forced_turning (maze, cell, heading, clew_direction_right (heading));
}

static void
note_stops (ClewJumpTable *table, ClewGridPoint point)
{
  const ClewMaze *maze = table->maze;
  const ClewCell cell = clew_maze_cell (maze, point.x, point.y);

  for (ClewDirection heading = 0; heading < CLEW_N_DIRECTIONS; heading++)
    if (clew_maze_is_open (maze, cell, clew_direction_opposite (heading)))
      {
        const guint bit = clew_jump_table_bit (maze, point, heading);
        const guint64 jump_point = is_jump_point (maze, cell, heading);
        ClewJumpWord *word = &table->words[heading][bit / CLEW_JUMP_WORD_BITS];

        word->jump_points |= jump_point << bit % CLEW_JUMP_WORD_BITS;
        word->stops |= (jump_point | !clew_maze_is_open (maze, cell, heading))
                       << bit % CLEW_JUMP_WORD_BITS;
      }
}

ClewJumpTable *
clew_jump_table_new (const ClewMaze *maze)
{
  ClewJumpTable *table = g_new0 (ClewJumpTable, 1);

  table->maze = maze;
  for (ClewDirection heading = 0; heading < CLEW_N_DIRECTIONS; heading++)
    table->words[heading] =
      g_new0 (ClewJumpWord, clew_maze_n_cells (maze) / CLEW_JUMP_WORD_BITS + 1);
  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < maze->width; x++)
      note_stops (table, (ClewGridPoint){ x, y });
  return table;
}

void
clew_jump_table_free (ClewJumpTable *table)
{
  for (ClewDirection heading = 0; heading < CLEW_N_DIRECTIONS; heading++)
    g_free (table->words[heading]);
  g_free (table);
}
