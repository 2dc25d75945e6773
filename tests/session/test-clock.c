/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session-test.h"

static void
test_it_runs_from_the_first_move_until_a_pause (Desk *desk, gconstpointer data)
{
  const ClewGame *game = desk_open_table (desk, "classic-small");

  desk_wait (desk, 3000);
  g_assert_cmpuint (game->ticks, ==, 0);
  desk_walk (desk, 1);
  desk_wait (desk, 850);
  clew_session_pause (desk->session);
  desk_wait (desk, 60000);
  clew_session_resume (desk->session);
  desk_wait (desk, 500);
  g_assert_cmpuint (game->ticks, ==, 150);
}

static void
test_it_saves_every_ten_seconds_and_on_closing (Desk *desk, gconstpointer data)
{
  desk_open_table (desk, "classic-small");
  desk_walk (desk, 1);
  desk_wait (desk, 9000);
  g_assert_null (desk_get_autosave (desk, &clew_classic_mode));
  desk_wait (desk, 2850);
  g_assert_cmpuint (clew_save_get_game (desk_get_autosave (desk, &clew_classic_mode))->ticks, ==,
                    1000);
  desk_restart (desk);
  g_assert_cmpuint (clew_save_get_game (desk_get_autosave (desk, &clew_classic_mode))->ticks, ==,
                    1200);
}

static void
test_a_game_that_runs_by_itself_waits_for_the_player (Desk *desk, gconstpointer data)
{
  const ClewGame *game = desk_open_table (desk, "chase-gentle");

  desk_wait (desk, 5000);
  g_assert_cmpint (clew_session_get_phase (desk->session), ==, CLEW_PHASE_BRIEFING);
  clew_session_dismiss_briefing (desk->session);
  desk_wait (desk, 5000);
  g_assert_cmpuint (game->ticks, ==, 0);
  desk_tap (desk, 0, CLEW_NORTH);
  desk_wait (desk, 50);
  clew_session_pause (desk->session);
  clew_session_resume (desk->session);
  desk_wait (desk, 5000);
  g_assert_cmpuint (game->ticks, ==, 20);
  desk_tap (desk, 0, CLEW_NORTH);
  g_assert_cmpuint (game->ticks, ==, 35);
}

static void
test_a_game_at_the_largest_time_plays_on (Desk *desk, gconstpointer data)
{
  /* The limit falls before a step, on one, and in the middle of one. */
  for (guint short_by = 0; short_by <= 20; short_by += 5)
    {
      desk_open_table (desk, "classic-small");
      desk_walk (desk, 1);

      g_autoptr (ClewGame) old = clew_game_copy (clew_session_get_game (desk->session));

      clew_game_advance (old, CLEW_MAX_TICKS - short_by - old->ticks);

      g_autoptr (ClewSave) save = clew_save_new ("old", NULL, 0, old);

      desk_open (desk, clew_session_new_from_save (&desk->host, save));
      desk_walk (desk, 5);
      desk_restart (desk);

      const ClewGame *game = desk_open (
        desk,
        clew_session_new_from_save (&desk->host, clew_shelf_find (desk_get_shelf (desk), "old")));

      g_assert_cmpuint (game->steps, ==, 6);
      g_assert_cmpuint (game->ticks, ==, CLEW_MAX_TICKS);
      desk_walk (desk, G_MAXUINT);
      g_assert_cmpint (game->outcome, ==, CLEW_OUTCOME_WON);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  desk_add_test ("/clock/it-runs-from-the-first-move-until-a-pause",
                 test_it_runs_from_the_first_move_until_a_pause);
  desk_add_test ("/clock/it-saves-every-ten-seconds-and-on-closing",
                 test_it_saves_every_ten_seconds_and_on_closing);
  desk_add_test ("/clock/a-game-that-runs-by-itself-waits-for-the-player",
                 test_a_game_that_runs_by_itself_waits_for_the_player);
  desk_add_test ("/clock/a-game-at-the-largest-time-plays-on",
                 test_a_game_at_the_largest_time_plays_on);
  return g_test_run ();
}
