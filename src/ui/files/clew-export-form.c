/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-export-form.h"

#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"
#include "files/clew-printing.h"
#include "files/clew-writing.h"

#include <glib/gi18n.h>

/* The first items of the list. After them come the search on screen, if any, and the solvers. */
enum
{
  SHOW_MAZE,
  SHOW_SOLUTION,
  SHOW_SCREEN,
};

struct _ClewExportForm
{
  AdwBin parent_instance;
  ClewMaze *maze;
  ClewMarks *on_screen; /* may be NULL */
  GPtrArray *solvers;   /* for each item of the list: its solver, or NULL */
  AdwComboRow *show_row;
  AdwComboRow *format_row;
};

G_DEFINE_FINAL_TYPE (ClewExportForm, clew_export_form, ADW_TYPE_BIN)

typedef struct
{
  ClewMaze *maze;
  ClewMarks *marks;
  const ClewSolver *solver;
  gboolean solution;
  ClewExportFormat format;
  ClewPaper paper;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->marks, clew_marks_free);
  clew_maze_unref (job->maze);
  g_free (job);
}

static gboolean
write_picture (gpointer data, ClewWork *work, GError **error)
{
  Job *job = data;
  g_autofree char *name = clew_io_name (work->file);

  if (clew_export_format_for_name (name) != CLEW_N_EXPORT_FORMATS)
    job->format = clew_export_format_for_name (name);

  clew_work_set_stage (work, _ ("Solving the maze…"));
  if (job->solver != NULL)
    job->marks = clew_marks_new_solved (job->maze, job->solver);
  else if (job->solution)
    job->marks = clew_marks_new_answer (job->maze);

  clew_work_set_stage (work, _ ("Drawing…"));

  g_autoptr (GBytes) bytes =
    clew_export (job->maze, job->marks, job->format, job->paper, work->cancellable, error);

  return clew_work_save (work, bytes, error);
}

static void
on_export (ClewExportForm *form)
{
  g_autoptr (ClewExportForm) self = g_object_ref (form);
  const guint show = adw_combo_row_get_selected (self->show_row);
  Job *job = g_new (Job, 1);

  *job = (Job){
    .maze = clew_maze_ref (self->maze),
    .marks = show == SHOW_SCREEN ? g_steal_pointer (&self->on_screen) : NULL,
    .solver = g_ptr_array_index (self->solvers, show),
    .solution = show == SHOW_SOLUTION,
    .format = adw_combo_row_get_selected (self->format_row),
    .paper = clew_local_paper (),
  };

  const ClewOutput output = { _ ("Save Picture"), _ ("maze"), clew_export_extensions[job->format],
                              write_picture,      job,        job_free,
                              job->maze };

  clew_dialog_close (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "output-chosen", &output);
}

static void
list_what_can_be_shown (ClewExportForm *self)
{
  const char *const always[] = { _ ("Only the maze"), _ ("The solution"), NULL };
  g_autoptr (GtkStringList) names = gtk_string_list_new (always);
  const ClewQuery query = clew_query_for_maze (self->maze);

  if (self->on_screen != NULL)
    gtk_string_list_append (names, _ ("The search on screen"));
  g_ptr_array_set_size (self->solvers, g_list_model_get_n_items (G_LIST_MODEL (names)));

  for (ClewSolverId id = 0; id < CLEW_N_SOLVERS; id++)
    if (clew_solver_check (&clew_solvers[id], &query, NULL))
      {
        gtk_string_list_append (names, _ (clew_solvers[id].name));
        g_ptr_array_add (self->solvers, (gpointer) &clew_solvers[id]);
      }

  adw_combo_row_set_model (self->show_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->show_row, self->on_screen != NULL ? SHOW_SCREEN : SHOW_MAZE);
}

static void
clew_export_form_finalize (GObject *object)
{
  ClewExportForm *self = CLEW_EXPORT_FORM (object);

  g_clear_pointer (&self->on_screen, clew_marks_free);
  clew_maze_unref (self->maze);
  g_ptr_array_unref (self->solvers);
  G_OBJECT_CLASS (clew_export_form_parent_class)->finalize (object);
}

static void
clew_export_form_class_init (ClewExportFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = clew_export_form_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/files/clew-export-form.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, show_row);
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, format_row);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  g_signal_new ("output-chosen", CLEW_TYPE_EXPORT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
clew_export_form_init (ClewExportForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->solvers = g_ptr_array_new ();
}

ClewExportForm *
clew_export_form_present (GtkWindow *window, const ClewScene *scene)
{
  ClewExportForm *self = g_object_new (CLEW_TYPE_EXPORT_FORM, NULL);

  self->maze = clew_maze_copy (scene->maze);
  if (scene->marks != NULL)
    {
      self->on_screen = clew_marks_new (self->maze, CLEW_MARK_NONE);
      clew_marks_assign (self->on_screen, scene->marks);
    }
  list_what_can_be_shown (self);
  clew_dialog_present (GTK_WIDGET (window), _ ("Export Picture"), GTK_WIDGET (self), 420, -1);
  return self;
}
