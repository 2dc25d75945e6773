/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-csv.h"

void
clew_csv_append_text (GString *csv, const char *text)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autoptr (GString) quoted = g_string_new (text);

  /* A spreadsheet runs what begins with one of these, or with its full-width twin. */
  if (plain[0] != '\0' && strchr ("=+-@", plain[0]) != NULL)
    g_string_prepend_c (quoted, '\'');
  g_string_replace (quoted, "\"", "\"\"", 0);
  g_string_append_printf (csv, "\"%s\"", quoted->str);
}
