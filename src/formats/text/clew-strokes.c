/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "text/clew-strokes.h"

#define FIRST_BOX_CHARACTER 0x2500

/* A hex digit of arms for each character in Unicode's block of box drawings. */
static const char BOX_ARMS[] = "aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff"
                               "ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";

guint
clew_key_get_arms (ClewKey key)
{
  if (key >= FIRST_BOX_CHARACTER && key - FIRST_BOX_CHARACTER < sizeof BOX_ARMS - 1)
    return g_ascii_xdigit_value (BOX_ARMS[key - FIRST_BOX_CHARACTER]);
  if (key == '-' || key == '=' || key == L'—' || key == L'–')
    return CLEW_ARMS_LEVEL;
  return key == '|' || key == L'¦' ? CLEW_ARMS_UPRIGHT : 0;
}

int
clew_common_pitch (int pitch, int offset)
{
  while (offset != 0)
    {
      const int rest = pitch % offset;

      pitch = offset;
      offset = rest;
    }
  return pitch;
}

gboolean
clew_drawing_begin (ClewDrawing *drawing, int width, int height, GError **error)
{
  ClewSheet *sheet = drawing->sheet;

  if (MAX (width, height) > CLEW_MAZE_MAX_SIDE)
    return clew_line_fail_too_large (sheet->rows[0].number, error);

  /* Other programs write routes and distances in cells. */
  for (guint i = 0; i < sheet->n_symbols; i++)
    {
      ClewSymbol *symbol = &sheet->symbols[i];

      if (clew_key_get_arms (symbol->key) != 0 || clew_key_is_in (symbol->key, G_CSET_DIGITS) ||
          (clew_key_is_in (symbol->key, CLEW_ROUTE_SIGNS "@") &&
           (symbol->count > 1 || !clew_key_is_in (symbol->key, "x@●○"))))
        symbol->role = CLEW_ROLE_FLOOR;
    }
  clew_sheet_cast_ends (sheet, drawing->source);
  drawing->maze = clew_maze_new (width, height);
  drawing->maze->start = CLEW_NO_CELL;
  return TRUE;
}

void
clew_drawing_open (ClewDrawing *drawing, ClewCell cell, ClewDirection side)
{
  if (clew_maze_has_neighbour (drawing->maze, cell, side))
    clew_maze_carve (drawing->maze, cell, side);
  else
    clew_gaps_add (&drawing->gaps, drawing->maze, cell, side);
}

gboolean
clew_drawing_take (ClewDrawing *drawing, int x, int y, ClewCell cell, GError **error)
{
  const ClewSymbol *symbol = clew_sheet_at (drawing->sheet, x, y);

  if (symbol->key == CLEW_KEY_BLANK)
    return TRUE;
  /* A stray stroke may be a wall that slipped. */
  if (symbol->role == CLEW_ROLE_UNKNOWN || clew_key_get_arms (symbol->key) != 0)
    return clew_sheet_fail_at (drawing->sheet, x, y, error);
  return clew_sheet_place_end (drawing->sheet, x, y, drawing->maze, cell, &drawing->source->hints,
                               error);
}

/* A table of figures is drawn with the same signs as a maze. */
static gboolean
is_table (const ClewDrawing *drawing)
{
  const ClewMaze *maze = drawing->maze;
  gboolean has_digits = FALSE;
  guint sides = 0;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    sides |= clew_maze_sides (maze, cell);
  for (guint i = 0; i < drawing->sheet->n_symbols; i++)
    has_digits |= clew_key_is_in (drawing->sheet->symbols[i].key, G_CSET_DIGITS);
  return has_digits && (sides & CLEW_ARMS_LEVEL) == 0 &&
         (sides == 0 || maze->start == CLEW_NO_CELL);
}

ClewMaze *
clew_drawing_finish (ClewDrawing *drawing, gboolean is_contest, GError **error)
{
  const ClewSheet *sheet = drawing->sheet;
  ClewMaze *maze = drawing->maze;
  const gboolean has_contest_size =
    maze->width == maze->height && (maze->width == 16 || maze->width == 32);

  if (clew_gaps_look_cut_off (&drawing->gaps, maze))
    {
      clew_line_fail_cut_off (sheet->rows[sheet->height - 1].number, error);
      return NULL;
    }
  if (is_table (drawing))
    {
      clew_line_fail_no_drawing (sheet->rows[0].number, error);
      return NULL;
    }

  clew_source_take_gaps (drawing->source, maze, &drawing->gaps);
  if (is_contest || (has_contest_size && clew_gaps_count (&drawing->gaps) == 0))
    clew_source_take_contest_ends (drawing->source, maze);
  return g_steal_pointer (&drawing->maze);
}

void
clew_drawing_clear (ClewDrawing *drawing)
{
  g_clear_pointer (&drawing->sheet, clew_sheet_free);
  g_clear_pointer (&drawing->maze, clew_maze_unref);
}
