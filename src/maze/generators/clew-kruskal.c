/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Kruskal's algorithm: take the walls in random order, and remove each one that stands between
 * cells that are not yet connected. */

#include "clew-carver.h"

/* A wall is numbered 2 * cell if it is east of the cell, and one more if it is south of it. */
static GArray *
list_inner_walls (const ClewMaze *maze)
{
  GArray *walls = g_array_sized_new (FALSE, FALSE, sizeof (guint32), 2 * clew_maze_n_cells (maze));

  for (guint32 wall = 0; wall < 2 * clew_maze_n_cells (maze); wall++)
    if (clew_maze_has_neighbour (maze, wall / 2, CLEW_EAST + wall % 2))
      g_array_append_val (walls, wall);
  return walls;
}

void
clew_carve_kruskal (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  g_autofree guint32 *sets = clew_sets_new (clew_maze_n_cells (maze));
  g_autoptr (GArray) walls = list_inner_walls (maze);

  while (walls->len > 0 && !clew_trace_is_stopped (trace))
    {
      const guint index = clew_random_below (random, walls->len);
      const guint32 wall = g_array_index (walls, guint32, index);
      const ClewCell cell = wall / 2;
      const ClewDirection side = CLEW_EAST + wall % 2;

      g_array_remove_index_fast (walls, index);
      if (clew_sets_join (sets, cell, clew_maze_neighbour (maze, cell, side)))
        clew_dig (maze, cell, side, trace);
    }
}
