/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints how long a 100x100 level takes to make and plan, beside the same maze without energy. */

#include "energy-test.h"

#define N_SEEDS 500
#define TARGET_MS 250

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Returns the 99th percentile. */
static double
measure (ClewEnergyLevel energy, ClewSeedUse seed_use)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  double ms[N_SEEDS];

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_timer_start (timer);
      clew_level_unref (test_preset_level (CLEW_SIZE_HUGE, energy, seed, seed_use));
      ms[seed] = 1000 * g_timer_elapsed (timer, NULL);
    }
  qsort (ms, N_SEEDS, sizeof *ms, compare_times);

  const double p99 = ms[N_SEEDS * 99 / 100];

  g_print ("| %s | %s | %.1f | %.1f | %.1f |\n", seed_use == CLEW_SEED_FAIR ? "Ranked" : "Exact",
           clew_energy_levels[energy].name, ms[N_SEEDS / 2], p99, ms[N_SEEDS - 1]);
  return p99;
}

int
main (void)
{
  gboolean on_target = TRUE;

  g_print ("| Seed | Level | Median, ms | 99th percentile, ms | Slowest, ms |\n");
  g_print ("|---|---|---|---|---|\n");
  for (ClewSeedUse seed_use = CLEW_SEED_EXACT; seed_use <= CLEW_SEED_FAIR; seed_use++)
    for (ClewEnergyLevel energy = 0; energy < CLEW_N_ENERGY_LEVELS; energy++)
      on_target &= measure (energy, seed_use) <= TARGET_MS;
  return on_target ? 0 : 1;
}
