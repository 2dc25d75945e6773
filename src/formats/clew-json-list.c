/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-json-list.h"

#define USUAL_ROW_BYTES 200

typedef struct
{
  GArray *rows;
  guint n_seen;
  ClewBadRow bad;
} Harvest;

typedef struct
{
  const ClewJsonList *list;
  int depth;       /* 1 among the document's own members */
  Harvest current; /* the parser names a member only after its value */
  Harvest kept;
} Reader;

static Harvest
harvest_new (const ClewJsonList *list)
{
  return (Harvest){ g_array_new (FALSE, TRUE, list->row_size) };
}

static void
harvest_clear (Harvest *harvest)
{
  g_array_unref (harvest->rows);
  g_clear_error (&harvest->bad.error);
}

static void
on_start (Reader *reader)
{
  reader->depth++;
}

static void
on_end (Reader *reader)
{
  reader->depth--;
}

static void
on_element (Reader *reader, JsonArray *array)
{
  if (reader->depth != 2)
    return;

  const ClewJsonList *list = reader->list;
  Harvest *harvest = &reader->current;
  const guint n_rows = harvest->rows->len;
  g_autoptr (GError) error = NULL;

  g_array_set_size (harvest->rows, n_rows + 1);
  list->read (clew_fields_from_node (json_array_get_element (array, 0), list->key, &error),
              harvest->rows->data + (gsize) n_rows * list->row_size);
  json_array_remove_element (array, 0);
  if (error != NULL)
    g_array_set_size (harvest->rows, n_rows);
  if (error != NULL && harvest->bad.error == NULL)
    harvest->bad = (ClewBadRow){ harvest->n_seen, g_steal_pointer (&error) };
  harvest->n_seen++;
}

static void
on_member (Reader *reader, JsonObject *object, const char *key)
{
  if (reader->depth != 1)
    return;

  const gboolean is_list = g_str_equal (key, reader->list->key);

  harvest_clear (is_list ? &reader->kept : &reader->current);
  if (is_list)
    reader->kept = reader->current;
  reader->current = harvest_new (reader->list);
}

GArray *
clew_json_list_parse (const ClewJsonList *list, GBytes *bytes, ClewBadRow *bad, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  Reader reader = { list, 0, harvest_new (list), harvest_new (list) };
  GError *fault = NULL;
  GArray *rows = NULL;

  g_signal_connect_swapped (parser, "object-start", G_CALLBACK (on_start), &reader);
  g_signal_connect_swapped (parser, "array-start", G_CALLBACK (on_start), &reader);
  g_signal_connect_swapped (parser, "object-end", G_CALLBACK (on_end), &reader);
  g_signal_connect_swapped (parser, "array-end", G_CALLBACK (on_end), &reader);
  g_signal_connect_swapped (parser, "array-element", G_CALLBACK (on_element), &reader);
  g_signal_connect_swapped (parser, "object-member", G_CALLBACK (on_member), &reader);

  g_autoptr (JsonObject) document =
    clew_json_parse_with (parser, bytes, list->format, list->version, &fault);

  /* It has been emptied, but must have been a list. */
  clew_fields_length ((ClewFields){ document, &fault }, list->key);
  if (fault == NULL)
    {
      rows = g_array_ref (reader.kept.rows);
      *bad = (ClewBadRow){ reader.kept.bad.index, g_steal_pointer (&reader.kept.bad.error) };
    }
  else
    {
      g_propagate_error (error, fault);
    }
  harvest_clear (&reader.current);
  harvest_clear (&reader.kept);
  return rows;
}

static void
append_row (GString *text, JsonObject *object)
{
  g_autoptr (GBytes) bytes = clew_json_print (object);
  gsize length;
  const char *printed = g_bytes_get_data (bytes, &length);

  g_string_append (text, "\n  ");
  for (gsize i = 0; i + 1 < length; i++)
    {
      g_string_append_c (text, printed[i]);
      if (printed[i] == '\n')
        g_string_append (text, "  ");
    }
}

GBytes *
clew_json_list_print (const ClewJsonList *list, const GArray *rows)
{
  GString *text = g_string_sized_new ((gsize) rows->len * USUAL_ROW_BYTES);

  g_string_printf (text, "{\n \"format\" : \"%s\",\n \"version\" : %d,\n \"%s\" : [", list->format,
                   list->version, list->key);
  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (JsonObject) object = json_object_new ();

      list->write (rows->data + (gsize) i * list->row_size, object);
      if (i > 0)
        g_string_append_c (text, ',');
      append_row (text, object);
    }
  return g_string_free_to_bytes (g_string_append (text, "\n ]\n}\n"));
}
