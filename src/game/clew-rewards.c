/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-rewards.h"

#include <glib/gi18n.h>

const ClewReward clew_rewards[CLEW_N_REWARDS] = {
  [CLEW_REWARD_RED_THREAD] = { "red", N_ ("Red Thread"), CLEW_SLOT_THREAD, 0 },
  [CLEW_REWARD_NO_HAT] = { "none", N_ ("No Hat"), CLEW_SLOT_HAT, 0 },
  [CLEW_REWARD_PARTY_HAT] = { "party", N_ ("Party Hat"), CLEW_SLOT_HAT, 6 },
  [CLEW_REWARD_BLUE_THREAD] = { "blue", N_ ("Blue Thread"), CLEW_SLOT_THREAD, 15 },
  [CLEW_REWARD_BOW] = { "bow", N_ ("Bow"), CLEW_SLOT_HAT, 30 },
  [CLEW_REWARD_VIOLET_THREAD] = { "violet", N_ ("Violet Thread"), CLEW_SLOT_THREAD, 50 },
  [CLEW_REWARD_WIZARD_HAT] = { "wizard", N_ ("Wizard’s Hat"), CLEW_SLOT_HAT, 75 },
  [CLEW_REWARD_GOLD_THREAD] = { "gold", N_ ("Golden Thread"), CLEW_SLOT_THREAD, 110 },
  [CLEW_REWARD_CROWN] = { "crown", N_ ("Crown"), CLEW_SLOT_HAT, 150 },
};

const char *const clew_slot_keys[CLEW_N_SLOTS] = { "thread-colour", "hat" };

ClewRewardId
clew_reward_find (ClewSlot slot, const char *id)
{
  for (ClewRewardId reward = 0; reward < CLEW_N_REWARDS; reward++)
    if (clew_rewards[reward].slot == slot && g_str_equal (clew_rewards[reward].id, id))
      return reward;
  return slot == CLEW_SLOT_THREAD ? CLEW_REWARD_RED_THREAD : CLEW_REWARD_NO_HAT;
}

const ClewReward *
clew_reward_unlocked (guint before, guint after)
{
  const ClewReward *last = NULL;

  for (ClewRewardId id = 0; id < CLEW_N_REWARDS; id++)
    if (clew_rewards[id].stars > before && clew_rewards[id].stars <= after)
      last = &clew_rewards[id];
  return last;
}

typedef struct
{
  const ClewTableKind *kind;
  guint best;
} Seen;

typedef struct
{
  guint stars;
  guint n_tables;
  gint64 time;
} Tally;

static Seen *
find_seen (GHashTable *tables, const char *id)
{
  Seen *seen = g_hash_table_lookup (tables, id);

  if (seen == NULL)
    {
      seen = g_memdup2 (&(Seen){ clew_table_from_id (id).kind }, sizeof *seen);
      g_hash_table_insert (tables, (gpointer) id, seen);
    }
  return seen;
}

/* Either of @mode and @only may be NULL, for all. */
static Tally
add_up (const GArray *scores, const ClewMode *mode, const ClewTableKind *only)
{
  g_autoptr (GHashTable) tables = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Tally tally = { 0 };

  for (guint i = 0; i < scores->len; i++)
    {
      const ClewScore *score = &g_array_index (scores, ClewScore, i);
      Seen *seen = find_seen (tables, score->table);
      const ClewTableKind *kind = seen->kind;

      if (kind == NULL || kind->mode->rate == NULL ||
          (mode != NULL && !clew_mode_belongs_to (kind->mode, mode)) ||
          (only != NULL && kind != only))
        continue;

      const guint stars = kind->mode->rate (score);
      const guint gain = kind->is_per_level ? stars - MIN (stars, seen->best) : stars;

      tally.stars += gain;
      tally.n_tables += seen->best == 0;
      tally.time = gain > 0 ? score->time : tally.time;
      seen->best = MAX (seen->best, stars);
    }
  return tally;
}

guint
clew_count_stars (const GArray *scores, const ClewMode *mode)
{
  return add_up (scores, mode, NULL).stars;
}

gboolean
clew_total_stars (const GArray *scores, const ClewTableKind *kind, ClewScore *total)
{
  const Tally tally = add_up (scores, NULL, kind->totals);

  *total = (ClewScore){ .run_id = clew_intern_run (""),
                        .table = clew_table_get_id ((ClewTable){ kind }),
                        .time = tally.time,
                        .steps = tally.n_tables,
                        .figures = { { CLEW_FIGURE_STARS, tally.stars } } };
  return tally.stars > 0;
}
