/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-standings.h"

#include "clew-csv.h"

#include "clew-rewards.h"

static int
compare_merit (gconstpointer a, gconstpointer b)
{
  const ClewStanding *first = a;
  const ClewStanding *second = b;
  const int order = first->kind->compare (&first->score, &second->score);

  return order != 0 ? order : CLEW_COMPARE (first->score.time, second->score.time);
}

static gint64
sort_key (const ClewStanding *row, ClewColumn column)
{
  const guint tally = row->kind->get_tally (&row->score);
  const gint64 keys[CLEW_N_COLUMNS] = { row->rank, row->player_order, row->score.ticks,
                                        tally,     row->score.hints,  row->score.time };

  return keys[column];
}

static int
compare_column (gconstpointer a, gconstpointer b, gpointer column)
{
  return CLEW_COMPARE (sort_key (a, GPOINTER_TO_UINT (column)),
                       sort_key (b, GPOINTER_TO_UINT (column)));
}

static void
reverse (GArray *rows)
{
  for (guint i = 0; i < rows->len / 2; i++)
    {
      const ClewStanding row = g_array_index (rows, ClewStanding, i);

      g_array_index (rows, ClewStanding, i) = g_array_index (rows, ClewStanding, rows->len - 1 - i);
      g_array_index (rows, ClewStanding, rows->len - 1 - i) = row;
    }
}

static void
gather (GArray *rows,
        ClewProfile *player,
        guint player_order,
        const ClewStandingsQuery *query,
        const ClewTableKind *kind)
{
  const GArray *scores = clew_profile_get_scores (player);
  const char *table = g_intern_string (query->table);
  const guint first = rows->len;
  ClewStanding row = {
    .player_order = player_order,
    .kind = kind,
    .player_id = g_intern_string (clew_profile_get_id (player)),
    .player_name = g_intern_string (clew_profile_get_name (player)),
  };

  if (kind->totals != NULL && clew_total_stars (scores, kind, &row.score))
    g_array_append_val (rows, row);
  for (guint i = 0; i < scores->len; i++)
    {
      row.score = g_array_index (scores, ClewScore, i);
      if (row.score.table != table)
        continue;

      if (query->all_runs || rows->len == first)
        g_array_append_val (rows, row);
      else if (compare_merit (&row, &g_array_index (rows, ClewStanding, first)) < 0)
        g_array_index (rows, ClewStanding, first) = row;
    }
}

static void
assign_ranks (GArray *rows)
{
  g_array_sort (rows, compare_merit);
  for (guint i = 0; i < rows->len; i++)
    {
      ClewStanding *row = &g_array_index (rows, ClewStanding, i);

      row->rank =
        i > 0 && row->kind->compare (&row[-1].score, &row->score) == 0 ? row[-1].rank : i + 1;
    }
}

static void
keep_only (GArray *rows, const char *player_id)
{
  guint n_kept = 0;

  for (guint i = 0; i < rows->len; i++)
    if (g_array_index (rows, ClewStanding, i).player_id == player_id)
      g_array_index (rows, ClewStanding, n_kept++) = g_array_index (rows, ClewStanding, i);
  g_array_set_size (rows, n_kept);
}

GArray *
clew_standings_new (ClewStore *store, const ClewStandingsQuery *query)
{
  const GPtrArray *profiles = clew_store_get_profiles (store);
  const ClewTableKind *kind = clew_table_from_id (query->table).kind;
  guint n_runs = 0;

  /* A long table that grew by doubling would leave as much again behind it. */
  for (guint i = 0; query->all_runs && i < profiles->len; i++)
    n_runs += clew_profile_get_scores (profiles->pdata[i])->len;

  GArray *rows = g_array_sized_new (FALSE, FALSE, sizeof (ClewStanding), n_runs);

  for (guint i = 0; kind != NULL && i < profiles->len; i++)
    gather (rows, profiles->pdata[i], i, query, kind);
  assign_ranks (rows);
  if (query->only != NULL)
    keep_only (rows, g_intern_string (clew_profile_get_id (query->only)));

  /* The sort is stable, so equal rows stay in order of merit. */
  if (query->sort != CLEW_COLUMN_RANK)
    g_array_sort_with_data (rows, compare_column, GUINT_TO_POINTER (query->sort));
  if (query->reversed)
    reverse (rows);
  return rows;
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) b, *(const char *const *) a);
}

GPtrArray *
clew_standings_list_days (ClewStore *store, const ClewTableKind *kind, guint32 today)
{
  const GPtrArray *profiles = clew_store_get_profiles (store);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *days = g_ptr_array_new ();

  g_ptr_array_add (days, (gpointer) clew_table_get_id ((ClewTable){ kind, today }));
  g_hash_table_add (seen, days->pdata[0]);
  for (guint i = 0; i < profiles->len; i++)
    {
      const GArray *scores = clew_profile_get_scores (profiles->pdata[i]);

      for (guint k = 0; k < scores->len; k++)
        {
          gpointer table = (gpointer) g_array_index (scores, ClewScore, k).table;

          if (g_hash_table_add (seen, table) && clew_table_from_id (table).kind == kind)
            g_ptr_array_add (days, table);
        }
    }
  g_ptr_array_sort (days, newest_first);
  return days;
}

ClewPlacing
clew_placing_of (ClewStore *store, ClewProfile *player, const ClewScore *score)
{
  const GPtrArray *profiles = clew_store_get_profiles (store);
  const ClewTableKind *kind = clew_table_from_id (score->table).kind;
  ClewPlacing placing = { .rank = 1, .n_runs = 1 };
  guint own_runs = 0;
  guint own_beaten = 0;

  for (guint i = 0; i < profiles->len; i++)
    {
      const GArray *scores = clew_profile_get_scores (profiles->pdata[i]);
      const gboolean own = profiles->pdata[i] == player;

      for (guint k = 0; k < scores->len; k++)
        {
          const ClewScore *other = &g_array_index (scores, ClewScore, k);

          if (other->table != score->table || (own && other->run_id == score->run_id))
            continue;

          const int order = (kind != NULL ? kind->compare : clew_score_compare_time) (other, score);

          placing.n_runs++;
          placing.rank += order < 0;
          own_runs += own;
          own_beaten += own && order > 0;
        }
    }
  placing.personal_best = own_runs > 0 && own_beaten == own_runs;
  return placing;
}

GBytes *
clew_standings_to_csv (const GArray *standings)
{
  const gboolean is_total =
    standings->len > 0 && g_array_index (standings, ClewStanding, 0).kind->totals != NULL;
  const char *figure = standings->len > 0 && !is_total
                         ? g_array_index (standings, ClewStanding, 0).kind->csv_figure
                         : NULL;
  /* Without the byte-order mark, a spreadsheet garbles accented names. */
  GString *csv = g_string_new ("\uFEFFrank,player,table,");

  g_string_append (csv,
                   is_total ? "stars,levels,finished" : "seconds,steps,par,hints,rounds,finished");
  if (figure != NULL)
    g_string_append_printf (csv, ",%s", figure);
  g_string_append (csv, "\r\n");
  for (guint i = 0; i < standings->len; i++)
    {
      const ClewStanding *row = &g_array_index (standings, ClewStanding, i);
      const ClewScore *score = &row->score;
      g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (score->time / G_USEC_PER_SEC);
      g_autofree char *finished = g_date_time_format_iso8601 (time);

      g_string_append_printf (csv, "%u,", row->rank);
      clew_csv_append_text (csv, row->player_name);
      if (is_total)
        g_string_append_printf (csv, ",%s,%u,%u,%s", score->table, row->kind->get_tally (score),
                                score->steps, finished);
      else
        g_string_append_printf (csv, ",%s,%" G_GUINT64_FORMAT ".%02u,%u,%u,%u,%u,%s", score->table,
                                score->ticks / CLEW_TICKS_PER_SECOND,
                                (guint) (score->ticks % CLEW_TICKS_PER_SECOND), score->steps,
                                score->par, score->hints, clew_score_get_figure (score, "rounds"),
                                finished);
      if (figure != NULL)
        g_string_append_printf (csv, ",%u", clew_score_get_figure (score, figure));
      g_string_append (csv, "\r\n");
    }
  return g_string_free_to_bytes (csv);
}
