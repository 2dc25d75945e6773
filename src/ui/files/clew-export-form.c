/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-export-form.h"

#include "clew-practice-maze.h"
#include "clew-setup-file.h"
#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"
#include "export/clew-handout.h"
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
  ClewLabSetup *setup;  /* NULL outside the Lab */
  AdwComboRow *show_row;
  AdwComboRow *kind_row; /* in the order of ClewHandoutKind */
  AdwComboRow *format_row;
  GtkWidget *numbers_row;
  GtkSwitch *numbers_switch;
  GtkWidget *all_row;
  GtkSwitch *all_switch;
  GtkWidget *first_row;
  GtkSpinButton *first_spin;
  GtkWidget *last_row;
  GtkSpinButton *last_spin;
  GtkWidget *per_page_row;
  GtkSpinButton *per_page_spin;
  GtkLabel *problem_label;
  GtkWidget *export_button;
};

G_DEFINE_FINAL_TYPE (ClewExportForm, clew_export_form, ADW_TYPE_BIN)

typedef struct
{
  ClewHandout handout; /* holds a reference to its maze. Without a solver it is a plain picture. */
  ClewLabQuestion question;
  ClewMarks *marks;
  gboolean solution;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->marks, clew_marks_free);
  clew_lab_question_clear (&job->question);
  clew_maze_unref (job->handout.maze);
  g_free (job);
}

static gboolean
write_picture (gpointer data, ClewWork *work, GError **error)
{
  Job *job = data;
  ClewHandout *handout = &job->handout;
  g_autofree char *name = clew_io_name (work->file);

  if (clew_export_format_for_name (name) != CLEW_N_EXPORT_FORMATS)
    handout->format = clew_export_format_for_name (name);

  clew_work_set_stage (work, _ ("Solving the maze…"));
  if (job->solution)
    job->marks = clew_marks_new_answer (handout->maze);

  clew_work_set_stage (work, _ ("Drawing…"));

  g_autoptr (GBytes) bytes =
    handout->solver != NULL
      ? clew_handout_export (handout, work->cancellable, clew_work_report, work, error)
      : clew_export (handout->maze, job->marks, handout->format, handout->paper, work->cancellable,
                     error);

  return clew_work_save (work, bytes, error);
}

/* Its solver is NULL unless a search is chosen that can be run again. */
static ClewEntrant
chosen_entrant (ClewExportForm *self)
{
  const guint show = adw_combo_row_get_selected (self->show_row);

  if (show != SHOW_SCREEN || self->on_screen == NULL || self->setup == NULL)
    return (ClewEntrant){ g_ptr_array_index (self->solvers, show) };

  ClewEntrant entrant = clew_entrant_from_pane (&self->setup->panes[self->setup->focus]);

  entrant.options.diagonal = self->setup->diagonal;
  return entrant;
}

static ClewHandout
chosen_handout (ClewExportForm *self)
{
  const ClewEntrant entrant = chosen_entrant (self);
  const gboolean is_on_screen =
    self->on_screen != NULL && adw_combo_row_get_selected (self->show_row) == SHOW_SCREEN;
  const gboolean all = gtk_switch_get_active (self->all_switch);
  ClewHandout handout = {
    .maze = self->maze,
    .solver = entrant.solver,
    .options = entrant.options,
    .kind =
      entrant.solver != NULL ? adw_combo_row_get_selected (self->kind_row) : CLEW_HANDOUT_RESULT,
    .numbers = gtk_switch_get_active (self->numbers_switch),
    .first_step = all ? 0 : gtk_spin_button_get_value_as_int (self->first_spin),
    .last_step =
      all ? CLEW_HANDOUT_LAST_STEP : (guint) gtk_spin_button_get_value_as_int (self->last_spin),
    .format = CLEW_EXPORT_PDF,
    .paper = clew_local_paper (),
  };

  if (handout.kind == CLEW_HANDOUT_STEPS)
    handout.per_page = gtk_spin_button_get_value_as_int (self->per_page_spin);
  if (handout.kind != CLEW_HANDOUT_RESULT)
    return handout;

  handout.format = adw_combo_row_get_selected (self->format_row);
  if (is_on_screen && !handout.numbers)
    handout.solver = NULL;
  if (is_on_screen && handout.solver != NULL)
    {
      handout.kind = CLEW_HANDOUT_STEPS;
      handout.first_step = handout.last_step = self->setup->step;
    }
  return handout;
}

static void
update (ClewExportForm *self)
{
  /* The rows are still being made. */
  if (self->solvers->len == 0)
    return;

  const gboolean has_search = chosen_entrant (self).solver != NULL;
  const ClewHandoutKind kind =
    has_search ? adw_combo_row_get_selected (self->kind_row) : CLEW_HANDOUT_RESULT;
  const gboolean has_range =
    kind == CLEW_HANDOUT_STEPS && !gtk_switch_get_active (self->all_switch);
  const ClewHandout handout = chosen_handout (self);
  g_autoptr (GError) error = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->kind_row), has_search);
  gtk_widget_set_visible (self->numbers_row, has_search && kind != CLEW_HANDOUT_EXERCISE);
  gtk_widget_set_visible (self->all_row, kind == CLEW_HANDOUT_STEPS);
  gtk_widget_set_visible (self->first_row, has_range);
  gtk_widget_set_visible (self->last_row, has_range);
  gtk_widget_set_visible (self->per_page_row, kind == CLEW_HANDOUT_STEPS);
  gtk_widget_set_visible (GTK_WIDGET (self->format_row), kind == CLEW_HANDOUT_RESULT);
  gtk_widget_set_sensitive (self->export_button,
                            handout.solver == NULL || clew_handout_check (&handout, &error));
  clew_label_set_or_hide (self->problem_label, error != NULL ? error->message : NULL);
}

static void
on_export (ClewExportForm *form)
{
  /* Translators: the names of new files, without their extensions. */
  const char *const stems[] = { _ ("maze"), _ ("slides"), _ ("exercise") };
  g_autoptr (ClewExportForm) self = g_object_ref (form);
  const guint show = adw_combo_row_get_selected (self->show_row);
  const guint kind = chosen_entrant (self).solver != NULL
                       ? adw_combo_row_get_selected (self->kind_row)
                       : CLEW_HANDOUT_RESULT;
  Job *job = g_new (Job, 1);

  gtk_spin_button_update (self->first_spin);
  gtk_spin_button_update (self->last_spin);
  gtk_spin_button_update (self->per_page_spin);
  *job = (Job){ chosen_handout (self), .solution = show == SHOW_SOLUTION };
  clew_maze_ref (job->handout.maze);
  if (show == SHOW_SCREEN && job->handout.solver == NULL)
    job->marks = g_steal_pointer (&self->on_screen);
  if (self->setup != NULL)
    clew_lab_question_assign (&job->question, &self->setup->question);
  job->handout.title = job->question.title;
  job->handout.question = job->question.text;
  job->handout.answer = job->question.answer;

  const ClewOutput output = { kind == CLEW_HANDOUT_RESULT ? _ ("Save Picture") : _ ("Save Pages"),
                              stems[kind],
                              clew_export_extensions[job->handout.format],
                              write_picture,
                              job,
                              job_free,
                              job->handout.maze };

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
  g_clear_pointer (&self->setup, clew_lab_setup_free);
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
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, kind_row);
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, numbers_row);
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, numbers_switch);
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, all_row);
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, all_switch);
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, first_row);
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, first_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, last_row);
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, last_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, per_page_row);
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, per_page_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, problem_label);
  gtk_widget_class_bind_template_child (widget_class, ClewExportForm, export_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  g_signal_new ("output-chosen", CLEW_TYPE_EXPORT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
clew_export_form_init (ClewExportForm *self)
{
  self->solvers = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_adjustment (self->first_spin, gtk_adjustment_new (0, 0, G_MAXINT, 1, 10, 0));
  gtk_spin_button_set_adjustment (self->last_spin, gtk_adjustment_new (0, 0, G_MAXINT, 1, 10, 0));
  gtk_spin_button_set_adjustment (self->per_page_spin,
                                  gtk_adjustment_new (1, 1, CLEW_HANDOUT_MAX_PER_PAGE, 1, 1, 0));
}

ClewExportForm *
clew_export_form_present (GtkWindow *window, const ClewScene *scene, ClewLabSetup *setup)
{
  ClewExportForm *self = g_object_new (CLEW_TYPE_EXPORT_FORM, NULL);

  self->maze = clew_maze_copy (scene->maze);
  if (scene->marks != NULL)
    {
      self->on_screen = clew_marks_new (self->maze, CLEW_MARK_NONE);
      clew_marks_assign (self->on_screen, scene->marks);
    }
  self->setup = setup;
  if (setup != NULL)
    {
      gtk_switch_set_active (self->numbers_switch,
                             setup->show_numbers && clew_maze_suits_practice (self->maze));
      gtk_spin_button_set_value (self->last_spin, setup->step);
    }
  list_what_can_be_shown (self);
  update (self);
  clew_dialog_present (GTK_WIDGET (window), _ ("Export Picture"), GTK_WIDGET (self), 460, -1);
  return self;
}
