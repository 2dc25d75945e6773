/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Thin walls with one line to a row: an underscore is the floor of its cell. */

#include "clew-regions.h"
#include "text/clew-strokes.h"

#include <glib/gi18n.h>

#define MAX_PITCH 8

static gboolean
is_top (const ClewLine *line)
{
  const int n_strokes = clew_line_count (line, "_");

  return n_strokes >= 2 &&
         n_strokes + clew_line_count (line, " .,") >= line->length - line->indent - 2 &&
         clew_line_count (line, "|") == 0;
}

static gboolean
is_row (const ClewLine *line, gconstpointer unused)
{
  return clew_line_count (line, "|_") > 0 &&
         4 * clew_line_count (line, "|_ .,") >= 3 * (line->length - line->indent - 2);
}

static gboolean
is_never (const ClewLine *line, gconstpointer unused)
{
  return FALSE;
}

/* The number of the top line, or 0. */
static int
find_top (GBytes *bytes)
{
  ClewLines lines = clew_lines_begin (bytes);
  ClewLine above = { "" };
  ClewLine line;

  for (int i = 0; i <= CLEW_MAX_TITLE_LINES + 1 && clew_lines_next (&lines, &line);
       i++, above = line)
    if (is_top (&above) && is_row (&line, NULL) && clew_line_count (&line, "|") > 0)
      return above.number;
  return 0;
}

gboolean
clew_underscores_recognize (GBytes *bytes)
{
  return find_top (bytes) != 0;
}

static ClewSheet *
lay_out (const ClewLine *lines, int n_lines, GError **error)
{
  int indent = G_MAXINT;
  int width = 0;

  for (int y = 1; y < n_lines; y++)
    indent = MIN (indent, lines[y].indent);
  for (int y = 1; y < n_lines; y++)
    {
      width = MAX (width, clew_extent_of (&lines[y], CLEW_PARTING_COLUMNS).length - indent);
      if (width > MAX_PITCH * CLEW_MAZE_MAX_SIDE)
        {
          clew_line_fail_too_large (lines[y].number, error);
          return NULL;
        }
    }

  const int top_span = lines[0].length - lines[0].indent;

  if (width < 3 || top_span > width || 3 * top_span < width)
    {
      clew_line_fail_length (lines, top_span, width, error);
      return NULL;
    }

  if (!clew_sheet_check_size (width, n_lines, lines, &lines[n_lines - 1], error))
    return NULL;

  /* The top line often loses its indentation in copying. It then ends over the last cell. */
  const gboolean has_slipped =
    lines[0].indent <= indent && top_span < width - 1 && lines[0].text[lines[0].indent] == '_' &&
    (lines[0].indent < indent || top_span == width - 2 || top_span == width - 3);
  ClewSheet *sheet = clew_sheet_new (width, n_lines);

  for (int y = 0; y < n_lines; y++)
    clew_sheet_fill_row (sheet, y, &lines[y], CLEW_PARTING_COLUMNS,
                         y == 0 && has_slipped ? lines[0].length + 1 - width
                                               : MIN (indent, lines[y].indent));
  return sheet;
}

static int
find_pitch (const ClewSheet *sheet)
{
  int pitch = sheet->width - 1;

  for (int y = 1; y < sheet->height; y++)
    for (int x = 0; x < sheet->width; x++)
      if (clew_sheet_at (sheet, x, y)->key == '|')
        pitch = clew_common_pitch (pitch, x);
  return pitch;
}

/* Reads the inside of a cell from line @y, which is the one above the maze for CLEW_NORTH. A cell
 * whose floor is hidden by a mark goes to @hidden. */
static gboolean
read_floor (ClewDrawing *drawing,
            int y,
            ClewCell cell,
            ClewDirection side,
            GArray *hidden,
            GError **error)
{
  const int left = clew_maze_x (drawing->maze, cell) * drawing->x_pitch;
  gboolean has_stroke = FALSE;
  gboolean has_blank = FALSE;

  for (int x = left + 1; x < left + drawing->x_pitch; x++)
    {
      const ClewSymbol *symbol = clew_sheet_at (drawing->sheet, x, y);

      has_stroke |= symbol->key == '_';
      has_blank |= symbol->key == CLEW_KEY_BLANK;
      if (has_stroke && has_blank)
        return clew_sheet_fail_at (drawing->sheet, x, y, error);
      if (symbol->key != '_' && !clew_drawing_take (drawing, x, y, cell, error))
        return FALSE;
    }

  if (has_blank || (!has_stroke && side == CLEW_NORTH))
    clew_drawing_open (drawing, cell, side);
  else if (!has_stroke && clew_maze_has_neighbour (drawing->maze, cell, side))
    g_array_append_val (hidden, cell);
  return TRUE;
}

static gboolean
read_upright (ClewDrawing *drawing, int x, int y, ClewCell cell, ClewDirection side, GError **error)
{
  const ClewKey key = clew_sheet_at (drawing->sheet, x, y)->key;

  if (key == '|')
    return TRUE;
  clew_drawing_open (drawing, cell, side);
  return clew_key_is_in (key, "_,") || clew_drawing_take (drawing, x, y, cell, error);
}

/* Generators that draw like this leave one way between any two cells. */
static gboolean
guess_hidden_floors (ClewDrawing *drawing, const GArray *hidden, GError **error)
{
  ClewMaze *maze = drawing->maze;
  guint n_needed = 0;

  if (hidden->len == 0)
    return TRUE;

  const guint n_regions = clew_maze_find_regions (maze, CLEW_TERRAIN_FLOOR).n_regions;

  for (guint i = 0; i < hidden->len && hidden->len <= 2; i++)
    n_needed +=
      !clew_maze_joins (maze, clew_route_get (hidden, i), clew_route_get (hidden, i) + maze->width);
  if (hidden->len > 2 || n_needed >= n_regions)
    return clew_line_fail (
      drawing->sheet->rows[clew_maze_y (maze, clew_route_get (hidden, 0)) + 1].number, error,
      _ ("Marks hide whether their cells have a wall below."));

  for (guint i = 0; i < hidden->len; i++)
    if (!clew_maze_joins (maze, clew_route_get (hidden, i),
                          clew_route_get (hidden, i) + maze->width))
      clew_maze_carve (maze, clew_route_get (hidden, i), CLEW_SOUTH);
  clew_tell (
    drawing->source->guesses,
    _ (
      "A mark hides the wall below it. Clew took it to be open only where there is no other way."));
  return TRUE;
}

ClewMaze *
clew_underscores_read (ClewSource *source, GError **error)
{
  const ClewDrawingTests tests = { is_row, is_never, NULL };
  const int top = find_top (source->bytes);
  g_autoptr (GArray) lines =
    clew_lines_collect (source->bytes, &tests, CLEW_MAZE_MAX_SIDE + CLEW_MAX_TITLE_LINES, error);
  g_autoptr (GArray) hidden = clew_route_new ();
  g_auto (ClewDrawing) drawing = { source };
  guint first = 0;

  if (lines == NULL)
    return NULL;
  while (first + 2 < lines->len && g_array_index (lines, ClewLine, first).number < top)
    first++;
  drawing.sheet = lay_out (&g_array_index (lines, ClewLine, first), lines->len - first, error);
  if (drawing.sheet == NULL)
    return NULL;

  const int pitch = drawing.x_pitch = find_pitch (drawing.sheet);

  if (pitch < 2 || pitch > MAX_PITCH)
    {
      clew_line_fail (top, error, _ ("The walls are not evenly spaced."));
      return NULL;
    }
  if (!clew_drawing_begin (&drawing, (drawing.sheet->width - 1) / pitch, drawing.sheet->height - 1,
                           error))
    return NULL;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (drawing.maze); cell++)
    {
      const int x = clew_maze_x (drawing.maze, cell) * pitch;
      const int y = clew_maze_y (drawing.maze, cell) + 1;

      if ((y == 1 && !read_floor (&drawing, 0, cell, CLEW_NORTH, hidden, error)) ||
          !read_floor (&drawing, y, cell, CLEW_SOUTH, hidden, error) ||
          !read_upright (&drawing, x, y, cell, CLEW_WEST, error) ||
          (x + pitch + 1 == drawing.sheet->width &&
           !read_upright (&drawing, x + pitch, y, cell, CLEW_EAST, error)))
        return NULL;
    }
  return guess_hidden_floors (&drawing, hidden, error)
           ? clew_drawing_finish (&drawing, FALSE, error)
           : NULL;
}
