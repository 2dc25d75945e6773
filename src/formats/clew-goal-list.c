/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-goal-list.h"

#include <math.h>

#define KEY "\"goals\""
#define MAX_NUMBER_LENGTH 31

typedef struct
{
  const char *at;
  const char *end;
} Cursor;

static void
skip_space (Cursor *cursor)
{
  while (cursor->at < cursor->end && g_ascii_isspace (*cursor->at))
    cursor->at++;
}

static gboolean
take (Cursor *cursor, char expected)
{
  skip_space (cursor);
  if (cursor->at == cursor->end || *cursor->at != expected)
    return FALSE;
  cursor->at++;
  return TRUE;
}

static gboolean
take_number (Cursor *cursor, double *number)
{
  char digits[MAX_NUMBER_LENGTH + 1] = "";
  gsize length = 0;
  char *end;

  skip_space (cursor);
  while (cursor->at < cursor->end && length < MAX_NUMBER_LENGTH &&
         (g_ascii_isdigit (*cursor->at) ||
          (*cursor->at != '\0' && strchr ("+-.eE", *cursor->at) != NULL)))
    digits[length++] = *cursor->at++;
  *number = g_ascii_strtod (digits, &end);
  return length > 0 && *end == '\0';
}

static gboolean
is_index (double number, int size)
{
  return number >= 0 && number < size && number == floor (number);
}

/* With no @maze, only steps over the list. */
static gboolean
take_goals (Cursor *cursor, ClewMaze *maze)
{
  if (!take (cursor, '['))
    return FALSE;
  do
    {
      double x;
      double y;

      if (!take (cursor, '[') || !take_number (cursor, &x) || !take (cursor, ',') ||
          !take_number (cursor, &y) || !take (cursor, ']'))
        return FALSE;
      if (maze == NULL)
        continue;
      if (!is_index (x, maze->width) || !is_index (y, maze->height))
        return FALSE;
      clew_maze_add_goal (maze, clew_maze_cell (maze, (int) x, (int) y));
    }
  while (take (cursor, ','));
  return take (cursor, ']');
}

/* From just after its opening quote. */
static void
skip_string (Cursor *cursor)
{
  while (cursor->at < cursor->end && *cursor->at != '"')
    cursor->at += *cursor->at == '\\' && cursor->end - cursor->at > 1 ? 2 : 1;
  cursor->at += cursor->at < cursor->end;
}

/* From just after the key. Leaves to the parser whatever is not a plain list. */
static void
note_goals (Cursor *cursor, ClewGoalList *list)
{
  Cursor ahead = *cursor;

  if (!take (&ahead, ':'))
    return;
  skip_space (&ahead);

  const char *start = ahead.at;

  if (take_goals (&ahead, NULL))
    {
      list->goals = start;
      list->goals_end = cursor->at = ahead.at;
    }
}

ClewGoalList
clew_goal_list_find (GBytes *text)
{
  ClewGoalList list = { NULL };
  gsize length;
  const char *data = g_bytes_get_data (text, &length);
  Cursor cursor = { data, length > 0 ? data + length : data };
  int depth = 0;

  while (cursor.at < cursor.end)
    {
      const char *token = cursor.at++;
      const gboolean opens = *token == '[' || *token == '{';

      /* Every value but the outermost comes after one of these. */
      list.n_other_values += opens || *token == ',';
      depth += opens - (*token == ']' || *token == '}');
      if (*token != '"')
        continue;

      skip_string (&cursor);
      if (depth == 1 && list.goals == NULL && cursor.at - token == strlen (KEY) &&
          memcmp (token, KEY, strlen (KEY)) == 0)
        note_goals (&cursor, &list);
    }
  return list;
}

GBytes *
clew_goal_list_cut (const ClewGoalList *list, GBytes *text)
{
  if (list->goals == NULL)
    return g_bytes_ref (text);

  gsize length;
  const char *data = g_bytes_get_data (text, &length);
  GString *rest = g_string_new_len (data, list->goals + 1 - data);

  for (const char *at = list->goals; at < list->goals_end; at++)
    if (*at == '\n')
      g_string_append_c (rest, '\n');
  g_string_append_len (rest, list->goals_end - 1, data + length - (list->goals_end - 1));
  return g_string_free_to_bytes (rest);
}

gboolean
clew_goal_list_add_to (const ClewGoalList *list, ClewMaze *maze)
{
  return list->goals == NULL || take_goals (&(Cursor){ list->goals, list->goals_end }, maze);
}
