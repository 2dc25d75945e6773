/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What jump point search would otherwise find out step by step. A byte a cell says which diagonals
 * are open and which runs lead to a jump point. A bit a cell for each heading says where a run must
 * stop, so that it crosses 64 cells at a time. */

#pragma once

#include "clew-guide.h"

#define CLEW_JUMP_WORD_BITS 64

typedef struct
{
  const ClewMaze *maze;
  guint8 *outlooks; /* a ClewMoveSet a cell: the runs that find a jump point, and open diagonals */
  guint64 *stops[CLEW_N_DIRECTIONS];
} ClewJumpTable;

typedef struct
{
  guint steps;
  gboolean finds_jump_point;
} ClewSweep;

/* @maze must outlive it. */
ClewJumpTable *clew_jump_table_new (const ClewMaze *maze);
void clew_jump_table_free (ClewJumpTable *table);

static inline ClewMoveSet
clew_jump_table_open_moves (const ClewJumpTable *table, ClewCell cell)
{
  return clew_maze_sides (table->maze, cell) | (table->outlooks[cell] & ~CLEW_STRAIGHT_MOVES);
}

/* Whether any of the @runs from @cell comes to a forced turning or one of the maze's goals. */
static inline gboolean
clew_jump_table_finds_jump_point (const ClewJumpTable *table, ClewCell cell, ClewMoveSet runs)
{
  return (table->outlooks[cell] & runs) != 0;
}

/* The cells of a run are neighbours: row by row for east and west, else column by column. Each row
 * or column begins at a multiple of eight. */
static inline guint
clew_jump_table_bit (const ClewMaze *maze, ClewGridPoint point, ClewDirection heading)
{
  return heading == CLEW_EAST || heading == CLEW_WEST
           ? point.y * ((maze->width + 7) & ~7) + point.x
           : point.x * ((maze->height + 7) & ~7) + point.y;
}

/* The steps from @from, whose side @heading is open, to the first cell that faces a wall, is one of
 * the maze's goals or has a forced turning. Every run ends at a wall, so it needs no bounds. */
static inline guint
clew_jump_table_measure_run (const ClewJumpTable *table, ClewGridPoint from, ClewDirection heading)
{
  const gboolean forward = heading == CLEW_EAST || heading == CLEW_SOUTH;
  const int origin = clew_jump_table_bit (table->maze, from, heading);
  const guint first = forward ? origin + 1 : origin - 1;
  const guint place = first % CLEW_JUMP_WORD_BITS;
  const guint64 *word = &table->stops[heading][first / CLEW_JUMP_WORD_BITS];
  guint64 stops =
    *word & (forward ? G_MAXUINT64 << place : G_MAXUINT64 >> (CLEW_JUMP_WORD_BITS - 1 - place));

  for (; stops == 0; stops = *word)
    word += forward ? 1 : -1;

  const int bit =
    forward ? __builtin_ctzll (stops) : CLEW_JUMP_WORD_BITS - 1 - __builtin_clzll (stops);
  const int stop = (word - table->stops[heading]) * CLEW_JUMP_WORD_BITS + bit;

  return abs (stop - origin);
}

/* From @cell, where @move is open, to the first cell from which one of the @runs finds a jump point
 * or @move is closed, or that is one of the maze's goals if it @seeks_goals. */
static inline ClewSweep
clew_jump_table_sweep (const ClewJumpTable *table,
                       ClewCell cell,
                       ClewMove move,
                       ClewMoveSet runs,
                       gboolean seeks_goals)
{
  const int offset = clew_move_offset (table->maze, move);
  const ClewMoveSet onward = 1U << move;
  guint steps = 0;

  /* The usual case needs only one look at each cell. */
  if (clew_move_is_diagonal (move) && !seeks_goals)
    {
      do
        {
          cell += offset;
          steps++;
        }
      while ((table->outlooks[cell] & (onward | runs)) == onward);
      return (ClewSweep){ steps, clew_jump_table_finds_jump_point (table, cell, runs) };
    }

  do
    {
      cell += offset;
      steps++;
      if (clew_jump_table_finds_jump_point (table, cell, runs) ||
          (seeks_goals && clew_maze_is_goal (table->maze, cell)))
        return (ClewSweep){ steps, TRUE };
    }
  while (clew_jump_table_open_moves (table, cell) & onward);
  return (ClewSweep){ steps, FALSE };
}

/* The diagonal between two sides that are at right angles. */
static inline ClewMove
clew_diagonal_between (ClewDirection a, ClewDirection b)
{
  return CLEW_FIRST_DIAGONAL + (b == clew_direction_right (a) ? a : b);
}
