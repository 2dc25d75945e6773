/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a straight run of jump point search must stop, as one bit a cell for each heading, so that
 * a run crosses 64 cells at a time. */

#pragma once

#include "clew-guide.h"

#define CLEW_JUMP_WORD_BITS 64

typedef struct
{
  guint64 stops;
  guint64 jump_points; /* the stops that are more than a wall ahead */
} ClewJumpWord;

typedef struct
{
  const ClewMaze *maze;
  ClewJumpWord *words[CLEW_N_DIRECTIONS];
} ClewJumpTable;

typedef struct
{
  guint steps;
  gboolean finds_jump_point;
} ClewRun;

/* @maze must outlive it. */
ClewJumpTable *clew_jump_table_new (const ClewMaze *maze);
void clew_jump_table_free (ClewJumpTable *table);

/* The cells of a run are neighbours: row by row for east and west, else column by column. */
static inline guint
clew_jump_table_bit (const ClewMaze *maze, ClewGridPoint point, ClewDirection heading)
{
  return heading == CLEW_EAST || heading == CLEW_WEST ? point.y * maze->width + point.x
                                                      : point.x * maze->height + point.y;
}

/* From @from, whose side @heading is open, to the first cell that faces a wall, is one of the
 * maze's goals or has a forced turning. Every run ends at a wall, so it needs no bounds. */
static inline ClewRun
clew_jump_table_run (const ClewJumpTable *table, ClewGridPoint from, ClewDirection heading)
{
  const gboolean forward = heading == CLEW_EAST || heading == CLEW_SOUTH;
  const int origin = clew_jump_table_bit (table->maze, from, heading);
  const guint first = forward ? origin + 1 : origin - 1;
  const guint place = first % CLEW_JUMP_WORD_BITS;
  const ClewJumpWord *word = &table->words[heading][first / CLEW_JUMP_WORD_BITS];
  guint64 stops = word->stops & (forward ? G_MAXUINT64 << place
                                         : G_MAXUINT64 >> (CLEW_JUMP_WORD_BITS - 1 - place));

  for (; stops == 0; stops = word->stops)
    word += forward ? 1 : -1;

  const int bit =
    forward ? __builtin_ctzll (stops) : CLEW_JUMP_WORD_BITS - 1 - __builtin_clzll (stops);
  const int stop = (word - table->words[heading]) * CLEW_JUMP_WORD_BITS + bit;

  return (ClewRun){ abs (stop - origin), word->jump_points >> bit & 1 };
}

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
