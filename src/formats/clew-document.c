/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Clew's own maze file: the JSON maze of a save, as a versioned document. */

#include "clew-codecs.h"
#include "clew-error.h"
#include "clew-goal-list.h"
#include "clew-lab-setup.h"
#include "clew-maze-json.h"

#include <glib/gi18n.h>

#define FORMAT "clew-maze"

/* Apart from its goals, the largest maze has some 16,400. */
#define MAX_VALUES 500000

/* A smaller file is parsed whatever it holds, since that gives the better message. */
#define LARGE_FILE_BYTES (1 << 20)

gboolean
clew_document_recognize (GBytes *bytes)
{
  ClewLines lines = clew_lines_begin (bytes);
  ClewLine line;

  if (!clew_lines_next (&lines, &line))
    return FALSE;

  /* A title may be in braces too. */
  const gboolean has_only_braces = clew_line_count (&line, "{} ") == line.length - line.indent;

  const gboolean is_json =
    clew_line_begins (&line, "[[") ||
    (clew_line_begins (&line, "{") && (has_only_braces || clew_line_count (&line, "\"") > 0));

  /* Clew's own files have lists of rows too. */
  return is_json && (g_strstr_len (line.text, lines.end - line.text, "\"clew-") != NULL ||
                     g_strstr_len (line.text, lines.end - line.text, "\"sides\"") != NULL ||
                     !clew_blocks_is_list (bytes));
}

static gboolean
check_worth_parsing (GBytes *bytes, const ClewGoalList *list, GError **error)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);

  if (list->n_other_values > MAX_VALUES)
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                 _ ("The file has more than the limit of %d values, apart from its goals."),
                 MAX_VALUES);
  else if (length > LARGE_FILE_BYTES && g_strstr_len (text, length, "\"" FORMAT "\"") == NULL)
    g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID, _ ("This JSON is not a maze."));
  else
    return TRUE;
  return FALSE;
}

ClewMaze *
clew_document_read (ClewSource *source, GError **error)
{
  if (clew_lab_setup_recognize (source->bytes))
    {
      g_autoptr (ClewLabSetup) setup = clew_lab_setup_parse (source->bytes, error);

      return setup != NULL ? clew_maze_copy (setup->maze) : NULL;
    }

  const ClewGoalList list = clew_goal_list_find (source->bytes);

  if (!check_worth_parsing (source->bytes, &list, error))
    return NULL;

  g_autoptr (GBytes) rest = clew_goal_list_cut (&list, source->bytes);
  g_autoptr (JsonObject) document = clew_json_parse (rest, FORMAT, CLEW_MAZE_JSON_VERSION, error);
  GError *fault = NULL;
  const ClewFields fields = { document, &fault };

  if (document == NULL)
    return NULL;

  g_autoptr (ClewMaze) maze = clew_maze_read_unmarked_json (fields);

  if (maze != NULL && clew_fields_check (fields, "goals", clew_goal_list_add_to (&list, maze)) &&
      clew_fields_check_goals (fields, maze))
    return g_steal_pointer (&maze);

  g_propagate_error (error, fault);
  return NULL;
}

GBytes *
clew_document_write (const ClewMaze *maze, GError **error)
{
  g_autoptr (JsonObject) document =
    clew_json_new_document (FORMAT, clew_maze_get_json_version (maze));

  clew_maze_write_json (maze, document);
  return clew_json_print (document);
}
