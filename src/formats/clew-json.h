/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checked access to JSON documents. */

#pragma once

#include <json-glib/json-glib.h>

#define CLEW_JSON_MAX_DEPTH 32

/* The members of an object. The first fault is kept in *@error, which must not be NULL; after
 * it every getter returns a harmless value. So read everything, then check once. */
typedef struct
{
  JsonObject *object;
  GError **error;
} ClewFields;

/* Parses a document, and checks that it names this @format at no later than this @version. */
JsonObject *clew_json_parse (GBytes *bytes, const char *format, int version, GError **error);
/* The same, with a @parser whose signals the caller follows. */
JsonObject *clew_json_parse_with (JsonParser *parser,
                                  GBytes *bytes,
                                  const char *format,
                                  int version,
                                  GError **error);
JsonObject *clew_json_new_document (const char *format, int version);

/* For a document that needs less than the newest, so that older releases can read it. */
void clew_json_set_version (JsonObject *document, int version);
GBytes *clew_json_print (JsonObject *document);

/* FALSE unless @node is a whole number, which scripts may write as 2.0. */
gboolean clew_json_node_to_int (JsonNode *node, gint64 *value);

ClewFields clew_fields_from_node (JsonNode *node, const char *key, GError **error);
gboolean clew_fields_ok (ClewFields fields);

/* Whether @key is there and not null. */
gboolean clew_fields_has (ClewFields fields, const char *key);

/* Reports that the value of @key is wrong, unless @valid. Returns whether all is still well. */
gboolean clew_fields_check (ClewFields fields, const char *key, gboolean valid);

/* Results belong to the document. */
ClewFields clew_fields_object (ClewFields fields, const char *key);
const char *clew_fields_string (ClewFields fields, const char *key);
const char *clew_fields_optional_string (ClewFields fields, const char *key);
gint64 clew_fields_int (ClewFields fields, const char *key, gint64 min, gint64 max);
double clew_fields_number (ClewFields fields, const char *key);
gboolean clew_fields_boolean (ClewFields fields, const char *key);

/* The index of the value in the NULL-terminated @choices. */
guint clew_fields_choice (ClewFields fields, const char *key, const char *const *choices);

/* Microseconds since 1970, stored as ISO 8601. */
gint64 clew_fields_time (ClewFields fields, const char *key);
void clew_json_set_time (JsonObject *object, const char *key, gint64 time);

/* The array's length; its elements are then read with clew_fields_element(). */
guint clew_fields_length (ClewFields fields, const char *key);
JsonNode *clew_fields_element (ClewFields fields, const char *key, guint index);

/* Adds an empty object or array, and returns it for filling. */
JsonObject *clew_json_add_object (JsonObject *parent, const char *key);
JsonArray *clew_json_add_array (JsonObject *parent, const char *key);
