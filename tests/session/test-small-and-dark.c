/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tiny and Lantern as they are played, and the stored form of every mode since version 1. */

#include "lantern/clew-lantern.h"
#include "session-test.h"
#include "tiny/clew-tiny.h"

static void
test_tiny_mazes_grow (Desk *desk, gconstpointer data)
{
  static const int SIDES[] = { 5, 6, 7, 8, 9, 10, 11, 11 };

  for (guint i = 0; i < G_N_ELEMENTS (SIDES); i++)
    {
      const ClewGame *game =
        desk_open (desk, clew_session_new_preferred (&desk->host, &clew_tiny_mode));

      g_assert_cmpint (game->maze->width, ==, SIDES[i]);
      clew_session_hint (desk->session);
      g_assert_cmpuint (clew_classic_get_score_ticks (clew_game_as_classic (game)), ==, 0);
      while (game->outcome == CLEW_OUTCOME_OPEN)
        {
          desk_walk (desk, 1);
          desk_wait (desk, 100);
        }
      g_assert_cmpstr (clew_session_get_standing (desk->session), ==, "");
      g_assert_cmpuint (clew_count_stars (desk_get_scores (desk), &clew_classic_mode), ==, i + 1);
      desk_restart (desk);
    }
}

static void
test_lantern_is_an_option_on_classic (Desk *desk, gconstpointer data)
{
  g_settings_set_boolean (clew_profile_get_settings (desk_get_player (desk)), "lantern", TRUE);

  const ClewGame *game =
    desk_open (desk, clew_session_new_preferred (&desk->host, &clew_classic_mode));

  g_assert_cmpstr (game->table, ==, "lantern-small");
  g_assert_null (clew_game_get_code (game));
  g_assert_false (clew_session_can_watch (desk->session, "bfs"));
  g_assert_false (clew_session_can_watch (desk->session, CLEW_SHOW_CARVING));

  desk_walk (desk, 20);
  const guint n_seen = clew_game_as_lantern (game)->n_seen;

  desk_restart (desk);
  game = desk_open (
    desk, clew_session_new_from_save (&desk->host, desk_get_autosave (desk, &clew_classic_mode)));
  g_assert_cmpuint (clew_game_as_lantern (game)->n_seen, ==, n_seen);
  desk_walk (desk, G_MAXUINT);
  g_assert_nonnull (clew_game_get_code (game));
  g_assert_cmpuint (clew_count_stars (desk_get_scores (desk), NULL), ==, 3);

  const ClewScore quick = { .ticks = 100, .steps = 70 };
  const ClewScore careful = { .ticks = 9000, .steps = 68 };

  g_assert_cmpint (clew_lantern_tables.compare (&careful, &quick), <, 0);
}

/* By the plainest depth-first walk there is. */
static guint
walk_depth_first (const ClewMaze *maze)
{
  g_autofree guint8 *seen = g_new0 (guint8, clew_maze_n_cells (maze));
  g_autoptr (GArray) stack = g_array_append_val (clew_route_new (), maze->start);
  guint steps = 0;

  for (ClewCell cell; !clew_maze_is_goal (maze, cell = clew_route_get (stack, stack->len - 1));
       steps++)
    {
      ClewDirection side = 0;

      seen[cell] = TRUE;
      while (side < CLEW_N_DIRECTIONS && (!clew_maze_is_open (maze, cell, side) ||
                                          seen[clew_maze_neighbour (maze, cell, side)]))
        side++;
      if (side < CLEW_N_DIRECTIONS)
        g_array_append_vals (stack, &(ClewCell){ clew_maze_neighbour (maze, cell, side) }, 1);
      else
        g_array_set_size (stack, stack->len - 1);
    }
  return steps;
}

static void
test_the_walk_of_depth_first_search (void)
{
  for (guint32 seed = 0; seed < 20; seed++)
    {
      g_autoptr (ClewLevel) level = clew_level_generate (
        &(ClewRecipe){ .width = 12, .height = 9, .loop_percent = seed, .seed = seed },
        CLEW_SEED_EXACT, NULL);
      g_autoptr (ClewGame) game = clew_lantern_new (level, &clew_classic_tuning);
      g_autoptr (ClewReview) review = clew_lantern_review (game);
      g_autofree char *expected =
        g_strdup_printf ("%u steps walked", walk_depth_first (level->maze));

      g_assert_cmpstr (review->panels[1].note, ==, expected);
    }
}

static void
test_stored_forms (void)
{
  static const char *const MODES[] = { "duel", "energy", "lantern", "tiny" };

  for (guint i = 0; i < G_N_ELEMENTS (MODES); i++)
    {
      g_autofree char *name = g_strconcat (MODES[i], ".json", NULL);
      g_autoptr (ClewSave) save = clew_file_peek (
        g_test_get_filename (G_TEST_DIST, "fixtures", "modes-v1", name, NULL), &clew_save_format);

      g_assert_nonnull (save);
      g_assert_cmpstr (clew_save_get_game (save)->mode->id, ==, MODES[i]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  desk_add_test ("/tiny/growth", test_tiny_mazes_grow);
  desk_add_test ("/lantern/option", test_lantern_is_an_option_on_classic);
  g_test_add_func ("/lantern/depth-first", test_the_walk_of_depth_first_search);
  g_test_add_func ("/modes/stored-forms", test_stored_forms);
  return g_test_run ();
}
