/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-search.h"

#include "clew-distances.h"

const ClewCell *
clew_search_get_goals (const ClewSearch *search, guint *n_goals)
{
  const GArray *goals = search->maze->goals;

  *n_goals = search->to != CLEW_NO_CELL ? 1 : goals->len;
  return search->to != CLEW_NO_CELL ? &search->to : (gconstpointer) goals->data;
}

void
clew_search_follow_ways_back (ClewSearch *search, const guint8 *notes, ClewCell cell)
{
  g_array_append_val (search->route, cell);
  while ((notes[cell] & CLEW_NOTE_ROOT) == 0)
    {
      cell = clew_search_neighbour (search, cell, notes[cell] & CLEW_NOTE_WAY_BACK);
      g_array_append_val (search->route, cell);
    }
}

void
clew_search_reverse_route (ClewSearch *search)
{
  ClewCell *cells = (gpointer) search->route->data;

  for (guint i = 0, j = search->route->len - 1; i < j; i++, j--)
    {
      const ClewCell cell = cells[i];

      cells[i] = cells[j];
      cells[j] = cell;
    }
}

ClewSearchOutcome
clew_search_succeed (ClewSearch *search, ClewCell goal)
{
  clew_search_follow_ways_back (search, search->notes, goal);
  clew_search_reverse_route (search);
  return CLEW_SEARCH_FOUND;
}

ClewSearchOutcome
clew_search_give_up (const ClewSearch *search)
{
  guint n_goals;
  const ClewCell *goals = clew_search_get_goals (search, &n_goals);
  g_autofree guint32 *distances = clew_distances_new (search->maze, goals, n_goals);

  return distances[search->from] == CLEW_UNREACHABLE ? CLEW_SEARCH_NO_PATH : CLEW_SEARCH_GAVE_UP;
}
