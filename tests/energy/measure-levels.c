/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints what Energy levels are like, and how often the nearest-orb bot wins them. */

#include "energy-test.h"

#define N_SEEDS 1000

static void
measure (ClewSize size, ClewEnergyLevel energy)
{
  double orbs = 0;
  double fetched = 0;
  double start = 0;
  double par = 0;
  guint wins = 0;

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (ClewLevel) level = test_preset_level (size, energy, seed, CLEW_SEED_FAIR);
      g_autoptr (ClewGame) best =
        clew_classic_follow (clew_energy_game_new (level, &clew_classic_tuning), level->plan);

      orbs += level->orbs.len;
      fetched += __builtin_popcount (clew_game_as_energy (best)->orbs_taken);
      start += (double) level->energy / level->shortest;
      par += (double) level->par / level->shortest;
      wins += test_nearest_orb_bot_wins (level);
    }
  g_print ("| %s | %s | %.1f | %.1f | %.0f%% | %.0f%% | %.1f%% |\n", clew_presets[size].name,
           clew_energy_levels[energy].name, orbs / N_SEEDS, fetched / N_SEEDS,
           100 * start / N_SEEDS, 100 * par / N_SEEDS, 100.0 * wins / N_SEEDS);
}

int
main (void)
{
  g_print ("| Size | Level | Orbs | In the best plan | Starting energy | Par | Bot wins |\n");
  g_print ("|---|---|---|---|---|---|---|\n");
  for (ClewSize size = 0; size < CLEW_SIZE_CUSTOM; size++)
    for (ClewEnergyLevel energy = CLEW_ENERGY_RELAXED; energy < CLEW_N_ENERGY_LEVELS; energy++)
      measure (size, energy);
  return 0;
}
