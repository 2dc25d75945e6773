/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-scores.h"

#include "clew-game-json.h"
#include "clew-json-list.h"

#include <glib/gi18n.h>

#define FORMAT "clew-scores"
#define VERSION 1

GArray *
clew_scores_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (ClewScore));
}

ClewScore *
clew_scores_find (const GArray *scores, const char *run_id)
{
  const char *interned = clew_intern_run (run_id);

  for (guint i = 0; i < scores->len; i++)
    if (g_array_index (scores, ClewScore, i).run_id == interned)
      return &g_array_index (scores, ClewScore, i);
  return NULL;
}

/* Those of any mode, since a row of an unknown table is kept whole. */
static void
read_figures (ClewFields fields, ClewScore *score)
{
  for (const ClewMode *const *mode = clew_modes; *mode != NULL; mode++)
    for (guint i = 0; i < CLEW_MAX_FIGURES; i++)
      {
        const char *name = (*mode)->figures[i];

        if (name != NULL && clew_fields_has (fields, name))
          clew_score_set_figure (score, name, clew_fields_int (fields, name, 0, G_MAXINT32));
      }
}

static void
read_score (ClewFields fields, gpointer row)
{
  ClewScore score = { NULL };

  score.run_id = clew_intern_run (clew_fields_id (fields, "run"));
  score.table = g_intern_string (clew_fields_id (fields, "table"));
  score.time = clew_fields_time (fields, "finished");
  score.ticks = clew_fields_int (fields, "ticks", 0, G_MAXINT64);
  score.steps = clew_fields_int (fields, "steps", 0, G_MAXINT32);
  score.par = clew_fields_int (fields, "par", 0, G_MAXINT32);
  score.hints = clew_fields_int (fields, "hints", 0, G_MAXINT32);
  score.is_open = clew_fields_has (fields, "open") && clew_fields_boolean (fields, "open");
  read_figures (fields, &score);
  *(ClewScore *) row = score;
}

static void
write_score (gconstpointer value, JsonObject *row)
{
  const ClewScore *score = value;

  json_object_set_string_member (row, "run", score->run_id);
  json_object_set_string_member (row, "table", score->table);
  clew_json_set_time (row, "finished", score->time);
  json_object_set_int_member (row, "ticks", score->ticks);
  json_object_set_int_member (row, "steps", score->steps);
  json_object_set_int_member (row, "par", score->par);
  json_object_set_int_member (row, "hints", score->hints);
  if (score->is_open)
    json_object_set_boolean_member (row, "open", TRUE);
  for (guint i = 0; i < CLEW_MAX_FIGURES; i++)
    if (score->figures[i].value > 0)
      json_object_set_int_member (row, score->figures[i].name, score->figures[i].value);
}

static const ClewJsonList LIST = { FORMAT,     VERSION,    "scores", sizeof (ClewScore),
                                   read_score, write_score };

static gpointer
parse_scores (GBytes *bytes, const ClewReading *reading, GError **error)
{
  ClewBadRow bad = { 0 };
  GArray *scores = clew_json_list_parse (&LIST, bytes, &bad, error);

  if (bad.error != NULL)
    *reading->flaw =
      g_strdup_printf (_ ("Result number %u is damaged. %s"), bad.index + 1, bad.error->message);
  g_clear_error (&bad.error);
  return scores;
}

static GBytes *
print_scores (gpointer scores)
{
  return clew_json_list_print (&LIST, scores);
}

const ClewFileFormat clew_scores_format = { FORMAT, VERSION, .free = (GDestroyNotify) g_array_unref,
                                            .parse = parse_scores, .print = print_scores };
