/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase-stage.h"
#include "clew-match.h"
#include "clew-test.h"

/* Cells are numbered 0 to 6 along the top, and 7 to 13 in the middle. */
static const char CORRIDOR[] = "o---o---o---o---o---o---o---o\n"
                               "| S                   K   G |\n"
                               "o---o---o---o---o   o---o---o\n"
                               "|                           |\n"
                               "o---o---o---o---o---o---o   o\n"
                               "| 1   2   3                 |\n"
                               "o---o---o---o---o---o---o---o";

static ClewMatch *
new_match (void)
{
  const ClewChaseTuning tuning = stage_sleepy_tuning ();

  return clew_match_new (&stage_new (CORRIDOR, &tuning)->game, NULL);
}

static void
pass_time (ClewMatch *match, guint ms)
{
  for (guint tick = 0; tick < ms / CLEW_TICK_MS; tick++)
    clew_match_advance (match, CLEW_TICK_MS * G_TIME_SPAN_MILLISECOND);
}

/* Gives one input, and then lets @ms pass. */
static void
input (ClewMatch *match,
       void (*give) (ClewSteering *, ClewDirection),
       ClewDirection direction,
       guint ms)
{
  give (&match->seats[0], direction);
  clew_steering_steer (&match->seats[0], match->game);
  pass_time (match, ms);
}

static void
test_any_key_starts (void)
{
  for (ClewDirection direction = 0; direction < CLEW_N_DIRECTIONS; direction++)
    for (guint runs = 0; runs <= 1; runs++)
      {
        g_autoptr (ClewMatch) match = new_match ();

        pass_time (match, 500);
        g_assert_false (clew_match_is_moving (match));
        input (match, runs ? clew_steering_run : clew_steering_press, direction, 0);
        input (match, clew_steering_release, direction, 50);
        g_assert_cmpuint (match->game->ticks, ==, 5);
        g_assert_cmpuint (match->game->steps, ==, direction == CLEW_EAST);
        g_assert_true (clew_match_is_moving (match));
      }
}

static void
test_held_key_has_no_hitch (void)
{
  g_autoptr (ClewMatch) match = new_match ();

  input (match, clew_steering_press, CLEW_EAST, 360);
  g_assert_cmpuint (match->game->steps, ==, 4);
  for (guint i = 1; i <= 4; i++)
    g_assert_cmpuint (g_array_index (match->game->log, ClewAction, i).tick * CLEW_TICK_MS, ==,
                      120 * (i - 1));
}

static void
test_early_turn (void)
{
  g_autoptr (ClewMatch) match = new_match ();

  input (match, clew_steering_press, CLEW_EAST, 150);
  input (match, clew_steering_release, CLEW_EAST, 0);
  input (match, clew_steering_press, CLEW_SOUTH, 20);
  input (match, clew_steering_release, CLEW_SOUTH, 2000);
  g_assert_cmpuint (match->game->mouse.cell, ==, 11);
}

static void
test_reversing_is_instant (void)
{
  g_autoptr (ClewMatch) match = new_match ();
  const ClewWalker *mouse = &match->game->mouse;

  /* Even with a turn waiting for its opening. */
  input (match, clew_steering_press, CLEW_EAST, 20);
  input (match, clew_steering_press, CLEW_SOUTH, 0);
  input (match, clew_steering_release, CLEW_SOUTH, 30);
  input (match, clew_steering_press, CLEW_WEST, 0);
  g_assert_cmpuint (mouse->cell, ==, 0);
  g_assert_cmpuint (mouse->ticks_left, ==, 5);

  /* The key for east is still down. */
  pass_time (match, 20);
  input (match, clew_steering_release, CLEW_WEST, 0);
  g_assert_cmpuint (mouse->cell, ==, 1);
  g_assert_cmpuint (mouse->ticks_left, ==, 9);
}

static void
test_ghost_steering (void)
{
  g_autoptr (ClewMatch) match = new_match ();
  ClewGame *game = match->game;

  g_assert_cmpint (clew_pointing_aim (game, 0, 0.5, 1.5), ==, CLEW_NO_DIRECTION);
  clew_game_as_chase (game)->ghost_ticks_left = 300;
  g_assert_cmpint (clew_pointing_aim (game, 0, 0.5, 1.5), ==, CLEW_SOUTH);
  g_assert_cmpint (clew_pointing_aim (game, 0, 0.5, -3), ==, CLEW_NO_DIRECTION);

  /* A run through a wall does not go on down the corridor behind it. */
  input (match, clew_steering_run, CLEW_SOUTH, 500);
  g_assert_cmpuint (game->mouse.cell, ==, 7);
  input (match, clew_steering_press, CLEW_NORTH, 500);
  g_assert_cmpuint (game->mouse.cell, ==, 0);
}

static void
test_next_round_needs_a_fresh_key (void)
{
  g_autoptr (ClewMatch) match = new_match ();
  const ClewChase *chase = clew_game_as_chase (match->game);

  /* The exit is reached at 660 ms, with one turn still waiting and another just too late. */
  input (match, clew_steering_press, CLEW_EAST, 620);
  input (match, clew_steering_press, CLEW_NORTH, 100);
  g_assert_cmpuint (chase->round, ==, 2);
  input (match, clew_steering_press, CLEW_SOUTH, 2000);
  input (match, clew_steering_press, CLEW_EAST, 100);
  g_assert_true (chase->waiting);

  input (match, clew_steering_press, CLEW_WEST, 0);
  g_assert_false (chase->waiting);
}

static void
test_suspend_does_not_kill (void)
{
  g_autoptr (ClewMatch) match = clew_match_new (clew_chase_new (1, &clew_chase_tuning), NULL);

  clew_game_act (match->game, CLEW_CHASE_START);
  clew_match_advance (match, G_TIME_SPAN_HOUR);
  g_assert_cmpuint (match->game->ticks * CLEW_TICK_MS, ==, 50);
}

static void
test_script (void)
{
  for (guint seed = 0; seed < 10; seed++)
    {
      g_autoptr (ClewMatch) match = clew_match_new (stage_new_scripted (seed), NULL);

      input (match, clew_steering_press, CLEW_EAST, 3000);
      input (match, clew_steering_release, CLEW_EAST, 0);
      g_assert_cmpuint (clew_game_as_chase (match->game)->round, ==, 2);
      input (match, clew_steering_press, CLEW_NORTH, 0);
      input (match, clew_steering_release, CLEW_NORTH, 6000);
      g_assert_cmpint (match->game->outcome, ==, CLEW_OUTCOME_LOST);
      g_assert_false (clew_match_is_moving (match));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/chase/controls/any-key-starts", test_any_key_starts);
  g_test_add_func ("/chase/controls/held-key-has-no-hitch", test_held_key_has_no_hitch);
  g_test_add_func ("/chase/controls/early-turn", test_early_turn);
  g_test_add_func ("/chase/controls/reversing-is-instant", test_reversing_is_instant);
  g_test_add_func ("/chase/controls/ghost-steering", test_ghost_steering);
  g_test_add_func ("/chase/controls/next-round-needs-a-fresh-key",
                   test_next_round_needs_a_fresh_key);
  g_test_add_func ("/chase/controls/suspend-does-not-kill", test_suspend_does_not_kill);
  g_test_add_func ("/chase/controls/script", test_script);
  return g_test_run ();
}
