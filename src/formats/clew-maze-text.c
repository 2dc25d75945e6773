/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-maze-text.h"

static void
write_posts (const ClewMaze *maze, int y, ClewDirection side, GString *text)
{
  for (int x = 0; x < maze->width; x++)
    g_string_append (text,
                     clew_maze_is_open (maze, clew_maze_cell (maze, x, y), side) ? "o   " : "o---");
  g_string_append (text, "o\n");
}

static void
write_cells (const ClewMaze *maze, int y, GString *text)
{
  for (int x = 0; x < maze->width; x++)
    {
      const ClewCell cell = clew_maze_cell (maze, x, y);

      g_string_append_c (text, clew_maze_is_open (maze, cell, CLEW_WEST) ? ' ' : '|');
      if (cell == maze->start)
        g_string_append (text, clew_maze_is_goal (maze, cell) ? " SG" : " S ");
      else
        g_string_append (text, clew_maze_is_goal (maze, cell) ? " G " : "   ");
    }
  g_string_append (text, "|\n");
}

GString *
clew_maze_write_text (const ClewMaze *maze)
{
  GString *text = g_string_new (NULL);

  write_posts (maze, 0, CLEW_NORTH, text);
  for (int y = 0; y < maze->height; y++)
    {
      write_cells (maze, y, text);
      write_posts (maze, y, CLEW_SOUTH, text);
    }
  return text;
}

gsize
clew_maze_text_offset (const ClewMaze *maze, ClewCell cell)
{
  const gsize line_length = 4 * (gsize) maze->width + 2;

  return (2 * clew_maze_y (maze, cell) + 1) * line_length + 4 * clew_maze_x (maze, cell) + 1;
}
