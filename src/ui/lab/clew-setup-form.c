/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-setup-form.h"

#include "clew-config.h"
#include "compat/clew-dialog.h"

#include <glib/gi18n.h>

struct _ClewSetupForm
{
  AdwBin parent_instance;
  ClewLabQuestion question;
  GtkEditable *title_row;
  GtkEditable *question_row;
  GtkEditable *answer_row;
};

G_DEFINE_FINAL_TYPE (ClewSetupForm, clew_setup_form, ADW_TYPE_BIN)

static void
read_row (GtkEditable *row, char **text)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (row)));

  g_free (*text);
  *text = typed[0] != '\0' ? g_steal_pointer (&typed) : NULL;
}

static void
on_save (ClewSetupForm *form)
{
  g_autoptr (ClewSetupForm) self = g_object_ref (form);

  read_row (self->title_row, &self->question.title);
  read_row (self->question_row, &self->question.text);
  read_row (self->answer_row, &self->question.answer);
  clew_dialog_close (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "question-chosen", &self->question);
}

static void
fill_row (GtkEditable *row, const char *text)
{
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (row)),
                           CLEW_QUESTION_MAX_CHARACTERS);
  gtk_editable_set_text (row, text != NULL ? text : "");
}

static void
clew_setup_form_finalize (GObject *object)
{
  clew_lab_question_clear (&CLEW_SETUP_FORM (object)->question);
  G_OBJECT_CLASS (clew_setup_form_parent_class)->finalize (object);
}

static void
clew_setup_form_class_init (ClewSetupFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = clew_setup_form_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-setup-form.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewSetupForm, title_row);
  gtk_widget_class_bind_template_child (widget_class, ClewSetupForm, question_row);
  gtk_widget_class_bind_template_child (widget_class, ClewSetupForm, answer_row);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  g_signal_new ("question-chosen", CLEW_TYPE_SETUP_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
clew_setup_form_init (ClewSetupForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

ClewSetupForm *
clew_setup_form_present (GtkWidget *parent, const ClewLabQuestion *question)
{
  ClewSetupForm *self = g_object_new (CLEW_TYPE_SETUP_FORM, NULL);

  clew_lab_question_assign (&self->question, question);
  fill_row (self->title_row, question->title);
  fill_row (self->question_row, question->text);
  fill_row (self->answer_row, question->answer);
  clew_dialog_present (parent, _ ("Save Set-Up"), GTK_WIDGET (self), 520, -1);
  gtk_widget_grab_focus (GTK_WIDGET (self->title_row));
  return self;
}
