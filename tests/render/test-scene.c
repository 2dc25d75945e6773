/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-micromouse-art.h"
#include "clew-scene.h"
#include "clew-test.h"

#include <math.h>

static cairo_surface_t *
render (ClewScene scene, const ClewViewport *viewport, const ClewPalette *palette)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport->width, viewport->height);
  cairo_t *cr = cairo_create (surface);

  clew_scene_draw (&scene, cr, viewport, 1, palette);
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
      cairo_surface_t *surface = render (clew_scene_of_maze (maze, NULL), &viewport, palette);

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
test_mouse_notes_at_any_zoom (void)
{
  static const int ZOOMS[] = { 2, 5, 13, 14, 40 };
  const ClewPalette *palette = clew_palette_get (FALSE, FALSE);
  g_autoptr (ClewMaze) maze = clew_maze_new (20, 20);
  ClewMouseNote notes[20 * 20] = { [10 * 20 + 10] = { 1 << CLEW_EAST, 'g' } };
  const ClewMousePicture picture = { maze, &(ClewMouseFrame){ .pose = { 1, 1 }, .notes = notes } };

  for (guint i = 0; i < G_N_ELEMENTS (ZOOMS); i++)
    {
      const ClewViewport viewport = { 20 * ZOOMS[i], 20 * ZOOMS[i], ZOOMS[i] };
      cairo_surface_t *surface = render (clew_scene_of_micromouse (&picture), &viewport, palette);

      g_assert_cmpfloat_with_epsilon (hue_of (colour_at (surface, &viewport, 10.5, 10.5)), 140,
                                      15); /* green */
      g_assert_cmpfloat_with_epsilon (hue_of (colour_at (surface, &viewport, 11, 10.5)), 44,
                                      10); /* yellow */
      g_assert_cmpint (colour_at (surface, &viewport, 10, 10.5), ==, palette->wall);
      g_assert_cmpint (colour_at (surface, &viewport, 11.5, 10.5), ==,
                       palette->marks[CLEW_MARK_NONE]);
      cairo_surface_destroy (surface);
    }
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
      cairo_surface_t *during = render (clew_scene_of_maze (maze, searching), &viewport, palette);
      cairo_surface_t *after = render (clew_scene_of_maze (maze, solved), &viewport, palette);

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

static ClewMaze *
new_field (ClewTerrain terrain)
{
  ClewMaze *maze = clew_maze_new (24, 24);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      clew_maze_set_terrain (maze, cell, terrain);
      for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS && terrain != CLEW_TERRAIN_SOLID;
           side++)
        if (clew_maze_has_neighbour (maze, cell, side))
          clew_maze_carve (maze, cell, side);
    }
  return maze;
}

static int
lightness_of (guint32 colour)
{
  return (2 * (colour >> 16 & 0xff) + 7 * (colour >> 8 & 0xff) + (colour & 0xff)) / 10;
}

/* How often the lightness jumps from one pixel to the next, inside the outer wall. */
static int
count_edges (cairo_surface_t *surface, const ClewViewport *viewport, int step)
{
  const guint32 *pixels = (gpointer) cairo_image_surface_get_data (surface);
  int edges = 0;

  for (int y = viewport->height / 4; y < viewport->height * 3 / 4; y++)
    for (int x = viewport->width / 4; x < viewport->width * 3 / 4; x++)
      {
        const guint32 *pixel = &pixels[y * viewport->width + x];

        edges += ABS (lightness_of (pixel[0]) - lightness_of (pixel[step])) > 15;
      }
  return edges;
}

static void
test_terrain_without_colour (void)
{
  static const double ZOOMS[] = { 0.5, 1, 1.5, 2, 3, 5, 10, 11, 30 };

  for (guint i = 0; i < 4 * G_N_ELEMENTS (ZOOMS); i++)
    {
      const ClewPalette *palette = clew_palette_get (i & 1, i >> 1 & 1);
      const int side = (int) (24 * ZOOMS[i / 4]);
      const ClewViewport viewport = { side, side, ZOOMS[i / 4] };
      int across[CLEW_TERRAIN_SOLID + 1];
      int down[CLEW_TERRAIN_SOLID + 1];
      int lightness[CLEW_TERRAIN_SOLID + 1];

      for (ClewTerrain terrain = 0; terrain <= CLEW_TERRAIN_SOLID; terrain++)
        {
          g_autoptr (ClewMaze) maze = new_field (terrain);
          cairo_surface_t *surface = render (clew_scene_of_maze (maze, NULL), &viewport, palette);

          across[terrain] = count_edges (surface, &viewport, 1);
          down[terrain] = count_edges (surface, &viewport, side);
          lightness[terrain] = lightness_of (colour_at (surface, &viewport, 12, 12));
          cairo_surface_destroy (surface);
        }

      /* Floor and solid are flat, dots have edges both ways, and lines mostly one way. */
      g_assert_cmpint (down[CLEW_TERRAIN_FLOOR] + down[CLEW_TERRAIN_SOLID], ==, 0);
      g_assert_cmpint (ABS (lightness[CLEW_TERRAIN_FLOOR] - lightness[CLEW_TERRAIN_SOLID]), >, 100);
      g_assert_cmpint (3 * across[CLEW_TERRAIN_ROUGH], >, 2 * down[CLEW_TERRAIN_ROUGH]);
      g_assert_cmpint (3 * across[CLEW_TERRAIN_WATER], <, 2 * down[CLEW_TERRAIN_WATER]);
    }
}

static void
test_tiles_keep_their_size (void)
{
  const ClewPalette *palette = clew_palette_get (FALSE, FALSE);
  g_autoptr (ClewMaze) maze = clew_maze_new (9, 9);

  for (ClewCell cell = 1; cell < clew_maze_n_cells (maze); cell += 2)
    clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_SOLID);
  for (int cell = 1; cell < 20; cell++)
    {
      const ClewViewport viewport = { 9 * cell, 9 * cell, cell };
      cairo_surface_t *surface = render (clew_scene_of_maze (maze, NULL), &viewport, palette);

      for (int y = cell; y < 8 * cell; y++)
        for (int x = cell; x < 8 * cell; x++)
          g_assert_cmphex (colour_at (surface, &viewport, (x + 0.5) / cell, (y + 0.5) / cell), ==,
                           (x / cell + y / cell) % 2 ? palette->wall
                                                     : palette->marks[CLEW_MARK_NONE]);
      cairo_surface_destroy (surface);
    }
}

static void
test_diagonal_route (void)
{
  const ClewPalette *palette = clew_palette_get (FALSE, FALSE);
  g_autoptr (ClewMaze) maze = new_field (CLEW_TERRAIN_FLOOR);
  g_autoptr (ClewMarks) marks = clew_marks_new (maze, CLEW_MARK_NONE);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell += maze->width + 1)
    g_array_append_val (marks->route, cell);
  for (int cell = 6; cell < 30; cell++)
    {
      const ClewViewport viewport = { 24 * cell, 24 * cell, cell };
      cairo_surface_t *surface = render (clew_scene_of_maze (maze, marks), &viewport, palette);

      g_assert_cmphex (colour_at (surface, &viewport, 5, 5), ==, palette->route);
      g_assert_cmphex (colour_at (surface, &viewport, 5.4, 4.6), ==,
                       palette->marks[CLEW_MARK_NONE]);
      cairo_surface_destroy (surface);
    }
}

static void
test_heat_is_ordered_by_lightness (void)
{
  for (guint style = 0; style < 4; style++)
    {
      const ClewPalette *palette = clew_palette_get (style & 1, style >> 1);
      const int sign = style & 1 ? 1 : -1;

      for (guint level = 1; level + 16 <= 255; level++)
        g_assert_cmpint (sign * lightness_of (clew_palette_heat (palette, level)), <,
                         sign * lightness_of (clew_palette_heat (palette, level + 16)));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/scene/walls-at-any-zoom", test_walls_at_any_zoom);
  g_test_add_func ("/scene/search-colours", test_search_colours);
  g_test_add_func ("/scene/terrain-without-colour", test_terrain_without_colour);
  g_test_add_func ("/scene/tiles-keep-their-size", test_tiles_keep_their_size);
  g_test_add_func ("/scene/diagonal-route", test_diagonal_route);
  g_test_add_func ("/scene/heat-is-ordered-by-lightness", test_heat_is_ordered_by_lightness);
  g_test_add_func ("/scene/mouse-notes-at-any-zoom", test_mouse_notes_at_any_zoom);
  return g_test_run ();
}
