/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Eller's algorithm: finish one row at a time, remembering only which of its cells are connected.
 * Join neighbours at random, then carry every set down through at least one cell. */

#include "clew-carver.h"

#define NO_COLUMN G_MAXUINT32

static void
join_across (ClewMaze *maze, int y, guint32 *sets, ClewRandom *random, ClewTrace *trace)
{
  const gboolean last_row = y == maze->height - 1;

  for (int x = 0; x < maze->width - 1; x++)
    if ((last_row || clew_random_chance (random, 50)) && clew_sets_join (sets, x, x + 1))
      clew_dig (maze, clew_maze_cell (maze, x, y), CLEW_EAST, trace);
}

/* Returns the sets of the next row. */
static guint32 *
carry_down (ClewMaze *maze, int y, guint32 *sets, ClewRandom *random, ClewTrace *trace)
{
  guint32 *cells_left = g_new0 (guint32, maze->width);
  guint32 *first_way_down = g_new (guint32, maze->width);
  guint32 *below = clew_sets_new (maze->width);

  for (int x = 0; x < maze->width; x++)
    {
      cells_left[clew_sets_find (sets, x)]++;
      first_way_down[x] = NO_COLUMN;
    }

  for (int x = 0; x < maze->width; x++)
    {
      const guint32 set = clew_sets_find (sets, x);
      const gboolean last_chance = --cells_left[set] == 0 && first_way_down[set] == NO_COLUMN;

      if (last_chance || clew_random_chance (random, 40))
        {
          clew_dig (maze, clew_maze_cell (maze, x, y), CLEW_SOUTH, trace);
          first_way_down[set] = MIN (first_way_down[set], (guint32) x);
          clew_sets_join (below, x, first_way_down[set]);
        }
    }
  g_free (cells_left);
  g_free (first_way_down);
  return below;
}

void
clew_carve_eller (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  guint32 *sets = clew_sets_new (maze->width);

  for (int y = 0; y < maze->height - 1 && !clew_trace_is_stopped (trace); y++)
    {
      join_across (maze, y, sets, random, trace);

      guint32 *below = carry_down (maze, y, sets, random, trace);
      g_free (sets);
      sets = below;
    }
  join_across (maze, maze->height - 1, sets, random, trace);
  g_free (sets);
}
