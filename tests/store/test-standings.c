/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-chase.h"
#include "clew-standings.h"
#include "clew-test.h"
#include "test-store.h"

static ClewPlacing
record (TestStore *test, ClewProfile *player, guint delay)
{
  g_autoptr (ClewGame) game = test_won_game (delay, delay);
  const ClewScore score = clew_score_from_game (game, 0);

  g_usleep (10);
  g_assert_true (clew_profile_record (player, game, g_get_real_time ()));
  g_assert_false (clew_profile_record (player, game, g_get_real_time ()));
  return clew_placing_of (test->store, player, &score);
}

static void
assert_table (TestStore *test, ClewStandingsQuery query, const char *expected)
{
  query.table = "classic-small";

  g_autoptr (GArray) rows = clew_standings_new (test->store, &query);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    {
      const ClewStanding *row = &g_array_index (rows, ClewStanding, i);

      g_string_append_printf (text, "%u %s %u; ", row->rank, row->player_name,
                              (guint) row->score.ticks);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_order_and_ties (void)
{
  TestStore *test = test_store_new ();
  ClewProfile *zoe = test_store_register (test, "Zoe", FALSE);
  ClewProfile *ada = test_store_register (test, "Ada", FALSE);

  record (test, ada, 90);
  record (test, zoe, 20);
  g_assert_true (record (test, ada, 20).personal_best);

  const ClewPlacing placing = record (test, zoe, 50);
  g_assert_cmpuint (placing.rank, ==, 3);
  g_assert_cmpuint (placing.n_runs, ==, 4);
  g_assert_false (placing.personal_best);

  test_store_reopen (test);
  assert_table (test, (ClewStandingsQuery){ NULL }, "1 Zoe 220; 1 Ada 220; ");
  assert_table (test, (ClewStandingsQuery){ .all_runs = TRUE },
                "1 Zoe 220; 1 Ada 220; 3 Zoe 250; 4 Ada 290; ");
  assert_table (test,
                (ClewStandingsQuery){ .all_runs = TRUE, .only = test_store_find (test, "Ada") },
                "1 Ada 220; 4 Ada 290; ");
  assert_table (test, (ClewStandingsQuery){ .all_runs = TRUE, .sort = CLEW_COLUMN_PLAYER },
                "1 Ada 220; 4 Ada 290; 1 Zoe 220; 3 Zoe 250; ");
  assert_table (
    test, (ClewStandingsQuery){ .all_runs = TRUE, .sort = CLEW_COLUMN_DATE, .reversed = TRUE },
    "3 Zoe 250; 1 Ada 220; 1 Zoe 220; 4 Ada 290; ");
  test_store_free (test);
}

static void
test_result_before_the_scores_are_read (void)
{
  TestStore *test = test_store_new ();

  record (test, clew_store_get_player (test->store), 1);
  test_store_close (test);
  test->store = clew_store_open (test->folder, NULL);
  record (test, clew_store_get_player (test->store), 2);
  test_store_reopen (test);
  assert_table (test, (ClewStandingsQuery){ .all_runs = TRUE }, "1 Guest 201; 2 Guest 202; ");
  test_store_free (test);
}

static void
test_energy_order (void)
{
  /* Best first: unaided, then nearer par, then quicker. */
  const ClewScore scores[] = {
    { .steps = 90, .par = 90, .ticks = 5000 },
    { .steps = 72, .par = 70, .ticks = 900 },
    { .steps = 82, .par = 80, .ticks = 901 },
    { .steps = 70, .par = 70, .ticks = 800, .hints = 2 },
    { .steps = 72, .par = 70, .ticks = 700, .hints = 1 },
  };
  const ClewTable table = clew_table_from_id ("energy-large-relaxed");
  g_autofree char *name = clew_table_name (table);

  g_assert_cmpstr (name, ==, "Energy · Large · Relaxed");
  for (guint i = 1; i < G_N_ELEMENTS (scores); i++)
    g_assert_cmpint (table.kind->compare (&scores[i - 1], &scores[i]), <, 0);
}

static void
test_chase_order (void)
{
  const ClewTable table = clew_table_from_id ("chase-gentle");

  g_assert_cmpuint (table.variant, ==, CLEW_PACE_GENTLE);
  g_assert_cmpuint (clew_table_from_id ("chase-normal").variant, ==, CLEW_PACE_NORMAL);
  g_assert_cmpint (
    table.kind->compare (&(ClewScore){ .figures = { { "rounds", 3 } }, .ticks = 900 },
                         &(ClewScore){ .figures = { { "rounds", 2 } }, .ticks = 100 }),
    <, 0);
  g_assert_cmpint (
    table.kind->compare (&(ClewScore){ .figures = { { "rounds", 3 } }, .ticks = 800 },
                         &(ClewScore){ .figures = { { "rounds", 3 } }, .ticks = 900 }),
    <, 0);
}

static void
test_csv (void)
{
  static const char *const names[][2] = {
    { "=1+1", "\"'=1+1\"" }, { "+1", "\"'+1\"" },   { "-1", "\"'-1\"" },
    { "@a", "\"'@a\"" },     { "＝1", "\"'＝1\"" }, { "a\",=1", "\"a\"\",=1\"" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const ClewStanding row = { { "run", "classic-small", G_TIME_SPAN_DAY, 6205, 70, 66, 1 },
                                 .rank = 2,
                                 .kind = &clew_classic_tables,
                                 .player_name = names[i][0] };
      g_autoptr (GArray) rows = g_array_append_val (g_array_new (FALSE, FALSE, sizeof row), row);
      g_autoptr (GBytes) csv = clew_standings_to_csv (rows);
      g_autofree char *expected = g_strdup_printf (
        "\xef\xbb\xbfrank,player,table,seconds,steps,par,hints,rounds,finished\r\n2,%s,classic-small,62.05,70,66,1,0,1970-01-02T00:00:00Z\r\n",
        names[i][1]);

      g_assert_cmpmem (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv), expected,
                       strlen (expected));
    }
}

static void
test_days (void)
{
  const guint32 first_of_march =
    clew_day_of (G_GINT64_CONSTANT (1835567999) * G_USEC_PER_SEC); /* 23:59:59 UTC */

  g_assert_cmpstr (clew_table_get_id ((ClewTable){ &clew_daily_maze_tables, first_of_march }), ==,
                   "daily-2028-03-01");
  g_assert_cmpuint (clew_table_from_id ("daily-2028-03-01").variant, ==, first_of_march);
  g_assert_cmpuint (clew_recipe_for_day (first_of_march).seed, ==, 20280301);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/standings/order-and-ties", test_order_and_ties);
  g_test_add_func ("/standings/result-before-the-scores-are-read",
                   test_result_before_the_scores_are_read);
  g_test_add_func ("/standings/energy-order", test_energy_order);
  g_test_add_func ("/standings/chase-order", test_chase_order);
  g_test_add_func ("/standings/csv", test_csv);
  g_test_add_func ("/standings/days", test_days);
  return g_test_run ();
}
