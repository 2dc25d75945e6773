/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prim's algorithm, simplified: keep the cells that border the maze as a frontier, and join a
 * random one of them to a random neighbour that is inside. */

#include "clew-carver.h"

typedef enum
{
  OUTSIDE,
  FRONTIER,
  INSIDE,
} Place;

/* Takes @cell in and puts its neighbours on the frontier. Returns its sides that face inside. */
static guint
take_in (const ClewMaze *maze, ClewCell cell, guint8 *places, GArray *frontier, ClewTrace *trace)
{
  const guint inner = clew_inner_sides (maze, cell);
  guint inward = 0;

  places[cell] = INSIDE;
  for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
    {
      const ClewCell next = clew_maze_neighbour (maze, cell, side);

      if ((inner >> side & 1) == 0)
        continue;
      if (places[next] == INSIDE)
        inward |= 1 << side;
      if (places[next] == OUTSIDE)
        {
          places[next] = FRONTIER;
          g_array_append_val (frontier, next);
          clew_trace_add (trace, CLEW_EVENT_DISCOVER, next, side);
        }
    }
  return inward;
}

void
clew_carve_prim (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  g_autofree guint8 *places = g_new0 (guint8, clew_maze_n_cells (maze));
  g_autoptr (GArray) frontier = clew_route_new ();
  const ClewCell first = clew_pick_cell (maze, random);

  clew_trace_add (trace, CLEW_EVENT_VISIT, first, CLEW_NO_DIRECTION);
  take_in (maze, first, places, frontier, trace);
  while (frontier->len > 0 && !clew_trace_is_stopped (trace))
    {
      const guint index = clew_random_below (random, frontier->len);
      const ClewCell cell = clew_route_get (frontier, index);

      g_array_remove_index_fast (frontier, index);
      const ClewDirection side =
        clew_pick_side (take_in (maze, cell, places, frontier, trace), random);
      clew_dig (maze, clew_maze_neighbour (maze, cell, side), clew_maze_way_back (maze, cell, side),
                trace);
    }
}
