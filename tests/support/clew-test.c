/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-test.h"

#include <locale.h>

static char *data_folder;

static void
remove_data_folder (void)
{
  const char *command[] = { "rm", "-rf", data_folder, NULL };

  g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                NULL);
}

void
test_init (int *argc, char ***argv)
{
  /* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks in GLib 2.74. */
  data_folder = g_dir_make_tmp ("clew-test-XXXXXX", NULL);
  g_assert_nonnull (data_folder);
  g_setenv ("XDG_DATA_HOME", data_folder, TRUE);
  atexit (remove_data_folder);
  setlocale (LC_ALL, "");
  g_test_init (argc, argv, NULL);
}

ClewMaze *
test_maze_from_drawing (const char *drawing)
{
  g_auto (GStrv) lines = g_strsplit (drawing, "\n", -1);
  ClewMaze *maze =
    clew_maze_new ((int) strlen (lines[0]) / 4, ((int) g_strv_length (lines) - 1) / 2);

  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < maze->width; x++)
      {
        const ClewCell cell = clew_maze_cell (maze, x, y);
        const char content = lines[2 * y + 1][4 * x + 2];

        if (lines[2 * y + 1][4 * x + 4] == ' ')
          clew_maze_carve (maze, cell, CLEW_EAST);
        if (lines[2 * y + 2][4 * x + 2] == ' ')
          clew_maze_carve (maze, cell, CLEW_SOUTH);
        if (content == 'S')
          maze->start = cell;
        else if (content == 'G')
          clew_maze_add_goal (maze, cell);
        else if (content != ' ')
          clew_maze_set_terrain (maze, cell,
                                 content == ':' ? CLEW_TERRAIN_ROUGH : CLEW_TERRAIN_SOLID);
      }
  return maze;
}

ClewMaze *
test_random_maze (ClewRandom *random, int max_side, gboolean rough)
{
  const int width = 1 + clew_random_below (random, max_side);
  const int height = 1 + clew_random_below (random, max_side);
  ClewMaze *maze = clew_maze_new (width, height);

  clew_add_loops (maze, 45 + clew_random_below (random, 56), random, NULL);
  for (ClewCell cell = 0; rough && cell < clew_maze_n_cells (maze); cell++)
    if (clew_random_chance (random, 30))
      clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_ROUGH);

  maze->start = clew_random_below (random, clew_maze_n_cells (maze));
  for (guint goals = 1 + clew_random_below (random, 2); goals > 0; goals--)
    clew_maze_add_goal (maze, clew_random_below (random, clew_maze_n_cells (maze)));
  return maze;
}

guint *
test_reference_costs (const ClewMaze *maze, ClewCell from, gboolean weigh_terrain)
{
  guint *costs = g_new (guint, clew_maze_n_cells (maze));
  gboolean improved = TRUE;

  memset (costs, 0xff, clew_maze_n_cells (maze) * sizeof *costs);
  costs[from] = 0;
  while (improved)
    {
      improved = FALSE;
      for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
        for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS && costs[cell] != TEST_NO_PATH;
             side++)
          {
            if (!clew_maze_is_open (maze, cell, side))
              continue;

            const ClewCell next = clew_maze_neighbour (maze, cell, side);
            const guint cost =
              costs[cell] +
              (weigh_terrain && clew_maze_terrain (maze, next) == CLEW_TERRAIN_ROUGH ? 3 : 1);

            improved |= cost < costs[next];
            costs[next] = MIN (costs[next], cost);
          }
    }
  return costs;
}

void
test_assert_walkable (const ClewMaze *maze, const GArray *route)
{
  for (guint i = 1; i < route->len; i++)
    {
      const ClewCell from = clew_route_get (route, i - 1);

      g_assert_true (clew_maze_is_open (
        maze, from, clew_maze_direction_between (maze, from, clew_route_get (route, i))));
    }
}

void
test_assert_same_maze (const ClewMaze *a, const ClewMaze *b)
{
  g_assert_cmpint (a->width, ==, b->width);
  g_assert_cmpuint (a->start, ==, b->start);
  g_assert_cmpmem (a->cells, clew_maze_n_cells (a), b->cells, clew_maze_n_cells (b));
  g_assert_true (clew_maze_equal (a, b));
}

ClewRecipe
test_random_shaped_recipe (ClewRandom *random)
{
  ClewRecipe recipe = { .shape = clew_random_below (random, CLEW_N_SHAPES) };

  recipe.seed = clew_random_below (random, G_MAXUINT32);
  if (clew_random_chance (random, 30))
    recipe.mask.id = 1 + clew_random_below (random, CLEW_N_BUILT_IN_MASKS - 1);

  const int least = recipe.mask.id != CLEW_MASK_NONE ? CLEW_MASK_MIN_SIDE : CLEW_RECIPE_MIN_SIDE;

  recipe.height = least + clew_random_below (random, 7);
  recipe.width = recipe.shape == CLEW_SHAPE_CIRCLE ? recipe.height
                                                   : least + (int) clew_random_below (random, 11);
  do
    recipe.generator = clew_random_below (random, CLEW_N_GENERATORS);
  while (!clew_recipe_check (&recipe, NULL, NULL));
  return recipe;
}

guint
test_count_passages (const ClewMaze *maze)
{
  guint n_openings = 0;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (ClewDirection side = 0; side < CLEW_MAX_SIDES; side++)
      if (clew_maze_is_open (maze, cell, side))
        {
          const ClewCell next = clew_maze_neighbour (maze, cell, side);
          const ClewDirection back = clew_maze_way_back (maze, cell, side);

          g_assert_false (clew_maze_is_solid (maze, cell));
          g_assert_cmpuint (next, <, clew_maze_n_cells (maze));
          g_assert_true (clew_maze_is_open (maze, next, back));
          g_assert_cmpuint (clew_maze_neighbour (maze, next, back), ==, cell);
          n_openings++;
        }
  return n_openings / 2;
}

guint8 *
test_pack_cells (const ClewMaze *maze)
{
  guint8 *bytes = g_malloc (clew_maze_n_cells (maze));

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    bytes[cell] = clew_maze_sides (maze, cell) + 16 * clew_maze_terrain (maze, cell) +
                  64 * clew_maze_is_goal (maze, cell);
  return bytes;
}
