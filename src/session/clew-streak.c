/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-streak.h"

/* The days that no score tells of. */
#define UNRANKED_DAYS_KEY "days-won-unranked"

/* A set of interned table ids. */
static GHashTable *
list_days (ClewProfile *player)
{
  const GArray *scores = clew_profile_get_scores (player);
  g_auto (GStrv) unranked =
    g_settings_get_strv (clew_profile_get_settings (player), UNRANKED_DAYS_KEY);
  GHashTable *days = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < scores->len; i++)
    g_hash_table_add (days, (gpointer) g_array_index (scores, ClewScore, i).table);
  for (guint i = 0; unranked[i] != NULL; i++)
    g_hash_table_add (days, (gpointer) g_intern_string (unranked[i]));
  return days;
}

gboolean
clew_streak_has_day (ClewProfile *player, ClewTable table)
{
  g_autoptr (GHashTable) days = list_days (player);

  return g_hash_table_contains (days, clew_table_get_id (table));
}

void
clew_streak_note_win (ClewProfile *player, const ClewGame *game, gint64 now)
{
  const ClewTable table = clew_table_from_id (game->table);

  if (game->ranking == CLEW_RANKED || !clew_table_kind_is_daily (table.kind) ||
      table.variant != clew_day_of (now) || clew_streak_has_day (player, table))
    return;

  g_auto (GStrv) before =
    g_settings_get_strv (clew_profile_get_settings (player), UNRANKED_DAYS_KEY);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, game->table);

  g_auto (GStrv) after = g_strv_builder_end (builder);

  g_settings_set_strv (clew_profile_get_settings (player), UNRANKED_DAYS_KEY,
                       (const char *const *) after);
}

guint
clew_streak_count (ClewProfile *player, ClewTable today)
{
  g_autoptr (GHashTable) days = list_days (player);
  ClewTable table = today;
  guint streak = 0;

  /* Today's can still be solved, so its absence breaks nothing yet. */
  table.variant -= !g_hash_table_contains (days, clew_table_get_id (table));
  for (; g_hash_table_contains (days, clew_table_get_id (table)); table.variant--)
    streak++;
  return streak;
}
