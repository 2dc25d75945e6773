/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-challenge.h"

#define SEEN_KEY "challenge-seen"

typedef struct
{
  const ClewTableKind *kind;
  const ClewScore *score;
} Best;

/* From a table's id to a Best. */
static GHashTable *
find_bests (ClewProfile *player)
{
  const GArray *scores = clew_profile_get_scores (player);
  GHashTable *bests = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint i = 0; i < scores->len; i++)
    {
      const ClewScore *score = &g_array_index (scores, ClewScore, i);
      Best *best = g_hash_table_lookup (bests, score->table);

      if (best == NULL)
        g_hash_table_insert (
          bests, (gpointer) score->table,
          g_memdup2 (&(Best){ clew_table_from_id (score->table).kind, score }, sizeof (Best)));
      else if (best->kind != NULL && best->kind->compare (score, best->score) < 0)
        best->score = score;
    }
  return bests;
}

static gboolean
overtakes (const ClewScore *score, const Best *best)
{
  return best != NULL && best->kind != NULL && best->kind->mode->can_be_retried &&
         score->time > best->score->time && best->kind->compare (score, best->score) < 0;
}

ClewChallenge
clew_challenge_find (ClewStore *store, ClewProfile *player, gint64 now)
{
  const GPtrArray *profiles = clew_store_get_profiles (store);
  g_autoptr (GHashTable) bests = find_bests (player);
  ClewChallenge latest = { .theirs.time =
                             g_settings_get_int64 (clew_profile_get_settings (player), SEEN_KEY) };

  for (guint i = 0; i < profiles->len; i++)
    {
      const GArray *scores = clew_profile_get_scores (profiles->pdata[i]);

      for (guint k = 0; profiles->pdata[i] != player && k < scores->len; k++)
        {
          const ClewScore *score = &g_array_index (scores, ClewScore, k);
          const Best *best = g_hash_table_lookup (bests, score->table);

          if (score->time > latest.theirs.time && score->time <= now && overtakes (score, best))
            latest = (ClewChallenge){ profiles->pdata[i], *score, *best->score };
        }
    }
  return latest;
}

void
clew_challenge_dismiss (ClewProfile *player, const ClewChallenge *challenge)
{
  g_settings_set_int64 (clew_profile_get_settings (player), SEEN_KEY, challenge->theirs.time);
}
