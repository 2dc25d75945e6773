/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints how far the bots get at each pace, and fails if the normal pace is out of balance. */

#include "chase-bot.h"

#define N_SEEDS 500
#define MAX_ROUNDS 100

static const guint SHOWN_ROUNDS[] = { 1, 3, 5, 7, 10, 15 };

typedef struct
{
  guint reached[MAX_ROUNDS + 2]; /* runs that got to each round */
} Survival;

static double
percent_won (const Survival *survival, guint round)
{
  return 100.0 * survival->reached[round + 1] / survival->reached[round];
}

static guint
median_last_round (const Survival *survival)
{
  guint round = 1;

  while (round <= MAX_ROUNDS && 2 * survival->reached[round + 1] > N_SEEDS)
    round++;
  return round;
}

static Survival
measure (const char *name, BotStyle style, const ClewChaseTuning *tuning)
{
  Survival survival = { 0 };

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (ClewGame) game = bot_play_run (style, seed, tuning, MAX_ROUNDS);

      for (guint round = 1; round <= clew_game_as_chase (game)->round; round++)
        survival.reached[round]++;
    }

  g_print ("| %s |", name);
  for (guint i = 0; i < G_N_ELEMENTS (SHOWN_ROUNDS); i++)
    {
      const guint round = SHOWN_ROUNDS[i];

      if (survival.reached[round] > 0)
        g_print (" %.0f%% of %u |", percent_won (&survival, round), survival.reached[round]);
      else
        g_print (" none |");
    }
  g_print (" %u |\n", median_last_round (&survival));
  return survival;
}

int
main (void)
{
  g_print ("| Bot, pace |");
  for (guint i = 0; i < G_N_ELEMENTS (SHOWN_ROUNDS); i++)
    g_print (" Round %u |", SHOWN_ROUNDS[i]);
  g_print (" Median last round |\n");

  const Survival careful = measure ("Careful, normal", BOT_CAREFUL, &clew_chase_tuning);
  const Survival heedless = measure ("Heedless, normal", BOT_HEEDLESS, &clew_chase_tuning);
  const Survival gentle = measure ("Careful, gentle", BOT_CAREFUL, &clew_chase_gentle_tuning);

  measure ("Heedless, gentle", BOT_HEEDLESS, &clew_chase_gentle_tuning);
  measure ("Tapping, gentle", BOT_TAPPING, &clew_chase_gentle_tuning);

  const Survival kitten = measure ("Tapping, kitten", BOT_TAPPING, &clew_chase_kitten_tuning);

  g_assert_cmpfloat (percent_won (&kitten, 1), >=, 90);
  g_assert_cmpfloat (percent_won (&careful, 1), >=, 85);
  g_assert_cmpfloat (percent_won (&careful, 10), <, percent_won (&careful, 1));
  g_assert_cmpuint (median_last_round (&careful), >=, 5);
  g_assert_cmpuint (median_last_round (&careful), <=, 10);
  g_assert_cmpuint (2 * median_last_round (&heedless), <=, median_last_round (&careful));
  g_assert_cmpuint (median_last_round (&gentle), >, median_last_round (&careful));
  return 0;
}
