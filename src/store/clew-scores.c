/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-scores.h"

#include "clew-game-json.h"

#include <glib/gi18n.h>

GArray *
clew_scores_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (ClewScore));
}

ClewScore *
clew_scores_find (const GArray *scores, const char *run_id)
{
  const char *interned = g_intern_string (run_id);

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

static ClewScore
read_score (ClewFields fields)
{
  ClewScore score = { NULL };

  score.run_id = g_intern_string (clew_fields_id (fields, "run"));
  score.table = g_intern_string (clew_fields_id (fields, "table"));
  score.time = clew_fields_time (fields, "finished");
  score.ticks = clew_fields_int (fields, "ticks", 0, G_MAXINT64);
  score.steps = clew_fields_int (fields, "steps", 0, G_MAXINT32);
  score.par = clew_fields_int (fields, "par", 0, G_MAXINT32);
  score.hints = clew_fields_int (fields, "hints", 0, G_MAXINT32);
  score.is_open = clew_fields_has (fields, "open") && clew_fields_boolean (fields, "open");
  read_figures (fields, &score);
  return score;
}

static void
write_score (const ClewScore *score, JsonObject *row)
{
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

static gpointer
read_scores (ClewFields fields, const ClewReading *reading)
{
  const guint n_rows = clew_fields_length (fields, "scores");

  if (!clew_fields_ok (fields))
    return NULL;

  GArray *scores = clew_scores_new ();

  for (guint i = 0; i < n_rows; i++)
    {
      g_autoptr (GError) error = NULL;
      const ClewScore score = read_score (
        clew_fields_from_node (clew_fields_element (fields, "scores", i), "scores", &error));

      if (error == NULL)
        g_array_append_val (scores, score);
      else if (*reading->flaw == NULL)
        *reading->flaw =
          g_strdup_printf (_ ("Result number %u is damaged. %s"), i + 1, error->message);
    }
  return scores;
}

static void
write_scores (gpointer value, JsonObject *document)
{
  const GArray *scores = value;
  JsonArray *rows = clew_json_add_array (document, "scores");

  for (guint i = 0; i < scores->len; i++)
    {
      JsonObject *row = json_object_new ();

      write_score (&g_array_index (scores, ClewScore, i), row);
      json_array_add_object_element (rows, row);
    }
}

const ClewFileFormat clew_scores_format = { "clew-scores", 1, read_scores, write_scores,
                                            (GDestroyNotify) g_array_unref };
