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
    for (guint seed = 0; seed < 150; seed++)
      {
        assert_perfect (&(ClewRecipe){ generator, 2 + seed % 17, 2 + seed % 13, .seed = seed });
        assert_perfect (&(ClewRecipe){ generator, 2, 2 + seed % 30, .seed = seed });
        assert_perfect (&(ClewRecipe){ generator, 2, 2, .seed = seed });
      }
}

/* A comb is a spanning tree too, so the texture is checked against what Daedalus 3.5 and csmazes
 * measure. A range covers the variants of an algorithm. */
static void
test_dead_ends (void)
{
  static const double percent[CLEW_N_GENERATORS][2] = {
    [CLEW_GENERATOR_BACKTRACKER] = { 10.0, 10.0 },  [CLEW_GENERATOR_HUNT_AND_KILL] = { 9, 11 },
    [CLEW_GENERATOR_PRIM] = { 35.5, 35.5 },         [CLEW_GENERATOR_KRUSKAL] = { 30.5, 30.5 },
    [CLEW_GENERATOR_WILSON] = { 29.3, 29.3 },       [CLEW_GENERATOR_ALDOUS_BRODER] = { 29.4, 29.4 },
    [CLEW_GENERATOR_ELLER] = { 27.5, 31 },          [CLEW_GENERATOR_SIDEWINDER] = { 27.7, 27.7 },
    [CLEW_GENERATOR_BINARY_TREE] = { 25.0, 25.0 },  [CLEW_GENERATOR_DIVISION] = { 22.5, 28 },
    [CLEW_GENERATOR_GROWING_TREE] = { 27.6, 27.6 },
  };

  for (ClewGeneratorId generator = 0; generator < CLEW_N_GENERATORS; generator++)
    {
      guint dead_ends = 0;

      for (guint seed = 0; seed < 20; seed++)
        {
          g_autoptr (ClewMaze) maze =
            clew_recipe_build (&(ClewRecipe){ generator, 100, 100, .seed = seed }, NULL);

          for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
            dead_ends += __builtin_popcount (clew_maze_sides (maze, cell)) == 1;
        }

      const double share = 100.0 * dead_ends / (20 * 100 * 100);
      g_test_message ("%s: %.1f%% dead ends", clew_generators[generator].id, share);
      g_assert_cmpfloat (share, >=, percent[generator][0] - 0.5);
      g_assert_cmpfloat (share, <=, percent[generator][1] + 0.5);
    }
}

/* How far a generator is from making each of the 192 mazes of 3x3 equally often. */
static double
chi_squared (ClewGeneratorId generator)
{
  enum
  {
    N_TREES = 192,
    EACH = 200
  };
  guint counts[1 << 12] = { 0 };
  double squares = 0;

  for (guint seed = 0; seed < N_TREES * EACH; seed++)
    {
      g_autoptr (ClewMaze) maze =
        clew_recipe_build (&(ClewRecipe){ generator, 3, 3, .seed = seed }, NULL);
      guint passages = 0;

      for (ClewCell cell = 0; cell < 9; cell++)
        for (ClewDirection side = CLEW_EAST; side <= CLEW_SOUTH; side++)
          if (clew_maze_has_neighbour (maze, cell, side))
            passages = passages << 1 | clew_maze_is_open (maze, cell, side);
      counts[passages]++;
    }
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    squares += (double) counts[i] * counts[i];
  return squares / EACH - N_TREES * EACH;
}

/* With 191 degrees of freedom, chance exceeds 257 one time in a thousand. Kruskal's slight bias
 * shows that the test can tell. */
static void
test_uniformity (void)
{
  g_assert_cmpfloat (chi_squared (CLEW_GENERATOR_WILSON), <, 257);
  g_assert_cmpfloat (chi_squared (CLEW_GENERATOR_ALDOUS_BRODER), <, 257);
  g_assert_cmpfloat (chi_squared (CLEW_GENERATOR_KRUSKAL), >, 257);
}

static void
test_empty_grid_with_rough_ground (void)
{
  for (guint percent = 0; percent <= CLEW_MAX_ROUGH_PERCENT; percent += 15)
    {
      const ClewRecipe recipe = {
        .width = 20, .height = 10, .loop_percent = CLEW_EMPTY_GRID, .rough_percent = percent
      };
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
      guint rough = 0;

      for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
        rough += clew_maze_terrain (maze, cell) == CLEW_TERRAIN_ROUGH;
      g_assert_cmpuint (rough, ==, 2 * percent);
      g_assert_cmpuint (count_passages (maze), ==, 19 * 10 + 20 * 9);
    }
}

static gboolean
replay_walls (const ClewEvent *events, guint n_events, gpointer maze)
{
  for (guint i = 0; i < n_events; i++)
    if (events[i].kind == CLEW_EVENT_CARVE)
      clew_maze_carve (maze, events[i].cell, events[i].direction);
    else if (events[i].kind == CLEW_EVENT_BUILD)
      clew_maze_build_wall (maze, events[i].cell, events[i].direction);
  return TRUE;
}

static void
test_animation_ends_in_the_same_maze (void)
{
  for (ClewGeneratorId id = 0; id < CLEW_N_GENERATORS; id++)
    {
      const ClewRecipe recipe = { id, 31, 17, .loop_percent = 10, .seed = id };
      g_autoptr (ClewMaze) plain = clew_recipe_build (&recipe, NULL);
      g_autoptr (ClewMaze) shown = clew_recipe_new_blank (&recipe);
      ClewTrace trace = { .deliver = replay_walls, .user_data = shown };

      clew_maze_unref (clew_recipe_build (&recipe, &trace));
      clew_trace_flush (&trace);
      clew_maze_add_goal (shown, clew_route_get (plain->goals, 0));
      test_assert_same_maze (shown, plain);
    }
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
  g_test_add_func ("/generator/uniformity", test_uniformity);
  g_test_add_func ("/generator/empty-grid-with-rough-ground", test_empty_grid_with_rough_ground);
  g_test_add_func ("/generator/animation-ends-in-the-same-maze",
                   test_animation_ends_in_the_same_maze);
  g_test_add_func ("/generator/loop-rate", test_loop_rate);
  return g_test_run ();
}
