/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-distances.h"

#include "clew-moves.h"

guint32 *
clew_distances_new (const ClewMaze *maze, const ClewCell *roots, guint n_roots)
{
  const guint n_cells = clew_maze_n_cells (maze);
  ClewCell *queue = g_new (ClewCell, n_cells + n_roots);
  guint32 *distances = g_new (guint32, n_cells);
  guint tail = 0;

  memset (distances, 0xff, n_cells * sizeof *distances);
  for (; tail < n_roots; tail++)
    {
      queue[tail] = roots[tail];
      distances[roots[tail]] = 0;
    }

  for (guint head = 0; head < tail; head++)
    for (ClewMoveSet sides = clew_maze_sides (maze, queue[head]); sides != 0;)
      {
        const ClewCell cell = queue[head];
        const ClewCell next = clew_maze_neighbour (maze, cell, clew_moves_take (&sides));

        if (distances[next] == CLEW_UNREACHABLE)
          {
            distances[next] = distances[cell] + 1;
            queue[tail++] = next;
          }
      }
  g_free (queue);
  return distances;
}

ClewDirection
clew_distances_descend (const guint32 *distances, const ClewMaze *maze, ClewCell cell)
{
  for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
    if (clew_maze_is_open (maze, cell, side) &&
        distances[clew_maze_neighbour (maze, cell, side)] < distances[cell])
      return side;
  return CLEW_NO_DIRECTION;
}

void
clew_distances_extend_route (const guint32 *distances,
                             const ClewMaze *maze,
                             ClewCell from,
                             GArray *route)
{
  ClewCell cell = from;
  ClewDirection side;

  while ((side = clew_distances_descend (distances, maze, cell)) != CLEW_NO_DIRECTION)
    {
      cell = clew_maze_neighbour (maze, cell, side);
      g_array_append_val (route, cell);
    }
}
