/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-score-files.h"

#include "clew-unread.h"

#define SPARE_SUFFIX ".scores.json"

char *
clew_score_files_name_spare (void)
{
  g_autofree char *id = g_uuid_string_random ();

  return g_strconcat (id, SPARE_SUFFIX, NULL);
}

static int
oldest_first (gconstpointer a, gconstpointer b)
{
  const gint64 a_time = ((const ClewScore *) a)->time;
  const gint64 b_time = ((const ClewScore *) b)->time;

  return (a_time > b_time) - (a_time < b_time);
}

/* Returns whether @later has taken the place of its run's open result. */
static gboolean
supersede (GArray *scores, const ClewScore *later)
{
  ClewScore *earlier = clew_scores_find (scores, later->run_id);

  if (later->is_open && later->ticks <= earlier->ticks)
    return FALSE;

  *earlier = *later;
  return TRUE;
}

gboolean
clew_scores_merge (GArray *scores, const GArray *more)
{
  if (more->len == 0)
    return FALSE;

  g_autoptr (GHashTable) runs = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) open_runs = g_hash_table_new (NULL, NULL);
  gboolean changed = FALSE;

  for (guint i = 0; i < scores->len; i++)
    {
      const ClewScore *score = &g_array_index (scores, ClewScore, i);

      g_hash_table_add (score->is_open ? open_runs : runs, (gpointer) score->run_id);
    }
  for (guint i = 0; i < more->len; i++)
    {
      const ClewScore *score = &g_array_index (more, ClewScore, i);

      if (!g_hash_table_add (runs, (gpointer) score->run_id))
        continue;
      if (g_hash_table_contains (open_runs, score->run_id))
        {
          changed |= supersede (scores, score);
        }
      else
        {
          g_array_append_val (scores, *score);
          changed = TRUE;
        }
    }
  if (changed)
    g_array_sort (scores, oldest_first);
  return changed;
}

/* Takes @more, which may be NULL, and lists its @path in @sources. */
static void
absorb (GArray *scores, GArray *more, const char *path, GPtrArray *sources)
{
  if (more == NULL)
    return;

  clew_scores_merge (scores, more);
  g_array_unref (more);
  if (!clew_unread_contains (path))
    g_ptr_array_add (sources, g_strdup (path));
}

GArray *
clew_score_files_gather (const char *folder, GPtrArray *problems)
{
  g_autofree char *home = g_build_filename (folder, CLEW_SCORES_FILE, NULL);
  GArray *scores = clew_file_load (home, &clew_scores_format, problems);
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) kept = clew_file_list_kept (home);
  g_auto (GStrv) spares = clew_file_list (folder, SPARE_SUFFIX, problems);

  if (scores == NULL)
    scores = clew_scores_new ();

  /* Version 0.1.0 kept a whole file aside when it merely could not read it. */
  for (guint i = 0; kept[i] != NULL; i++)
    absorb (scores, clew_file_peek (kept[i], &clew_scores_format), kept[i], sources);
  for (guint i = 0; spares[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, spares[i], NULL);

      absorb (scores, clew_file_load (path, &clew_scores_format, problems), path, sources);
    }

  if (sources->len > 0 && clew_file_store (home, &clew_scores_format, scores, NULL))
    for (guint i = 0; i < sources->len; i++)
      clew_file_delete (sources->pdata[i], NULL);
  return scores;
}
