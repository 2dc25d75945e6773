/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-puzzle-file.h"

#include "clew-error.h"
#include "clew-io.h"
#include "clew-lines.h"
#include "clew-maze-json.h"

#include <glib/gi18n.h>

#define FORMAT "clew-outwit"
#define VERSION 1

void
clew_puzzle_write_json (const ClewPuzzle *puzzle, JsonObject *object)
{
  clew_maze_write_json (puzzle->maze, clew_json_add_object (object, "maze"));

  JsonArray *cats = clew_json_add_array (object, "cats");

  for (guint i = 0; i < puzzle->n_cats; i++)
    {
      const ClewPuzzleCat *cat = &puzzle->cats[i];
      JsonObject *entry = json_object_new ();

      json_object_set_string_member (entry, "solver", cat->solver->id);
      json_object_set_member (entry, "position", clew_cell_to_json (puzzle->maze, cat->start));
      if (cat->attention != CLEW_FULL_ATTENTION)
        json_object_set_int_member (entry, "attention", cat->attention);
      else
        json_object_set_null_member (entry, "attention");
      json_array_add_object_element (cats, entry);
    }
}

JsonObject *
clew_puzzle_to_document (const ClewPuzzle *puzzle)
{
  JsonObject *document = clew_json_new_document (FORMAT, VERSION);

  clew_puzzle_write_json (puzzle, document);
  return document;
}

static ClewPuzzleCat
read_cat (ClewFields fields, const ClewMaze *maze)
{
  const char *id = clew_fields_string (fields, "solver");
  ClewPuzzleCat cat = { clew_solver_find (id), CLEW_FULL_ATTENTION };

  if (cat.solver == NULL && clew_fields_ok (fields))
    g_set_error (fields.error, CLEW_ERROR, CLEW_ERROR_INVALID, _ ("There is no solver “%s”."), id);
  cat.start = clew_fields_cell (fields, "position", maze);
  if (clew_fields_has (fields, "attention"))
    cat.attention = clew_fields_int (fields, "attention", 1, G_MAXINT32);
  return cat;
}

ClewPuzzle *
clew_puzzle_read_json (ClewFields fields)
{
  const ClewFields board = clew_fields_object (fields, "maze");
  const gint64 width = clew_fields_int (board, "width", 1, G_MAXINT64);
  const gint64 height = clew_fields_int (board, "height", 1, G_MAXINT64);
  const guint n_cats = clew_fields_length (fields, "cats");

  if (!clew_fields_ok (fields) || !clew_puzzle_check_size (width, height, n_cats, fields.error))
    return NULL;

  g_autoptr (ClewMaze) maze = clew_maze_read_json (board);
  ClewPuzzleCat cats[CLEW_PUZZLE_MAX_CATS] = { 0 };

  if (maze == NULL)
    return NULL;

  for (guint i = 0; i < n_cats; i++)
    {
      JsonNode *entry = clew_fields_element (fields, "cats", i);

      cats[i] = read_cat (clew_fields_from_node (entry, "cats", fields.error), maze);
      if (!clew_fields_ok (fields))
        {
          g_prefix_error (fields.error, _ ("Cat %u: "), i + 1);
          return NULL;
        }
    }
  return clew_puzzle_new (maze, cats, n_cats, fields.error);
}

gboolean
clew_puzzle_file_recognize (GBytes *bytes)
{
  g_autoptr (GBytes) head =
    g_bytes_new_from_bytes (bytes, 0, MIN (g_bytes_get_size (bytes), CLEW_PUZZLE_FILE_MAX_BYTES));
  ClewLines lines = clew_lines_begin (head);
  ClewLine first;

  return clew_lines_next (&lines, &first) && clew_line_begins (&first, "{") &&
         g_strstr_len (first.text, lines.end - first.text, "\"" FORMAT "\"") != NULL;
}

static ClewPuzzle *
decode (GBytes *bytes, GError **error)
{
  if (g_bytes_get_size (bytes) > CLEW_PUZZLE_FILE_MAX_BYTES)
    {
      g_set_error (error, CLEW_ERROR, CLEW_ERROR_LIMIT,
                   _ ("The file is larger than the limit of %d MiB for a level."),
                   CLEW_PUZZLE_FILE_MAX_BYTES >> 20);
      return NULL;
    }
  if (g_bytes_get_size (bytes) > 0 && !clew_puzzle_file_recognize (bytes))
    {
      g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                   /* Translators: leave “format” in English. */
                   _ ("This is not a level of Outwit, which is JSON whose “format” is “%s”."),
                   FORMAT);
      return NULL;
    }

  g_autoptr (JsonObject) document = clew_json_parse (bytes, FORMAT, VERSION, error);
  GError *fault = NULL;
  ClewPuzzle *puzzle =
    document != NULL ? clew_puzzle_read_json ((ClewFields){ document, &fault }) : NULL;

  if (fault != NULL)
    g_propagate_error (error, fault);
  return puzzle;
}

ClewPuzzle *
clew_puzzle_file_open_bytes (GBytes *bytes, const char *name, GError **error)
{
  ClewPuzzle *puzzle = decode (bytes, error);

  if (puzzle == NULL)
    clew_io_blame_reading (error, name);
  return puzzle;
}

ClewPuzzle *
clew_puzzle_file_open_stream (GInputStream *stream,
                              const char *name,
                              GCancellable *cancellable,
                              GError **error)
{
  /* One byte more than the limit is enough to refuse the rest unread. */
  gsize length = CLEW_PUZZLE_FILE_MAX_BYTES + 1;
  g_autofree char *text = g_malloc (length);

  if (!g_input_stream_read_all (stream, text, length, &length, cancellable, error))
    {
      clew_io_blame_reading (error, name);
      return NULL;
    }

  g_autoptr (GBytes) bytes = g_bytes_new_static (text, length);

  return clew_puzzle_file_open_bytes (bytes, name, error);
}

ClewPuzzle *
clew_puzzle_file_open (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = clew_io_name (file);
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream != NULL)
    return clew_puzzle_file_open_stream (G_INPUT_STREAM (stream), name, cancellable, error);

  clew_io_blame_reading (error, name);
  return NULL;
}
