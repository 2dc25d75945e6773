/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Grids of symbols, with one for each tile: block text, CSV and lists of lists. */

#include "clew-codecs.h"
#include "clew-regions.h"
#include "clew-tiles.h"
#include "text/clew-grid.h"

#include <glib/gi18n.h>

/* The capsules and ghosts of a game layout. */
#define GAME_PIECES "og1234"

#define ARROWS "<>^v←↑→↓"

/* A drawing without ends is an ornament if the text around it is this many times as long. */
#define MAX_TEXT_RATIO 4
#define MAX_UNKNOWN_SYMBOLS 2
#define MIN_NAMES 3

gboolean
clew_blocks_is_list (GBytes *bytes)
{
  ClewParting parting;
  g_autoptr (GArray) rows = clew_grid_list_collect (bytes, &parting);

  return rows != NULL;
}

gboolean
clew_blocks_recognize (GBytes *bytes)
{
  ClewGridStyle style;

  return clew_blocks_is_list (bytes) || clew_grid_style_find (bytes, &style);
}

static void
name_the_floor (const ClewSheet *sheet, ClewSource *source)
{
  guint most = 0;

  for (guint i = 0; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].role == CLEW_ROLE_FLOOR && sheet->symbols[i].count > most)
      {
        most = sheet->symbols[i].count;
        g_strlcpy (source->other_wall, sheet->symbols[i].name, sizeof source->other_wall);
      }
}

static void
cast_floor (ClewSheet *sheet)
{
  const gboolean is_block_text = clew_sheet_find (sheet, '#') != NULL;
  ClewSymbol *commonest = NULL;
  guint n_usual = 0;

  for (guint i = 0; i < sheet->n_symbols; i++)
    {
      ClewSymbol *symbol = &sheet->symbols[i];

      if (symbol->role != CLEW_ROLE_WALL && clew_key_is_in (symbol->key, " ."))
        {
          symbol->role = CLEW_ROLE_FLOOR;
          n_usual += symbol->count;
        }
      if (symbol->role == CLEW_ROLE_UNKNOWN && (symbol->count > 1 || symbol->key == '0') &&
          !clew_key_is_in (symbol->key, is_block_text ? "sge" ARROWS : "sg" ARROWS) &&
          (commonest == NULL || symbol->count > commonest->count))
        commonest = symbol;
    }

  /* A long route may outnumber the floor that it leaves. */
  ClewSymbol *zero = clew_sheet_find (sheet, '0');

  if (zero != NULL && zero->role == CLEW_ROLE_UNKNOWN && n_usual <= 2)
    zero->role = CLEW_ROLE_FLOOR;
  else if (commonest != NULL && (n_usual <= 2 || clew_key_suggests_floor (commonest->key)))
    commonest->role = CLEW_ROLE_FLOOR;
}

/* In a table that has a symbol for floor, an odd empty cell is a value that went missing. */
static void
doubt_stray_blanks (ClewSheet *sheet)
{
  ClewSymbol *blank = &sheet->symbols[CLEW_SYMBOL_BLANK];

  for (guint i = CLEW_SYMBOL_BLANK + 1; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].role == CLEW_ROLE_FLOOR && sheet->symbols[i].key != '.' &&
        blank->role == CLEW_ROLE_FLOOR && blank->count <= 2)
      blank->role = CLEW_ROLE_UNKNOWN;
}

static GByteArray *
find_cells (const ClewSheet *sheet, const gboolean *is_wanted)
{
  const gsize n_cells = (gsize) sheet->width * sheet->height;
  GByteArray *found = clew_cell_bytes_new (n_cells);

  for (gsize cell = 0; cell < n_cells; cell++)
    found->data[cell] = is_wanted[sheet->cells[cell]];
  return found;
}

static gboolean
draws_route (const ClewSheet *sheet, const ClewMaze *maze, const gboolean *is_wanted)
{
  g_autoptr (GByteArray) drawn = find_cells (sheet, is_wanted);
  ClewCell tips[2];

  return clew_maze_find_tips (maze, drawn->data, tips);
}

static gboolean
place_ends (const ClewSheet *sheet, ClewMaze *maze, const ClewHints *hints, GError **error)
{
  maze->start = CLEW_NO_CELL;
  clew_maze_clear_goals (maze);
  for (int y = 0; y < sheet->height; y++)
    for (int x = 0; x < sheet->width; x++)
      if (clew_sheet_at (sheet, x, y)->role >= CLEW_ROLE_START &&
          !clew_sheet_place_end (sheet, x, y, maze, clew_maze_cell (maze, x, y), hints, error))
        return FALSE;
  return TRUE;
}

/* In the layouts of AI courses, P eats dots and G is a ghost. */
static gboolean
has_dots_for_goals (ClewSheet *sheet, const ClewMaze *maze)
{
  const ClewSymbol *player = clew_sheet_find (sheet, 'p');
  const ClewSymbol *dot = clew_sheet_find (sheet, '.');
  const gboolean has_blanks = sheet->symbols[CLEW_SYMBOL_BLANK].count > 0;
  gboolean is_dot[CLEW_MAX_SYMBOLS] = { FALSE };

  if (dot == NULL || dot->role == CLEW_ROLE_WALL || maze->start == CLEW_NO_CELL)
    return FALSE;
  if (maze->goals->len == 0 && dot->count == 1 && has_blanks)
    return TRUE;
  if (player == NULL || player->role != CLEW_ROLE_START)
    return FALSE;
  if (maze->goals->len == 0)
    return has_blanks || clew_sheet_find (sheet, '%') != NULL;

  is_dot[dot - sheet->symbols] = TRUE;
  return clew_sheet_find (sheet, '%') != NULL && clew_sheet_find (sheet, 'e') == NULL &&
         (has_blanks || maze->goals->len > 1 || clew_sheet_find (sheet, 'o') != NULL) &&
         clew_key_is_in (sheet->symbols[sheet->cells[clew_route_get (maze->goals, 0)]].key,
                         GAME_PIECES) &&
         !draws_route (sheet, maze, is_dot);
}

static void
cast_dots (ClewSheet *sheet, ClewSource *source)
{
  ClewSymbol *dot = clew_sheet_find (sheet, '.');

  for (guint i = 0; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].role != CLEW_ROLE_WALL && sheet->symbols[i].role != CLEW_ROLE_START &&
        clew_key_is_in (sheet->symbols[i].key, GAME_PIECES))
      sheet->symbols[i].role = CLEW_ROLE_FLOOR;
  dot->role = CLEW_ROLE_GOAL;
  g_string_truncate (source->end_guesses, 0);
  if (dot->count > 1)
    clew_tell (source->end_guesses, _ ("There are several dots. The nearest is the goal."));
}

static gboolean
fail_unknown (const ClewSheet *sheet, const gboolean *is_unknown, guint n_unknown, GError **error)
{
  ClewCell cell = 0;

  while (!is_unknown[sheet->cells[cell]])
    cell++;

  const int x = cell % sheet->width;
  const int y = cell / sheet->width;

  if (n_unknown > 2 * MAX_UNKNOWN_SYMBOLS)
    return clew_line_fail (sheet->rows[y].number, error,
                           _ ("This is not a maze: it has too many different symbols."));
  return clew_line_fail (
    sheet->rows[y].number, error,
    /* Translators: leave --wall as it is. */
    _ ("“%s” in column %d could be wall or floor. Name each symbol that is a wall with --wall."),
    clew_sheet_at (sheet, x, y)->name, clew_sheet_get_column (sheet, x, y));
}

/* What is neither wall, floor nor end must be a route that was drawn in. */
static gboolean
explain_the_rest (const ClewSheet *sheet, ClewMaze *maze, ClewSource *source, GError **error)
{
  gboolean is_unknown[CLEW_MAX_SYMBOLS] = { FALSE };
  const ClewSymbol *example = NULL;
  guint n_unknown = 0;

  for (guint i = 0; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].role == CLEW_ROLE_UNKNOWN && sheet->symbols[i].count > 0)
      {
        is_unknown[i] = TRUE;
        n_unknown++;
        example = example == NULL || sheet->symbols[i].count > example->count ? &sheet->symbols[i]
                                                                              : example;
      }
  if (example == NULL || source->hints.walls != NULL)
    return TRUE;

  gboolean is_route = draws_route (sheet, maze, is_unknown);

  /* Or the route was taken for the floor, and this is the floor. */
  for (guint i = 1; i < sheet->n_symbols && !is_route && n_unknown == 1; i++)
    if (sheet->symbols[i].role == CLEW_ROLE_FLOOR && sheet->symbols[i].count >= example->count)
      {
        gboolean is_floor[CLEW_MAX_SYMBOLS] = { FALSE };

        is_floor[i] = TRUE;
        if (example->count > 1 && sheet->symbols[CLEW_SYMBOL_BLANK].count == 0 &&
            !clew_key_suggests_floor (sheet->symbols[i].key) && draws_route (sheet, maze, is_floor))
          {
            memcpy (is_unknown, is_floor, sizeof is_floor);
            example = &sheet->symbols[i];
            is_route = TRUE;
          }
      }

  if (is_route && n_unknown <= 2 * MAX_UNKNOWN_SYMBOLS)
    {
      g_autoptr (GByteArray) drawn = find_cells (sheet, is_unknown);
      const ClewGaps gaps = clew_gaps_of_tiles (maze);

      clew_tell (source->guesses, _ ("Clew took “%s” for a route that was drawn in."),
                 example->name);
      if (clew_gaps_count (&gaps) != 2)
        clew_source_take_route (source, maze, drawn->data);
      return TRUE;
    }
  if (!source->hints.may_guess || n_unknown > MAX_UNKNOWN_SYMBOLS)
    return fail_unknown (sheet, is_unknown, n_unknown, error);

  for (guint i = 0; i < sheet->n_symbols; i++)
    if (is_unknown[i])
      clew_tell (source->guesses, _ ("Clew took “%s” for floor."), sheet->symbols[i].name);
  return TRUE;
}

static gboolean
check_is_maze (ClewSheet *sheet,
               const ClewMaze *maze,
               const ClewSource *source,
               gsize n_drawn_bytes,
               GError **error)
{
  const ClewGaps gaps = clew_gaps_of_tiles (maze);
  const gboolean is_block_text =
    clew_sheet_find (sheet, '#') != NULL || clew_sheet_find (sheet, '.') != NULL;
  const gboolean has_a_mark = maze->start != CLEW_NO_CELL || maze->goals->len > 0;
  const gboolean has_ends =
    maze->start != CLEW_NO_CELL && maze->goals->len > 0 && source->chosen == 0;
  gboolean has_walls = FALSE;

  for (guint i = 0; i < sheet->n_symbols; i++)
    has_walls |= sheet->symbols[i].role == CLEW_ROLE_WALL;

  const gboolean is_sure = has_ends && source->end_guesses->len == 0;

  if (source->hints.walls == NULL &&
      ((!has_walls && !(is_block_text ? has_a_mark : is_sure)) ||
       (!is_block_text && !is_sure && MIN (maze->width, maze->height) < 3) ||
       (!is_sure && clew_gaps_count (&gaps) != 2 &&
        g_bytes_get_size (source->bytes) > MAX_TEXT_RATIO * (n_drawn_bytes + 16))))
    return clew_line_fail_no_maze (sheet->rows[0].number, error);
  if (!has_ends && (maze->height == 1 || clew_gaps_look_cut_off (&gaps, maze)))
    return clew_line_fail_cut_off (sheet->rows[sheet->height - 1].number, error);
  return TRUE;
}

/* A table of records has a column of names, each of which occurs once. */
static gboolean
has_column_of_names (const ClewSheet *sheet)
{
  for (int x = 0; x < sheet->width; x++)
    {
      int n_names = 0;

      for (int y = 0; y < sheet->height; y++)
        n_names += clew_sheet_at (sheet, x, y)->count == 1 &&
                   !clew_key_is_in (clew_sheet_at (sheet, x, y)->key, "sge" CLEW_ROUTE_SIGNS);
      if (n_names >= MIN_NAMES && 2 * n_names > sheet->height)
        return TRUE;
    }
  return FALSE;
}

static ClewMaze *
read_rows (const GArray *rows,
           gboolean is_list,
           ClewParting parting,
           ClewBlanks blanks,
           ClewSource *source,
           GError **error)
{
  g_autoptr (ClewSheet) sheet =
    clew_grid_lay_out (rows, is_list ? NULL : source->bytes, parting, blanks, error);
  const ClewLine *first = &g_array_index (rows, ClewLine, 0);
  const ClewLine *last = &g_array_index (rows, ClewLine, rows->len - 1);

  if (sheet == NULL || g_cancellable_set_error_if_cancelled (source->cancellable, error))
    return NULL;
  if (!clew_sheet_split_half_blocks (sheet, error))
    return NULL;
  if (clew_parting_is_packed (parting) && clew_sheet_narrow (sheet))
    clew_tell (source->guesses, _ ("Clew read every %d columns as one tile."), sheet->stride);
  if (sheet->width > CLEW_MAZE_MAX_SIDE)
    {
      clew_line_fail_too_large (first->number, error);
      return NULL;
    }
  if (sheet->n_symbols == CLEW_MAX_SYMBOLS ||
      (!clew_parting_is_packed (parting) && source->hints.walls == NULL &&
       has_column_of_names (sheet)))
    {
      clew_line_fail_no_maze (first->number, error);
      return NULL;
    }
  if (!clew_grid_cast_walls (sheet, source, error))
    return NULL;
  cast_floor (sheet);
  if (!clew_parting_is_packed (parting))
    doubt_stray_blanks (sheet);
  name_the_floor (sheet, source);
  clew_sheet_cast_ends (sheet, source);

  g_autoptr (ClewMaze) maze = clew_grid_build (sheet);

  if (!place_ends (sheet, maze, &source->hints, error) ||
      !clew_grid_take_named_ends (rows, maze, source, error))
    return NULL;
  if (has_dots_for_goals (sheet, maze))
    {
      cast_dots (sheet, source);
      place_ends (sheet, maze, &source->hints, NULL);
    }
  if (!explain_the_rest (sheet, maze, source, error) ||
      !check_is_maze (sheet, maze, source, last->text + last->length - first->text, error))
    return NULL;

  const ClewGaps gaps = clew_gaps_of_tiles (maze);

  clew_source_take_gaps (source, maze, &gaps);
  return g_steal_pointer (&maze);
}

static guint
count_regions (const ClewMaze *maze)
{
  return clew_maze_find_regions (maze, CLEW_TERRAIN_FLOOR).n_regions;
}

ClewMaze *
clew_blocks_read (ClewSource *source, GError **error)
{
  ClewGridStyle style = { 0 };
  g_autoptr (GArray) rows = clew_grid_list_collect (source->bytes, &style.parting);
  const gboolean is_list = rows != NULL;

  if (!is_list && clew_grid_style_find (source->bytes, &style))
    rows = clew_grid_style_collect (&style, source->bytes, error);
  else if (!is_list)
    clew_line_fail_no_maze (1, error);
  if (rows == NULL)
    return NULL;

  g_autoptr (ClewMaze) maze =
    read_rows (rows, is_list, style.parting, CLEW_BLANKS_SURE, source, error);

  source->is_separated = !clew_parting_is_packed (style.parting);
  if (maze == NULL)
    return NULL;

  /* Blank lines and margins are corridors only if the floor is in pieces without them. */
  g_autoptr (GString) guesses = g_string_new (NULL);
  g_autoptr (GString) end_guesses = g_string_new (NULL);
  ClewSource again = { source->bytes, source->hints, source->cancellable, 0, guesses, end_guesses };
  g_autoptr (ClewMaze) roomy =
    read_rows (rows, is_list, style.parting, CLEW_BLANKS_ALL, &again, NULL);

  if (roomy == NULL || count_regions (roomy) >= count_regions (maze))
    return g_steal_pointer (&maze);

  source->chosen = again.chosen;
  g_string_assign (source->guesses, guesses->str);
  g_string_assign (source->end_guesses, end_guesses->str);
  clew_tell (source->guesses, _ ("Clew took blank lines or margins for corridors."));
  return g_steal_pointer (&roomy);
}
