/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ends that are given by their coordinates, above or below a grid. */

#include "clew-error.h"
#include "text/clew-grid.h"

#include <glib/gi18n.h>

#define MAX_SEARCHED_BYTES 400

#define START_NAMES "(?<![a-z])(?:start(?:ing)?|begin|source|src|entrance|entry|origin|initial)"
#define GOAL_NAMES "(?<![a-z])(?:goal|end(?:ing)?|exit|finish|target|dest(?:ination)?)s?"
#define PLACE "(?:[_ .-]?(?:pos|point|cell|node|loc|coord|state|square|tile|index)[a-z]*)?"
#define AFTER_NAME "[\"']?\\s*(?:[:=]|(?:is )?at|is)?\\s*"
#define AXIS "(x|y|r|c|row|col|column)"
#define NUMBER "(-?\\d{1,4})\\b"
#define COORDINATE "(?:[\"']?" AXIS AFTER_NAME ")?" NUMBER
#define OPENING AFTER_NAME "(?:[[({]\\s*){0,2}"

/* What may follow a name. Each captures an axis and a number, twice. */
static const char *const PAIR_PATTERNS[] = {
  /* start_pos: [1, 3] */
  PLACE OPENING COORDINATE "\\s*[, ]\\s*" COORDINATE,
  /* start_x, start_y = 3, 1 */
  PLACE "[_ .(-]{0,2}" AXIS "(?:,? ?[a-z_]{1,20}\\)?)" OPENING NUMBER "\\s*,\\s*()" NUMBER,
};

/* A size and two ends. */
#define MAX_BARE_NUMBERS 6

typedef enum
{
  AXIS_UNNAMED,
  AXIS_ROW,
  AXIS_COLUMN,
} Axis;

typedef struct
{
  gboolean is_stated;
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

static int
number_of (const char *digits)
{
  return (int) g_ascii_strtoll (digits, NULL, 10);
}

/* What the first match captures, or NULL. */
static GStrv
search (const char *text, const char *names, const char *sequel)
{
  g_autofree char *pattern = g_strconcat (names, sequel, NULL);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch_all (match) : NULL;
}

static Pair
find_named_pair (const char *text, const char *names)
{
  for (guint i = 0; i < G_N_ELEMENTS (PAIR_PATTERNS); i++)
    {
      g_auto (GStrv) parts = search (text, names, PAIR_PATTERNS[i]);

      if (parts != NULL)
        return (Pair){ TRUE, number_of (parts[2]), number_of (parts[4]), axis_of (parts[1]) };
    }

  g_auto (GStrv) row = search (text, names, PLACE "[_ .-]?(?:y|r|row)" AFTER_NAME NUMBER);
  g_auto (GStrv) column = search (text, names, PLACE "[_ .-]?(?:x|c|col|column)" AFTER_NAME NUMBER);

  if (row == NULL || column == NULL)
    return (Pair){ FALSE };
  return (Pair){ TRUE, number_of (row[1]), number_of (column[1]), AXIS_ROW };
}

/* From the lines that hold nothing else. Returns how many there are, or 0 for too many. */
static int
list_bare_numbers (const char *text, int *numbers, int *n_lines)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  int n_numbers = 0;

  for (GStrv line = lines; *line != NULL; line++)
    {
      if (!g_regex_match_simple ("^[\\s(]*\\d{1,4}([\\s,;x()]+\\d{1,4})*[\\s,;)]*$", *line,
                                 G_REGEX_CASELESS | G_REGEX_RAW, 0))
        continue;

      (*n_lines)++;
      for (const char *at = *line; *at != '\0'; at++)
        if (g_ascii_isdigit (*at) && (at == *line || !g_ascii_isdigit (at[-1])))
          {
            if (n_numbers == MAX_BARE_NUMBERS)
              return 0;
            numbers[n_numbers++] = number_of (at);
          }
    }
  return n_numbers;
}

/* Exercises give the size, the start and the goal, with no word of what they are. */
static void
find_bare_pairs (const char *text, const ClewMaze *maze, Pair *start, Pair *goal)
{
  int numbers[MAX_BARE_NUMBERS] = { 0 };
  int n_lines = 0;
  const int n_numbers = list_bare_numbers (text, numbers, &n_lines);
  int first = 0;

  if (MIN (numbers[0], numbers[1]) == MIN (maze->width, maze->height) &&
      MAX (numbers[0], numbers[1]) == MAX (maze->width, maze->height))
    first = 2;
  else if (numbers[0] == maze->width && maze->width == maze->height && n_numbers % 2 == 1)
    first = 1;
  else if (n_lines != 2 || n_numbers != 4)
    return;

  if (n_numbers == first + 2 || n_numbers == first + 4)
    *start = (Pair){ TRUE, numbers[first], numbers[first + 1] };
  if (n_numbers == first + 4)
    *goal = (Pair){ TRUE, numbers[first + 2], numbers[first + 3] };
}

/* CLEW_NO_CELL unless it is floor. */
static ClewCell
cell_of (const ClewMaze *maze, Pair pair, gboolean row_first_if_unnamed, int origin)
{
  const gboolean row_first =
    pair.first_axis == AXIS_UNNAMED ? row_first_if_unnamed : pair.first_axis == AXIS_ROW;
  const int x = (row_first ? pair.second : pair.first) - origin;
  const int y = (row_first ? pair.first : pair.second) - origin;

  if (!pair.is_stated || x < 0 || y < 0 || x >= maze->width || y >= maze->height ||
      clew_maze_terrain (maze, clew_maze_cell (maze, x, y)) == CLEW_TERRAIN_SOLID)
    return CLEW_NO_CELL;
  return clew_maze_cell (maze, x, y);
}

/* Takes the first way of counting that puts what is stated on the floor, and on its mark if it has
 * one. FALSE if an end is wanted and there is no such way. */
static gboolean
place_pairs (ClewMaze *maze, Pair start, Pair goal, ClewSource *source)
{
  const Axis first_axis = start.is_stated ? start.first_axis : goal.first_axis;
  const gboolean has_start = maze->start != CLEW_NO_CELL;
  const gboolean has_goal = maze->goals->len > 0;

  if ((has_start || !start.is_stated) && (has_goal || !goal.is_stated))
    return TRUE;

  for (int way = 0; way < 4; way++)
    {
      const gboolean row_first = way % 2 == 0;
      const int origin = way / 2;
      const ClewCell from = cell_of (maze, start, row_first, origin);
      const ClewCell to = cell_of (maze, goal, row_first, origin);

      if (first_axis == (row_first ? AXIS_COLUMN : AXIS_ROW) ||
          (start.is_stated && (from == CLEW_NO_CELL || (has_start && from != maze->start))) ||
          (goal.is_stated && (to == CLEW_NO_CELL || (has_goal && !clew_maze_is_goal (maze, to)))))
        continue;

      if (start.is_stated)
        maze->start = from;
      if (goal.is_stated && !has_goal)
        clew_maze_add_goal (maze, to);
      clew_tell (source->end_guesses,
                 row_first ? _ ("Clew read the ends as row and column, counted from %d.")
                           : _ ("Clew read the ends as column and row, counted from %d."),
                 origin);
      return TRUE;
    }
  return FALSE;
}

static char *
get_text_around (const GArray *rows, GBytes *bytes)
{
  const ClewLines file = clew_lines_begin (bytes);
  const ClewLine *last = &g_array_index (rows, ClewLine, rows->len - 1);
  const char *first = g_array_index (rows, ClewLine, 0).text;
  const char *end = last->text + last->length;
  g_autofree char *above = g_strndup (file.next, MIN (first - file.next, MAX_SEARCHED_BYTES));
  g_autofree char *below = g_strndup (end, MIN (file.end - end, MAX_SEARCHED_BYTES));

  return g_strconcat (above, "\n", below, NULL);
}

gboolean
clew_grid_take_named_ends (const GArray *rows, ClewMaze *maze, ClewSource *source, GError **error)
{
  const gboolean lacks_start = maze->start == CLEW_NO_CELL;
  const gboolean lacks_goal = maze->goals->len == 0;

  if (!lacks_start && !lacks_goal)
    return TRUE;

  g_autofree char *text = get_text_around (rows, source->bytes);
  Pair start = find_named_pair (text, START_NAMES);
  Pair goal = find_named_pair (text, GOAL_NAMES);

  if (lacks_start && lacks_goal && !start.is_stated && !goal.is_stated)
    find_bare_pairs (text, maze, &start, &goal);

  if (place_pairs (maze, start, goal, source))
    return TRUE;

  /* The user may have given another in place of the one that does not fit. */
  start.is_stated &= !source->hints.has_start;
  goal.is_stated &= !source->hints.has_goal;
  if (place_pairs (maze, start, goal, source))
    return TRUE;

  const char *problem = _ ("The start or goal that the file states does not fit the maze.");

  if (source->hints.may_guess)
    clew_tell (source->end_guesses, "%s", problem);
  else
    g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID, problem);
  return source->hints.may_guess;
}
