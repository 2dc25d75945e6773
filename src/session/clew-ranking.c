/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-ranking.h"

#include "clew-mode-session.h"

#include <glib/gi18n.h>

/* The setting that remembers a try at @table, or NULL if it is not a day's or has no limit. */
static const char *
find_seen_key (const char *table)
{
  const ClewTableKind *kind = clew_table_from_id (table).kind;

  return clew_table_kind_is_daily (kind) ? clew_mode_get_session (kind->mode)->seen_key : NULL;
}

static gboolean
has_one_try_today (const char *table, gint64 now)
{
  return find_seen_key (table) != NULL && clew_table_from_id (table).variant == clew_day_of (now);
}

static void
spend_try (ClewProfile *player, const char *table, gint64 now)
{
  if (has_one_try_today (table, now))
    g_settings_set_string (clew_profile_get_settings (player), find_seen_key (table), table);
}

ClewRanking
clew_ranking_for_day (ClewProfile *player, const char *table)
{
  const char *key = find_seen_key (table);
  g_autofree char *seen =
    key != NULL ? g_settings_get_string (clew_profile_get_settings (player), key) : NULL;

  return clew_profile_has_run (player, table) || g_strcmp0 (seen, table) == 0
           ? CLEW_UNRANKED_RESTART
           : CLEW_RANKED;
}

static gboolean
is_behind (const ClewSummary *game, const ClewSummary *other)
{
  return game->ticks < other->ticks || game->n_actions < other->n_actions;
}

gboolean
clew_games_are_level (const ClewSummary *a, const ClewSummary *b)
{
  return g_str_equal (a->run_id, b->run_id) && a->ticks == b->ticks &&
         a->n_actions == b->n_actions && a->cell == b->cell;
}

ClewSave *
clew_ranking_find_furthest (const GPtrArray *saves)
{
  ClewSave *furthest = saves->pdata[0];

  for (guint i = 1; i < saves->len; i++)
    if (is_behind (clew_save_get_summary (furthest), clew_save_get_summary (saves->pdata[i])))
      furthest = saves->pdata[i];
  return furthest;
}

/* Unranks the saves of the run that are behind @ahead, or all of them if it is NULL. */
static void
unrank_saves (ClewProfile *player, const char *run_id, const ClewSummary *ahead, ClewRanking why)
{
  ClewShelf *shelf = clew_profile_get_shelf (player);
  g_autoptr (GPtrArray) saves = clew_shelf_list_run (shelf, run_id);

  for (guint i = 0; i < saves->len; i++)
    {
      const ClewSummary *game = clew_save_get_summary (saves->pdata[i]);

      if (game->ranking == CLEW_RANKED && (ahead == NULL || is_behind (game, ahead)))
        clew_shelf_unrank (shelf, saves->pdata[i], why);
    }
}

gboolean
clew_ranking_is_at_stake (ClewProfile *player, const char *run_id, gint64 now)
{
  if (clew_profile_has_run (player, run_id))
    return FALSE;

  g_autoptr (GPtrArray) saves = clew_shelf_list_run (clew_profile_get_shelf (player), run_id);

  for (guint i = 0; i < saves->len; i++)
    if (clew_save_get_summary (saves->pdata[i])->ranking == CLEW_RANKED)
      return TRUE;
  return has_one_try_today (run_id, now) && clew_ranking_for_day (player, run_id) == CLEW_RANKED;
}

void
clew_ranking_forfeit (ClewProfile *player, const char *run_id, ClewRanking why, gint64 now)
{
  spend_try (player, run_id, now);
  unrank_saves (player, run_id, NULL, why);
}

gboolean
clew_ranking_is_rewind (ClewProfile *player, ClewSave *save)
{
  const ClewSummary *game = clew_save_get_summary (save);
  g_autoptr (GPtrArray) saves = clew_shelf_list_run (clew_profile_get_shelf (player), game->run_id);

  for (guint i = 0; i < saves->len; i++)
    if (is_behind (game, clew_save_get_summary (saves->pdata[i])))
      return TRUE;
  return game->ranking == CLEW_UNRANKED_REWOUND;
}

void
clew_ranking_note_progress (ClewProfile *player, const ClewGame *game, gint64 now)
{
  const ClewSummary summary = clew_summary_of (game);

  if (game->log->len > 0 || game->ranking != CLEW_RANKED)
    spend_try (player, game->table, now);
  unrank_saves (player, game->run_id, &summary, CLEW_UNRANKED_REWOUND);
}

const char *
clew_explain_ranking (ClewRanking ranking)
{
  static const char *const reasons[CLEW_N_RANKINGS] = {
    [CLEW_UNRANKED_CUSTOM] = N_ ("Custom sizes and shapes are not ranked"),
    [CLEW_UNRANKED_CODE] = N_ ("Mazes from a code are not ranked"),
    [CLEW_UNRANKED_RESTART] = N_ ("A second try at a maze is not ranked"),
    [CLEW_UNRANKED_WATCHED] = N_ ("Watched mazes are not ranked"),
    [CLEW_UNRANKED_GHOST] = N_ ("Ghost races are not ranked"),
    [CLEW_UNRANKED_OWN] = N_ ("Your own mazes are not ranked"),
    [CLEW_UNRANKED_REWOUND] = N_ ("A run that goes back to an earlier save is not ranked"),
    [CLEW_UNRANKED_TAKEN_OUT] = N_ ("A maze that was taken out of the game is not ranked"),
  };

  g_return_val_if_fail (ranking != CLEW_RANKED, "");
  return _ (reasons[ranking]);
}

const char *
clew_warn_of_ranking (ClewRanking ranking)
{
  switch (ranking)
    {
    case CLEW_UNRANKED_REWOUND:
      return _ (
        "You have played on since this save. If you go back to it, the run will not count for the leaderboard.");
    case CLEW_UNRANKED_RESTART:
      return _ ("If you start this maze again, the run will not count for the leaderboard.");
    case CLEW_UNRANKED_TAKEN_OUT:
      return _ (
        "If you take this maze out of the game before you finish it, the run will not count for the leaderboard.");
    default:
      return _ (
        "If you see the way through this maze before you finish it, your run will not count for the leaderboard.");
    }
}

char *
clew_describe_placing (ClewPlacing placing)
{
  if (placing.n_runs == 1)
    return g_strdup (_ ("The first result in this table"));
  if (placing.rank == 1)
    return g_strdup (_ ("Top of the leaderboard!"));

  g_autofree char *place =
    g_strdup_printf (ngettext ("Number %'u of %'u run", "Number %'u of %'u runs", placing.n_runs),
                     placing.rank, placing.n_runs);

  return g_strjoin (" · ", place, placing.personal_best ? _ ("Your best yet!") : NULL, NULL);
}
