/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/clew-prompt.h"

#include "common/clew-widgets.h"
#include "compat/clew-access.h"
#include "compat/clew-dialog.h"

#include <glib/gi18n.h>

struct _ClewPrompt
{
  AdwBin parent_instance;
  GtkWidget *window; /* outlives its dialog */
  const ClewQuestion *question;
  GObject *subject;

  GtkLabel *explanation;
  GtkEditable *entry;
  GtkLabel *error_label;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (ClewPrompt, clew_prompt, ADW_TYPE_BIN)

static void
on_changed (ClewPrompt *self)
{
  gtk_label_set_text (self->error_label, "");
}

static void
on_submit (ClewPrompt *self)
{
  g_autoptr (GError) error = NULL;

  if (self->question->submit (self->window, gtk_editable_get_text (self->entry), self->subject,
                              &error))
    {
      clew_dialog_close (GTK_WIDGET (self));
    }
  else
    {
      gtk_label_set_text (self->error_label, error->message);
      clew_announce (GTK_WIDGET (self->entry), error->message);
    }
}

static void
clew_prompt_dispose (GObject *object)
{
  g_clear_object (&CLEW_PROMPT (object)->subject);
  G_OBJECT_CLASS (clew_prompt_parent_class)->dispose (object);
}

static void
clew_prompt_class_init (ClewPromptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_prompt_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/dialogs/clew-prompt.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewPrompt, explanation);
  gtk_widget_class_bind_template_child (widget_class, ClewPrompt, entry);
  gtk_widget_class_bind_template_child (widget_class, ClewPrompt, error_label);
  gtk_widget_class_bind_template_child (widget_class, ClewPrompt, button);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_submit);
}

static void
clew_prompt_init (ClewPrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
clew_prompt_present (GtkWidget *window,
                     const ClewQuestion *question,
                     const char *text,
                     gpointer subject)
{
  ClewPrompt *self = g_object_new (CLEW_TYPE_PROMPT, NULL);

  self->window = window;
  self->question = question;
  g_set_object (&self->subject, subject);
  gtk_label_set_text (self->explanation, _ (question->explanation));
  gtk_button_set_label (self->button, _ (question->verb));
  gtk_editable_set_text (self->entry, text != NULL ? text : "");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (question->field), -1);
  clew_dialog_present (window, _ (question->title), GTK_WIDGET (self), 400, -1);
}
