/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-board.h"
#include "clew-test.h"

#define SIZE 420

static cairo_surface_t *
render (ClewScene scene, const ClewViewport *viewport)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);

  clew_scene_draw (&scene, cr, viewport, 1, clew_palette_get (FALSE, FALSE));
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  return surface;
}

/* Within @reach of @at, in cells. Takes both pictures. */
static gboolean
differ_near (cairo_surface_t *a,
             cairo_surface_t *b,
             const ClewViewport *viewport,
             ClewPoint at,
             double reach)
{
  const guint32 *first = (gpointer) cairo_image_surface_get_data (a);
  const guint32 *second = (gpointer) cairo_image_surface_get_data (b);
  gboolean differs = FALSE;

  for (int y = (int) ((at.y - reach) * viewport->cell); y <= (at.y + reach) * viewport->cell; y++)
    for (int x = (int) ((at.x - reach) * viewport->cell); x <= (at.x + reach) * viewport->cell; x++)
      {
        const int index = (viewport->top + y) * SIZE + viewport->left + x;

        differs |= first[index] != second[index];
      }
  cairo_surface_destroy (a);
  cairo_surface_destroy (b);
  return differs;
}

static void
test_selection_leaves_walls (void)
{
  g_autoptr (ClewMaze) maze = clew_maze_new (3, 3);
  const ClewCell middle = 4;
  const ClewScene plain = clew_scene_of_maze (maze, NULL);
  ClewScene selected = plain;

  clew_scene_add_selection (&selected, &middle);
  for (int cell = 6; cell < 130; cell++)
    {
      const ClewViewport viewport = { SIZE, SIZE, cell, 15, 15 };

      g_assert_true (differ_near (render (plain, &viewport), render (selected, &viewport),
                                  &viewport, (ClewPoint){ 1.5, 1.5 }, 1.4));
      g_assert_false (differ_near (render (plain, &viewport), render (selected, &viewport),
                                   &viewport, (ClewPoint){ 2, 1.5 }, 0));
      g_assert_false (differ_near (render (plain, &viewport), render (selected, &viewport),
                                   &viewport, (ClewPoint){ 1.5, 1 }, 0));
    }
}

static void
test_numbers_need_room_and_discovery (void)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("+---+---+---+---+\n"
                                                      "| S           G |\n"
                                                      "+---+---+---+---+\n");
  g_autoptr (ClewRecording) recording =
    clew_recording_new (maze, &clew_solvers[CLEW_SOLVER_ASTAR], NULL, NULL);

  clew_recording_wait (recording);
  clew_recording_seek (recording, 1);
  for (int cell = CLEW_MIN_CELL_FOR_NUMBERS - 1; cell <= CLEW_MIN_CELL_FOR_NUMBERS; cell++)
    {
      const ClewViewport viewport = { SIZE, SIZE, cell, 30, 30 };
      const ClewScope scope = clew_board_scope (maze, &viewport, 1, 0);
      g_autoptr (ClewSnapshot) snapshot = clew_snapshot_new (recording, &scope);
      const ClewBoard shown = { maze, snapshot };
      const ClewBoard hidden = { maze, snapshot, CLEW_EVERY_QUANTITY };

      for (ClewCell place = 0; place < 4; place++)
        g_assert_cmpint (differ_near (render (clew_scene_of_board (&shown), &viewport),
                                      render (clew_scene_of_board (&hidden), &viewport), &viewport,
                                      clew_cell_centre (maze, place), 0.3),
                         ==, place < 2 && cell == CLEW_MIN_CELL_FOR_NUMBERS);
    }
}

static void
test_least_height_keeps_numbers (void)
{
  for (int rows = 2; rows <= 12; rows++)
    {
      g_autoptr (ClewMaze) maze = clew_maze_new (2, rows);
      const ClewBoard board = { maze };
      ClewCamera camera = { maze->width, maze->height, SIZE, clew_board_get_least_height (maze),
                            .margin = clew_scene_of_board (&board).margin };

      g_assert_cmpfloat (clew_camera_get_fit (&camera), ==, CLEW_MIN_CELL_FOR_NUMBERS);
      camera.height--;
      g_assert_cmpfloat (clew_camera_get_fit (&camera), <, CLEW_MIN_CELL_FOR_NUMBERS);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/board/selection-leaves-walls", test_selection_leaves_walls);
  g_test_add_func ("/board/numbers-need-room-and-discovery", test_numbers_need_room_and_discovery);
  g_test_add_func ("/board/least-height-keeps-numbers", test_least_height_keeps_numbers);
  return g_test_run ();
}
