/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-tables.h"

#include <glib/gi18n.h>

#define DAY_OF_1970 719163

guint32
clew_day_of (gint64 time)
{
  return DAY_OF_1970 + time / G_TIME_SPAN_DAY;
}

GDate
clew_date_of (guint32 day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);
  return date;
}

static char *
format_day (guint32 day, const char *format)
{
  g_autoptr (GDateTime) midnight = g_date_time_new_from_unix_utc (
    ((gint64) day - DAY_OF_1970) * (G_TIME_SPAN_DAY / G_USEC_PER_SEC));

  return g_date_time_format (midnight, format);
}

/* 0 unless @text is a date. */
static guint32
parse_day (const char *text)
{
  g_autofree char *noon = g_strconcat (text, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);

  return time != NULL && g_date_time_to_unix (time) > 0
           ? clew_day_of (g_date_time_to_unix (time) * G_USEC_PER_SEC)
           : 0;
}

gboolean
clew_table_kind_is_daily (const ClewTableKind *kind)
{
  return kind != NULL && kind->n_variants == 0 && !kind->is_per_level && kind->totals == NULL;
}

static char *
spell_variant (ClewTable table)
{
  if (table.kind->n_variants > 0)
    return table.kind->spell_variant (table.variant);
  if (clew_table_kind_is_daily (table.kind))
    return format_day (table.variant, "%F");
  return g_strdup (table.kind->is_per_level ? g_quark_to_string (table.variant) : "");
}

const char *
clew_table_get_id (ClewTable table)
{
  g_autofree char *variant = spell_variant (table);
  g_autofree char *id = g_strconcat (table.kind->prefix, variant, NULL);

  return g_intern_string (id);
}

GPtrArray *
clew_table_kinds_list (void)
{
  GPtrArray *kinds = g_ptr_array_new ();

  for (const ClewMode *const *mode = clew_modes; *mode != NULL; mode++)
    for (guint i = 0; (*mode)->tables != NULL && (*mode)->tables[i] != NULL; i++)
      g_ptr_array_add (kinds, (gpointer) (*mode)->tables[i]);
  return kinds;
}

static gboolean
parse_variant (const ClewTableKind *kind, const char *text, guint32 *variant)
{
  if (clew_table_kind_is_daily (kind))
    {
      *variant = parse_day (text);
      return *variant != 0;
    }
  if (kind->n_variants == 0)
    {
      *variant = kind->is_per_level ? g_quark_from_string (text) : 0;
      return kind->is_per_level == (*text != '\0');
    }

  for (*variant = 0; *variant < kind->n_variants; ++*variant)
    {
      g_autofree char *spelled = kind->spell_variant (*variant);

      if (g_str_equal (spelled, text))
        return TRUE;
    }
  return FALSE;
}

ClewTable
clew_table_from_id (const char *id)
{
  g_autoptr (GPtrArray) kinds = clew_table_kinds_list ();

  for (guint i = 0; id != NULL && i < kinds->len; i++)
    {
      ClewTable table = { kinds->pdata[i] };

      if (g_str_has_prefix (id, table.kind->prefix) &&
          parse_variant (table.kind, id + strlen (table.kind->prefix), &table.variant))
        return table;
    }
  return (ClewTable){ NULL };
}

ClewTable
clew_table_get_listed (ClewTable table)
{
  if (table.kind == NULL)
    return table;
  if (table.kind->is_unlisted)
    return (ClewTable){ table.kind->mode->parent->tables[0] };

  for (const ClewTableKind *const *kind = table.kind->mode->tables; *kind != NULL; kind++)
    if ((*kind)->totals == table.kind)
      return (ClewTable){ *kind };
  return table;
}

char *
clew_table_name_variant (ClewTable table)
{
  if (table.kind->totals != NULL || table.kind->is_per_level)
    return g_strdup (_ ("Stars"));
  if (clew_table_kind_is_daily (table.kind))
    /* Translators: a format for g_date_time_format(): "25 Dec 2026". */
    return format_day (table.variant, _ ("%-d %b %Y"));
  return table.kind->name_variant (table.variant);
}

char *
clew_table_name (ClewTable table)
{
  if (table.kind == NULL)
    return g_strdup (_ ("Other"));

  g_autofree char *variant = clew_table_name_variant (table);

  return g_strjoin (" · ", _ (table.kind->name), variant, NULL);
}

const ClewScore *
clew_table_find_best (ClewTable table, const GArray *scores)
{
  const char *id = clew_table_get_id (table);
  const ClewScore *best = NULL;

  for (guint i = 0; i < scores->len; i++)
    {
      const ClewScore *score = &g_array_index (scores, ClewScore, i);

      if (score->table == id && (best == NULL || table.kind->compare (score, best) < 0))
        best = score;
    }
  return best;
}

const ClewScore *
clew_find_latest_score (const GArray *scores, const ClewMode *mode)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = scores->len; i > 0; i--)
    {
      const ClewScore *score = &g_array_index (scores, ClewScore, i - 1);
      const ClewTableKind *kind = g_hash_table_add (seen, (gpointer) score->table)
                                    ? clew_table_from_id (score->table).kind
                                    : NULL;

      if (kind != NULL && (mode == NULL || kind->mode == mode))
        return score;
    }
  return NULL;
}
