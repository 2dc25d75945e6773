/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-test.h"
#include "export/clew-handout.h"

typedef struct
{
  GCancellable *cancellable;
  guint cancel_at;
  guint n_done;
  guint n_pages;
} Watcher;

static void
watch (guint n_done, guint n_pages, gpointer data)
{
  Watcher *watcher = data;

  g_assert_cmpuint (n_done, ==, ++watcher->n_done);
  watcher->n_pages = n_pages;
  if (n_done == watcher->cancel_at)
    g_cancellable_cancel (watcher->cancellable);
}

static void
test_progress_and_cancelling (void)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("+---+---+---+\n"
                                                      "| S       G |\n"
                                                      "+---+---+---+\n");
  const ClewHandout handout = {
    maze,
    &clew_solvers[CLEW_SOLVER_BFS],
    .kind = CLEW_HANDOUT_STEPS,
    .last_step = CLEW_HANDOUT_LAST_STEP,
    .format = CLEW_EXPORT_PDF,
    .paper = CLEW_PAPER_A4,
    .question = "Is <b>g</b> & h %s?",
    .answer = "No",
  };

  for (guint cancel_at = 0; cancel_at <= 2; cancel_at += 2)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;
      Watcher watcher = { cancellable, cancel_at };
      g_autoptr (GBytes) pdf = clew_handout_export (&handout, cancellable, watch, &watcher, &error);

      /* The question, the beginning, three visits, the route and the answer. */
      g_assert_cmpuint (watcher.n_pages, ==, 7);
      g_assert_cmpuint (watcher.n_done, ==, cancel_at > 0 ? cancel_at : 7);
      g_assert_cmpint (pdf == NULL, ==, cancel_at > 0);
      g_assert_cmpint (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED), ==,
                       cancel_at > 0);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/handout/progress-and-cancelling", test_progress_and_cancelling);
  return g_test_run ();
}
