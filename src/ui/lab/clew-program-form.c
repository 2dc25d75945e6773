/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-program-form.h"

#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"
#include "compat/clew-file-chooser.h"
#include "lab/clew-command-bar.h"

#include <glib/gi18n.h>

struct _ClewProgramForm
{
  AdwBin parent_instance;
  const ClewSolver *solvers[CLEW_N_SOLVERS]; /* one for each item of the list */
  AdwComboRow *solver_row;
  ClewCommandBar *command_bar;
};

G_DEFINE_FINAL_TYPE (ClewProgramForm, clew_program_form, ADW_TYPE_BIN)

static void
choose (ClewProgramForm *form, ClewHomework *homework)
{
  g_autoptr (ClewProgramForm) self = g_object_ref (form);
  const ClewSolver *solver = self->solvers[adw_combo_row_get_selected (self->solver_row)];

  clew_dialog_close (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "homework-chosen", homework, solver);
}

static void
on_log_chosen (gpointer self, GFile *file)
{
  g_autoptr (ClewHomework) homework = file != NULL ? clew_homework_new_log (file) : NULL;

  if (homework != NULL && gtk_widget_get_root (self) != NULL)
    choose (self, homework);
}

static void
on_open_log (ClewProgramForm *self)
{
  clew_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Open a Log"), NULL,
                    on_log_chosen, self);
}

static void
clew_program_form_class_init (ClewProgramFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CLEW_TYPE_COMMAND_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-program-form.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewProgramForm, solver_row);
  gtk_widget_class_bind_template_child (widget_class, ClewProgramForm, command_bar);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, on_open_log);
  g_signal_new ("homework-chosen", CLEW_TYPE_PROGRAM_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void
clew_program_form_init (ClewProgramForm *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint n_solvers = 0;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (ClewSolverId id = 0; id < CLEW_N_SOLVERS; id++)
    if (clew_checker_knows (&clew_solvers[id]))
      {
        self->solvers[n_solvers++] = &clew_solvers[id];
        gtk_string_list_append (names, _ (clew_solvers[id].name));
      }
  adw_combo_row_set_model (self->solver_row, G_LIST_MODEL (names));
}

ClewProgramForm *
clew_program_form_present (GtkWidget *parent, const ClewSolver *solver, const ClewHomework *last)
{
  ClewProgramForm *self = g_object_new (CLEW_TYPE_PROGRAM_FORM, NULL);

  for (guint i = 0; i < CLEW_N_SOLVERS; i++)
    if (self->solvers[i] == solver)
      adw_combo_row_set_selected (self->solver_row, i);
  clew_command_bar_offer (self->command_bar, last);
  clew_dialog_present (parent, _ ("My Program"), GTK_WIDGET (self), 480, -1);
  gtk_widget_grab_focus (GTK_WIDGET (self->command_bar));
  return self;
}
