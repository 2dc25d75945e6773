/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the home page is told: who is playing, stars, and who has beaten whom. */

#include "clew-challenge.h"
#include "session-test.h"

#define NOW (100 * G_TIME_SPAN_SECOND)

static void
record (ClewProfile *player, guint delay, gint64 time)
{
  g_autoptr (ClewGame) game = test_won_game (1, delay);

  g_assert_true (clew_profile_record (player, game, time * G_USEC_PER_SEC));
}

static void
test_a_challenge_is_a_later_and_better_run (Desk *desk, gconstpointer data)
{
  ClewStore *store = desk->host.store;
  ClewProfile *ada = test_store_register (desk->disk, "Ada", FALSE);
  ClewProfile *ben = test_store_register (desk->disk, "Ben", FALSE);

  record (ben, 30, 1);
  record (ada, 50, 2);
  record (ben, 60, 3);
  record (ben, 45, 1000);
  g_assert_null (clew_challenge_find (store, ada, NOW).rival);
  g_assert_null (clew_challenge_find (store, ben, NOW).rival);

  record (ben, 40, 4);
  const ClewChallenge challenge = clew_challenge_find (store, ada, NOW);

  g_assert_true (challenge.rival == ben);
  g_assert_cmpuint (challenge.theirs.ticks, <, challenge.own.ticks);
  clew_challenge_dismiss (ada, &challenge);
  g_assert_null (clew_challenge_find (store, ada, NOW).rival);

  record (ben, 35, 5);
  g_assert_true (clew_challenge_find (store, ada, NOW).rival == ben);
  record (ada, 10, 6);
  g_assert_null (clew_challenge_find (store, ada, NOW).rival);
  g_assert_true (clew_challenge_find (store, ben, NOW).rival == ada);
}

static void
test_who_is_playing (Desk *desk, gconstpointer data)
{
  ClewProfile *ada = test_store_register (desk->disk, "Ada", FALSE);

  g_assert_false (clew_store_is_unsure_of_player (desk->host.store));

  clew_store_set_lock (desk->host.store, ada, &(ClewLock){ (char *) "item", (char *) "verifier" });
  clew_store_leave (desk->host.store);
  g_assert_true (clew_profile_is_guest (desk_get_player (desk)));
  g_assert_true (clew_store_is_unsure_of_player (desk->host.store));
  g_assert_true (clew_store_get_last_player (desk->host.store) == ada);

  test_store_register (desk->disk, "Ben", FALSE);
  g_assert_true (clew_store_is_unsure_of_player (desk->host.store));

  clew_store_sign_in (desk->host.store, ada, TRUE);
  clew_store_leave (desk->host.store);
  g_assert_false (clew_store_is_unsure_of_player (desk->host.store));
}

static void
test_stars_add_up (void)
{
  static const struct
  {
    const char *table;
    guint steps;
    guint hints;
    guint rounds;
    guint gain;
  } RESULTS[] = {
    { "classic-small", 100, 0, 0, 3 },      { "classic-small", 100, 1, 0, 2 },
    { "classic-huge", 150, 0, 0, 2 },       { "daily-2024-05-06", 151, 0, 0, 1 },
    { "energy-small-tight", 110, 0, 0, 2 }, { "energy-small-tight", 111, 0, 0, 1 },
    { "chase-gentle", 0, 0, 2, 1 },         { "chase-normal", 0, 0, 6, 3 },
    { "outwit-level-a", 126, 0, 0, 1 },     { "outwit-level-a", 125, 0, 0, 1 },
    { "outwit-level-a", 200, 0, 0, 0 },     { "from-the-future", 100, 0, 0, 0 },
  };
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (ClewScore));
  guint total = 0;

  for (guint i = 0; i < G_N_ELEMENTS (RESULTS); i++)
    {
      const ClewScore score = { .table = g_intern_string (RESULTS[i].table),
                                .steps = RESULTS[i].steps,
                                .par = 100,
                                .hints = RESULTS[i].hints,
                                .figures = { { "rounds", RESULTS[i].rounds } } };

      g_array_append_val (scores, score);
      total += RESULTS[i].gain;
      g_assert_cmpuint (clew_count_stars (scores, NULL), ==, total);
    }
  g_assert_cmpuint (clew_count_stars (scores, &clew_classic_mode), ==, 8);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  desk_add_test ("/home/challenge", test_a_challenge_is_a_later_and_better_run);
  desk_add_test ("/home/who-is-playing", test_who_is_playing);
  g_test_add_func ("/home/stars", test_stars_add_up);
  return g_test_run ();
}
