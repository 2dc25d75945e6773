/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Block text: a character for each tile, with # for a wall. */

#include "clew-codecs.h"
#include "clew-tiles.h"

#include <glib/gi18n.h>

#define TILES "#."
#define MARKS "SGEsge"

/* A row with a slip in it must pass too, or it would be dropped as a title. */
static gboolean
is_row (const ClewLine *line)
{
  const int length = line->length - line->indent - clew_line_count (line, " ");
  const int n_tiles = clew_line_count (line, TILES);

  if (n_tiles + clew_line_count (line, MARKS) == length)
    return n_tiles > 0 || length <= 2;
  return n_tiles > length / 4 * 3 + 1;
}

static gboolean
is_telling_row (const ClewLine *line)
{
  return is_row (line) && clew_line_count (line, "#" MARKS) > 0;
}

/* It may have an opening. */
static gboolean
is_wall (const ClewLine *line)
{
  return clew_line_count (line, "#") >= MAX (line->length - line->indent - 1, 1);
}

gboolean
clew_blocks_recognize (GBytes *bytes)
{
  ClewLines lines = clew_lines_begin (bytes);
  ClewLine line;

  /* A map may open with any number of rows of bare floor. */
  for (gboolean more = clew_lines_find (&lines, is_row, &line); more;
       more = clew_lines_next (&lines, &line))
    if (is_telling_row (&line))
      return TRUE;
  return FALSE;
}

typedef struct
{
  int indent;
  int width;
} Columns;

static gboolean
measure (const GArray *rows, Columns *columns, GError **error)
{
  const ClewLine *first = &g_array_index (rows, ClewLine, 0);
  gboolean dotted = FALSE;
  int indent = first->indent;

  for (guint y = 0; y < rows->len; y++)
    {
      indent = MIN (indent, g_array_index (rows, ClewLine, y).indent);
      dotted |= clew_line_count (&g_array_index (rows, ClewLine, y), ".") > 0;
    }

  *columns = (Columns){ indent, first->length - indent };
  if (columns->width > CLEW_MAZE_MAX_SIDE)
    return clew_line_fail_too_large (first->number, error);

  for (guint y = 0; y < rows->len; y++)
    {
      const ClewLine *row = &g_array_index (rows, ClewLine, y);
      /* Where floor is drawn as spaces, an opening in the right wall leaves its row short. */
      const gboolean may_be_short = !dotted && y + 1 < rows->len;

      if (row->length > first->length || (row->length < first->length && !may_be_short))
        return clew_line_fail_length (row, row->length - indent, columns->width, error);
    }
  return TRUE;
}

static gboolean
read_row (const ClewLine *row, int indent, int y, ClewMaze *maze, GError **error)
{
  for (int x = 0; x < maze->width; x++)
    {
      const char letter = clew_line_at (row, indent + x);
      const ClewCell cell = clew_maze_cell (maze, x, y);

      if (letter == '#')
        clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_SOLID);
      else if (letter == ' ' || letter == '.')
        continue;
      else if (letter == '\0' || strchr (MARKS, letter) == NULL)
        return clew_line_fail_character (row, indent + x, error);
      else if (!clew_ends_take_mark (maze, cell, row, indent + x, error))
        return FALSE;
    }
  return TRUE;
}

ClewMaze *
clew_blocks_read (ClewSource *source, GError **error)
{
  g_autoptr (GArray) rows =
    clew_lines_collect (source->bytes, is_row, is_wall, CLEW_MAZE_MAX_SIDE, error);
  Columns columns;

  if (rows == NULL || !measure (rows, &columns, error))
    return NULL;

  g_autoptr (ClewMaze) maze = clew_maze_new (columns.width, rows->len);

  maze->start = CLEW_NO_CELL;
  for (int y = 0; y < maze->height; y++)
    if (!read_row (&g_array_index (rows, ClewLine, y), columns.indent, y, maze, error))
      return NULL;
  clew_maze_connect_tiles (maze);

  const ClewGaps gaps = clew_gaps_of_tiles (maze);
  const gboolean has_ends = maze->start != CLEW_NO_CELL && maze->goals->len > 0;

  if (!has_ends && (maze->height == 1 || clew_gaps_look_cut_off (&gaps, maze)))
    {
      clew_line_fail_cut_off (g_array_index (rows, ClewLine, rows->len - 1).number, error);
      return NULL;
    }
  source->chosen = clew_ends_take_gaps (maze, &gaps);
  return g_steal_pointer (&maze);
}

static void
mark (const ClewMaze *tiles, ClewCell tile, char letter, GString *text)
{
  if (tile != CLEW_NO_CELL && clew_maze_terrain (tiles, tile) != CLEW_TERRAIN_SOLID)
    text->str[tile + clew_maze_y (tiles, tile)] = letter;
}

GBytes *
clew_blocks_write (const ClewMaze *maze, GError **error)
{
  g_autoptr (ClewMaze) tiles = clew_maze_to_tiles (maze, error);

  if (tiles == NULL)
    return NULL;

  GString *text = g_string_new (NULL);

  clew_tiles_append_rows (tiles, "...#", text);
  for (guint i = 0; i < tiles->goals->len; i++)
    mark (tiles, clew_route_get (tiles->goals, i), 'G', text);
  mark (tiles, tiles->start, 'S', text);
  return g_string_free_to_bytes (text);
}
