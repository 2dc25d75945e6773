/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Clew's own maze file: the JSON maze of a save, as a versioned document. */

#include "clew-codecs.h"
#include "clew-maze-json.h"

#define FORMAT "clew-maze"
#define VERSION 1

gboolean
clew_document_recognize (GBytes *bytes)
{
  ClewLines lines = clew_lines_begin (bytes);
  ClewLine line;

  if (!clew_lines_next (&lines, &line))
    return FALSE;

  /* A title may be in braces too. */
  const gboolean has_only_braces = clew_line_count (&line, "{} ") == line.length - line.indent;

  return clew_line_begins (&line, "[[") ||
         (clew_line_begins (&line, "{") && (has_only_braces || clew_line_count (&line, "\"") > 0));
}

ClewMaze *
clew_document_read (ClewSource *source, GError **error)
{
  g_autoptr (JsonObject) document = clew_json_parse (source->bytes, FORMAT, VERSION, error);
  GError *fault = NULL;

  if (document == NULL)
    return NULL;

  ClewMaze *maze = clew_maze_read_unmarked_json ((ClewFields){ document, &fault });

  if (fault != NULL)
    g_propagate_error (error, fault);
  return maze;
}

GBytes *
clew_document_write (const ClewMaze *maze, GError **error)
{
  g_autoptr (JsonObject) document = clew_json_new_document (FORMAT, VERSION);

  clew_maze_write_json (maze, document);
  return clew_json_print (document);
}
