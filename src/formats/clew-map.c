/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The maps of the Moving AI benchmarks. */

#include "clew-codecs.h"
#include "clew-tiles.h"

#include <glib/gi18n.h>

static gboolean
is_type_line (const ClewLine *line)
{
  if (!clew_line_begins (line, "type"))
    return FALSE;

  g_auto (GStrv) words = clew_line_split (line);

  return g_strv_length (words) == 2 &&
         g_ascii_strncasecmp (words[1], "octile", strlen ("octile")) == 0;
}

gboolean
clew_map_recognize (GBytes *bytes)
{
  ClewLines lines = clew_lines_begin (bytes);
  ClewLine line;

  return clew_lines_find (&lines, is_type_line, &line);
}

static gboolean
read_type (ClewLines *lines, GError **error)
{
  ClewLine line;

  if (!clew_lines_find (lines, is_type_line, &line))
    return clew_line_fail (1, error, _ ("A map begins with “type octile”."));

  g_auto (GStrv) words = clew_line_split (&line);

  return g_ascii_strcasecmp (words[1], "octile") == 0 ||
         clew_line_fail (line.number, error, _ ("Clew reads maps of the type “octile”, not “%s”."),
                         words[1]);
}

static gboolean
fail_header (int number, GError **error)
{
  /* Translators: leave the quoted words in English. */
  return clew_line_fail (
    number, error,
    _ ("The header needs “height” and “width”, each with a number, and then “map”."));
}

static gboolean
read_side (const ClewLine *line, int *side, GError **error)
{
  g_auto (GStrv) words = clew_line_split (line);

  if (g_strv_length (words) != 2 || words[1][strspn (words[1], G_CSET_DIGITS)] != '\0')
    return fail_header (line->number, error);

  const guint64 value = g_ascii_strtoull (words[1], NULL, 10);

  if (value > CLEW_MAZE_MAX_SIDE)
    return clew_line_fail_too_large (line->number, error);
  *side = value;
  return TRUE;
}

static gboolean
read_header (ClewLines *lines, int *width, int *height, GError **error)
{
  ClewLine line;

  if (!read_type (lines, error))
    return FALSE;

  while (clew_lines_next (lines, &line))
    {
      int *side = clew_line_begins (&line, "width")    ? width
                  : clew_line_begins (&line, "height") ? height
                                                       : NULL;

      if (side == NULL && clew_line_begins (&line, "map") && *width > 0 && *height > 0)
        return TRUE;
      if (side == NULL || *side != 0)
        break;
      if (!read_side (&line, side, error))
        return FALSE;
    }
  return fail_header (lines->number, error);
}

static gboolean
check_shape (ClewLines lines, int width, int height, GError **error)
{
  ClewLine line;
  int n_rows = 0;

  for (; clew_lines_next (&lines, &line); n_rows++)
    {
      if (n_rows == height)
        return clew_line_fail (line.number, error, _ ("The map goes on past its height of %d."),
                               height);
      if (line.length - line.indent != width)
        return clew_line_fail_length (&line, line.length - line.indent, width, error);
    }
  return n_rows == height ||
         clew_line_fail (lines.number, error, _ ("The map is cut off after row %d of %d."), n_rows,
                         height);
}

static gboolean
read_row (const ClewLine *line, int y, ClewMaze *maze, GError **error)
{
  for (int x = 0; x < maze->width; x++)
    switch (g_ascii_toupper (line->text[line->indent + x]))
      {
      case '.':
      case 'G':
      case 'S':
        break;
      case '@':
      case 'O':
      case 'T':
        clew_maze_set_terrain (maze, clew_maze_cell (maze, x, y), CLEW_TERRAIN_SOLID);
        break;
      case 'W':
        clew_maze_set_terrain (maze, clew_maze_cell (maze, x, y), CLEW_TERRAIN_WATER);
        break;
      default:
        return clew_line_fail_character (line, line->indent + x, error);
      }
  return TRUE;
}

ClewMaze *
clew_map_read (ClewSource *source, GError **error)
{
  ClewLines lines = clew_lines_begin (source->bytes);
  ClewLine line;
  int width = 0;
  int height = 0;

  /* The rows are measured before any memory is spent on the size that the header claims. */
  if (!read_header (&lines, &width, &height, error) || !check_shape (lines, width, height, error))
    return NULL;

  g_autoptr (ClewMaze) maze = clew_maze_new (width, height);

  for (int y = 0; clew_lines_next (&lines, &line); y++)
    if (!read_row (&line, y, maze, error))
      return NULL;

  clew_maze_connect_tiles (maze);
  maze->start = CLEW_NO_CELL;
  return g_steal_pointer (&maze);
}

GBytes *
clew_map_write (const ClewMaze *maze, GError **error)
{
  g_autoptr (ClewMaze) tiles = clew_maze_to_tiles (maze, error);

  if (tiles == NULL)
    return NULL;

  GString *text = g_string_new (NULL);

  g_string_printf (text, "type octile\nheight %d\nwidth %d\nmap\n", tiles->height, tiles->width);
  clew_tiles_append_rows (tiles, "..W@", text);
  return g_string_free_to_bytes (text);
}
