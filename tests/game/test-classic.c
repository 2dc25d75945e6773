/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-review.h"
#include "clew-match.h"
#include "clew-test.h"

static ClewGame *
new_game (const ClewRecipe *recipe)
{
  g_autoptr (ClewLevel) level = clew_level_generate (recipe, CLEW_SEED_EXACT, NULL);

  return clew_classic_new (level, &clew_classic_tuning);
}

static void
walk (ClewGame *game, ClewDirection direction)
{
  clew_game_act (game, direction);
  clew_game_advance (game, game->mouse.ticks_left);
}

static void
follow_hint (ClewGame *game, const guint *to_goal)
{
  ClewClassic *classic = clew_game_as_classic (game);
  g_autoptr (GArray) hint = clew_classic_find_hint (classic);

  g_assert_true (clew_classic_take_hint (classic, hint));
  g_assert_false (clew_classic_take_hint (classic, hint));
  for (guint i = 0; i < hint->len; i++)
    {
      const ClewCell cell = clew_route_get (hint, i);
      const gboolean is_stop =
        __builtin_popcount (clew_maze_sides (game->maze, cell)) >= 3 || to_goal[cell] == 0;

      g_assert_cmpuint (to_goal[cell] + 1, ==, to_goal[game->mouse.cell]);
      g_assert_cmpint (is_stop, ==, i == hint->len - 1);
      walk (game, clew_maze_direction_between (game->maze, game->mouse.cell, cell));
      g_assert_cmpuint (game->mouse.cell, ==, cell);
    }
  g_assert_cmpuint (classic->hint->len, ==, 0);
}

static void
test_hints_lead_home_by_junctions (void)
{
  ClewRandom random = { 3 };

  for (guint seed = 0; seed < 200; seed++)
    {
      g_autoptr (ClewGame) game = new_game (&(ClewRecipe){
        .width = 2 + seed % 15, .height = 9, .loop_percent = seed % 2 * 20, .seed = seed });
      g_autofree guint *to_goal =
        test_reference_costs (game->maze, clew_route_get (game->maze->goals, 0), FALSE);
      guint hints = 0;

      for (guint i = 0; i < seed; i++)
        walk (game, clew_random_below (&random, CLEW_N_DIRECTIONS));
      for (; game->outcome == CLEW_OUTCOME_OPEN; hints++)
        follow_hint (game, to_goal);

      g_assert_cmpuint (clew_classic_get_score_ticks (clew_game_as_classic (game)), ==,
                        game->steps * 10 + hints * 500);
    }
}

/* In a perfect maze, a thread that rewinds is always the one route from the start. */
static void
test_thread_rewinds (void)
{
  g_autoptr (ClewGame) game = new_game (&(ClewRecipe){ .width = 12, .height = 12, .seed = 1 });
  g_autofree guint *from_start = test_reference_costs (game->maze, game->maze->start, FALSE);
  const GArray *thread = clew_game_as_classic (game)->thread;
  ClewRandom random = { 4 };

  for (guint i = 0; i < 3000; i++)
    {
      walk (game, clew_random_below (&random, CLEW_N_DIRECTIONS));
      g_assert_cmpuint (thread->len, ==, from_start[game->mouse.cell] + 1);
      test_assert_walkable (game->maze, thread);
    }
}

static void
test_presets_are_fair (void)
{
  for (ClewSize size = 0; size < CLEW_SIZE_CUSTOM; size++)
    for (guint seed = 0; seed < 15; seed++)
      {
        ClewRecipe recipe = clew_recipe_for_preset (size, seed);
        g_autoptr (ClewLevel) level = clew_level_generate (&recipe, CLEW_SEED_FAIR, NULL);

        g_assert_cmpfloat_with_epsilon ((double) level->shortest / clew_presets[size].median_steps,
                                        1, 0.030001);
        g_assert_true (clew_level_get_recipe (level, &recipe));

        g_autoptr (ClewMaze) from_code = clew_recipe_build (&recipe, NULL);
        test_assert_same_maze (level->maze, from_code);
      }
}

static void
test_clock (void)
{
  g_autoptr (ClewMatch) match =
    clew_match_new (new_game (&(ClewRecipe){ .width = 5, .height = 5 }), NULL);
  ClewGame *game = match->game;

  clew_match_advance (match, 400000);
  g_assert_cmpuint (game->ticks, ==, 0);

  g_assert_true (clew_game_act (game, game->mouse.heading));
  for (guint frame = 0; frame < 60; frame++)
    clew_match_advance (match, 16667);
  g_assert_cmpuint (game->ticks, ==, 100);

  clew_match_advance (match, G_TIME_SPAN_HOUR);
  g_assert_cmpuint (game->ticks, ==, 100 + CLEW_MAX_GAP_MS / CLEW_TICK_MS);
}

static void
test_review (void)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("o---o---o---o---o---o\n"
                                                      "|         S       G |\n"
                                                      "o---o---o---o---o---o");
  g_autoptr (ClewLevel) level = clew_level_new (maze, NULL, NULL);
  g_autoptr (ClewGame) game = clew_classic_new (level, &clew_classic_tuning);

  walk (game, CLEW_WEST);
  for (guint i = 0; i < 3; i++)
    walk (game, CLEW_EAST);

  g_autoptr (ClewReview) review = clew_classic_review (game);
  g_assert_cmpint (game->outcome, ==, CLEW_OUTCOME_WON);
  g_assert_cmpuint (review->panels[0].marks->n_visited, ==, 4);
  g_assert_cmpuint (review->panels[1].marks->n_visited, ==, 4);
  g_assert_cmpuint (review->panels[2].marks->n_visited, ==, 3);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static void
test_size_limit (void)
{
  for (int height = 2048; height <= 2049; height++)
    {
      g_autoptr (ClewMaze) maze = clew_recipe_build (
        &(ClewRecipe){ .generator = CLEW_GENERATOR_BINARY_TREE, .width = 2048, .height = height },
        NULL);
      g_autoptr (GAsyncResult) result = NULL;
      g_autoptr (GError) error = NULL;

      clew_level_new_async (maze, NULL, keep_result, &result);
      while (result == NULL)
        g_main_context_iteration (NULL, TRUE);

      g_autoptr (ClewLevel) level = clew_level_finish (result, &error);

      if (height == 2048)
        g_assert_nonnull (level);
      else
        g_assert_true (level == NULL && strstr (error->message, "too large") != NULL);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/classic/hints-lead-home-by-junctions", test_hints_lead_home_by_junctions);
  g_test_add_func ("/classic/thread-rewinds", test_thread_rewinds);
  g_test_add_func ("/classic/presets-are-fair", test_presets_are_fair);
  g_test_add_func ("/classic/size-limit", test_size_limit);
  g_test_add_func ("/classic/clock", test_clock);
  g_test_add_func ("/classic/review", test_review);
  return g_test_run ();
}
