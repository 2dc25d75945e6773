/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a run of Chase or Arcade begins its rounds, and gets on the leaderboard. */

#include "chase/clew-chase.h"
#include "clew-distances.h"
#include "session-test.h"

/* Of a ranked run whose cat all but stands still until round 4, and is then too fast. */
static const ClewGame *
open_run (Desk *desk)
{
  ClewChaseTuning tuning = clew_chase_kitten_tuning;

  tuning.hunter_ticks[0] = 1000;
  tuning.speed_up_ticks = 330;
  tuning.fastest_ticks = 10;
  tuning.step_ticks = 10;

  g_autoptr (ClewGame) game = clew_chase_new (1, &tuning);

  clew_game_set_run (game, NULL, "chase-kitten", CLEW_RANKED);

  g_autoptr (ClewSave) save = clew_save_new ("run", NULL, 0, game);

  return desk_open (desk, clew_session_new_from_save (&desk->host, save));
}

static void
clear_round (Desk *desk)
{
  const ClewGame *game = clew_session_get_game (desk->session);
  const ClewChase *chase = clew_game_as_chase (game);

  clew_session_dismiss_briefing (desk->session);
  while (clew_session_get_phase (desk->session) == CLEW_PHASE_PLAYING)
    {
      const ClewArena *arena = clew_chase_get_arena (chase);
      const ClewCell aim = chase->has_key ? clew_arena_get_exit (arena) : arena->key;
      g_autofree guint32 *steps = clew_distances_new (game->maze, &aim, 1);

      if (game->mouse.ticks_left == 0)
        clew_session_act (desk->session,
                          clew_distances_descend (steps, game->maze, game->mouse.cell));
      desk_wait (desk, CLEW_TICK_MS);
    }
  g_assert_cmpint (game->outcome, ==, CLEW_OUTCOME_OPEN);
}

static ClewScore
assert_one_score (Desk *desk, guint rounds, gboolean is_open)
{
  g_assert_cmpuint (desk_get_scores (desk)->len, ==, 1);

  const ClewScore score = g_array_index (desk_get_scores (desk), ClewScore, 0);

  g_assert_cmpuint (clew_score_get_figure (&score, CLEW_CHASE_ROUNDS), ==, rounds);
  g_assert_cmpint (score.is_open, ==, is_open);
  return score;
}

static void
test_a_run_is_on_the_board_and_improves (Desk *desk, gconstpointer data)
{
  open_run (desk);
  clear_round (desk);
  clear_round (desk);
  desk_restart (desk);
  assert_one_score (desk, 2, TRUE);

  desk_open (desk,
             clew_session_new_from_save (&desk->host, desk_get_autosave (desk, &clew_chase_mode)));
  clear_round (desk);

  const ClewScore before = assert_one_score (desk, 3, TRUE);

  clew_session_dismiss_briefing (desk->session);
  desk_tap (desk, 0, CLEW_NORTH);
  desk_wait (desk, 20000);
  desk_restart (desk);
  g_assert_cmpuint (assert_one_score (desk, 3, FALSE).ticks, ==, before.ticks);
}

static void
test_going_back_keeps_what_was_earned_and_adds_nothing (Desk *desk, gconstpointer data)
{
  open_run (desk);

  g_autoptr (ClewSave) early = g_object_ref (desk_save_as (desk, "Early"));

  clear_round (desk);
  desk_open (desk, clew_session_new_from_save (&desk->host, early));
  clear_round (desk);
  clear_round (desk);
  assert_one_score (desk, 1, TRUE);
}

static void
test_the_replay_of_an_open_run_is_only_watched (Desk *desk, gconstpointer data)
{
  const ClewGame *live = open_run (desk);

  clear_round (desk);

  g_autoptr (ClewGame) game = clew_game_copy (live);

  desk_open (desk, clew_session_new_replay (&desk->host, game, "Guest"));
  clew_session_stop_watching (desk->session);
  g_assert_cmpint (clew_session_get_phase (desk->session), ==, CLEW_PHASE_ENDED);
  g_assert_cmpint (clew_save_get_game (desk_get_autosave (desk, &clew_chase_mode))->ranking, ==,
                   CLEW_RANKED);
}

static void
test_a_key_uncovers_the_board_and_the_next_starts (Desk *desk, gconstpointer data)
{
  static const char *const tables[] = { "chase-normal", "arcade-pair" };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      desk->host.is_upright = i == 1;

      const ClewGame *game = desk_open_table (desk, tables[i]);

      g_assert_cmpint (game->maze->width, ==, i == 1 ? 15 : 21);
      desk_wait (desk, 1000);
      /* The second is the keyboard's own repeat. */
      clew_session_press (desk->session, 0, CLEW_EAST);
      clew_session_press (desk->session, 0, CLEW_EAST);
      desk_wait (desk, 10000);
      clew_session_release (desk->session, 0, CLEW_EAST);
      g_assert_cmpint (clew_session_get_phase (desk->session), ==, CLEW_PHASE_PLAYING);
      g_assert_cmpuint (game->ticks, ==, 0);
      desk_tap (desk, game->n_seats - 1, CLEW_EAST);
      g_assert_cmpuint (game->ticks, >, 0);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  desk_add_test ("/chase-runs/improving", test_a_run_is_on_the_board_and_improves);
  desk_add_test ("/chase-runs/going-back", test_going_back_keeps_what_was_earned_and_adds_nothing);
  desk_add_test ("/chase-runs/replay", test_the_replay_of_an_open_run_is_only_watched);
  desk_add_test ("/chase-runs/start", test_a_key_uncovers_the_board_and_the_next_starts);
  return g_test_run ();
}
