/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-jump-table.h"

#define WORD_BITS 64

struct _ClewJumpTable
{
  const ClewMaze *maze;
  guint64 *stops[CLEW_N_DIRECTIONS];
};

/* The cells of a run are next to each other: row by row for east and west, else column by column.
 */
static inline guint
bit_of (const ClewMaze *maze, ClewPoint point, ClewDirection heading)
{
  return heading == CLEW_EAST || heading == CLEW_WEST ? point.y * maze->width + point.x
                                                      : point.x * maze->height + point.y;
}

static void
note_stops (ClewJumpTable *table, ClewPoint point)
{
  const ClewMaze *maze = table->maze;
  const ClewCell cell = clew_maze_cell (maze, point.x, point.y);

  for (ClewDirection heading = 0; heading < CLEW_N_DIRECTIONS; heading++)
    if (clew_maze_is_open (maze, cell, clew_direction_opposite (heading)) &&
        (!clew_maze_is_open (maze, cell, heading) || clew_is_jump_point (maze, cell, heading)))
      {
        const guint bit = bit_of (maze, point, heading);

        table->stops[heading][bit / WORD_BITS] |= (guint64) 1 << bit % WORD_BITS;
      }
}

ClewJumpTable *
clew_jump_table_new (const ClewMaze *maze)
{
  ClewJumpTable *table = g_new0 (ClewJumpTable, 1);

  table->maze = maze;
  for (ClewDirection heading = 0; heading < CLEW_N_DIRECTIONS; heading++)
    table->stops[heading] = g_new0 (guint64, clew_maze_n_cells (maze) / WORD_BITS + 1);
  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < maze->width; x++)
      note_stops (table, (ClewPoint){ x, y });
  return table;
}

void
clew_jump_table_free (ClewJumpTable *table)
{
  for (ClewDirection heading = 0; heading < CLEW_N_DIRECTIONS; heading++)
    g_free (table->stops[heading]);
  g_free (table);
}

/* Every run ends at a wall, so these two need no bounds. */
static guint
first_set_from (const guint64 *words, guint bit)
{
  guint index = bit / WORD_BITS;
  guint64 word = words[index] & (G_MAXUINT64 << bit % WORD_BITS);

  while (word == 0)
    word = words[++index];
  return index * WORD_BITS + __builtin_ctzll (word);
}

static guint
last_set_up_to (const guint64 *words, guint bit)
{
  guint index = bit / WORD_BITS;
  guint64 word = words[index] & (G_MAXUINT64 >> (WORD_BITS - 1 - bit % WORD_BITS));

  while (word == 0)
    word = words[--index];
  return index * WORD_BITS + WORD_BITS - 1 - __builtin_clzll (word);
}

guint
clew_jump_table_run (const ClewJumpTable *table, ClewPoint from, ClewDirection heading)
{
  const guint bit = bit_of (table->maze, from, heading);

  if (heading == CLEW_EAST || heading == CLEW_SOUTH)
    return first_set_from (table->stops[heading], bit + 1) - bit;
  return bit - last_set_up_to (table->stops[heading], bit - 1);
}
