/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-source.h"

#include "clew-regions.h"

#include <glib/gi18n.h>

/* A contest's goal is a room of four cells with a door or two in its eight walls. */
#define MAX_GOAL_DOORS 2

void
clew_tell (GString *guesses, const char *format, ...)
{
  va_list args;

  if (guesses->len > 0)
    g_string_append_c (guesses, ' ');
  va_start (args, format);
  g_string_append_vprintf (guesses, format, args);
  va_end (args);
}

static gboolean
lacks_an_end (const ClewMaze *maze)
{
  return maze->start == CLEW_NO_CELL || maze->goals->len == 0;
}

void
clew_source_take_gaps (ClewSource *source, ClewMaze *maze, const ClewGaps *gaps)
{
  if (!lacks_an_end (maze) || clew_gaps_are_open_edge (gaps, maze))
    return;

  const ClewEnds picked = clew_ends_take_gaps (maze, gaps);

  source->chosen |= picked;
  if (picked == 0 && clew_gaps_count (gaps) > 2)
    clew_tell (source->end_guesses,
               _ ("The outer wall has several openings. Clew took the top and bottom ones."));
}

void
clew_source_take_route (ClewSource *source, ClewMaze *maze, const guint8 *drawn)
{
  ClewCell tips[2];

  if (!lacks_an_end (maze) || !clew_maze_find_tips (maze, drawn, tips))
    return;

  if (maze->start == CLEW_NO_CELL)
    {
      maze->start = tips[clew_maze_is_goal (maze, tips[0])];
      source->chosen |= CLEW_END_START;
    }
  if (maze->goals->len == 0)
    {
      clew_maze_add_goal (maze, tips[tips[1] != maze->start]);
      source->chosen |= CLEW_END_GOAL;
    }
}

static gboolean
has_goal_room (const ClewMaze *maze)
{
  const ClewCell corner = clew_maze_cell (maze, (maze->width - 1) / 2, (maze->height - 1) / 2);
  const ClewCell opposite = clew_maze_cell (maze, maze->width / 2, maze->height / 2);
  const guint south_east = 1 << CLEW_SOUTH | 1 << CLEW_EAST;
  const guint north_west = 1 << CLEW_NORTH | 1 << CLEW_WEST;
  int n_open = 0;

  if (opposite != corner + maze->width + 1 ||
      (clew_maze_sides (maze, corner) & south_east) != south_east ||
      (clew_maze_sides (maze, opposite) & north_west) != north_west)
    return FALSE;
  for (int i = 0; i < 4; i++)
    n_open += __builtin_popcount (clew_maze_sides (maze, corner + i / 2 * maze->width + i % 2)) - 2;
  return n_open <= MAX_GOAL_DOORS;
}

void
clew_source_take_contest_ends (ClewSource *source, ClewMaze *maze)
{
  const ClewCell corner = clew_maze_cell (maze, 0, maze->height - 1);

  if (maze->start == CLEW_NO_CELL && clew_maze_sides (maze, corner) != 0 &&
      !clew_maze_is_goal (maze, corner))
    {
      maze->start = corner;
      source->chosen |= CLEW_END_START;
    }
  if (maze->start != corner || maze->goals->len > 0 || MIN (maze->width, maze->height) < 3)
    return;

  for (int y = (maze->height - 1) / 2; y <= maze->height / 2; y++)
    for (int x = (maze->width - 1) / 2; x <= maze->width / 2; x++)
      clew_maze_add_goal (maze, clew_maze_cell (maze, x, y));

  /* A practice maze fills only a corner of the board. */
  if (has_goal_room (maze) || clew_maze_reaches_goal (maze))
    source->chosen |= CLEW_END_GOAL | CLEW_END_CENTRE;
  else
    clew_maze_clear_goals (maze);
}
