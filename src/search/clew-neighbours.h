/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How solvers visit the neighbours of a cell: north, east, south, west and then, if the query
 * allows them, the diagonals clockwise from north-east. Other shapes go by their sides, clockwise.
 *
 *   CLEW_FOR_EACH_NEIGHBOUR (next, search, cell, CLEW_EVERY_MOVE, CLEW_NEIGHBOURS_NEW)
 *     clew_search_discover (search, next.cell, next.back);
 *
 * The tricks that make this quick are here, so that no solver needs any. */

#pragma once

#include "clew-search.h"

/* Each is the note that rules a neighbour out. */
typedef enum
{
  CLEW_NEIGHBOURS_ALL = 0,
  CLEW_NEIGHBOURS_NEW = CLEW_NOTE_SEEN,
  CLEW_NEIGHBOURS_UNVISITED = CLEW_NOTE_VISITED,
} ClewNeighbourFilter;

typedef struct
{
  ClewCell cell;
  ClewMove move; /* that leads to it */
  ClewMove back; /* that leads from it */

  /*< private >*/
  const ClewSearch *search;
  ClewCell origin;
  ClewMoveSet moves_left;
} ClewNeighbour;

/* In a maze, looking at every side, even a closed one, is quicker than a branch for each that the
 * processor would have to guess. */
G_ALWAYS_INLINE static inline ClewMoveSet
clew_search_filter_moves (const ClewSearch *search,
                          ClewCell cell,
                          ClewMoveSet moves,
                          ClewNeighbourFilter filter)
{
  const guint8 *note = &search->notes[cell];
  const gssize width = search->offsets[CLEW_SOUTH];
  const gssize straight[] = { -width, 1, width, -1 };
  const gssize slanting[] = { 1 - width, 1 + width, width - 1, -width - 1 };
  ClewMoveSet barred = 0;

  if (filter == CLEW_NEIGHBOURS_ALL)
    return moves;

  if (!clew_maze_is_square (search->maze))
    {
      for (ClewMoveSet left = moves; left != 0;)
        {
          const ClewMove move = clew_moves_take (&left);

          if (search->notes[clew_search_neighbour (search, cell, move)] & filter)
            moves ^= 1U << move;
        }
      return moves;
    }

  /* On open ground a wave is so regular that it guesses right, and need not wait for the notes. The
   * empty asm keeps the compiler from turning the branches back into arithmetic. */
  if (filter == CLEW_NEIGHBOURS_NEW && G_UNLIKELY (moves == CLEW_STRAIGHT_MOVES))
    {
      ClewMoveSet kept = 0;

#pragma GCC unroll 4
      for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
        if (note[straight[side]] == 0)
          {
            kept |= 1U << side;
            __asm__("");
          }
      return kept;
    }

#pragma GCC unroll 4
  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    barred |= (note[straight[side]] & filter) << side;
  if (moves > CLEW_STRAIGHT_MOVES)
    for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
      barred |= (note[slanting[side]] & filter) << (CLEW_FIRST_DIAGONAL + side);
  return moves & ~(barred / filter);
}

/* Stands before the first of the neighbours that one of @moves leads to and that pass @filter. */
G_ALWAYS_INLINE static inline ClewNeighbour
clew_search_neighbours (const ClewSearch *search,
                        ClewCell cell,
                        ClewMoveSet moves,
                        ClewNeighbourFilter filter)
{
  const gboolean diagonal = moves > CLEW_STRAIGHT_MOVES && search->options.diagonal;
  const gboolean takes_every_side =
    !clew_maze_is_square (search->maze) && moves == CLEW_STRAIGHT_MOVES;
  const ClewMoveSet open = (takes_every_side ? CLEW_EVERY_MOVE : moves) &
                           clew_maze_open_moves (search->maze, cell, diagonal);

  return (ClewNeighbour){
    .search = search,
    .origin = cell,
    .moves_left = clew_search_filter_moves (search, cell, open, filter),
  };
}

/* Goes on to the next neighbour, if there is one. */
G_ALWAYS_INLINE static inline gboolean
clew_neighbour_advance (ClewNeighbour *next)
{
  if (next->moves_left == 0)
    return FALSE;

  next->move = clew_moves_take (&next->moves_left);
  next->cell = clew_search_neighbour (next->search, next->origin, next->move);
  next->back = clew_maze_way_back (next->search->maze, next->origin, next->move);
  return TRUE;
}

/* Of the move to @next, if it pays for the terrain of @entered. */
G_ALWAYS_INLINE static inline ClewCost
clew_neighbour_cost (const ClewNeighbour *next, ClewCell entered)
{
  return clew_maze_move_cost (next->search->maze, next->origin, next->move, entered);
}

#define CLEW_FOR_EACH_NEIGHBOUR(next, search, cell, moves, filter)                                 \
  for (ClewNeighbour next = clew_search_neighbours (search, cell, moves, filter);                  \
       clew_neighbour_advance (&(next));)
