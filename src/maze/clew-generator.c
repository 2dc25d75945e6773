/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-generator.h"

#include <glib/gi18n.h>

const ClewGenerator clew_generators[CLEW_N_GENERATORS] = {
  [CLEW_GENERATOR_BACKTRACKER] = {
    .id = "backtracker",
    .name = N_("Depth-First Carving"),
                .description = N_("Digs at random, and backs up whenever it is boxed in."),
                                   .carve = clew_carve_backtracker,
                },
    };

void
clew_add_loops (ClewMaze *maze, guint percent, ClewRandom *random, ClewTrace *trace)
{
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (ClewDirection side = CLEW_EAST; side <= CLEW_SOUTH; side++)
      if (!clew_maze_is_open (maze, cell, side) && clew_maze_has_neighbour (maze, cell, side) &&
          clew_random_chance (random, percent))
        {
          clew_maze_carve (maze, cell, side);
          clew_trace_add (trace, CLEW_EVENT_CARVE, cell, side);
        }
}
