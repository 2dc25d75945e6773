/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-regions.h"

GByteArray *
clew_cell_bytes_new (guint n_cells)
{
  return g_byte_array_new_take (g_malloc0 (n_cells), n_cells);
}

typedef struct
{
  const ClewMaze *maze;
  GByteArray *seen;
  GArray *stack;
} Flood;

static Flood
flood_begin (const ClewMaze *maze)
{
  return (Flood){ maze, clew_cell_bytes_new (clew_maze_n_cells (maze)), clew_route_new () };
}

static void
flood_clear (Flood *flood)
{
  g_byte_array_unref (flood->seen);
  g_array_unref (flood->stack);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flood, flood_clear)

static ClewRegion
flood_from (Flood *flood, ClewCell origin)
{
  const ClewMaze *maze = flood->maze;
  GArray *stack = flood->stack;
  ClewRegion region = { 0, origin, origin };
  guint reach = 0;

  flood->seen->data[origin] = TRUE;
  g_array_append_val (stack, origin);
  for (; stack->len > 0; region.size++)
    {
      const ClewCell cell = clew_route_get (stack, stack->len - 1);
      const guint distance = clew_maze_manhattan (maze, origin, cell);

      g_array_set_size (stack, stack->len - 1);
      if (distance > reach)
        {
          reach = distance;
          region.farthest = cell;
        }
      for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
        {
          const ClewCell next = clew_maze_neighbour (maze, cell, side);

          if (clew_maze_is_open (maze, cell, side) && !flood->seen->data[next])
            {
              flood->seen->data[next] = TRUE;
              g_array_append_val (stack, next);
            }
        }
    }
  return region;
}

ClewRegions
clew_maze_find_regions (const ClewMaze *maze, ClewTerrain worst)
{
  g_auto (Flood) flood = flood_begin (maze);
  ClewRegions regions = { 0 };

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (!flood.seen->data[cell] && clew_maze_terrain (maze, cell) <= worst)
      {
        const ClewRegion region = flood_from (&flood, cell);

        regions.n_regions++;
        regions.n_cells += region.size;
        if (region.size > regions.largest.size)
          regions.largest = region;
      }
  return regions;
}

ClewRegion
clew_maze_find_region (const ClewMaze *maze, ClewCell origin)
{
  g_auto (Flood) flood = flood_begin (maze);

  return flood_from (&flood, origin);
}

gboolean
clew_maze_joins (const ClewMaze *maze, ClewCell a, ClewCell b)
{
  g_auto (Flood) flood = flood_begin (maze);

  flood_from (&flood, a);
  return flood.seen->data[b];
}

gboolean
clew_maze_reaches_goal (const ClewMaze *maze)
{
  g_auto (Flood) flood = flood_begin (maze);

  flood_from (&flood, maze->start);
  for (guint i = 0; i < maze->goals->len; i++)
    if (flood.seen->data[clew_route_get (maze->goals, i)])
      return TRUE;
  return FALSE;
}

static gboolean
is_end (const ClewMaze *maze, ClewCell cell)
{
  return cell == maze->start || clew_maze_is_goal (maze, cell);
}

gboolean
clew_maze_find_tips (const ClewMaze *maze, const guint8 *drawn, ClewCell tips[2])
{
  g_auto (Flood) flood = flood_begin (maze);
  guint n_tips = 0;
  guint n_cells = 0;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    flood.seen->data[cell] = !drawn[cell] && !is_end (maze, cell);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      int n_ways = 0;

      if (flood.seen->data[cell])
        continue;
      for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
        n_ways += clew_maze_is_open (maze, cell, side) &&
                  !flood.seen->data[clew_maze_neighbour (maze, cell, side)];
      n_cells++;
      if (n_ways > 1 && !is_end (maze, cell))
        continue;
      if (n_tips == 2)
        return FALSE;
      tips[n_tips++] = cell;
    }
  return n_tips == 2 && flood_from (&flood, tips[0]).size == n_cells;
}
