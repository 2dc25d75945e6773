/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-maze-file.h"
#include "clew-recipe.h"
#include "clew-test.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define BLACK 0x000000ff
#define WHITE 0xffffffff
#define CLEAR 0x00000000

typedef struct
{
  int wall;
  int passage;
  int margin;
  guint32 ink;
  guint32 paper;
} Style;

static void
fill (GdkPixbuf *picture, int x, int y, int width, int height, guint32 colour)
{
  g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_subpixbuf (picture, x, y, width, height);

  gdk_pixbuf_fill (part, colour);
}

static void
open_side (GdkPixbuf *picture, const ClewMaze *maze, Style style, ClewCell cell, ClewDirection side)
{
  const int pitch = style.wall + style.passage;
  const int x = style.margin + style.wall + pitch * clew_maze_x (maze, cell);
  const int y = style.margin + style.wall + pitch * clew_maze_y (maze, cell);
  const gboolean upright = side == CLEW_NORTH || side == CLEW_SOUTH;

  fill (picture, x - (side == CLEW_WEST) * style.wall, y - (side == CLEW_NORTH) * style.wall,
        upright ? style.passage : pitch, upright ? pitch : style.passage, style.paper);
}

/* As maze sites draw them, with a way in at the first cell and a way out at the last. */
static GdkPixbuf *
draw (const ClewMaze *maze, Style style, ClewDirection way_in, ClewDirection way_out)
{
  const int width = maze->width * (style.wall + style.passage) + style.wall;
  const int height = maze->height * (style.wall + style.passage) + style.wall;
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width + 2 * style.margin,
                                       height + 2 * style.margin);

  gdk_pixbuf_fill (picture, style.paper);
  fill (picture, style.margin, style.margin, width, height, style.ink);
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
      if (clew_maze_is_open (maze, cell, side))
        open_side (picture, maze, style, cell, side);
  open_side (picture, maze, style, 0, way_in);
  open_side (picture, maze, style, clew_maze_n_cells (maze) - 1, way_out);
  if (style.margin >= 40)
    {
      /* The strokes of a title, and a speck. */
      for (int x = 30; x < 80; x += 7)
        fill (picture, x, 10, 2, 11, style.ink);
      fill (picture, 5, style.margin + 20, 1, 1, style.ink);
    }
  return picture;
}

static ClewMazeFile *
open_picture (GdkPixbuf *picture, GError **error)
{
  char *png;
  gsize size;

  g_assert_true (gdk_pixbuf_save_to_buffer (picture, &png, &size, "png", NULL, NULL));

  g_autoptr (GBytes) bytes = g_bytes_new_take (png, size);

  return clew_maze_file_open_bytes (bytes, "picture.png", NULL, error);
}

static guint
count_steps (const ClewMaze *maze)
{
  g_autofree guint *costs = test_reference_costs (maze, maze->start, FALSE);

  return costs[clew_route_get (maze->goals, 0)];
}

static void
test_as_sites_draw_them (void)
{
  static const Style STYLES[] = {
    { 2, 14, 0, BLACK, WHITE }, { 2, 14, 25, BLACK, CLEAR },
    { 1, 9, 3, BLACK, WHITE },  { 5, 12, 40, 0x203070ff, 0xfff8e0ff },
    { 3, 20, 8, WHITE, CLEAR }, { 2, 10, 6, WHITE, BLACK },
    { 1, 1, 0, BLACK, WHITE },  { 1, 1, 4, BLACK, CLEAR },
    { 8, 8, 13, BLACK, WHITE }, { 8, 8, 30, WHITE, BLACK },
    { 6, 6, 40, BLACK, WHITE },
  };

  for (guint i = 0; i < 20 * G_N_ELEMENTS (STYLES); i++)
    {
      const Style style = STYLES[i % G_N_ELEMENTS (STYLES)];
      const ClewRecipe recipe = { i / G_N_ELEMENTS (STYLES) % CLEW_N_GENERATORS, 4 + i % 13,
                                  4 + i % 7, 10 * (i % 2), i };
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
      g_autoptr (GdkPixbuf) picture =
        draw (maze, style, i & 1 ? CLEW_NORTH : CLEW_WEST, i & 2 ? CLEW_SOUTH : CLEW_EAST);
      g_autoptr (GError) error = NULL;
      g_autoptr (ClewMazeFile) opened = open_picture (picture, &error);

      g_assert_no_error (error);
      g_assert_cmpint (opened->note != NULL, ==, style.wall == style.passage && style.ink == WHITE);
      if (style.wall == style.passage)
        g_assert_cmpuint (count_steps (opened->maze), ==, 2 * count_steps (maze) + 2);
      else
        test_assert_same_maze (opened->maze, maze);
    }
}

static void
assert_refused (GdkPixbuf *picture)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (open_picture (picture, &error));
  g_assert_nonnull (strstr (error->message, "picture.png"));
}

static void
test_a_cropped_maze_is_refused (void)
{
  const ClewRecipe recipe = { .width = 15, .height = 15, .seed = 1 };
  g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
  g_autoptr (GdkPixbuf) whole =
    draw (maze, (Style){ 2, 14, 10, BLACK, WHITE }, CLEW_NORTH, CLEW_SOUTH);

  for (int height = 100; height < 240; height += 7)
    {
      g_autoptr (GdkPixbuf) top =
        gdk_pixbuf_new_subpixbuf (whole, 0, 0, gdk_pixbuf_get_width (whole), height);

      assert_refused (top);
    }
}

static void
test_other_pictures_are_refused (void)
{
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 200, 150);

  gdk_pixbuf_fill (picture, WHITE);
  assert_refused (picture);

  for (int y = 0; y < 150; y++)
    for (int x = 0; x < 200; x++)
      if ((x - 100) * (x - 100) + (y - 70) * (y - 70) < 3000)
        fill (picture, x, y, 1, 1, BLACK);
  assert_refused (picture);

  for (int x = 0; x < 200; x++)
    fill (picture, x, 0, 1, 150, 0x01010100U * x | BLACK);
  assert_refused (picture);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pictures/as-sites-draw-them", test_as_sites_draw_them);
  g_test_add_func ("/pictures/a-cropped-maze-is-refused", test_a_cropped_maze_is_refused);
  g_test_add_func ("/pictures/other-pictures-are-refused", test_other_pictures_are_refused);
  return g_test_run ();
}
