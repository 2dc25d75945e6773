/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-maze-file.h"
#include "clew-recipe.h"
#include "clew-test.h"

#define N_MAZES 300

static ClewMaze *
random_tiles (ClewRandom *random, ClewTerrain other)
{
  const int width = 2 + clew_random_below (random, 12);
  ClewMaze *maze = clew_maze_new (width, 2 + clew_random_below (random, 12));

  for (ClewCell cell = 1; cell + 1 < clew_maze_n_cells (maze); cell++)
    if (clew_random_chance (random, 40))
      clew_maze_set_terrain (maze, cell,
                             clew_random_chance (random, 70) ? CLEW_TERRAIN_SOLID : other);
  clew_maze_connect_tiles (maze);
  clew_maze_add_goal (maze, clew_maze_n_cells (maze) - 1);
  return maze;
}

static ClewMaze *
random_maze (ClewRandom *random, guint kind)
{
  ClewMaze *maze = kind < 2 ? test_random_maze (random, 12, kind) : random_tiles (random, kind % 4);

  for (guint n_goals = clew_random_below (random, 3); n_goals > 0; n_goals--)
    {
      const ClewCell cell = clew_random_below (random, clew_maze_n_cells (maze));

      if (clew_maze_terrain (maze, cell) != CLEW_TERRAIN_SOLID)
        clew_maze_add_goal (maze, cell);
    }
  return maze;
}

static ClewMazeFile *
save_and_open (const ClewMaze *maze, const ClewFormat *format)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = clew_maze_encode (maze, format, &error);

  g_assert_no_error (error);

  ClewMazeFile *opened = clew_maze_file_open_bytes (bytes, "saved", NULL, &error);

  g_assert_no_error (error);
  /* A single column has no commas. */
  if (maze->width > 1)
    g_assert_cmpstr (opened->format->id, ==, format->id);
  return opened;
}

static gboolean
is_same (const ClewMaze *a, const ClewMaze *b)
{
  return a->width == b->width && a->height == b->height && a->start == b->start &&
         clew_maze_equal (a, b);
}

/* A maze comes back the same exactly when no loss is announced. */
static void
test_round_trip (gconstpointer data)
{
  const ClewFormat *format = data;
  ClewRandom random = { 1 };
  guint n_whole = 0;

  for (guint i = 0; i < N_MAZES; i++)
    {
      g_autoptr (ClewMaze) maze = random_maze (&random, i % 6);

      if ((format->drops & CLEW_FEATURE_ENDS) && i % 18 < 12)
        {
          maze->start = CLEW_NO_CELL;
          clew_maze_clear_goals (maze);
        }

      /* Without its goal, it may look cut off. Then it is not written at all. */
      if ((format->drops & CLEW_FEATURE_GOAL_AT_START) && clew_maze_is_goal (maze, maze->start) &&
          maze->goals->len == 1)
        continue;

      g_autoptr (ClewMazeFile) opened = save_and_open (maze, format);
      g_autoptr (ClewMaze) again = clew_maze_file_dup_original (opened);
      g_autofree char *losses = clew_format_describe_losses (format, maze);

      g_assert_cmpint (is_same (maze, again), ==, losses == NULL);
      n_whole += losses == NULL;
    }
  g_assert_cmpuint (n_whole, >=, format->drops == 0 ? N_MAZES : N_MAZES / 10);
}

static void
test_blocks_double_every_distance (void)
{
  ClewRandom random = { 2 };

  for (guint i = 0; i < N_MAZES; i++)
    {
      const ClewRecipe recipe = { .width = 3 + i % 7,
                                  .height = 3 + i % 5,
                                  .seed = clew_random_next (&random) };
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
      g_autoptr (ClewMazeFile) opened = save_and_open (maze, &clew_formats[CLEW_FORMAT_BLOCKS]);
      g_autofree guint *costs = test_reference_costs (maze, maze->start, FALSE);
      g_autofree guint *tile_costs =
        test_reference_costs (opened->maze, opened->maze->start, FALSE);

      for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
        g_assert_cmpuint (tile_costs[clew_maze_cell (opened->maze, 2 * clew_maze_x (maze, cell) + 1,
                                                     2 * clew_maze_y (maze, cell) + 1)],
                          ==, 2 * costs[cell]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint i = 0; i < CLEW_N_FORMATS; i++)
    {
      g_autofree char *path = g_strconcat ("/round-trip/", clew_formats[i].id, NULL);

      /* It holds only two sizes, and is compared with a known file in tests/cli. */
      if (i != CLEW_FORMAT_MAZ)
        g_test_add_data_func (path, &clew_formats[i], test_round_trip);
    }
  g_test_add_func ("/round-trip/blocks-double-every-distance", test_blocks_double_every_distance);
  return g_test_run ();
}
