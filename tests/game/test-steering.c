/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic.h"
#include "clew-steering.h"
#include "clew-test.h"

/* Cells are numbered 0 to 6 along the top, and 7 to 13 along the bottom. */
static const char CORRIDOR[] = "o---o---o---o---o---o---o---o\n"
                               "| S                         |\n"
                               "o---o---o---o---o   o---o   o\n"
                               "| G                 |       |\n"
                               "o---o---o---o---o---o---o---o";

typedef struct
{
  ClewGame *game;
  ClewSteering steering;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing (CORRIDOR);
  g_autoptr (ClewLevel) level = clew_level_new (maze, NULL, NULL);

  *fixture = (Fixture){ clew_classic_new (level, &clew_classic_tuning) };
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  clew_game_free (fixture->game);
}

/* Gives one input, and then lets @ms pass. */
static void
input (Fixture *fixture,
       void (*give) (ClewSteering *, ClewDirection),
       ClewDirection direction,
       guint ms)
{
  give (&fixture->steering, direction);
  clew_steering_steer (&fixture->steering, fixture->game);
  for (guint tick = 0; tick < ms / CLEW_TICK_MS; tick++)
    clew_steering_tick (&fixture->steering, fixture->game);
}

static void
test_slow_tap_is_one_step (Fixture *fixture, gconstpointer data)
{
  input (fixture, clew_steering_press, CLEW_EAST, 150);
  input (fixture, clew_steering_release, CLEW_EAST, 500);
  g_assert_cmpuint (fixture->game->mouse.cell, ==, 1);
}

static void
test_quick_taps_all_count (Fixture *fixture, gconstpointer data)
{
  for (guint i = 0; i < 4; i++)
    {
      input (fixture, clew_steering_press, CLEW_EAST, 20);
      input (fixture, clew_steering_release, CLEW_EAST, i < 3 ? 20 : 900);
    }
  g_assert_cmpuint (fixture->game->mouse.cell, ==, 4);
}

static void
test_held_key_keeps_the_games_pace (Fixture *fixture, gconstpointer data)
{
  /* The keyboard repeats every 30 ms. Steps begin at 0, 180, 280 and 380 ms. */
  for (guint i = 0; i < 15; i++)
    input (fixture, clew_steering_press, CLEW_EAST, 30);
  g_assert_cmpuint (fixture->game->mouse.cell, ==, 4);
}

static void
test_early_turn (Fixture *fixture, gconstpointer data)
{
  input (fixture, clew_steering_press, CLEW_EAST, 200);
  input (fixture, clew_steering_press, CLEW_SOUTH, 20);
  input (fixture, clew_steering_release, CLEW_SOUTH, 0);
  input (fixture, clew_steering_release, CLEW_EAST, 2000);
  g_assert_cmpuint (fixture->game->mouse.cell, ==, 11);
}

static void
test_turn_into_a_wall_is_forgotten (Fixture *fixture, gconstpointer data)
{
  input (fixture, clew_steering_press, CLEW_SOUTH, 20);
  input (fixture, clew_steering_release, CLEW_SOUTH, 20);
  g_assert_cmpuint (fixture->game->steps, ==, 0);
  input (fixture, clew_steering_press, CLEW_EAST, 2000);
  g_assert_cmpuint (fixture->game->mouse.cell, ==, 6);
}

static void
test_runs (Fixture *fixture, gconstpointer data)
{
  input (fixture, clew_steering_run, CLEW_EAST, 2000);
  g_assert_cmpuint (fixture->game->mouse.cell, ==, 4);
  input (fixture, clew_steering_run, CLEW_EAST, 2000);
  g_assert_cmpuint (fixture->game->mouse.cell, ==, 12);
  input (fixture, clew_steering_run, CLEW_EAST, 100);
  input (fixture, clew_steering_run, CLEW_SOUTH, 0);
  input (fixture, clew_steering_run, CLEW_WEST, 2000);
  g_assert_cmpuint (fixture->game->mouse.cell, ==, 4);
  input (fixture, clew_steering_run, CLEW_SOUTH, 2000);
  g_assert_cmpint (fixture->game->outcome, ==, CLEW_OUTCOME_WON);
}

static void
test_aim (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpint (clew_pointing_aim (fixture->game, 0, 0.5, 1.5), ==, CLEW_NO_DIRECTION);
  input (fixture, clew_steering_run, CLEW_EAST, 2000);

  const ClewCell below_start = clew_maze_cell (fixture->game->maze, 0, 1);

  g_assert_cmpint (clew_pointing_find_way (fixture->game, &fixture->game->mouse, below_start), ==,
                   CLEW_SOUTH);
  g_assert_cmpint (clew_pointing_aim (fixture->game, 0, 5.5, 1.5), ==, CLEW_EAST);
  g_assert_cmpint (clew_pointing_aim (fixture->game, 0, -3, -1), ==, CLEW_WEST);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add ("/steering/slow-tap-is-one-step", Fixture, NULL, set_up, test_slow_tap_is_one_step,
              tear_down);
  g_test_add ("/steering/quick-taps-all-count", Fixture, NULL, set_up, test_quick_taps_all_count,
              tear_down);
  g_test_add ("/steering/held-key-keeps-the-games-pace", Fixture, NULL, set_up,
              test_held_key_keeps_the_games_pace, tear_down);
  g_test_add ("/steering/early-turn", Fixture, NULL, set_up, test_early_turn, tear_down);
  g_test_add ("/steering/turn-into-a-wall-is-forgotten", Fixture, NULL, set_up,
              test_turn_into_a_wall_is_forgotten, tear_down);
  g_test_add ("/steering/runs", Fixture, NULL, set_up, test_runs, tear_down);
  g_test_add ("/steering/aim", Fixture, NULL, set_up, test_aim, tear_down);
  return g_test_run ();
}
