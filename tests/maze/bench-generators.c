/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each generator's time a cell, at 1000x1000 and at 4000x4000. */

#include "clew-recipe.h"

#include <math.h>
#include <time.h>

#define BACKTRACKER_TARGET 1.5

static double
nanoseconds_a_cell (ClewGeneratorId generator, int side, guint seed)
{
  const clock_t start = clock ();

  clew_maze_unref (clew_recipe_build (&(ClewRecipe){ generator, side, side, .seed = seed }, NULL));
  return 1e9 * (double) (clock () - start) / CLOCKS_PER_SEC / side / side;
}

int
main (void)
{
  g_print ("%-14s %12s %12s %6s\n", "ns a cell", "1000x1000", "4000x4000", "ratio");
  for (ClewGeneratorId id = 0; id < CLEW_N_GENERATORS; id++)
    {
      const guint n_rounds = id == CLEW_GENERATOR_BACKTRACKER ? 5 : 1;
      double small = INFINITY;
      double large = INFINITY;

      for (guint round = 0; round < n_rounds; round++)
        {
          small = fmin (small, nanoseconds_a_cell (id, 1000, round));
          large = fmin (large, nanoseconds_a_cell (id, 4000, round));
        }
      g_print ("%-14s %12.0f %12.0f %6.2f", clew_generators[id].id, small, large, large / small);
      if (id == CLEW_GENERATOR_BACKTRACKER)
        g_print ("  target %.1f: %s", BACKTRACKER_TARGET,
                 large <= BACKTRACKER_TARGET * small ? "met" : "MISSED");
      g_print ("\n");
    }
  return 0;
}
