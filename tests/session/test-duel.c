/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Duel: fair courses, matches, handicaps, explorers, the tally and saves. */

#include "clew-game-json.h"
#include "clew-random.h"
#include "clew-settings.h"
#include "duel/clew-duel-session.h"
#include "duel/clew-duel.h"
#include "session-test.h"

#define COUNTDOWN_MS 3000

static const ClewDuel *
open_duel (Desk *desk)
{
  return clew_game_as_duel (
    desk_open (desk, clew_session_new_preferred (&desk->host, &clew_duel_mode)));
}

static guint
count_steps_left (const ClewGame *game, guint seat)
{
  g_autofree guint32 *steps = clew_distances_new (game->maze, &game->mice[seat].cell, 1);

  return steps[clew_route_get (game->maze->goals, 0)];
}

static void
win_round (Desk *desk, guint seat)
{
  const ClewDuel *duel = clew_game_as_duel (clew_session_get_game (desk->session));

  clew_session_dismiss_briefing (desk->session);
  desk_wait (desk, COUNTDOWN_MS);
  while (!duel->round_is_over)
    {
      desk_tap (
        desk, seat,
        clew_distances_descend (duel->level->to_goal, duel->game.maze, duel->game.mice[seat].cell));
      desk_wait (desk, 100);
    }
}

static void
test_routes_are_equal (void)
{
  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (ClewGame) game = clew_duel_new (&(ClewDuelSetup){ .seed = seed });

      g_assert_cmpuint (game->mice[0].cell, !=, game->mice[1].cell);
      g_assert_cmpuint (count_steps_left (game, 0), ==, count_steps_left (game, 1));
    }
}

static void
test_a_match (Desk *desk, gconstpointer data)
{
  g_autoptr (GSettings) settings = clew_settings_new_for_app ();
  const ClewDuel *duel = open_duel (desk);
  const ClewDirection way =
    clew_distances_descend (duel->level->to_goal, duel->game.maze, duel->game.mouse.cell);

  clew_settings_reset_key (settings, "duel-tallies");
  desk_wait (desk, COUNTDOWN_MS - 200);
  desk_tap (desk, 0, way);
  desk_wait (desk, 500);
  g_assert_cmpuint (duel->game.steps, ==, 0);

  win_round (desk, 1);
  g_assert_cmpuint (duel->margin, ==, count_steps_left (&duel->game, 0));

  /* The loser, who is still steering, must get to see the offer. */
  desk_wait (desk, 1000);
  desk_tap (desk, 0, way);
  g_assert_cmpint (clew_session_get_phase (desk->session), ==, CLEW_PHASE_BRIEFING);
  clew_duel_session_even_out (desk->session, 0, CLEW_DUEL_TAKE_HEAD_START);
  clew_session_dismiss_briefing (desk->session);
  g_assert_cmpuint (count_steps_left (&duel->game, 0), ==,
                    count_steps_left (&duel->game, 1) - count_steps_left (&duel->game, 1) / 4);

  win_round (desk, 0);
  clew_duel_session_even_out (desk->session, 1, CLEW_DUEL_TAKE_HEAD_START);
  clew_duel_session_even_out (desk->session, 1, CLEW_DUEL_SLOW_DOWN);
  desk_restart (desk);
  duel = clew_game_as_duel (desk_open (
    desk, clew_session_new_from_save (&desk->host, desk_get_autosave (desk, &clew_duel_mode))));
  g_assert_cmpuint (duel->seats[0].who.head_start + duel->seats[1].who.head_start, ==, 0);

  win_round (desk, 1);
  g_assert_cmpuint (duel->game.mice[1].step_ticks, ==, 15);
  win_round (desk, 1);
  g_assert_cmpint (clew_session_get_phase (desk->session), ==, CLEW_PHASE_ENDED);
  g_assert_cmpstr (clew_session_get_standing (desk->session), ==,
                   "All duels: Player 1 against Player 2, 0 : 1");
  g_assert_null (desk_get_autosave (desk, &clew_duel_mode));
}

static void
test_a_seat_borrows_only_a_name (Desk *desk, gconstpointer data)
{
  ClewProfile *ada = test_store_register (desk->disk, "Ada", FALSE);
  ClewProfile *ben = test_store_register (desk->disk, "Ben", FALSE);

  for (guint seat = 0; seat < CLEW_MAX_SEATS; seat++)
    {
      g_settings_set_string (clew_profile_get_settings (ben), clew_duel_seat_keys[seat],
                             clew_profile_get_id (ada));
      g_settings_set_string (clew_profile_get_settings (ben), clew_duel_seat_keys[!seat],
                             clew_profile_get_id (ben));

      const ClewDuel *duel = open_duel (desk);

      g_assert_cmpuint (duel->seats[0].who.colour, !=, duel->seats[1].who.colour);
      for (guint round = 0; round < CLEW_DUEL_WINS; round++)
        win_round (desk, seat);
    }
  g_assert_cmpstr (clew_session_get_standing (desk->session), ==,
                   "All duels: Ben against Ada, 0 : 2");

  test_store_settle (desk->disk);
  g_autofree char *folder =
    g_build_filename (desk->disk->folder, "profiles", clew_profile_get_id (ada), NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    g_assert_true (g_str_has_prefix (name, CLEW_ACCOUNT_FILE));
}

static void
test_the_pointer_goes_to_who_has_no_keys (Desk *desk, gconstpointer data)
{
  open_duel (desk);
  g_assert_cmpuint (
    clew_session_find_seat (desk->session, 16,
                            clew_maze_y (clew_session_get_game (desk->session)->maze,
                                         clew_session_get_game (desk->session)->mouse.cell)),
    ==, 1);
  desk_tap (desk, 1, CLEW_NORTH);
  g_assert_cmpuint (clew_session_find_seat (desk->session, 16, 6), ==, 0);

  g_settings_set_string (clew_profile_get_settings (desk_get_player (desk)), clew_duel_seat_keys[0],
                         "dfs");
  open_duel (desk);
  g_assert_cmpuint (clew_session_find_seat (desk->session, 0, 6), ==, 1);
}

/* It goes only through open sides, and reaches new cells in the order of its solver. */
static void
test_explorers_walk_their_search (void)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      const ClewSolver *solver = clew_exploring_solvers[seed % 4];
      g_autoptr (ClewMaze) maze = clew_recipe_build (
        &(ClewRecipe){ .width = 9, .height = 7, .loop_percent = seed, .seed = seed }, NULL);
      g_autoptr (ClewMarks) marks = clew_marks_new_solved (maze, solver);
      g_autoptr (GHashTable) walked = g_hash_table_new (NULL, NULL);
      ClewExplorer *explorer = clew_explorer_new (solver, maze, maze->start);
      ClewCell cell = maze->start;
      guint n_examined = 0;

      for (ClewDirection way;
           (way = clew_explorer_step (explorer, maze, cell, &n_examined)) != CLEW_NO_DIRECTION;)
        {
          g_assert_true (clew_maze_is_open (maze, cell, way));
          g_hash_table_add (walked, GUINT_TO_POINTER (cell));
          cell = clew_maze_neighbour (maze, cell, way);
          g_assert_cmpint (marks->cells[cell], >=, CLEW_MARK_VISITED);
        }
      g_assert_true (clew_maze_is_goal (maze, cell));
      g_assert_cmpuint (g_hash_table_size (walked) + 1, ==, marks->n_visited);
      clew_explorer_unref (explorer);
    }
}

static void
test_every_moment_loads (void)
{
  ClewRandom random = { 5 };

  for (guint32 seed = 0; seed < 6; seed++)
    {
      const ClewDuelSetup setup = { { { g_intern_string ("Zoë <b>"), 3, .head_start = 2 },
                                      { .solver = clew_exploring_solvers[seed % 4],
                                        .slowness = seed % 3 } },
                                    seed };
      g_autoptr (ClewGame) game = clew_duel_new (&setup);

      clew_game_set_run (game, NULL, NULL, CLEW_UNRANKED_OWN);
      for (guint i = 0; i < 1500 && game->outcome == CLEW_OUTCOME_OPEN; i++)
        {
          clew_game_advance (game, clew_random_below (&random, 60));
          clew_game_act_for (game, clew_random_below (&random, 2), clew_random_below (&random, 7));
          if (i % 50 != 0)
            continue;

          g_autoptr (JsonObject) object = json_object_new ();
          g_autoptr (GError) error = NULL;

          clew_game_write_json (game, object);

          g_autoptr (ClewGame) loaded = clew_game_read_json ((ClewFields){ object, &error });

          g_assert_no_error (error);
          g_assert_cmpmem (loaded->mice, sizeof game->mice, game->mice, sizeof game->mice);
        }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/duel/equal-routes", test_routes_are_equal);
  desk_add_test ("/duel/match", test_a_match);
  desk_add_test ("/duel/names", test_a_seat_borrows_only_a_name);
  desk_add_test ("/duel/pointer", test_the_pointer_goes_to_who_has_no_keys);
  g_test_add_func ("/duel/explorers", test_explorers_walk_their_search);
  g_test_add_func ("/duel/saves", test_every_moment_loads);
  return g_test_run ();
}
