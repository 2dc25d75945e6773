/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-pieces.h"

#include "clew-carver.h"

/* A speck has fewer cells than the first, or the largest piece has this many times as many. */
#define LEAST_PIECE 3
#define SPECK_RATIO 200

static guint32 *
find_pieces (const ClewMaze *maze)
{
  guint32 *sets = clew_sets_new (clew_maze_n_cells (maze));

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
      if (clew_maze_can_open (maze, cell, side))
        clew_sets_join (sets, cell, clew_maze_neighbour (maze, cell, side));
  return sets;
}

/* Returns how many pieces are left. */
static guint
drop_specks (ClewMaze *maze, guint32 *sets)
{
  guint32 *sizes = g_new0 (guint32, clew_maze_n_cells (maze));
  guint32 largest = 0;
  guint n_pieces = 0;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      const guint32 size = ++sizes[clew_sets_find (sets, cell)];

      largest = MAX (largest, size);
    }
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (sizes[clew_sets_find (sets, cell)] < MAX (LEAST_PIECE, largest / SPECK_RATIO))
      clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_SOLID);
    else
      n_pieces += sizes[cell] > 0;
  g_free (sizes);
  return n_pieces;
}

static void
lay_way_home (ClewMaze *maze, const ClewCell *parents, ClewCell cell)
{
  for (; clew_maze_is_solid (maze, cell); cell = parents[cell])
    clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_FLOOR);
}

/* All pieces spread at once, breadth first, and are joined where they first touch. */
static void
join (ClewMaze *maze, guint32 *sets)
{
  ClewCell *parents = g_new (ClewCell, clew_maze_n_cells (maze));
  g_autoptr (GArray) queue = clew_route_new ();

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      parents[cell] = clew_maze_is_solid (maze, cell) ? CLEW_NO_CELL : cell;
      if (parents[cell] == cell)
        g_array_append_val (queue, cell);
    }

  for (guint head = 0; head < queue->len; head++)
    for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
      {
        const ClewCell cell = clew_route_get (queue, head);
        const ClewCell next = clew_maze_neighbour (maze, cell, side);

        if (!clew_maze_has_neighbour (maze, cell, side))
          continue;
        if (parents[next] == CLEW_NO_CELL)
          {
            parents[next] = cell;
            sets[next] = clew_sets_find (sets, cell);
            g_array_append_val (queue, next);
          }
        else if (clew_sets_join (sets, cell, next))
          {
            lay_way_home (maze, parents, cell);
            lay_way_home (maze, parents, next);
          }
      }
  g_free (parents);
}

guint
clew_maze_join_pieces (ClewMaze *maze)
{
  g_autofree guint32 *sets = find_pieces (maze);
  const guint n_pieces = drop_specks (maze, sets);

  if (n_pieces > 1)
    join (maze, sets);
  return n_pieces;
}
