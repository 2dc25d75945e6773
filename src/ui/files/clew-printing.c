/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-printing.h"

#include "compat/clew-dialog.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWindow *window;
  ClewMaze *maze; /* to be printed in place of the worksheet; or NULL */
  ClewWorksheet worksheet;
} Job;

ClewPaper
clew_local_paper (void)
{
  GtkPaperSize *size = gtk_paper_size_new (NULL);
  const ClewPaper paper = { gtk_paper_size_get_width (size, GTK_UNIT_POINTS),
                            gtk_paper_size_get_height (size, GTK_UNIT_POINTS) };

  gtk_paper_size_free (size);
  return paper;
}

static void
on_draw_page (const Job *job, GtkPrintContext *context, int page)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  const ClewPaper paper = { gtk_print_context_get_width (context),
                            gtk_print_context_get_height (context) };

  if (job->maze != NULL)
    clew_worksheet_draw_maze (job->maze, cr, paper);
  else
    clew_worksheet_draw_page (&job->worksheet, cr, page, paper);
}

static void
job_free (gpointer data, GClosure *closure)
{
  Job *job = data;

  g_clear_pointer (&job->maze, clew_maze_unref);
  g_free (job);
}

/* Not asynchronous: when the print portal fails, GTK never emits "done", and only the result of a
 * blocking run tells of it. */
static void
run (gpointer data)
{
  Job *job = data;
  g_autoptr (GtkWindow) window = job->window;
  g_autoptr (GError) error = NULL;
  g_autoptr (GtkPrintOperation) operation =
    g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", _ ("Mazes"), "n-pages",
                  job->maze != NULL ? 1 : clew_worksheet_count_pages (&job->worksheet), "unit",
                  GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE, NULL);

  /* A preview draws its pages later. */
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (on_draw_page), job, job_free,
                         G_CONNECT_SWAPPED);
  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window,
                               &error) == GTK_PRINT_OPERATION_RESULT_ERROR &&
      gtk_widget_get_visible (GTK_WIDGET (window)))
    clew_alert_present (GTK_WIDGET (window), _ ("Could Not Print"),
                        error != NULL ? error->message : "");
}

void
clew_print_worksheet (GtkWindow *window, const ClewWorksheet *worksheet)
{
  const Job job = { g_object_ref (window), NULL, *worksheet };

  /* The dialog's loop must not run inside the click that asked for it. */
  g_idle_add_once (run, g_memdup2 (&job, sizeof job));
}

void
clew_print_maze (GtkWindow *window, ClewMaze *maze)
{
  g_idle_add_once (run,
                   g_memdup2 (&(Job){ g_object_ref (window), clew_maze_ref (maze) }, sizeof (Job)));
}

void
clew_printing_stop (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (g_str_equal (G_OBJECT_TYPE_NAME (link->data), "GtkPrintUnixDialog"))
      gtk_window_close (link->data);
}
