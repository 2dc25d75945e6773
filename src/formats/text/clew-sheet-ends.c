/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which symbols of a sheet are the start and the goals. */

#include "text/clew-sheet.h"

#include <glib/gi18n.h>

/* The likeliest first. These need no remark. */
static const char *const STARTS[] = { "s", "start", "a", "p", NULL };
static const char *const GOALS[] = { "g", "e", "goal", "end", "exit", "finish", "b", "f", NULL };

/* Of two other marks, one of these is the start or the goal. */
#define LIKELY_STARTS "@mri2🐭🐁🚶🏃🤖🙂😀🟢🟩"
#define LIKELY_GOALS "xtdz$!39🧀🏁🚩🎯🏆🚪⭐🔴🟥"

static gboolean
is_listed (ClewKey key, const char *const *words)
{
  for (; *words != NULL; words++)
    if (key == ((*words)[1] == '\0' ? (ClewKey) * *words : clew_key_of (*words)))
      return TRUE;
  return FALSE;
}

gboolean
clew_key_marks_an_end (ClewKey key)
{
  return is_listed (key, STARTS) || is_listed (key, GOALS);
}

static gboolean
has_role (const ClewSheet *sheet, ClewRole role)
{
  for (guint i = 0; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].role == role)
      return TRUE;
  return FALSE;
}

static void
cast_listed (ClewSheet *sheet, const char *const *words, ClewRole role)
{
  for (; *words != NULL; words++)
    {
      ClewSymbol *symbol = clew_sheet_find (sheet, clew_key_of (*words));

      if (symbol != NULL && symbol->role == CLEW_ROLE_UNKNOWN &&
          (clew_key_is_in (symbol->key, "sge") || (symbol->count == 1 && !has_role (sheet, role))))
        symbol->role = role;
    }
}

static int
leaning_to_goal (const ClewSymbol *symbol)
{
  return clew_key_is_in (symbol->key, LIKELY_GOALS) - clew_key_is_in (symbol->key, LIKELY_STARTS);
}

/* Other punctuation, other words such as “NaN”, and bytes that are not UTF-8, are slips. */
static gboolean
could_be_an_end (const ClewSymbol *symbol)
{
  const ClewToken token = { symbol->key, symbol->name, strlen (symbol->name) };
  double number;

  if (symbol->role != CLEW_ROLE_UNKNOWN || symbol->count != 1)
    return FALSE;
  if (!g_unichar_validate (symbol->key))
    return clew_token_get_number (&token, &number);
  if (symbol->key < 0x80)
    return leaning_to_goal (symbol) != 0 || g_ascii_isalnum (symbol->key);
  return symbol->key != 0xfffd && g_unichar_isgraph (symbol->key);
}

void
clew_sheet_cast_ends (ClewSheet *sheet, ClewSource *source)
{
  ClewSymbol *lone[CLEW_MAX_SYMBOLS];
  int n_lone = 0;

  cast_listed (sheet, STARTS, CLEW_ROLE_START);
  cast_listed (sheet, GOALS, CLEW_ROLE_GOAL);
  for (guint i = 0; i < sheet->n_symbols; i++)
    if (could_be_an_end (&sheet->symbols[i]))
      lone[n_lone++] = &sheet->symbols[i];

  const gboolean lacks_start = !has_role (sheet, CLEW_ROLE_START);
  const gboolean lacks_goal = !has_role (sheet, CLEW_ROLE_GOAL);
  ClewSymbol *start = NULL;
  ClewSymbol *goal = NULL;

  if (n_lone == 2 && lacks_start && lacks_goal)
    {
      const gboolean is_backward = leaning_to_goal (lone[0]) > leaning_to_goal (lone[1]);

      start = lone[is_backward];
      goal = lone[!is_backward];
    }
  else if (n_lone == 1 && lacks_start && (!lacks_goal || leaning_to_goal (lone[0]) <= 0))
    start = lone[0];
  else if (n_lone == 1 && lacks_goal)
    goal = lone[0];

  if (start != NULL)
    {
      start->role = CLEW_ROLE_START;
      clew_tell (source->end_guesses, _ ("Clew took “%s” for the start."), start->name);
    }
  if (goal != NULL)
    {
      goal->role = CLEW_ROLE_GOAL;
      clew_tell (source->end_guesses, _ ("Clew took “%s” for the goal."), goal->name);
    }
}

gboolean
clew_sheet_place_end (const ClewSheet *sheet,
                      int x,
                      int y,
                      ClewMaze *maze,
                      ClewCell cell,
                      const ClewHints *hints,
                      GError **error)
{
  const ClewRole role = clew_sheet_at (sheet, x, y)->role;

  if (role == CLEW_ROLE_GOAL)
    clew_maze_add_goal (maze, cell);
  else if (role == CLEW_ROLE_START && maze->start == CLEW_NO_CELL)
    maze->start = cell;
  else if (role == CLEW_ROLE_START && maze->start != cell && !hints->has_start)
    return clew_line_fail (sheet->rows[y].number, error,
                           _ ("There is a second start, in column %d."),
                           clew_sheet_get_column (sheet, x, y));
  return TRUE;
}
