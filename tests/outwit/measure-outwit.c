/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes and proves a year of daily puzzles, and times the planner on boards made to tire it. */

#include "clew-journey.h"
#include "outwit-test.h"
#include "outwit/clew-puzzle-daily.h"

#include <stdio.h>
#include <time.h>

#define N_DAYS 365

static double
processor_ms (void)
{
  return 1000.0 * clock () / CLOCKS_PER_SEC;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
measure_year (void)
{
  g_autoptr (GHashTable) boards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  double times[N_DAYS];
  guint lowest = G_MAXUINT;
  guint highest = 0;
  GDate date;

  clew_puzzle_parse_date ("2027-01-01", &date);
  for (guint i = 0; i < N_DAYS; i++, g_date_add_days (&date, 1))
    {
      const double began = processor_ms ();
      g_autoptr (ClewPuzzle) puzzle = clew_puzzle_new_daily (&date, NULL, NULL);

      times[i] = processor_ms () - began;

      const guint par = test_par (puzzle);

      test_assert_good_level (puzzle);
      g_hash_table_add (boards, test_describe_board (puzzle));
      lowest = MIN (lowest, par);
      highest = MAX (highest, par);
    }

  qsort (times, N_DAYS, sizeof times[0], compare_times);
  printf ("%d daily puzzles teach and are tidy: %u different boards, par %u to %u\n", N_DAYS,
          g_hash_table_size (boards), lowest, highest);
  printf ("Making one: median %.0f ms, 99th percentile %.0f ms, slowest %.0f ms\n",
          times[N_DAYS / 2], times[N_DAYS * 99 / 100], times[N_DAYS - 1]);
}

/* Takes @puzzle. */
static void
measure_planning (const char *name, ClewPuzzle *puzzle)
{
  const double began = processor_ms ();
  g_autoptr (ClewPuzzlePlan) plan = clew_puzzle_plan (puzzle, NULL, NULL, NULL);
  const double ms = processor_ms () - began;

  if (plan != NULL)
    printf ("%s: %u positions in %.1f ms\n", name, plan->n_positions, ms);
  else
    printf ("%s: refused in %.1f ms\n", name, ms);
  clew_puzzle_unref (puzzle);
}

int
main (void)
{
  measure_year ();
  measure_planning ("The journey's last level",
                    clew_journey_level_load (&clew_journey_levels[clew_journey_n_levels - 1]));
  measure_planning ("8x8 of mud, three sleepy cats", test_new_sleepy_board (8, 3, 5));
  measure_planning ("16x16 of mud, four sleepy cats", test_new_sleepy_board (16, 4, 5));
  return 0;
}
