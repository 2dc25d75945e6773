/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ends that are given by their coordinates, above or below a grid. */

#include "text/clew-grid.h"

#include <glib/gi18n.h>

#define MAX_SEARCHED_BYTES 400
#define AFTER_NAME "[\"']?\\s*[:=]?\\s*"
#define COORDINATE "(?:[\"']?(x|y|r|c|row|col|column)" AFTER_NAME ")?(\\d{1,4})"
#define PAIR_PATTERN AFTER_NAME "[[({]?\\s*" COORDINATE "\\s*[, ]\\s*" COORDINATE "\\b"

typedef enum
{
  AXIS_UNNAMED,
  AXIS_ROW,
  AXIS_COLUMN,
} Axis;

typedef struct
{
  int first;
  int second;
  Axis first_axis;
} Pair;

static Axis
axis_of (const char *label)
{
  if (*label == '\0')
    return AXIS_UNNAMED;
  return strchr ("yr", g_ascii_tolower (*label)) != NULL ? AXIS_ROW : AXIS_COLUMN;
}

static gboolean
find_pair (const char *text, const char *pattern, Pair *pair)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return FALSE;

  g_auto (GStrv) parts = g_match_info_fetch_all (match);

  *pair = (Pair){ g_ascii_strtoll (parts[2], NULL, 10), g_ascii_strtoll (parts[4], NULL, 10),
                  axis_of (parts[1]) };
  return TRUE;
}

/* CLEW_NO_CELL unless it is floor. */
static ClewCell
cell_of (const ClewMaze *maze, Pair pair, gboolean row_first_if_unnamed)
{
  const gboolean row_first =
    pair.first_axis == AXIS_UNNAMED ? row_first_if_unnamed : pair.first_axis == AXIS_ROW;
  const int x = row_first ? pair.second : pair.first;
  const int y = row_first ? pair.first : pair.second;

  if (x >= maze->width || y >= maze->height ||
      clew_maze_terrain (maze, clew_maze_cell (maze, x, y)) == CLEW_TERRAIN_SOLID)
    return CLEW_NO_CELL;
  return clew_maze_cell (maze, x, y);
}

void
clew_grid_take_named_ends (const GArray *rows, ClewMaze *maze, ClewSource *source)
{
  if (maze->start != CLEW_NO_CELL || maze->goals->len > 0)
    return;

  const ClewLines file = clew_lines_begin (source->bytes);
  const ClewLine *last = &g_array_index (rows, ClewLine, rows->len - 1);
  const char *first = g_array_index (rows, ClewLine, 0).text;
  const char *end = last->text + last->length;
  g_autofree char *above = g_strndup (file.next, MIN (first - file.next, MAX_SEARCHED_BYTES));
  g_autofree char *below = g_strndup (end, MIN (file.end - end, MAX_SEARCHED_BYTES));
  g_autofree char *text = g_strconcat (above, "\n", below, NULL);
  Pair start;
  Pair goal;

  if (!find_pair (text, "\\b(?:start|source|entrance|entry)" PAIR_PATTERN, &start) ||
      !find_pair (text, "\\b(?:goal|end|exit|finish|target|destination)" PAIR_PATTERN, &goal))
    return;

  for (int row_first = TRUE; row_first >= FALSE; row_first--)
    if (start.first_axis != (row_first ? AXIS_COLUMN : AXIS_ROW) &&
        cell_of (maze, start, row_first) != CLEW_NO_CELL &&
        cell_of (maze, goal, row_first) != CLEW_NO_CELL)
      {
        maze->start = cell_of (maze, start, row_first);
        clew_maze_add_goal (maze, cell_of (maze, goal, row_first));
        clew_tell (source->end_guesses,
                   row_first ? _ ("Clew read the ends as row and column, counted from 0.")
                             : _ ("Clew read the ends as column and row, counted from 0."));
        return;
      }
}
