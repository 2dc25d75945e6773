/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic.h"
#include "clew-save.h"
#include "clew-test.h"

static ClewGame *
new_game (guint seed)
{
  const ClewRecipe recipe = {
    .width = 2 + seed % 9, .height = 7, .loop_percent = seed % 3 * 10, .seed = seed
  };
  const ClewClassicTuning tuning = { 4 + seed % 9, 100 * (seed % 7) };
  g_autoptr (ClewLevel) level = clew_level_generate (&recipe, CLEW_SEED_EXACT, NULL);
  ClewGame *game = clew_classic_new (level, &tuning);

  clew_game_set_run (game, NULL, "classic-small", seed % CLEW_N_RANKINGS);
  return game;
}

static void
play_one_tick (ClewGame *game, guint dice)
{
  ClewClassic *classic = clew_game_as_classic (game);

  if (dice < CLEW_N_DIRECTIONS)
    {
      clew_game_act (game, dice);
    }
  else if (dice == CLEW_N_DIRECTIONS)
    {
      g_autoptr (GArray) hint = clew_classic_find_hint (classic);

      clew_classic_take_hint (classic, hint);
    }
  clew_game_advance (game, 1);
}

static void
assert_same_route (const GArray *a, const GArray *b)
{
  g_assert_cmpmem (a->data, a->len * sizeof (ClewCell), b->data, b->len * sizeof (ClewCell));
}

static void
assert_same_game (const ClewGame *a, const ClewGame *b)
{
  test_assert_same_maze (a->maze, b->maze);
  g_assert_cmpmem (&a->mouse, sizeof a->mouse, &b->mouse, sizeof b->mouse);
  g_assert_cmpuint (a->ticks, ==, b->ticks);
  g_assert_cmpuint (a->steps, ==, b->steps);
  g_assert_cmpint (a->outcome, ==, b->outcome);
  g_assert_cmpint (a->ranking, ==, b->ranking);
  g_assert_cmpstr (a->run_id, ==, b->run_id);
  g_assert_cmpstr (a->table, ==, b->table);

  const ClewClassic *classic_a = clew_game_as_classic (a);
  const ClewClassic *classic_b = clew_game_as_classic (b);

  g_assert_cmpuint (clew_classic_get_score_ticks (classic_a), ==,
                    clew_classic_get_score_ticks (classic_b));
  g_assert_cmpstr (classic_a->level->code, ==, classic_b->level->code);
  assert_same_route (classic_a->thread, classic_b->thread);
  assert_same_route (classic_a->hint, classic_b->hint);
}

static ClewGame *
through_a_file (const ClewGame *game)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "game.json", NULL);
  g_autoptr (ClewSave) save = clew_save_new ("game", NULL, 0, game);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);

  g_assert_true (clew_file_store (path, &clew_save_format, save, NULL));

  g_autoptr (ClewSave) loaded = clew_file_load (path, &clew_save_format, problems);
  g_assert_cmpuint (problems->len, ==, 0);
  return clew_game_copy (clew_save_get_game (loaded));
}

static void
test_resume_at_random_moments (void)
{
  ClewRandom random = { 11 };

  for (guint seed = 0; seed < 40; seed++)
    {
      g_autoptr (ClewGame) unbroken = new_game (seed);
      g_autoptr (ClewGame) resumed = through_a_file (unbroken);

      for (guint tick = 0; tick < 1500; tick++)
        {
          const guint dice = clew_random_below (&random, 8);

          play_one_tick (unbroken, dice);
          play_one_tick (resumed, dice);
          if (clew_random_below (&random, 300) == 0)
            {
              g_autoptr (ClewGame) before = resumed;

              resumed = through_a_file (before);
            }
          assert_same_game (unbroken, resumed);
        }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/save/resume-at-random-moments", test_resume_at_random_moments);
  return g_test_run ();
}
