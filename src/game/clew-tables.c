/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-tables.h"

#include "chase/clew-chase.h"
#include "clew-classic.h"

#define DAILY_PREFIX "daily-"
#define DAILY_SIZE CLEW_SIZE_MEDIUM
#define DAY_OF_1970 719163

static GDate
date_of (guint32 day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);
  return date;
}

static char *
format_id (ClewTable table)
{
  if (table.kind == CLEW_TABLE_DAILY)
    {
      const GDate date = date_of (table.day);

      return g_strdup_printf (DAILY_PREFIX "%04d-%02d-%02d", g_date_get_year (&date),
                              g_date_get_month (&date), g_date_get_day (&date));
    }
  if (table.kind == CLEW_TABLE_CHASE)
    return g_strdup (table.gentle ? "chase-gentle" : "chase-normal");
  if (table.kind == CLEW_TABLE_ENERGY)
    return g_strjoin ("-", "energy", clew_presets[table.size].id,
                      clew_energy_levels[table.energy].id, NULL);
  return g_strconcat ("classic-", clew_presets[table.size].id, NULL);
}

const char *
clew_table_get_id (ClewTable table)
{
  g_autofree char *id = format_id (table);

  return g_intern_string (id);
}

static ClewTable
table_for (ClewSize size, ClewEnergyLevel energy)
{
  return (ClewTable){ energy != CLEW_ENERGY_OFF ? CLEW_TABLE_ENERGY : CLEW_TABLE_CLASSIC, size,
                      .energy = energy };
}

/* FALSE past the last one. */
static gboolean
get_fixed_table (guint index, ClewTable *table)
{
  const guint n_sized = CLEW_SIZE_CUSTOM * CLEW_N_ENERGY_LEVELS;

  if (index < n_sized)
    *table = table_for (index / CLEW_N_ENERGY_LEVELS, index % CLEW_N_ENERGY_LEVELS);
  else
    *table = (ClewTable){ CLEW_TABLE_CHASE, .gentle = index > n_sized };
  return index <= n_sized + 1;
}

GPtrArray *
clew_tables_list (void)
{
  GPtrArray *ids = g_ptr_array_new ();
  ClewTable table;

  for (guint i = 0; get_fixed_table (i, &table); i++)
    g_ptr_array_add (ids, (gpointer) clew_table_get_id (table));
  return ids;
}

gboolean
clew_table_is_daily (const char *id)
{
  return id != NULL && g_str_has_prefix (id, DAILY_PREFIX);
}

/* 0 unless @id names a daily maze. */
static guint32
parse_day (const char *id)
{
  if (!clew_table_is_daily (id))
    return 0;

  g_autofree char *noon = g_strconcat (id + strlen (DAILY_PREFIX), "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);

  return time != NULL && g_date_time_to_unix (time) > 0
           ? clew_day_of (g_date_time_to_unix (time) * G_USEC_PER_SEC)
           : 0;
}

ClewTable
clew_table_from_id (const char *id)
{
  ClewTable table = { CLEW_TABLE_DAILY, DAILY_SIZE, parse_day (id) };

  if (table.day != 0)
    return table;

  for (guint i = 0; id != NULL && get_fixed_table (i, &table); i++)
    if (g_str_equal (clew_table_get_id (table), id))
      return table;
  return (ClewTable){ CLEW_TABLE_UNKNOWN };
}

const char *
clew_table_id_for_recipe (const ClewRecipe *recipe)
{
  const ClewSize size = clew_size_from_sides (recipe->width, recipe->height);

  if (size == CLEW_SIZE_CUSTOM || recipe->loop_percent > 0)
    return NULL;
  return clew_table_get_id (table_for (size, recipe->energy));
}

guint32
clew_day_of (gint64 time)
{
  return DAY_OF_1970 + time / G_TIME_SPAN_DAY;
}

const char *
clew_table_id_for_day (guint32 day)
{
  return clew_table_get_id ((ClewTable){ CLEW_TABLE_DAILY, DAILY_SIZE, day });
}

ClewRecipe
clew_recipe_for_day (guint32 day)
{
  const GDate date = date_of (day);

  return clew_recipe_for_preset (DAILY_SIZE, g_date_get_year (&date) * 10000 +
                                               g_date_get_month (&date) * 100 +
                                               g_date_get_day (&date));
}

gboolean
clew_game_earns_score (const ClewGame *game)
{
  const ClewChase *chase = clew_game_as_chase (game);

  if (game->ranking != CLEW_RANKED)
    return FALSE;
  /* Every run of Chase ends in a catch. */
  if (chase != NULL)
    return game->outcome == CLEW_OUTCOME_LOST && chase->tally.rounds_cleared > 0;
  return game->outcome == CLEW_OUTCOME_WON;
}

ClewScore
clew_score_from_game (const ClewGame *game, gint64 time)
{
  const ClewClassic *classic = clew_game_as_classic (game);

  ClewScore score = { g_intern_string (game->run_id), g_intern_string (game->table), time,
                      game->ticks, game->steps };

  if (classic == NULL)
    {
      score.rounds = clew_game_as_chase (game)->tally.rounds_cleared;
    }
  else
    {
      score.ticks = clew_classic_get_score_ticks (classic);
      score.par = game->mode == CLEW_MODE_ENERGY ? classic->level->par : classic->level->shortest;
      score.hints = classic->hints;
    }
  return score;
}

static guint
steps_over_par (const ClewScore *score)
{
  return score->steps - MIN (score->par, score->steps);
}

int
clew_score_compare (ClewTableKind kind, const ClewScore *a, const ClewScore *b)
{
  int order = CLEW_COMPARE (b->rounds, a->rounds);

  if (kind == CLEW_TABLE_ENERGY)
    order = CLEW_COMPARE (a->hints > 0, b->hints > 0);
  if (kind == CLEW_TABLE_ENERGY && order == 0)
    order = CLEW_COMPARE (steps_over_par (a), steps_over_par (b));
  return order != 0 ? order : CLEW_COMPARE (a->ticks, b->ticks);
}

guint
clew_score_get_tally (ClewTableKind kind, const ClewScore *score)
{
  if (kind == CLEW_TABLE_CHASE)
    return score->rounds;
  return kind == CLEW_TABLE_ENERGY ? steps_over_par (score) : score->steps;
}

guint
clew_count_streak (const GArray *scores, guint32 today)
{
  g_autoptr (GHashTable) tables = g_hash_table_new (NULL, NULL);
  guint streak = 0;

  for (guint i = 0; i < scores->len; i++)
    g_hash_table_add (tables, (gpointer) g_array_index (scores, ClewScore, i).table);

  /* Today's maze can still be solved, so its absence breaks nothing yet. */
  const guint32 last = today - !g_hash_table_contains (tables, clew_table_id_for_day (today));

  while (g_hash_table_contains (tables, clew_table_id_for_day (last - streak)))
    streak++;
  return streak;
}
