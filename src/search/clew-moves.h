/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The moves from a cell, and what they cost. */

#pragma once

#include "clew-maze.h"

#include <math.h>

/* The sides of a cell are moves. Squares also have diagonals: diagonal N lies between side N and
 * the next one. */
typedef guint ClewMove;
#define CLEW_FIRST_DIAGONAL 4
#define CLEW_N_MOVES 8

/* Bit N stands for move N. */
typedef guint ClewMoveSet;
#define CLEW_STRAIGHT_MOVES 0x0fU
#define CLEW_EVERY_MOVE 0xffU

/* Costs are fixed-point numbers, so that sums are exact and equal routes tie whatever the order of
 * their steps. At this scale a whole number happens to be within 1e-11 of √2. */
typedef guint64 ClewCost;
#define CLEW_COST_STRAIGHT ((ClewCost) 1 << 29)
#define CLEW_COST_DIAGONAL ((ClewCost) 759250125)
#define CLEW_NO_COST G_MAXUINT64

/* CLEW_NO_COST is NAN. */
static inline double
clew_cost_to_number (ClewCost cost)
{
  return cost != CLEW_NO_COST ? (double) cost / CLEW_COST_STRAIGHT : NAN;
}

static inline ClewDirection
clew_direction_right (ClewDirection direction)
{
  return (direction + 1) % CLEW_N_DIRECTIONS;
}

static inline ClewDirection
clew_direction_left (ClewDirection direction)
{
  return (direction + 3) % CLEW_N_DIRECTIONS;
}

static inline gboolean
clew_move_is_diagonal (ClewMove move)
{
  return move >= CLEW_FIRST_DIAGONAL;
}

static inline ClewMove
clew_move_opposite (ClewMove move)
{
  return move ^ 2;
}

static inline int
clew_move_dx (ClewMove move)
{
  static const int dx[CLEW_N_MOVES] = { 0, 1, 0, -1, 1, 1, -1, -1 };

  return dx[move];
}

static inline int
clew_move_dy (ClewMove move)
{
  static const int dy[CLEW_N_MOVES] = { -1, 0, 1, 0, -1, 1, 1, -1 };

  return dy[move];
}

static inline int
clew_move_offset (const ClewMaze *maze, ClewMove move)
{
  return clew_move_dy (move) * maze->width + clew_move_dx (move);
}

static inline ClewCell
clew_maze_move (const ClewMaze *maze, ClewCell cell, ClewMove move)
{
  return clew_maze_is_square (maze) ? cell + clew_move_offset (maze, move)
                                    : clew_maze_shaped_neighbour (maze, cell, move);
}

/* On a plain floor of squares. */
static inline ClewCost
clew_move_length (ClewMove move)
{
  return clew_move_is_diagonal (move) ? CLEW_COST_DIAGONAL : CLEW_COST_STRAIGHT;
}

/* Of the @move from @cell, paying for the terrain of @entered. */
static inline ClewCost
clew_maze_move_cost (const ClewMaze *maze, ClewCell cell, ClewMove move, ClewCell entered)
{
  if (clew_maze_is_square (maze))
    return clew_move_length (move) * clew_maze_entry_cost (maze, entered);
  return CLEW_COST_STRAIGHT * (clew_maze_entry_cost (maze, entered) +
                               clew_maze_is_tunnel (maze, cell, move) * CLEW_TUNNEL_TOLL);
}

/* The length of the shortest way over open floor, with diagonals. */
static inline ClewCost
clew_octile_length (guint dx, guint dy)
{
  return MAX (dx, dy) * CLEW_COST_STRAIGHT +
         MIN (dx, dy) * (CLEW_COST_DIAGONAL - CLEW_COST_STRAIGHT);
}

/* Removes the lowest move from @moves, which must not be empty, and returns it. */
static inline ClewMove
clew_moves_take (ClewMoveSet *moves)
{
  const ClewMove move = __builtin_ctz (*moves);

  *moves &= *moves - 1;
  return move;
}

/* Whether both L-shaped ways are open to the cell that lies @a and then @b from @cell. */
static inline gboolean
clew_maze_is_corner_open (const ClewMaze *maze, ClewCell cell, ClewDirection a, ClewDirection b)
{
  return clew_maze_is_open (maze, cell, a) && clew_maze_is_open (maze, cell, b) &&
         clew_maze_is_open (maze, clew_maze_neighbour (maze, cell, a), b) &&
         clew_maze_is_open (maze, clew_maze_neighbour (maze, cell, b), a);
}

static inline ClewMoveSet
clew_maze_open_moves (const ClewMaze *maze, ClewCell cell, gboolean diagonal)
{
  ClewMoveSet moves = clew_maze_sides (maze, cell);

  for (ClewDirection side = 0; diagonal && clew_maze_is_square (maze) && side < CLEW_N_DIRECTIONS;
       side++)
    if (clew_maze_is_corner_open (maze, cell, side, clew_direction_right (side)))
      moves |= 1U << (CLEW_FIRST_DIAGONAL + side);
  return moves;
}
