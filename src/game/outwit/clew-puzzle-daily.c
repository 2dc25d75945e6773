/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-puzzle-daily.h"

#include "outwit/clew-puzzle-finder.h"

#define EFFORT 2000000

/* Two weeks, from a Monday, as the calendar's first day is. */
static const ClewPuzzleWish DAYS[] = {
  { 5, 5, 1, { CLEW_CHAPTER_HILL_CLIMB }, 14, 22 },
  { 5, 5, 1, { CLEW_CHAPTER_DFS }, 12, 20 },
  { 5, 5, 1, { CLEW_CHAPTER_BFS }, 14, 22 },
  { 6, 6, 1, { CLEW_CHAPTER_GREEDY }, 10, 18 },
  { 6, 5, 1, { CLEW_CHAPTER_DIJKSTRA }, 12, 22 },
  { 6, 6, 1, { CLEW_CHAPTER_ASTAR }, 14, 24 },
  { 6, 5, 2, { CLEW_CHAPTER_HILL_CLIMB, CLEW_CHAPTER_DFS }, 14, 28 },
  { 6, 6, 1, { CLEW_CHAPTER_HILL_CLIMB }, 16, 24 },
  { 6, 5, 1, { CLEW_CHAPTER_DFS }, 13, 20 },
  { 6, 6, 1, { CLEW_CHAPTER_BFS }, 16, 24 },
  { 6, 6, 1, { CLEW_CHAPTER_GREEDY }, 10, 18 },
  { 6, 6, 1, { CLEW_CHAPTER_DIJKSTRA }, 12, 24 },
  { 5, 5, 1, { CLEW_CHAPTER_ASTAR }, 12, 22 },
  { 5, 5, 2, { CLEW_CHAPTER_DFS, CLEW_CHAPTER_BFS }, 14, 28 },
};

static ClewPuzzle *
find_for_day (guint32 days_since_first, GCancellable *cancellable)
{
  return clew_puzzle_find (&DAYS[days_since_first % G_N_ELEMENTS (DAYS)], days_since_first,
                           &(guint){ EFFORT }, cancellable);
}

ClewPuzzle *
clew_puzzle_new_daily (const GDate *date, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (g_date_valid (date), NULL);

  const guint32 days_since_first = g_date_get_julian (date) - 1;
  ClewPuzzle *puzzle = find_for_day (days_since_first, cancellable);

  /* A day with no luck borrows from the calendar's first two weeks, which a test has proved. */
  if (puzzle == NULL)
    puzzle = find_for_day (days_since_first % G_N_ELEMENTS (DAYS), cancellable);
  if (puzzle == NULL)
    g_cancellable_set_error_if_cancelled (cancellable, error);
  return puzzle;
}

gboolean
clew_puzzle_parse_date (const char *text, GDate *date)
{
  g_auto (GStrv) parts = g_strsplit (text, "-", 4);
  static const gsize LENGTHS[] = { 4, 2, 2 };
  guint64 numbers[G_N_ELEMENTS (LENGTHS)];

  if (g_strv_length (parts) != G_N_ELEMENTS (LENGTHS))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (LENGTHS); i++)
    if (strlen (parts[i]) != LENGTHS[i] ||
        !g_ascii_string_to_unsigned (parts[i], 10, 1, G_MAXUINT16, &numbers[i], NULL))
      return FALSE;
  if (!g_date_valid_dmy (numbers[2], numbers[1], numbers[0]))
    return FALSE;

  g_date_clear (date, 1);
  g_date_set_dmy (date, numbers[2], numbers[1], numbers[0]);
  return TRUE;
}
