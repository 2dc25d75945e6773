/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lines the rows of a grid up on a sheet, and decides which blanks around them are floor. */

#include "text/clew-grid.h"

/* A tile may be three characters wide. */
#define MAX_CHARACTERS (3 * CLEW_MAZE_MAX_SIDE)

typedef struct
{
  ClewLine line;
  ClewExtent extent;
  int n_skipped;
  int n_empty_above; /* blank lines that are shorter than a row */
  int n_full_above;  /* and those that are not */
} Row;

typedef struct
{
  GArray *storage;
  Row *rows; /* and one more, for the blank lines below */
  int n_rows;
  ClewParting parting;
  int indent;
  int width;
  gboolean has_blank_floor;
} Layout;

static void
layout_clear (Layout *layout)
{
  g_array_unref (layout->storage);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Layout, layout_clear)

static int
span_of (const Row *row)
{
  return row->extent.length - row->extent.indent;
}

static int
length_of (const Row *row)
{
  return row->extent.length - row->n_skipped;
}

/* A table may count its rows in its first column. */
static gboolean
has_row_numbers (const Layout *layout)
{
  double first = 0;

  for (int y = 0; y < layout->n_rows; y++)
    {
      ClewTokens tokens = clew_tokens_begin (&layout->rows[y].line, layout->parting);
      ClewToken token;
      double number;

      if (!clew_tokens_next (&tokens, &token) || !clew_token_get_number (&token, &number))
        return FALSE;
      first = y == 0 ? number : first;
      if (number != first + y)
        return FALSE;
    }
  return layout->n_rows > 3 && !clew_parting_is_packed (layout->parting);
}

static void
align (Layout *layout)
{
  Row *rows = layout->rows;
  const int n_numbers = has_row_numbers (layout);
  gboolean is_even = TRUE;
  int indent = rows[layout->n_rows - 1].extent.indent;

  for (int y = 0; y < layout->n_rows; y++)
    {
      layout->has_blank_floor |= rows[y].extent.n_filled < span_of (&rows[y]);
      is_even &= span_of (&rows[y]) == span_of (&rows[0]);
      indent = y > 0 ? MIN (indent, rows[y].extent.indent) : indent;
    }

  /* The first line often loses its indentation in copying. */
  const gboolean lost_indent = clew_parting_is_packed (layout->parting) && is_even;

  layout->indent = lost_indent ? indent : MIN (indent, rows[0].extent.indent);
  for (int y = 0; y < layout->n_rows; y++)
    {
      rows[y].n_skipped = MIN (layout->indent, rows[y].extent.indent) + n_numbers;
      layout->width = MAX (layout->width, length_of (&rows[y]));
    }
}

static gboolean
is_one_symbol (const Layout *layout, int first, int end)
{
  ClewKey only = CLEW_KEY_BLANK;

  for (int y = first; y < end; y++)
    {
      ClewTokens tokens = clew_tokens_begin (&layout->rows[y].line, layout->parting);

      for (ClewToken token; clew_tokens_next (&tokens, &token);)
        if (token.key != only && token.key != CLEW_KEY_BLANK &&
            !clew_key_is_in (token.key, "sgeab"))
          {
            if (only != CLEW_KEY_BLANK)
              return FALSE;
            only = token.key;
          }
    }
  return TRUE;
}

/* A tab that leaves its row short stands for several tiles, and only the editor knew how many. */
static gboolean
check_tabs (const Layout *layout, GError **error)
{
  for (int y = 0; y < layout->n_rows && clew_parting_is_packed (layout->parting); y++)
    {
      const ClewLine *line = &layout->rows[y].line;
      int first = 0;
      int end = line->length;

      while (first < end && g_ascii_isspace (line->text[first]))
        first++;
      while (end > first && g_ascii_isspace (line->text[end - 1]))
        end--;

      const char *tab = memchr (line->text + first, '\t', end - first);

      if (tab != NULL && length_of (&layout->rows[y]) < layout->width)
        return clew_line_fail_character (line, tab - line->text, error);
    }
  return TRUE;
}

/* Where floor is blank, a row may stop short. One odd row among even ones is still a slip, unless
 * it could end in an opening. */
static gboolean
check_lengths (Layout *layout, GError **error)
{
  const Row *rows = layout->rows;
  const int usual = length_of (&rows[layout->n_rows / 2]);
  int n_odd = 0;
  int odd = 0;

  for (int y = layout->n_rows - 1; y >= 0; y--)
    if (length_of (&rows[y]) != usual)
      {
        n_odd++;
        odd = y;
      }
  if (n_odd == 0)
    return TRUE;

  layout->has_blank_floor |= is_one_symbol (layout, 0, layout->n_rows);
  if (!layout->has_blank_floor)
    {
      while (odd == 0 || length_of (&rows[odd]) == length_of (&rows[0]))
        odd++;
      return clew_line_fail_length (&rows[odd].line, length_of (&rows[odd]), length_of (&rows[0]),
                                    error);
    }

  const int length = length_of (&rows[odd]);
  const gboolean is_outer_wall = (odd == 0 || odd == layout->n_rows - 1) &&
                                 rows[odd].extent.n_filled == length &&
                                 rows[odd].extent.n_all < usual;

  if (n_odd == 1 && layout->n_rows > 3 &&
      (length > usual ? rows[0].extent.n_filled >= usual - 1 && odd > 0 &&
                          rows[0].extent.n_all < rows[odd].extent.length
                      : is_outer_wall && length < usual - 1 && odd > 0))
    return clew_line_fail_length (&rows[odd].line, length, usual, error);
  return TRUE;
}

static void
count_blank_lines (Layout *layout, GBytes *bytes)
{
  ClewLines lines = clew_lines_begin (bytes);
  int y = 0;

  for (ClewLine line; clew_lines_next_or_blank (&lines, &line);)
    {
      Row *row = &layout->rows[y];

      if (y < layout->n_rows && line.number == row->line.number)
        {
          y++;
          continue;
        }

      const ClewExtent extent = clew_extent_of (&line, layout->parting);

      if (extent.n_filled > 0 && y == layout->n_rows)
        break;
      if (extent.n_filled > 0)
        row->n_full_above = 0;
      else if (extent.n_all >= layout->indent + layout->width)
        row->n_full_above++;
      else
        row->n_empty_above++;
    }

  /* Some files have a blank line after every line. */
  int spacing = layout->n_rows > 2 ? G_MAXINT : 0;

  for (y = 1; y < layout->n_rows; y++)
    spacing = MIN (spacing, layout->rows[y].n_empty_above + layout->rows[y].n_full_above);
  for (y = 1; y < layout->n_rows; y++)
    {
      Row *row = &layout->rows[y];

      row->n_full_above -= MAX (spacing - row->n_empty_above, 0);
      row->n_empty_above = MAX (row->n_empty_above - spacing, 0);
    }
}

static int
count_corridors_above (const Layout *layout, int y, ClewBlanks blanks)
{
  const Row *row = &layout->rows[y];

  if (y == 0 || y == layout->n_rows)
    return blanks == CLEW_BLANKS_ALL && row->n_full_above > 0;
  return row->n_full_above + (blanks == CLEW_BLANKS_ALL ? row->n_empty_above : 0);
}

static gint64
count_rows (const Layout *layout, ClewBlanks blanks)
{
  gint64 height = layout->n_rows;

  for (int y = 0; y <= layout->n_rows; y++)
    height += count_corridors_above (layout, y, blanks);
  return height;
}

static gboolean
has_right_margin (const Layout *layout)
{
  for (int y = 0; y < layout->n_rows; y++)
    if (layout->rows[y].extent.n_all - layout->rows[y].n_skipped != layout->width + 1)
      return FALSE;
  return TRUE;
}

ClewSheet *
clew_grid_lay_out (const GArray *lines,
                   GBytes *bytes,
                   ClewParting parting,
                   ClewBlanks blanks,
                   GError **error)
{
  GArray *storage = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Row)), lines->len + 1);
  g_auto (Layout) layout = { storage, &g_array_index (storage, Row, 0), 0, parting };
  const int max_width = clew_parting_is_packed (parting) ? MAX_CHARACTERS : CLEW_MAZE_MAX_SIDE + 1;

  for (guint i = 0; i < lines->len; i++)
    {
      const ClewLine *line = &g_array_index (lines, ClewLine, i);
      const Row row = { *line, clew_extent_of (line, parting) };

      if (row.extent.length > max_width)
        {
          clew_line_fail_too_large (line->number, error);
          return NULL;
        }
      if (row.extent.n_filled > 0)
        layout.rows[layout.n_rows++] = row;
      else if (bytes == NULL)
        layout.rows[layout.n_rows].n_full_above++;
    }
  if (layout.n_rows == 0)
    {
      clew_line_fail_no_drawing (1, error);
      return NULL;
    }

  align (&layout);
  if (!check_tabs (&layout, error) || !check_lengths (&layout, error))
    return NULL;
  if (bytes != NULL && layout.has_blank_floor)
    count_blank_lines (&layout, bytes);

  const gboolean has_margins = blanks == CLEW_BLANKS_ALL && layout.has_blank_floor;
  const int left = has_margins && layout.indent == 1;
  const int width = left + layout.width + (has_margins && has_right_margin (&layout));
  const gint64 height = count_rows (&layout, blanks);

  if (blanks == CLEW_BLANKS_ALL && width == layout.width &&
      height == count_rows (&layout, CLEW_BLANKS_SURE))
    return NULL;
  if (height > CLEW_MAZE_MAX_SIDE)
    {
      clew_line_fail_too_large (layout.rows[layout.n_rows - 1].line.number, error);
      return NULL;
    }
  if (!clew_sheet_check_size (width, height, &layout.rows[0].line,
                              &layout.rows[layout.n_rows - 1].line, error))
    return NULL;

  ClewSheet *sheet = clew_sheet_new (MAX (width, 1), height);

  for (int i = 0, y = 0; i < layout.n_rows; i++, y++)
    {
      y += count_corridors_above (&layout, i, blanks);
      clew_sheet_fill_row (sheet, y, &layout.rows[i].line, parting,
                           layout.rows[i].n_skipped - left);
    }
  return sheet;
}
