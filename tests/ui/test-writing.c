/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Slow writing, with a worker that takes as long as the test says. */

#include "files/clew-progress-window.h"
#include "files/clew-writing.h"

#include <glib/gstdio.h>

typedef struct
{
  GtkWindow *window;
  char *folder;
  GFile *file;
  int may_finish;
  gboolean is_written;
  gboolean is_over;
} Fixture;

static gboolean
write_when_allowed (gpointer job, ClewWork *work, GError **error)
{
  const Fixture *fixture = job;
  g_autoptr (GBytes) bytes = g_bytes_new_static ("whole", 5);

  clew_work_set_stage (work, "Thinking");
  while (!g_atomic_int_get (&fixture->may_finish) &&
         !g_cancellable_is_cancelled (work->cancellable))
    g_usleep (1000);
  return clew_work_save (work, bytes, error);
}

static void
on_job_freed (gpointer job)
{
  ((Fixture *) job)->is_over = TRUE;
}

static void
on_written (Fixture *fixture)
{
  fixture->is_written = TRUE;
}

static GtkWidget *
find_label (GtkWidget *window, const char *words)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();

  g_ptr_array_add (widgets, window);
  for (guint i = 0; i < widgets->len; i++)
    {
      gpointer widget = widgets->pdata[i];

      if (GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (widget), words) != NULL)
        return widget;
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_ptr_array_add (widgets, child);
    }
  return NULL;
}

static GtkWidget *
wait_for_label (const char *words)
{
  for (;; g_main_context_iteration (NULL, TRUE))
    {
      g_autoptr (GList) windows = gtk_window_list_toplevels ();

      for (const GList *link = windows; link != NULL; link = link->next)
        if (gtk_widget_get_visible (link->data) && find_label (link->data, words) != NULL)
          return find_label (link->data, words);
    }
}

static void
press (const char *words)
{
  g_signal_emit_by_name (gtk_widget_get_ancestor (wait_for_label (words), GTK_TYPE_BUTTON),
                         "clicked");
}

static void
wait_until_over (const Fixture *fixture)
{
  while (!fixture->is_over)
    g_main_context_iteration (NULL, TRUE);
}

static void
set_up (Fixture *fixture, gconstpointer name)
{
  const ClewOutput output = { .write = write_when_allowed,
                              .job = fixture,
                              .free_job = on_job_freed };

  fixture->window =
    g_object_new (ADW_TYPE_WINDOW, "width-request", 400, "height-request", 300, NULL);
  fixture->folder = g_dir_make_tmp ("clew-test-XXXXXX", NULL);
  fixture->file = g_file_new_build_filename (fixture->folder, name, NULL);
  gtk_window_present (fixture->window);

  g_autoptr (ClewWriting) writing = clew_writing_new (fixture->window, &output);

  g_signal_connect_swapped (writing, "written", G_CALLBACK (on_written), fixture);
  clew_writing_set_file (writing, fixture->file);
  clew_writing_start (writing);
  wait_for_label ("Thinking");
}

/* No progress window is left, and no file but the one that the test has taken away. */
static void
tear_down (Fixture *fixture, gconstpointer name)
{
  g_assert_null (gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ())));
  g_assert_no_errno (g_rmdir (fixture->folder));
  g_clear_pointer (&fixture->window, gtk_window_destroy);
  g_object_unref (fixture->file);
  g_free (fixture->folder);
}

static void
test_cancel (Fixture *fixture, gconstpointer name)
{
  press ("Cancel");
  wait_until_over (fixture);
  g_assert_false (fixture->is_written);
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 1);
}

static void
test_outlasts_quitting (Fixture *fixture, gconstpointer name)
{
  g_autofree char *text = NULL;

  g_clear_pointer (&fixture->window, gtk_window_destroy);
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (wait_for_label ("Thinking"))));
  wait_for_label ("Thinking");
  g_atomic_int_set (&fixture->may_finish, TRUE);
  wait_until_over (fixture);
  g_assert_true (g_file_load_contents (fixture->file, NULL, &text, NULL, NULL, NULL));
  g_assert_cmpstr (text, ==, "whole");
  g_assert_true (g_file_delete (fixture->file, NULL, NULL));
}

static void
test_failure_after_closing (Fixture *fixture, gconstpointer name)
{
  g_clear_pointer (&fixture->window, gtk_window_destroy);
  g_atomic_int_set (&fixture->may_finish, TRUE);
  wait_until_over (fixture);
  g_assert_true (CLEW_IS_PROGRESS_WINDOW (gtk_widget_get_root (wait_for_label ("Could Not Save"))));
  wait_for_label ("maze.svg");
  press ("Close");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (AdwApplication) application = adw_application_new (NULL, G_APPLICATION_NON_UNIQUE);

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_test_add ("/writing/cancel", Fixture, "maze.svg", set_up, test_cancel, tear_down);
  g_test_add ("/writing/outlasts-quitting", Fixture, "maze.svg", set_up, test_outlasts_quitting,
              tear_down);
  g_test_add ("/writing/failure-after-closing", Fixture, "gone/maze.svg", set_up,
              test_failure_after_closing, tear_down);
  return g_test_run ();
}
