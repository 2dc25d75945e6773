/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints how long the bots last in Arcade, and fails if the careful one's rounds or runs are out of
 * balance. */

#include "chase-bot.h"

#define N_SEEDS 100
#define MAX_ROUNDS 100

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return CLEW_COMPARE (*(const guint *) a, *(const guint *) b);
}

static double
median (GArray *numbers)
{
  const guint middle = numbers->len / 2;

  g_array_sort (numbers, compare_numbers);
  return g_array_index (numbers, guint, middle);
}

/* Adds the ticks of each cleared round to @rounds. */
static ClewGame *
play_run (BotStyle style, ClewTeam team, guint seed, GArray *rounds)
{
  ClewGame *game = clew_arcade_new (seed, &clew_chase_arcade_tuning, &clew_arcade_tunings[team]);
  const ClewChase *chase = clew_game_as_chase (game);
  Bot bot = { style };

  while (game->outcome == CLEW_OUTCOME_OPEN && chase->round <= MAX_ROUNDS)
    {
      const guint ticks = chase->round_ticks + 1;

      bot_play_tick (&bot, game);
      if (chase->waiting)
        g_array_append_val (rounds, ticks);
    }
  return game;
}

static gboolean
measure (const char *name, BotStyle style, ClewTeam team)
{
  g_autoptr (GArray) rounds = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) runs = g_array_copy (rounds);
  g_autoptr (GArray) cleared = g_array_copy (rounds);
  g_autoptr (GArray) points = g_array_copy (rounds);

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (ClewGame) game = play_run (style, team, seed, rounds);

      g_array_append_val (runs, game->ticks);
      g_array_append_val (cleared, clew_game_as_chase (game)->tally.rounds_cleared);
      g_array_append_val (points, clew_game_as_arcade (game)->banked);
    }

  const double round_seconds = median (rounds) / CLEW_TICKS_PER_SECOND;
  const double run_minutes = median (runs) / CLEW_TICKS_PER_SECOND / 60;

  g_print ("| %s | %.0f s | %.1f min | %.0f | %.0f |\n", name, round_seconds, run_minutes,
           median (cleared), median (points));
  return round_seconds >= 20 && round_seconds <= 40 && run_minutes >= 4;
}

int
main (void)
{
  g_print ("| Bot, mice | Round | Run | Rounds cleared | Points |\n");

  const gboolean solo = measure ("Careful, one", BOT_CAREFUL, CLEW_TEAM_SOLO);
  const gboolean pair = measure ("Careful, two", BOT_CAREFUL, CLEW_TEAM_PAIR);

  measure ("Heedless, one", BOT_HEEDLESS, CLEW_TEAM_SOLO);
  measure ("Heedless, two", BOT_HEEDLESS, CLEW_TEAM_PAIR);
  return solo && pair ? 0 : 1;
}
