/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Wilson's algorithm: from each cell outside the maze, walk at random until the walk meets the
 * maze, erasing every loop that it makes, and dig what is left. All mazes are equally likely. */

#include "clew-carver.h"

/* A cell on the walk holds the side by which the walk came into it. */
enum
{
  WALK_START = CLEW_NO_DIRECTION,
  OUTSIDE,
  INSIDE,
};

static ClewCell
erase_last_step (const ClewMaze *maze, guint8 *states, ClewCell cell, ClewTrace *trace)
{
  const ClewDirection back = states[cell];

  states[cell] = OUTSIDE;
  clew_trace_add (trace, CLEW_EVENT_BACKTRACK, cell, back);
  return clew_maze_neighbour (maze, cell, back);
}

/* Digs from the maze along the walk, which ends at @cell with a step in direction @last. */
static void
dig_walk (ClewMaze *maze, guint8 *states, ClewCell cell, ClewDirection last, ClewTrace *trace)
{
  ClewDirection back = clew_maze_way_back (maze, cell, last);

  cell = clew_maze_neighbour (maze, cell, last);
  while (back != CLEW_NO_DIRECTION)
    {
      cell = clew_dig (maze, cell, back, trace);
      back = states[cell];
      states[cell] = INSIDE;
    }
}

static void
walk_to_maze (ClewMaze *maze, guint8 *states, ClewCell cell, ClewRandom *random, ClewTrace *trace)
{
  states[cell] = WALK_START;
  while (!clew_trace_is_stopped (trace))
    {
      const ClewDirection side = clew_pick_side (clew_inner_sides (maze, cell), random);
      const ClewCell next = clew_maze_neighbour (maze, cell, side);

      clew_trace_add (trace, CLEW_EVENT_WANDER, cell, CLEW_NO_DIRECTION);
      if (states[next] == INSIDE)
        {
          dig_walk (maze, states, cell, side, trace);
          return;
        }
      if (states[next] == OUTSIDE)
        {
          states[next] = clew_maze_way_back (maze, cell, side);
          cell = next;
        }
      while (cell != next)
        cell = erase_last_step (maze, states, cell, trace);
    }
}

void
clew_carve_wilson (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  const guint n_cells = clew_maze_n_cells (maze);
  guint8 *states = g_malloc (n_cells);
  /* Any cell would do. The middle one is the quickest to find. */
  ClewCell first = clew_maze_cell (maze, maze->width / 2, maze->height / 2);

  while (clew_maze_is_solid (maze, first))
    first = (first + 1) % n_cells;
  memset (states, OUTSIDE, n_cells);
  states[first] = INSIDE;
  clew_trace_add (trace, CLEW_EVENT_VISIT, first, CLEW_NO_DIRECTION);
  for (ClewCell cell = 0; cell < n_cells && !clew_trace_is_stopped (trace); cell++)
    if (states[cell] == OUTSIDE && !clew_maze_is_solid (maze, cell))
      walk_to_maze (maze, states, cell, random, trace);
  g_free (states);
}
