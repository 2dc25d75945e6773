/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A document that is one long list of objects. A parsed object takes thirty times the memory of the
 * struct that it becomes, so only one exists at a time. */

#pragma once

#include "clew-json.h"

typedef struct
{
  const char *format;
  int version;
  const char *key;
  guint row_size;
  void (*read) (ClewFields fields, gpointer row);
  void (*write) (gconstpointer row, JsonObject *object);
} ClewJsonList;

/* The first row that was left out. */
typedef struct
{
  guint index;
  GError *error; /* NULL if none was; otherwise the caller's */
} ClewBadRow;

/* The rows that can be read. Fails as clew_json_parse() does, or without a list. */
GArray *
clew_json_list_parse (const ClewJsonList *list, GBytes *bytes, ClewBadRow *bad, GError **error);

/* Laid out as by clew_json_print(). */
GBytes *clew_json_list_print (const ClewJsonList *list, const GArray *rows);
