/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-code.h"
#include "clew-distances.h"
#include "clew-error.h"
#include "energy-test.h"

static void
assert_winnable_with_orbs (ClewLevel *level)
{
  g_autoptr (ClewGame) game =
    clew_classic_follow (clew_energy_game_new (level, &clew_classic_tuning), level->plan);

  g_assert_cmpint (game->outcome, ==, CLEW_OUTCOME_WON);
  g_assert_cmpuint (game->steps, ==, level->par);
  g_assert_cmpuint (level->energy, >, 0);
  g_assert_cmpuint (level->energy, <, level->shortest);
  g_assert_cmpuint (level->orbs.len, <=, 16);
  for (guint i = 0; i < level->orbs.len; i++)
    {
      const ClewOrb orb = level->orbs.at[i];

      g_assert_cmpint (clew_orbs_find (&level->orbs, 0, orb.cell), ==, i);
      g_assert_cmpuint (orb.cell, !=, level->maze->start);
      g_assert_false (clew_maze_is_goal (level->maze, orb.cell));
      g_assert_cmpuint (orb.value, >, 0);
    }
}

static void
assert_is_a_puzzle (ClewLevel *level)
{
  g_autoptr (GArray) route = clew_level_find_shortest_route (level);
  g_autoptr (ClewGame) game =
    clew_classic_follow (clew_energy_game_new (level, &clew_classic_tuning), route);
  g_autofree guint32 *depth =
    clew_distances_new (level->maze, &g_array_index (route, ClewCell, 0), route->len);
  guint traps = 0;

  g_assert_cmpint (game->outcome, ==, CLEW_OUTCOME_LOST);
  for (guint i = 0; i < level->orbs.len; i++)
    {
      const ClewOrb orb = level->orbs.at[i];

      g_assert_cmpuint (depth[orb.cell], <=, 4 + level->shortest / 16);
      traps += orb.value < 2 * depth[orb.cell];
    }
  g_assert_cmpuint (traps, >, 0);
}

static void
test_presets (gconstpointer data)
{
  static const guint N_SEEDS[CLEW_SIZE_CUSTOM] = { 300, 100, 20, 8 };
  const ClewEnergyLevel energy = GPOINTER_TO_UINT (data);
  guint levels = 0;
  guint bot_wins = 0;

  for (ClewSize size = 0; size < CLEW_SIZE_CUSTOM; size++)
    for (guint seed = 0; seed < N_SEEDS[size]; seed++, levels++)
      {
        g_autoptr (ClewLevel) level =
          test_preset_level (size, energy, seed, seed % 4 == 0 ? CLEW_SEED_FAIR : CLEW_SEED_EXACT);

        assert_winnable_with_orbs (level);
        if (energy != CLEW_ENERGY_RELAXED)
          assert_is_a_puzzle (level);
        bot_wins += test_nearest_orb_bot_wins (level);
      }

  if (energy == CLEW_ENERGY_RELAXED)
    g_assert_cmpuint (bot_wins, >, levels * 9 / 10);
  if (energy == CLEW_ENERGY_TIGHT)
    g_assert_cmpuint (bot_wins, <, levels / 3);
}

static void
test_odd_shapes (void)
{
  static const int SIDES[][2] = { { 2, 2 }, { 2, 3 },  { 3, 3 },  { 4, 2 },
                                  { 5, 5 }, { 2, 40 }, { 15, 15 } };
  static const guint LOOPS[] = { 0, 0, 20, 100 };

  for (guint shape = 0; shape < G_N_ELEMENTS (SIDES); shape++)
    for (guint seed = 0; seed < 36; seed++)
      {
        const ClewRecipe recipe = { .width = SIDES[shape][0],
                                    .height = SIDES[shape][1],
                                    .loop_percent = LOOPS[seed % 4],
                                    .seed = seed,
                                    .energy = 1 + seed % 3 };
        g_autoptr (ClewLevel) level = clew_level_generate (&recipe, CLEW_SEED_EXACT, NULL);

        assert_winnable_with_orbs (level);
      }
}

static void
test_too_large (void)
{
  const ClewRecipe recipe = { .width = 5, .height = 101, .energy = CLEW_ENERGY_NORMAL };
  g_autoptr (GError) error = NULL;

  g_assert_null (clew_level_generate (&recipe, CLEW_SEED_FAIR, &error));
  g_assert_error (error, CLEW_ERROR, CLEW_ERROR_INVALID);
  g_assert_nonnull (strstr (error->message, "100"));
}

static char *
describe (const ClewLevel *level)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "energy %u, par %u:", level->energy, level->par);
  for (guint i = 0; i < level->orbs.len; i++)
    g_string_append_printf (text, " %u+%u", level->orbs.at[i].cell, level->orbs.at[i].value);
  return g_string_free (text, FALSE);
}

static void
assert_code_gives (const char *code, const char *expected)
{
  ClewRecipe recipe;

  g_assert_true (clew_code_parse (code, &recipe, NULL));

  g_autoptr (ClewLevel) level = clew_level_generate (&recipe, CLEW_SEED_EXACT, NULL);
  g_autofree char *found = describe (level);

  g_assert_cmpstr (found, ==, expected);
}

static void
test_fair_level_has_its_code (void)
{
  for (guint seed = 0; seed < 12; seed++)
    {
      g_autoptr (ClewLevel) level =
        test_preset_level (CLEW_SIZE_SMALL, 1 + seed % 3, seed, CLEW_SEED_FAIR);
      g_autofree char *expected = describe (level);

      assert_code_gives (level->code, expected);
    }
}

/* Codes are kept by players, so these can never change. An orb is written as cell+value. */
static void
test_pinned (void)
{
  assert_code_gives ("1010-0001-ZA3E",
                     "energy 64, par 104: 51+9 112+7 138+11 50+5 78+7 30+14 121+5 181+9 145+3 "
                     "132+20");
  assert_code_gives ("1020-0001-ZAMM",
                     "energy 53, par 110: 1+9 138+13 78+6 46+10 45+14 181+13 185+7 133+5 116+7 "
                     "101+10");
  assert_code_gives ("1030-0001-ZA5X",
                     "energy 54, par 106: 1+10 34+3 112+7 50+13 30+6 181+8 169+13 133+4 116+9 "
                     "101+10");
  assert_code_gives ("1024-0000-0710",
                     "energy 85, par 212: 27+13 84+9 178+22 475+17 382+20 333+10 600+36 582+18 "
                     "587+20 388+12 269+23 96+14 249+9 618+21");
  assert_code_gives ("103F-ZZZZ-ZZFX",
                     "energy 1091, par 2246: 905+262 426+77 2410+123 3606+144 2736+62 3362+84 "
                     "3633+164 4300+119 6900+101 8415+124 8624+109 8240+146 7637+115 8556+56 "
                     "9667+100 9369+71");
  assert_code_gives ("103G-0000-0104-03JM", "energy 2, par 9: 4+5 5+1 3+2 9+5 8+2");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/levels/relaxed", GUINT_TO_POINTER (CLEW_ENERGY_RELAXED), test_presets);
  g_test_add_data_func ("/levels/normal", GUINT_TO_POINTER (CLEW_ENERGY_NORMAL), test_presets);
  g_test_add_data_func ("/levels/tight", GUINT_TO_POINTER (CLEW_ENERGY_TIGHT), test_presets);
  g_test_add_func ("/levels/odd-shapes", test_odd_shapes);
  g_test_add_func ("/levels/too-large", test_too_large);
  g_test_add_func ("/levels/fair-level-has-its-code", test_fair_level_has_its_code);
  g_test_add_func ("/levels/pinned", test_pinned);
  return g_test_run ();
}
