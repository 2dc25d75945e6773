/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/clew-code-form.h"

#include "clew-code.h"
#include "common/clew-compat.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

struct _ClewCodeForm
{
  AdwBin parent_instance;
  GtkWidget *window; /* outlives its dialog */
  GtkEditable *entry;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (ClewCodeForm, clew_code_form, ADW_TYPE_BIN)

static void
on_changed (ClewCodeForm *self)
{
  gtk_label_set_text (self->error_label, "");
}

static void
on_submit (ClewCodeForm *self)
{
  const char *code = gtk_editable_get_text (self->entry);
  g_autoptr (GError) error = NULL;
  ClewRecipe recipe;

  if (!clew_code_parse (code, &recipe, &error))
    {
      gtk_label_set_text (self->error_label, error->message);
      clew_announce (GTK_WIDGET (self->entry), error->message);
      return;
    }

  gtk_widget_activate_action (self->window, "win.play-code", "s", code);
  clew_dialog_close (GTK_WIDGET (self));
}

static void
clew_code_form_class_init (ClewCodeFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/dialogs/clew-code-form.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewCodeForm, entry);
  gtk_widget_class_bind_template_child (widget_class, ClewCodeForm, error_label);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_submit);
}

static void
clew_code_form_init (ClewCodeForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
clew_code_form_present (GtkWidget *window)
{
  ClewCodeForm *self = g_object_new (CLEW_TYPE_CODE_FORM, NULL);

  self->window = window;
  clew_dialog_present (window, _ ("Enter a Maze Code"), GTK_WIDGET (self), 400, -1);
}
