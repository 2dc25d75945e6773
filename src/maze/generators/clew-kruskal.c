/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Kruskal's algorithm: take the walls in random order, and remove each one that stands between
 * cells that are not yet connected. A weave is given its crossings first. */

#include "clew-carver.h"

#define SIDE_BITS 3
#define CROSSING_PERCENT 45

/* Each once, as the earlier of its cells and the side. */
static guint32 *
list_inner_walls (const ClewMaze *maze, guint *n_walls)
{
  /* Two cells share each. */
  guint32 *walls = g_new (guint32, (gsize) clew_maze_n_cells (maze) * clew_maze_n_sides (maze) / 2);

  *n_walls = 0;
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (guint sides = clew_inner_sides (maze, cell); sides != 0; sides &= sides - 1)
      {
        const guint32 wall = cell << SIDE_BITS | __builtin_ctz (sides);

        if (clew_maze_neighbour (maze, cell, __builtin_ctz (sides)) > cell)
          walls[(*n_walls)++] = wall;
      }
  return walls;
}

/* It must make no loop. */
static gboolean
can_cross (const ClewMaze *maze, guint32 *sets, ClewCell cell)
{
  if (clew_maze_sides (maze, cell) != 0 || clew_inner_sides (maze, cell) != CLEW_SQUARE_SIDES)
    return FALSE;

  for (ClewDirection a = 0; a < CLEW_N_DIRECTIONS; a++)
    for (ClewDirection b = 0; b < a; b++)
      if (clew_sets_find (sets, clew_maze_neighbour (maze, cell, a)) ==
          clew_sets_find (sets, clew_maze_neighbour (maze, cell, b)))
        return FALSE;
  return TRUE;
}

static void
add_crossings (ClewMaze *maze, guint32 *sets, ClewRandom *random, ClewTrace *trace)
{
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (can_cross (maze, sets, cell) && clew_random_chance (random, CROSSING_PERCENT))
      {
        const ClewDirection over = clew_random_chance (random, 50) ? CLEW_NORTH : CLEW_EAST;
        const ClewDirection under = over == CLEW_NORTH ? CLEW_EAST : CLEW_NORTH;
        const ClewCell mouth = clew_maze_neighbour (maze, cell, clew_direction_opposite (under));

        clew_sets_join (sets, cell, clew_dig (maze, cell, over, trace));
        clew_sets_join (sets, cell, clew_dig (maze, cell, clew_direction_opposite (over), trace));
        clew_sets_join (sets, mouth, clew_dig_tunnel (maze, mouth, under, trace));
      }
}

void
clew_carve_kruskal (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  g_autofree guint32 *sets = clew_sets_new (clew_maze_n_cells (maze));

  if (maze->shape == CLEW_SHAPE_WEAVE)
    add_crossings (maze, sets, random, trace);

  guint n_walls;
  guint32 *walls = list_inner_walls (maze, &n_walls);

  while (n_walls > 0 && !clew_trace_is_stopped (trace))
    {
      const guint index = clew_random_below (random, n_walls);
      const guint32 wall = walls[index];
      const ClewCell cell = wall >> SIDE_BITS;
      const ClewDirection side = wall % (1 << SIDE_BITS);

      walls[index] = walls[--n_walls];
      if (clew_sets_join (sets, cell, clew_maze_neighbour (maze, cell, side)))
        clew_dig (maze, cell, side, trace);
    }
  g_free (walls);
}
