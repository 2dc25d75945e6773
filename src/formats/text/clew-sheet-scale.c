/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Characters are taller than wide, so programs draw a tile as “##”, “# ” or “[]”, or as half a
 * character. */

#include "text/clew-sheet.h"

#define UPPER_HALF 0x2580
#define LOWER_HALF 0x2584
#define FULL_BLOCK 0x2588

#define MAX_STRIDE 3

/* With fewer changes between wall and floor, they may all fall in step by chance. */
#define MIN_EDGES 6

typedef struct
{
  const ClewSheet *sheet;
  int stride;
  guint8 main;             /* the most common symbol that is not blank */
  guint8 tile[MAX_STRIDE]; /* how it is drawn */
} Pattern;

static void
get_group (const Pattern *pattern, int column, int y, guint8 *group)
{
  const ClewSheet *sheet = pattern->sheet;

  for (int i = 0, x = column * pattern->stride; i < pattern->stride; i++, x++)
    group[i] = x < sheet->width ? sheet->cells[(gsize) y * sheet->width + x] : CLEW_SYMBOL_BLANK;
}

/* The one symbol that a group stands for, or -1. */
static int
merge (const Pattern *pattern, const guint8 *group)
{
  const ClewSymbol *symbols = pattern->sheet->symbols;
  guint8 rarest = CLEW_SYMBOL_BLANK;
  gboolean is_mixed = FALSE;

  if (memcmp (group, pattern->tile, pattern->stride) == 0)
    return pattern->main;
  for (int i = 0; i < pattern->stride; i++)
    if (group[i] != CLEW_SYMBOL_BLANK)
      {
        is_mixed |= rarest != CLEW_SYMBOL_BLANK && rarest != group[i];
        if (rarest == CLEW_SYMBOL_BLANK || symbols[group[i]].count < symbols[rarest].count)
          rarest = group[i];
      }

  /* A mark may share its tile with floor. */
  if (rarest == CLEW_SYMBOL_BLANK || symbols[rarest].count <= 2)
    return rarest;
  return is_mixed || memchr (pattern->tile, rarest, pattern->stride) != NULL ? -1 : rarest;
}

static int
count_columns (const Pattern *pattern)
{
  return (pattern->sheet->width + pattern->stride - 1) / pattern->stride;
}

/* Takes the first two groups in a row that are alike and begin with the main symbol. */
static gboolean
find_tile (Pattern *pattern)
{
  const ClewSheet *sheet = pattern->sheet;
  guint8 next[MAX_STRIDE];

  for (int y = 0; y < sheet->height; y++)
    for (int column = 0; column + 1 < count_columns (pattern); column++)
      {
        get_group (pattern, column, y, pattern->tile);
        get_group (pattern, column + 1, y, next);
        if (pattern->tile[0] != pattern->main || memcmp (pattern->tile, next, pattern->stride) != 0)
          continue;

        const guint8 last = next[pattern->stride - 1];

        return (last == pattern->main || last == CLEW_SYMBOL_BLANK ||
                clew_key_is_in (sheet->symbols[last].key, "])")) &&
               next[1] == last;
      }
  return FALSE;
}

static gboolean
fits (const Pattern *pattern)
{
  const ClewSheet *sheet = pattern->sheet;
  guint8 group[MAX_STRIDE];
  guint n_edges = 0;

  for (int y = 0; y < sheet->height; y++)
    for (int column = 0, previous = -1; column < count_columns (pattern); column++)
      {
        get_group (pattern, column, y, group);

        const int symbol = merge (pattern, group);

        if (symbol < 0)
          return FALSE;
        n_edges += column > 0 && (symbol == pattern->main) != (previous == pattern->main);
        previous = symbol;
      }
  return n_edges >= MIN_EDGES || (n_edges > 0 && pattern->tile[1] != pattern->main);
}

/* Then it is a map with thick walls, and every character is a tile. */
static gboolean
is_as_tall (const Pattern *pattern)
{
  const ClewSheet *sheet = pattern->sheet;

  for (int y = 0; y < sheet->height; y++)
    for (int x = 0; x < sheet->width && y % pattern->stride != 0; x++)
      {
        const ClewSymbol *here = clew_sheet_at (sheet, x, y);
        const ClewSymbol *above = clew_sheet_at (sheet, x, y - 1);

        if (here != above && MIN (here->count, above->count) > 2)
          return FALSE;
      }
  return TRUE;
}

static void
apply (const Pattern *pattern, ClewSheet *sheet)
{
  const int width = count_columns (pattern);
  guint counts[CLEW_MAX_SYMBOLS] = { 0 };
  guint8 group[MAX_STRIDE];
  guint8 *cell = sheet->cells;

  for (int y = 0; y < sheet->height; y++)
    for (int column = 0; column < width; column++, cell++)
      {
        get_group (pattern, column, y, group);
        *cell = merge (pattern, group);
        counts[*cell]++;
      }
  for (guint i = 0; i < sheet->n_symbols; i++)
    sheet->symbols[i].count = counts[i];
  sheet->width = width;
  sheet->stride = pattern->stride;
}

gboolean
clew_sheet_narrow (ClewSheet *sheet)
{
  Pattern pattern = { sheet, .main = 1 };

  for (guint i = 2; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].count > sheet->symbols[pattern.main].count)
      pattern.main = i;

  for (pattern.stride = 2; pattern.stride <= MAX_STRIDE; pattern.stride++)
    if (count_columns (&pattern) >= 3 && find_tile (&pattern) && fits (&pattern) &&
        !is_as_tall (&pattern))
      {
        apply (&pattern, sheet);
        return TRUE;
      }
  return FALSE;
}

gboolean
clew_sheet_split_half_blocks (ClewSheet *sheet, GError **error)
{
  if (clew_sheet_find (sheet, FULL_BLOCK) == NULL ||
      (clew_sheet_find (sheet, UPPER_HALF) == NULL && clew_sheet_find (sheet, LOWER_HALF) == NULL))
    return TRUE;
  if (2 * sheet->height - 1 > CLEW_MAZE_MAX_SIDE)
    return clew_line_fail_too_large (sheet->rows[0].number, error);

  g_autoptr (ClewSheet) split = clew_sheet_new (sheet->width, 2 * sheet->height);

  split->symbols[split->n_symbols++] = (ClewSymbol){ FULL_BLOCK, "█" };
  split->height = 0;
  for (int half = 0; half < 2 * sheet->height; half++)
    {
      guint8 *row = split->cells + (gsize) split->height * split->width;
      guint n_walls = 0;

      for (int x = 0; x < sheet->width; x++)
        {
          const ClewKey key = clew_sheet_at (sheet, x, half / 2)->key;

          if (!clew_key_is_in (key, CLEW_HALF_BLOCKS "█ "))
            return clew_sheet_fail_at (sheet, x, half / 2, error);
          row[x] = key == FULL_BLOCK || key == (half % 2 == 0 ? UPPER_HALF : LOWER_HALF);
          n_walls += row[x];
        }
      /* An odd number of rows leaves half of the first or the last line over. */
      if (n_walls > 0 || (half > 0 && half + 1 < 2 * sheet->height))
        split->rows[split->height++] = sheet->rows[half / 2];
      split->symbols[1].count += n_walls;
    }
  split->symbols[CLEW_SYMBOL_BLANK].count =
    (guint) split->width * split->height - split->symbols[1].count;

  const ClewSheet whole = *sheet;

  *sheet = *split;
  *split = whole;
  return TRUE;
}
