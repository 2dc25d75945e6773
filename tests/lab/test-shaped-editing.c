/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-brush.h"
#include "clew-maze-file.h"
#include "clew-test.h"

static void
take (ClewMaze **maze, ClewMaze *edited)
{
  if (edited == NULL)
    return;
  clew_maze_unref (*maze);
  *maze = edited;
}

static double
pick (ClewRandom *random, double length)
{
  return (length + 2) * clew_random_below (random, 1000) / 1000 - 1;
}

static void
test_any_stroke_leaves_a_maze_that_opens_again (void)
{
  ClewRandom random = { 3 };

  for (int round = 0; round < 120; round++)
    {
      const ClewRecipe recipe = test_random_shaped_recipe (&random);
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
      const ClewPoint size = clew_maze_measure (maze);

      for (int stroke = 0; stroke < 25; stroke++)
        {
          const ClewTool tool = clew_random_chance (&random, 40)
                                  ? CLEW_TOOL_WALL
                                  : clew_random_below (&random, CLEW_N_TOOLS);
          const ClewPoint at = { pick (&random, size.x), pick (&random, size.y) };
          ClewCell cursor = clew_maze_cell_near (maze, at.x, at.y);
          ClewBrush brush;

          take (&maze, clew_brush_press (&brush, maze, tool, at.x, at.y, 0.3));
          if (clew_random_chance (&random, 40))
            take (&maze,
                  clew_brush_drag (&brush, maze, pick (&random, size.x), pick (&random, size.y)));
          take (&maze, clew_brush_release (&brush, maze));
          take (&maze, clew_brush_apply (&brush, maze, tool, &cursor,
                                         clew_random_below (&random, CLEW_N_DIRECTIONS)));
          test_count_passages (maze);
        }

      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) bytes = clew_maze_encode (maze, &clew_formats[CLEW_FORMAT_CLEW], &error);

      g_assert_no_error (error);

      g_autoptr (ClewMazeFile) opened = clew_maze_file_open_bytes (bytes, "edited", NULL, NULL);

      g_assert_true (clew_maze_equal (opened->maze, maze));
    }
}

static void
test_a_click_or_a_stroke_builds_that_wall (void)
{
  for (ClewShapeId shape = CLEW_SHAPE_HEXAGON; shape <= CLEW_SHAPE_CIRCLE; shape++)
    {
      g_autoptr (ClewMaze) open = clew_recipe_build (
        &(ClewRecipe){ .width = 6, .height = 6, .loop_percent = CLEW_EMPTY_GRID, .shape = shape },
        NULL);
      const ClewCell cell = clew_maze_cell (open, 2, 2);
      const ClewContour contour = clew_cell_contour (open, cell);

      for (guint i = 0; i < 2 * contour.n_edges; i++)
        {
          const ClewEdge *edge = &contour.edges[i / 2];
          const ClewPoint from = clew_edge_point (open, edge, i % 2 ? 0.5 : 0.02);
          g_autoptr (ClewMaze) maze = clew_maze_ref (open);
          ClewBrush brush;

          take (&maze, clew_brush_press (&brush, maze, CLEW_TOOL_WALL, from.x, from.y, 0.1));
          if (i % 2 == 0)
            take (&maze, clew_brush_drag (&brush, maze, edge->to.x, edge->to.y));
          take (&maze, clew_brush_release (&brush, maze));
          g_assert_false (clew_maze_is_open (maze, cell, contour.sides[i / 2]));
          g_assert_cmpuint (test_count_passages (maze), ==, test_count_passages (open) - 1);
        }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/shaped-editing/any-stroke", test_any_stroke_leaves_a_maze_that_opens_again);
  g_test_add_func ("/shaped-editing/that-wall", test_a_click_or_a_stroke_builds_that_wall);
  return g_test_run ();
}
