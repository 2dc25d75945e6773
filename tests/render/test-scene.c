/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-scene.h"
#include "clew-test.h"

#include <math.h>

static cairo_surface_t *
render (const ClewScene *scene, const ClewViewport *viewport, const ClewPalette *palette)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport->width, viewport->height);
  cairo_t *cr = cairo_create (surface);

  clew_scene_draw (scene, cr, viewport, 1, palette);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  return surface;
}

/* @x and @y are in cells. Returns -1 outside the picture. */
static int
colour_at (cairo_surface_t *surface, const ClewViewport *viewport, double x, double y)
{
  const int column = viewport->left + (int) (x * viewport->cell);
  const int row = viewport->top + (int) (y * viewport->cell);
  const guint32 *pixels = (gpointer) cairo_image_surface_get_data (surface);

  if (column < 0 || row < 0 || column >= viewport->width || row >= viewport->height)
    return -1;
  return pixels[row * viewport->width + column] & 0xffffff;
}

static void
assert_wall_drawn (int colour, gboolean open, const ClewPalette *palette)
{
  if (colour >= 0)
    g_assert_cmpint (colour == (int) palette->wall, ==, !open);
}

static void
test_walls_at_any_zoom (void)
{
  const ClewPalette *palette = clew_palette_get (FALSE, FALSE);
  ClewRandom random = { 9 };

  for (guint i = 0; i < 400; i++)
    {
      g_autoptr (ClewMaze) maze = test_random_maze (&random, 60, FALSE);
      ClewCamera camera = { maze->width, maze->height, 1 + i % 190, 1 + i * 7 % 150, i % 40 };

      /* With no goal there are no sprites to cover a wall. */
      g_array_set_size (maze->goals, 0);
      clew_camera_follow (&camera, clew_cell_centre (maze, maze->start), INFINITY);

      const ClewViewport viewport = clew_camera_get_viewport (&camera);
      cairo_surface_t *surface = render (&(ClewScene){ maze }, &viewport, palette);

      for (ClewCell cell = 0; viewport.cell >= 2 && cell < clew_maze_n_cells (maze); cell++)
        {
          const ClewPoint centre = clew_cell_centre (maze, cell);

          assert_wall_drawn (colour_at (surface, &viewport, centre.x + 0.5, centre.y),
                             clew_maze_is_open (maze, cell, CLEW_EAST), palette);
          assert_wall_drawn (colour_at (surface, &viewport, centre.x, centre.y - 0.5),
                             clew_maze_is_open (maze, cell, CLEW_NORTH), palette);
        }
      g_assert_true (clew_viewport_shows (&viewport, clew_cell_centre (maze, maze->start), 1));
      cairo_surface_destroy (surface);
    }
}

static double
hue_of (int colour)
{
  const double red = colour >> 16, green = colour >> 8 & 0xff, blue = colour & 0xff;

  return fmod (atan2 (sqrt (3) * (green - blue), 2 * red - green - blue) * 180 / G_PI + 360, 360);
}

static void
test_search_colours (void)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("o---o---o---o---o---o\n"
                                                      "| S               G |\n"
                                                      "o---o---o---o---o---o");
  g_autoptr (ClewMarks) searching = clew_marks_new (maze, CLEW_MARK_NONE);
  g_autoptr (ClewMarks) solved = clew_marks_new_solved (maze, &clew_solvers[CLEW_SOLVER_BFS]);
  const ClewViewport viewport = clew_viewport_fit (maze, 300, 80);

  clew_marks_apply (searching, (ClewEvent){ 1, CLEW_EVENT_VISIT });
  clew_marks_apply (searching, (ClewEvent){ 2, CLEW_EVENT_VISIT });
  for (guint style = 0; style < 4; style++)
    {
      const ClewPalette *palette = clew_palette_get (style & 1, style >> 1);
      cairo_surface_t *during = render (&(ClewScene){ maze, searching }, &viewport, palette);
      cairo_surface_t *after = render (&(ClewScene){ maze, solved }, &viewport, palette);

      g_assert_cmpfloat_with_epsilon (hue_of (colour_at (during, &viewport, 1.5, 0.5)), 272,
                                      15); /* purple */
      g_assert_cmpfloat_with_epsilon (hue_of (colour_at (during, &viewport, 2.25, 0.5)), 355,
                                      5); /* red */
      g_assert_cmpfloat_with_epsilon (hue_of (colour_at (after, &viewport, 2.5, 0.5)), 328,
                                      10); /* pink */
      cairo_surface_destroy (during);
      cairo_surface_destroy (after);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/scene/walls-at-any-zoom", test_walls_at_any_zoom);
  g_test_add_func ("/scene/search-colours", test_search_colours);
  return g_test_run ();
}
