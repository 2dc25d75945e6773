/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-code.h"
#include "clew-test.h"

static guint
count_reachable (const ClewMaze *maze)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) queue = clew_route_new ();

  g_array_append_val (queue, maze->start);
  g_hash_table_add (seen, GUINT_TO_POINTER (maze->start));
  for (guint i = 0; i < queue->len; i++)
    for (ClewDirection side = 0; side < CLEW_MAX_SIDES; side++)
      if (clew_maze_is_open (maze, clew_route_get (queue, i), side))
        {
          const ClewCell next = clew_maze_neighbour (maze, clew_route_get (queue, i), side);

          if (g_hash_table_add (seen, GUINT_TO_POINTER (next)))
            g_array_append_val (queue, next);
        }
  return queue->len;
}

static void
test_spanning_tree_and_code (void)
{
  ClewRandom random = { 18 };

  for (int round = 0; round < 1500; round++)
    {
      const ClewRecipe recipe = test_random_shaped_recipe (&random);
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
      g_autofree char *code = clew_code_format (&recipe);
      ClewRecipe parsed;

      g_assert_cmpuint (test_count_passages (maze), ==, clew_maze_count_floor (maze) - 1);
      g_assert_cmpuint (count_reachable (maze), ==, clew_maze_count_floor (maze));
      g_assert_false (clew_maze_is_goal (maze, maze->start));
      g_assert_false (clew_maze_is_solid (maze, clew_route_get (maze->goals, 0)));
      if (maze->is_cut_out)
        g_assert_cmpuint (clew_maze_count_floor (maze), >=, CLEW_MASK_MIN_CELLS);

      g_assert_true (clew_code_parse (code, &parsed, NULL));

      g_autoptr (ClewMaze) again = clew_recipe_build (&parsed, NULL);

      g_assert_true (clew_maze_equal (maze, again));
    }
}

static void
test_rings (void)
{
  static const int LENGTHS[] = { 1, 6, 12, 24, 24, 24, 48, 48, 48, 48, 48, 48, 96 };

  for (guint ring = 0; ring < G_N_ELEMENTS (LENGTHS); ring++)
    g_assert_cmpint (clew_ring_length (ring), ==, LENGTHS[ring]);
}

static ClewMaze *
new_open_floor (ClewShapeId shape, int side)
{
  return clew_recipe_build (
    &(ClewRecipe){ .width = side, .height = side, .loop_percent = CLEW_EMPTY_GRID, .shape = shape },
    NULL);
}

/* What is drawn and what is pointed at are what is walked. */
static void
test_geometry_agrees_with_neighbours (void)
{
  for (ClewShapeId shape = 0; shape < CLEW_N_SHAPES; shape++)
    {
      g_autoptr (ClewMaze) maze = new_open_floor (shape, 14);

      for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
        {
          if (clew_maze_is_solid (maze, cell))
            continue;

          const ClewPoint centre = clew_cell_centre (maze, cell);
          const ClewContour contour = clew_cell_contour (maze, cell);
          const ClewCellRange range = clew_maze_find_range (maze, centre, centre);

          g_assert_cmpint (clew_maze_y (maze, cell), >=, range.first_y);
          g_assert_cmpint (clew_maze_y (maze, cell), <, range.end_y);
          for (guint i = 0; i < contour.n_edges; i++)
            {
              const ClewPoint middle = clew_edge_point (maze, &contour.edges[i], 0.5);
              const ClewPoint inside = clew_point_between (centre, middle, 0.95);
              const ClewPoint beyond = clew_point_between (centre, middle, 1.05);
              const gboolean is_inner = clew_maze_has_neighbour (maze, cell, contour.sides[i]);

              g_assert_cmpuint (clew_maze_cell_at (maze, inside.x, inside.y), ==, cell);
              g_assert_cmpuint (clew_maze_cell_at (maze, beyond.x, beyond.y), ==,
                                is_inner ? clew_maze_neighbour (maze, cell, contour.sides[i])
                                         : CLEW_NO_CELL);
              g_assert_cmpfloat (
                clew_point_distance (clew_edge_point (maze, &contour.edges[i], 1),
                                     contour.edges[(i + 1) % contour.n_edges].from),
                <, 1e-9);
            }
        }
    }
}

static void
test_cursor_reaches_every_cell_and_wall (void)
{
  for (ClewShapeId shape = 0; shape < CLEW_N_SHAPES; shape++)
    {
      g_autoptr (ClewMaze) floor = new_open_floor (shape, 25);
      g_autoptr (ClewMaze) walled = clew_maze_copy (floor);
      g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
      g_autoptr (GArray) queue = clew_route_new ();

      g_array_append_val (queue, floor->start);
      for (guint i = 0; i < queue->len; i++)
        for (ClewDirection key = 0; key < CLEW_N_DIRECTIONS; key++)
          {
            const ClewCell cell = clew_route_get (queue, i);
            const ClewCell next = clew_maze_move_cursor (floor, cell, key);

            clew_maze_build_wall (walled, cell, clew_maze_side_for_key (floor, cell, key));
            if (g_hash_table_add (seen, GUINT_TO_POINTER (next)))
              g_array_append_val (queue, next);
          }
      g_assert_cmpuint (g_hash_table_size (seen), ==, clew_maze_count_floor (floor));
      g_assert_cmpuint (test_count_passages (walled), ==, 0);
    }
}

static void
test_tunnels_pass_under_straight_corridors (void)
{
  for (ClewGeneratorId id = 0; id < CLEW_N_GENERATORS; id++)
    for (guint loops = 0; loops <= 30 && clew_generators[id].weaves; loops += 30)
      {
        g_autoptr (ClewMaze) maze =
          clew_recipe_build (&(ClewRecipe){ id, 20, 20, loops, .shape = CLEW_SHAPE_WEAVE }, NULL);
        guint n_tunnels = 0;

        for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
          for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
            if (clew_maze_is_open (maze, cell, side) &&
                clew_maze_manhattan (maze, cell, clew_maze_neighbour (maze, cell, side)) > 1)
              {
                g_assert_cmpuint (clew_maze_sides (maze, cell + maze->offsets[side]), ==,
                                  side % 2 == 0 ? 0xa : 0x5);
                n_tunnels++;
              }
        g_assert_cmpuint (n_tunnels, >, 20);
      }
}

static void
test_pieces_are_joined_and_specks_dropped (void)
{
  static const char *const PICTURE[] = { "###......###", "###......###", "###......###",
                                         "............", ".....#......" };
  ClewRecipe recipe = { .width = 12, .height = 5, .mask = { CLEW_MASK_PICTURE, 12, 5 } };
  g_autofree char *note = NULL;

  for (int y = 0; y < 5; y++)
    for (int x = 0; x < 12; x++)
      if (PICTURE[y][x] == '#')
        clew_mask_add_dot (&recipe.mask, x, y);
  g_assert_true (clew_recipe_check (&recipe, &note, NULL));
  g_assert_nonnull (strstr (note, "2 pieces"));
  g_assert_null (clew_code_format (&recipe));

  g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);

  g_assert_cmpuint (count_reachable (maze), ==, 9 + 6 + 9);
  g_assert_true (clew_maze_is_solid (maze, clew_maze_cell (maze, 5, 4)));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/shape/spanning-tree-and-code", test_spanning_tree_and_code);
  g_test_add_func ("/shape/rings", test_rings);
  g_test_add_func ("/shape/geometry", test_geometry_agrees_with_neighbours);
  g_test_add_func ("/shape/cursor", test_cursor_reaches_every_cell_and_wall);
  g_test_add_func ("/shape/tunnels", test_tunnels_pass_under_straight_corridors);
  g_test_add_func ("/shape/pieces", test_pieces_are_joined_and_specks_dropped);
  return g_test_run ();
}
