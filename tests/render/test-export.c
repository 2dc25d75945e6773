/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-test.h"
#include "export/clew-export.h"

static void
test_every_format_can_be_cancelled (void)
{
  g_autoptr (ClewMaze) maze = clew_recipe_build (&(ClewRecipe){ .width = 3, .height = 3 }, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (ClewExportFormat format = 0; format < CLEW_N_EXPORT_FORMATS; format++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
        clew_export (maze, NULL, format, (ClewPaper){ 595, 842 }, cancellable, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void
cancel_on_second_page (gconstpointer cancellable, cairo_t *cr, guint page, ClewPaper paper)
{
  g_assert_cmpuint (page, <=, 1);
  if (page == 1)
    g_cancellable_cancel ((gpointer) cancellable);
}

static void
test_no_page_is_drawn_after_cancelling (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (clew_export_pages ((ClewPaper){ 595, 842 }, 9, cancel_on_second_page, cancellable,
                                    cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/export/every-format-can-be-cancelled", test_every_format_can_be_cancelled);
  g_test_add_func ("/export/no-page-after-cancelling", test_no_page_is_drawn_after_cancelling);
  return g_test_run ();
}
