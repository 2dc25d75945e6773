/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-ends.h"

#include "clew-error.h"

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

gboolean
clew_ends_take_mark (ClewMaze *maze,
                     ClewCell cell,
                     const ClewLine *line,
                     int column,
                     GError **error)
{
  const char letter = g_ascii_toupper (clew_line_at (line, column));

  if (letter == 'S' && maze->start != CLEW_NO_CELL)
    return clew_line_fail (line->number, error, _ ("There is a second start, in column %d."),
                           column + 1);

  if (letter == 'S')
    maze->start = cell;
  else if (letter == 'G' || letter == 'E')
    clew_maze_add_goal (maze, cell);
  return TRUE;
}

typedef struct
{
  guint size;
  ClewCell origin;
  ClewCell farthest; /* from the origin, in a straight line */
} Region;

static Region
flood (const ClewMaze *maze, ClewCell origin, guint8 *seen, GArray *stack)
{
  Region region = { 0, origin, origin };
  guint reach = 0;

  seen[origin] = TRUE;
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
      for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
        {
          const ClewCell next = clew_maze_neighbour (maze, cell, side);

          if (clew_maze_is_open (maze, cell, side) && !seen[next])
            {
              seen[next] = TRUE;
              g_array_append_val (stack, next);
            }
        }
    }
  return region;
}

/* The region around @known, or else the largest one, on land if there is any. */
static Region
find_region (const ClewMaze *maze, ClewCell known)
{
  g_autoptr (GArray) flags =
    g_array_set_size (g_array_new (FALSE, TRUE, 1), clew_maze_n_cells (maze));
  guint8 *seen = (guint8 *) flags->data;
  g_autoptr (GArray) stack = clew_route_new ();
  Region largest = { 0 };

  if (known != CLEW_NO_CELL)
    return flood (maze, known, seen, stack);

  for (ClewTerrain worst = CLEW_TERRAIN_ROUGH; worst <= CLEW_TERRAIN_WATER && largest.size == 0;
       worst++)
    for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
      if (!seen[cell] && clew_maze_terrain (maze, cell) <= worst)
        {
          const Region region = flood (maze, cell, seen, stack);

          if (region.size > largest.size)
            largest = region;
        }
  return largest;
}

gboolean
clew_ends_choose (ClewMaze *maze, ClewEnds *chosen, GError **error)
{
  const gboolean has_goal = maze->goals->len > 0;

  if (maze->start != CLEW_NO_CELL && has_goal)
    return TRUE;

  const Region region =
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

  if (chosen == 0)
    return NULL;
  if (chosen == CLEW_END_START)
    return g_strdup_printf (_ ("No start is marked, so Clew chose %d,%d."), start_x, start_y);
  if (chosen == CLEW_END_GOAL)
    return g_strdup_printf (_ ("No goal is marked, so Clew chose %d,%d."), clew_maze_x (maze, goal),
                            clew_maze_y (maze, goal));
  return g_strdup_printf (_ ("No start or goal is marked, so Clew chose %d,%d and %d,%d."), start_x,
                          start_y, clew_maze_x (maze, goal), clew_maze_y (maze, goal));
}
