/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-test.h"

/* The published first outputs of SplitMix64 for this seed. */
static void
test_random_sequence (void)
{
  ClewRandom random = { 1234567 };

  g_assert_cmpuint (clew_random_next (&random), ==, G_GUINT64_CONSTANT (6457827717110365317));
  g_assert_cmpuint (clew_random_next (&random), ==, G_GUINT64_CONSTANT (3203168211198807973));
  g_assert_cmpuint (clew_random_next (&random), ==, G_GUINT64_CONSTANT (9817491932198370423));
}

static guint
count_passages (const ClewMaze *maze)
{
  guint ends = 0;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    ends += __builtin_popcount (clew_maze_sides (maze, cell));
  return ends / 2;
}

static void
assert_perfect (const ClewRecipe *recipe)
{
  g_autoptr (ClewMaze) maze = clew_recipe_build (recipe, NULL);
  g_autofree guint *costs = test_reference_costs (maze, maze->start, FALSE);

  g_assert_cmpuint (count_passages (maze), ==, clew_maze_n_cells (maze) - 1);
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    g_assert_cmpuint (costs[cell], !=, TEST_NO_PATH);
  g_assert_cmpuint (maze->start, ==, 0);
  g_assert_true (
    clew_maze_is_goal (maze, clew_maze_cell (maze, recipe->width - 1, recipe->height - 1)));
}

static void
test_spanning_trees (void)
{
  for (ClewGeneratorId generator = 0; generator < CLEW_N_GENERATORS; generator++)
    for (guint seed = 0; seed < 300; seed++)
      {
        assert_perfect (&(ClewRecipe){ generator, 2 + seed % 17, 2 + seed % 13, .seed = seed });
        assert_perfect (&(ClewRecipe){ generator, 2, 2 + seed % 30, .seed = seed });
        assert_perfect (&(ClewRecipe){ generator, 2, 2, .seed = seed });
      }
}

/* A comb is a spanning tree too. Other programs measure 10.0% dead ends for this algorithm. */
static void
test_dead_ends (void)
{
  guint dead_ends = 0;

  for (guint seed = 0; seed < 20; seed++)
    {
      const ClewRecipe recipe = clew_recipe_for_preset (CLEW_SIZE_HUGE, seed);
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);

      for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
        dead_ends += __builtin_popcount (clew_maze_sides (maze, cell)) == 1;
    }
  g_assert_cmpfloat_with_epsilon (100.0 * dead_ends / (20 * 100 * 100), 10.0, 0.5);
}

static void
test_loop_rate (void)
{
  g_autoptr (ClewMaze) maze =
    clew_recipe_build (&(ClewRecipe){ .width = 300, .height = 300, .loop_percent = 25 }, NULL);
  const double tree = 300 * 300 - 1;

  g_assert_cmpfloat_with_epsilon ((count_passages (maze) - tree) / (2 * 300 * 299 - tree), 0.25,
                                  0.005);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/generator/random-sequence", test_random_sequence);
  g_test_add_func ("/generator/spanning-trees", test_spanning_trees);
  g_test_add_func ("/generator/dead-ends", test_dead_ends);
  g_test_add_func ("/generator/loop-rate", test_loop_rate);
  return g_test_run ();
}
