/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "text/clew-sheet.h"

#include <glib/gi18n.h>

#define SMALL_SHEET (1 << 16)
#define MAX_CELLS_PER_BYTE 8

ClewExtent
clew_extent_of (const ClewLine *line, ClewParting parting)
{
  ClewTokens tokens = clew_tokens_begin (line, parting);
  ClewExtent extent = { 0 };

  for (ClewToken token; clew_tokens_next (&tokens, &token); extent.n_all++)
    if (token.key != CLEW_KEY_BLANK)
      {
        extent.indent = extent.n_filled++ == 0 ? extent.n_all : extent.indent;
        extent.length = extent.n_all + 1;
      }
  return extent;
}

gboolean
clew_sheet_check_size (int width,
                       int height,
                       const ClewLine *first,
                       const ClewLine *last,
                       GError **error)
{
  const gint64 n_bytes = last->text + last->length - first->text;

  return (gint64) width * height <= MAX (SMALL_SHEET, MAX_CELLS_PER_BYTE * n_bytes) ||
         clew_line_fail (first->number, error,
                         _ ("The lines differ too much in length to be a maze."));
}

ClewSheet *
clew_sheet_new (int width, int height)
{
  ClewSheet *sheet = g_new (ClewSheet, 1);

  *sheet = (ClewSheet){
    .width = width,
    .height = height,
    .stride = 1,
    .cells = g_malloc0_n (width, height),
    .rows = g_new0 (ClewSheetRow, height),
    .n_symbols = 1,
    .symbols = { { CLEW_KEY_BLANK, " ", (guint) width * height, CLEW_ROLE_FLOOR } },
  };
  return sheet;
}

void
clew_sheet_free (ClewSheet *sheet)
{
  g_free (sheet->cells);
  g_free (sheet->rows);
  g_free (sheet);
}

static void
name_symbol (ClewSymbol *symbol, const ClewToken *token)
{
  g_autofree char *text = g_utf8_make_valid (token->text, MIN (token->length, 64));
  g_autoptr (GString) name = g_string_new (NULL);

  for (const char *at = text; *at != '\0' && name->len + 12 < sizeof symbol->name;
       at = g_utf8_next_char (at))
    if (g_unichar_isprint (g_utf8_get_char (at)))
      g_string_append_unichar (name, g_utf8_get_char (at));
    else
      g_string_append_printf (name, "U+%04X", g_utf8_get_char (at));
  g_strlcpy (symbol->name, name->str, sizeof symbol->name);
}

static guint8
intern (ClewSheet *sheet, const ClewToken *token)
{
  for (guint i = 0; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].key == token->key)
      return i;
  if (sheet->n_symbols < CLEW_MAX_SYMBOLS)
    {
      sheet->symbols[sheet->n_symbols].key = token->key;
      name_symbol (&sheet->symbols[sheet->n_symbols++], token);
    }
  return sheet->n_symbols - 1;
}

void
clew_sheet_fill_row (ClewSheet *sheet,
                     int y,
                     const ClewLine *line,
                     ClewParting parting,
                     int n_skipped)
{
  ClewTokens tokens = clew_tokens_begin (line, parting);
  guint8 *row = sheet->cells + (gsize) y * sheet->width;
  ClewToken token;

  sheet->rows[y] = (ClewSheetRow){ line->number, n_skipped };
  for (int x = -n_skipped; x < sheet->width && clew_tokens_next (&tokens, &token); x++)
    if (x >= 0)
      {
        row[x] = intern (sheet, &token);
        sheet->symbols[CLEW_SYMBOL_BLANK].count--;
        sheet->symbols[row[x]].count++;
      }
}

ClewSymbol *
clew_sheet_find (ClewSheet *sheet, ClewKey key)
{
  for (guint i = 0; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].key == key && sheet->symbols[i].count > 0)
      return &sheet->symbols[i];
  return NULL;
}

int
clew_sheet_get_column (const ClewSheet *sheet, int x, int y)
{
  return sheet->rows[y].n_skipped + x * sheet->stride + 1;
}

gboolean
clew_sheet_fail_at (const ClewSheet *sheet, int x, int y, GError **error)
{
  return clew_line_fail (sheet->rows[y].number, error, _ ("“%s” does not belong in column %d."),
                         clew_sheet_at (sheet, x, y)->name, clew_sheet_get_column (sheet, x, y));
}
