/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-ends.h"

#include "clew-error.h"
#include "clew-regions.h"

#include <glib/gi18n.h>

void
clew_gaps_add (ClewGaps *gaps, const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  ClewSideGaps *found = &gaps->sides[side];
  const int step = side == CLEW_NORTH || side == CLEW_SOUTH ? 1 : maze->width;

  found->run = found->n_cells > 0 && found->previous + step == cell ? found->run + 1 : 1;
  found->previous = cell;
  found->n_cells++;
  found->n_openings += found->run == 1;
  found->last = cell - found->run / 2 * step;
  if (found->n_openings == 1)
    found->first = found->last;
}

static void
add_tile (ClewGaps *gaps, const ClewMaze *maze, int x, int y, ClewDirection side)
{
  if (clew_maze_terrain (maze, clew_maze_cell (maze, x, y)) != CLEW_TERRAIN_SOLID)
    clew_gaps_add (gaps, maze, clew_maze_cell (maze, x, y), side);
}

ClewGaps
clew_gaps_of_tiles (const ClewMaze *maze)
{
  ClewGaps gaps = { 0 };

  for (int x = 0; x < maze->width; x++)
    {
      add_tile (&gaps, maze, x, 0, CLEW_NORTH);
      add_tile (&gaps, maze, x, maze->height - 1, CLEW_SOUTH);
    }
  for (int y = 0; y < maze->height; y++)
    {
      add_tile (&gaps, maze, 0, y, CLEW_WEST);
      add_tile (&gaps, maze, maze->width - 1, y, CLEW_EAST);
    }
  return gaps;
}

int
clew_gaps_count (const ClewGaps *gaps)
{
  int n_openings = 0;

  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    n_openings += gaps->sides[side].n_openings;
  return n_openings;
}

int
clew_gaps_count_cells (const ClewGaps *gaps)
{
  int n_cells = 0;

  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    n_cells += gaps->sides[side].n_cells;
  return n_cells;
}

gboolean
clew_gaps_are_open_edge (const ClewGaps *gaps, const ClewMaze *maze)
{
  const int n_cells = clew_gaps_count_cells (gaps);

  return n_cells > 4 && 3 * n_cells > 2 * (maze->width + maze->height);
}

gboolean
clew_gaps_look_cut_off (const ClewGaps *gaps, const ClewMaze *maze)
{
  const int below = gaps->sides[CLEW_SOUTH].n_cells;
  const int elsewhere = gaps->sides[CLEW_NORTH].n_cells + gaps->sides[CLEW_EAST].n_cells +
                        gaps->sides[CLEW_WEST].n_cells;
  const gboolean has_start = maze->start != CLEW_NO_CELL || elsewhere > 0;

  return elsewhere <= 2 && below > (has_start ? 1 : 2);
}

ClewEnds
clew_ends_take_gaps (ClewMaze *maze, const ClewGaps *gaps)
{
  static const ClewDirection ORDER[] = { CLEW_NORTH, CLEW_WEST, CLEW_EAST, CLEW_SOUTH };
  const gboolean top_to_bottom =
    gaps->sides[CLEW_NORTH].n_openings == 1 && gaps->sides[CLEW_SOUTH].n_openings == 1;
  ClewCell first = CLEW_NO_CELL;
  ClewCell last = CLEW_NO_CELL;
  int n_openings = 0;
  ClewEnds taken = 0;

  for (guint i = 0; i < G_N_ELEMENTS (ORDER); i++)
    {
      const ClewSideGaps *side = &gaps->sides[ORDER[i]];
      const ClewCell cells[] = { side->first, side->last };

      n_openings += side->n_openings;
      for (int end = 0; end < MIN (side->n_openings, 2); end++)
        if (cells[end] != maze->start && !clew_maze_is_goal (maze, cells[end]))
          {
            first = first == CLEW_NO_CELL ? cells[end] : first;
            last = cells[end];
          }
    }

  if (maze->start == CLEW_NO_CELL && first != CLEW_NO_CELL)
    {
      maze->start = first;
      taken |= CLEW_END_START;
    }
  if (maze->goals->len == 0 && last != CLEW_NO_CELL && last != maze->start)
    {
      clew_maze_add_goal (maze, last);
      taken |= CLEW_END_GOAL;
    }
  return n_openings > 2 && !top_to_bottom ? taken : 0;
}

/* The region around @known, or else the largest one, on land if there is any. */
static ClewRegion
find_region (const ClewMaze *maze, ClewCell known)
{
  if (known != CLEW_NO_CELL)
    return clew_maze_find_region (maze, known);

  const ClewRegion land = clew_maze_find_regions (maze, CLEW_TERRAIN_ROUGH).largest;

  return land.size > 0 ? land : clew_maze_find_regions (maze, CLEW_TERRAIN_WATER).largest;
}

gboolean
clew_ends_choose (ClewMaze *maze, ClewEnds *chosen, GError **error)
{
  const gboolean has_goal = maze->goals->len > 0;

  if (maze->start != CLEW_NO_CELL && has_goal)
    return TRUE;

  const ClewRegion region =
    find_region (maze, has_goal ? clew_route_get (maze->goals, 0) : maze->start);

  if (region.size == 0)
    {
      g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                           _ ("The maze is all wall, with no open cell."));
      return FALSE;
    }
  if (maze->start == CLEW_NO_CELL)
    {
      maze->start = has_goal ? region.farthest : region.origin;
      *chosen |= CLEW_END_START;
    }
  if (!has_goal)
    {
      clew_maze_add_goal (maze, region.farthest);
      *chosen |= CLEW_END_GOAL;
    }
  return TRUE;
}

char *
clew_ends_describe_choice (const ClewMaze *maze, ClewEnds chosen)
{
  const ClewCell goal = clew_route_get (maze->goals, 0);
  const int start_x = clew_maze_x (maze, maze->start);
  const int start_y = clew_maze_y (maze, maze->start);

  if ((chosen & (CLEW_END_START | CLEW_END_GOAL)) == 0)
    return NULL;
  if (chosen == (CLEW_END_START | CLEW_END_GOAL | CLEW_END_CENTRE))
    return g_strdup (_ (
      "No start or goal is marked, so Clew chose the bottom left and the centre, as for a micromouse."));
  if (chosen == (CLEW_END_GOAL | CLEW_END_CENTRE))
    return g_strdup (_ ("No goal is marked, so Clew chose the centre, as for a micromouse."));
  if (!(chosen & CLEW_END_GOAL))
    return g_strdup_printf (_ ("No start is marked, so Clew chose %d,%d."), start_x, start_y);
  if (chosen == CLEW_END_GOAL)
    return g_strdup_printf (_ ("No goal is marked, so Clew chose %d,%d."), clew_maze_x (maze, goal),
                            clew_maze_y (maze, goal));
  return g_strdup_printf (_ ("No start or goal is marked, so Clew chose %d,%d and %d,%d."), start_x,
                          start_y, clew_maze_x (maze, goal), clew_maze_y (maze, goal));
}
