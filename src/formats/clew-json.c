/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-json.h"

#include "clew-error.h"
#include "clew-lines.h"

#include <glib/gi18n.h>
#include <math.h>

/* Past this, a double no longer tells one whole number from the next. */
#define MAX_EXACT_DOUBLE 0x1p53

/* The parser recurses, so a file of nothing but brackets would overflow its stack. It also takes
 * comments and single quotes, which are not JSON, and in which brackets could hide from a count;
 * and several values in a row, of which it keeps one. */
static gboolean
check_what_parser_allows (const char *text, gsize length, GError **error)
{
  int line = 1;
  int depth = 0;
  gboolean has_root = FALSE;
  gboolean in_string = FALSE;

  for (gsize i = 0; i < length; i++)
    {
      const char character = text[i];
      const gboolean opens = character == '[' || character == '{';
      const gboolean begins_value = depth == 0 && g_ascii_isgraph (character);

      line += character == '\n';
      if (!in_string && (character == '\'' || character == '/' || character == '#'))
        return clew_line_fail (line, error, _ ("JSON has no comments or single quotes."));
      if (character == '\0' || (begins_value && (has_root || !opens)))
        return clew_line_fail (line, error, _ ("The file is not JSON."));

      has_root |= begins_value;
      if (character == '"')
        in_string = !in_string;
      else if (in_string)
        i += character == '\\';
      else if (character == ']' || character == '}')
        depth--;
      else if (opens && ++depth > CLEW_JSON_MAX_DEPTH)
        return clew_line_fail (line, error, _ ("The file is nested too deeply."));
    }
  return TRUE;
}

/* The parser forgets where it was once it returns. */
static void
on_syntax_error (JsonParser *parser, const GError *error, int *line)
{
  *line = json_parser_get_current_line (parser);
}

static JsonObject *
parse_object (JsonParser *parser, GBytes *bytes, GError **error)
{
  int line = 0;
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);

  if (length == 0)
    {
      g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID, _ ("The file is empty."));
      return NULL;
    }
  if (!check_what_parser_allows (text, length, error))
    return NULL;
  g_signal_connect (parser, "error", G_CALLBACK (on_syntax_error), &line);
  if (!json_parser_load_from_data (parser, text, length, NULL))
    {
      clew_line_fail (MAX (line, 1), error, _ ("The file is cut short or is not JSON."));
      return NULL;
    }

  JsonNode *root = json_parser_get_root (parser);

  if (root == NULL || !JSON_NODE_HOLDS_OBJECT (root))
    {
      g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                           _ ("The file does not hold a JSON object."));
      return NULL;
    }
  return json_node_dup_object (root);
}

JsonObject *
clew_json_parse (GBytes *bytes, const char *format, int version, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  return clew_json_parse_with (parser, bytes, format, version, error);
}

JsonObject *
clew_json_parse_with (JsonParser *parser,
                      GBytes *bytes,
                      const char *format,
                      int version,
                      GError **error)
{
  GError *fault = NULL;
  g_autoptr (JsonObject) document = parse_object (parser, bytes, &fault);
  const ClewFields fields = { document, &fault };

  clew_fields_check (fields, "format", g_str_equal (clew_fields_string (fields, "format"), format));
  if (clew_fields_int (fields, "version", 1, G_MAXINT64) > version)
    g_set_error_literal (&fault, CLEW_ERROR, CLEW_ERROR_TOO_NEW,
                         _ ("The file comes from a newer version of Clew."));

  if (fault != NULL)
    {
      g_propagate_error (error, fault);
      return NULL;
    }
  return g_steal_pointer (&document);
}

JsonObject *
clew_json_new_document (const char *format, int version)
{
  JsonObject *document = json_object_new ();

  json_object_set_string_member (document, "format", format);
  json_object_set_int_member (document, "version", version);
  return document;
}

GBytes *
clew_json_print (JsonObject *document)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), document);
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  GString *text = g_string_new (NULL);

  json_generator_set_root (generator, root);
  json_generator_set_pretty (generator, TRUE);
  json_generator_set_indent (generator, 1);
  json_generator_to_gstring (generator, text);
  return g_string_free_to_bytes (g_string_append_c (text, '\n'));
}

gboolean
clew_fields_ok (ClewFields fields)
{
  return *fields.error == NULL;
}

gboolean
clew_fields_has (ClewFields fields, const char *key)
{
  return clew_fields_ok (fields) && json_object_has_member (fields.object, key) &&
         !json_object_get_null_member (fields.object, key);
}

gboolean
clew_fields_check (ClewFields fields, const char *key, gboolean valid)
{
  if (!valid && clew_fields_ok (fields))
    g_set_error (fields.error, CLEW_ERROR, CLEW_ERROR_INVALID,
                 _ ("The value of “%s” is not valid."), key);
  return clew_fields_ok (fields);
}

static JsonNode *
get_any_member (ClewFields fields, const char *key)
{
  if (!clew_fields_ok (fields))
    return NULL;

  JsonNode *node = json_object_get_member (fields.object, key);

  if (node == NULL)
    g_set_error (fields.error, CLEW_ERROR, CLEW_ERROR_INVALID, _ ("“%s” is missing."), key);
  return node;
}

static JsonNode *
get_member (ClewFields fields, const char *key, GType type)
{
  JsonNode *node = get_any_member (fields, key);

  return clew_fields_check (fields, key, node != NULL && json_node_get_value_type (node) == type)
           ? node
           : NULL;
}

ClewFields
clew_fields_from_node (JsonNode *node, const char *key, GError **error)
{
  ClewFields fields = { NULL, error };

  if (clew_fields_check (fields, key, node != NULL && JSON_NODE_HOLDS_OBJECT (node)))
    fields.object = json_node_get_object (node);
  return fields;
}

ClewFields
clew_fields_object (ClewFields fields, const char *key)
{
  return clew_fields_from_node (get_member (fields, key, JSON_TYPE_OBJECT), key, fields.error);
}

const char *
clew_fields_string (ClewFields fields, const char *key)
{
  JsonNode *node = get_member (fields, key, G_TYPE_STRING);
  const char *text = node != NULL ? json_node_get_string (node) : "";

  /* An escape such as \ud800 gets past the parser's own check. */
  return clew_fields_check (fields, key, g_utf8_validate (text, -1, NULL)) ? text : "";
}

const char *
clew_fields_optional_string (ClewFields fields, const char *key)
{
  return clew_fields_has (fields, key) ? clew_fields_string (fields, key) : NULL;
}

gboolean
clew_json_node_to_int (JsonNode *node, gint64 *value)
{
  const GType type = json_node_get_value_type (node);
  const double number = type == G_TYPE_DOUBLE ? json_node_get_double (node) : NAN;

  if (type == G_TYPE_INT64)
    *value = json_node_get_int (node);
  else if (fabs (number) < MAX_EXACT_DOUBLE && number == floor (number))
    *value = (gint64) number;
  else
    return FALSE;
  return TRUE;
}

gint64
clew_fields_int (ClewFields fields, const char *key, gint64 min, gint64 max)
{
  JsonNode *node = get_any_member (fields, key);
  gint64 value = min;
  const gboolean is_whole = node != NULL && clew_json_node_to_int (node, &value);

  return clew_fields_check (fields, key, is_whole && value >= min && value <= max) ? value : min;
}

double
clew_fields_number (ClewFields fields, const char *key)
{
  JsonNode *node =
    clew_fields_has (fields, key) ? json_object_get_member (fields.object, key) : NULL;
  const GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_INVALID;

  return clew_fields_check (fields, key, type == G_TYPE_DOUBLE || type == G_TYPE_INT64)
           ? json_node_get_double (node)
           : 0;
}

gboolean
clew_fields_boolean (ClewFields fields, const char *key)
{
  JsonNode *node = get_member (fields, key, G_TYPE_BOOLEAN);

  return node != NULL && json_node_get_boolean (node);
}

guint
clew_fields_choice (ClewFields fields, const char *key, const char *const *choices)
{
  const char *value = clew_fields_string (fields, key);

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (choices[i], value))
      return i;

  clew_fields_check (fields, key, FALSE);
  return 0;
}

gint64
clew_fields_time (ClewFields fields, const char *key)
{
  g_autoptr (GDateTime) time =
    g_date_time_new_from_iso8601 (clew_fields_string (fields, key), NULL);
  const gboolean valid =
    time != NULL && g_date_time_get_year (time) >= 1970 && g_date_time_get_year (time) < 9999;

  if (!clew_fields_check (fields, key, valid))
    return 0;
  return MAX (0, g_date_time_to_unix (time)) * G_USEC_PER_SEC + g_date_time_get_microsecond (time);
}

void
clew_json_set_time (JsonObject *object, const char *key, gint64 time)
{
  g_autoptr (GDateTime) epoch = g_date_time_new_from_unix_utc (0);
  g_autoptr (GDateTime) utc = g_date_time_add (epoch, time);
  g_autofree char *text = g_date_time_format_iso8601 (utc);

  json_object_set_string_member (object, key, text);
}

guint
clew_fields_length (ClewFields fields, const char *key)
{
  JsonNode *node = get_member (fields, key, JSON_TYPE_ARRAY);

  return node != NULL ? json_array_get_length (json_node_get_array (node)) : 0;
}

JsonNode *
clew_fields_element (ClewFields fields, const char *key, guint index)
{
  return json_array_get_element (json_object_get_array_member (fields.object, key), index);
}

JsonObject *
clew_json_add_object (JsonObject *parent, const char *key)
{
  JsonObject *object = json_object_new ();

  json_object_set_object_member (parent, key, object);
  return object;
}

JsonArray *
clew_json_add_array (JsonObject *parent, const char *key)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (parent, key, array);
  return array;
}

void
clew_json_set_version (JsonObject *document, int version)
{
  json_object_set_int_member (document, "version", version);
}
