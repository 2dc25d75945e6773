/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Randomized depth-first search: dig into a random untouched neighbour, and when there is none,
 * step back the way you came. */

#include "clew-generator.h"

static ClewDirection
pick_untouched_neighbour (const ClewMaze *maze, ClewCell cell, ClewRandom *random)
{
  ClewDirection choices[CLEW_N_DIRECTIONS];
  guint n_choices = 0;

  for (ClewDirection direction = 0; direction < CLEW_N_DIRECTIONS; direction++)
    if (clew_maze_has_neighbour (maze, cell, direction) &&
        clew_maze_sides (maze, clew_maze_neighbour (maze, cell, direction)) == 0)
      choices[n_choices++] = direction;

  return n_choices > 0 ? choices[clew_random_below (random, n_choices)] : CLEW_NO_DIRECTION;
}

void
clew_carve_backtracker (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  g_autofree guint8 *ways_back = g_new (guint8, clew_maze_n_cells (maze));
  guint depth = 0;
  ClewCell cell = clew_random_below (random, clew_maze_n_cells (maze));

  clew_trace_add (trace, CLEW_EVENT_VISIT, cell, CLEW_NO_DIRECTION);
  while (!clew_trace_is_stopped (trace))
    {
      ClewDirection direction = pick_untouched_neighbour (maze, cell, random);

      if (direction != CLEW_NO_DIRECTION)
        {
          clew_maze_carve (maze, cell, direction);
          clew_trace_add (trace, CLEW_EVENT_CARVE, cell, direction);
          ways_back[depth++] = clew_direction_opposite (direction);
        }
      else if (depth > 0)
        {
          direction = ways_back[--depth];
          clew_trace_add (trace, CLEW_EVENT_BACKTRACK, cell, direction);
        }
      else
        {
          return;
        }
      cell = clew_maze_neighbour (maze, cell, direction);
    }
}
