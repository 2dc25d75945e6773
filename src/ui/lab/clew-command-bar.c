/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-command-bar.h"

#include "common/clew-widgets.h"
#include "compat/clew-file-chooser.h"

#include <glib/gi18n.h>

struct _ClewCommandBar
{
  AdwBin parent_instance;
  char *folder; /* NULL for the one that Clew runs in */
  GtkEditable *entry;
  GtkLabel *note_label;
};

G_DEFINE_FINAL_TYPE (ClewCommandBar, clew_command_bar, ADW_TYPE_BIN)

static guint run_signal;

static void
update_note (ClewCommandBar *self)
{
  g_autofree char *current = g_get_current_dir ();
  g_autofree char *folder = g_filename_display_name (self->folder != NULL ? self->folder : current);

  clew_label_printf (self->note_label, _ ("It runs in %s, and can do whatever you can."), folder);
  clew_set_style_class (self->note_label, "error", FALSE);
}

static void
set_command (ClewCommandBar *self, const char *command, const char *folder)
{
  g_free (self->folder);
  self->folder = g_strdup (folder);
  gtk_editable_set_text (self->entry, command);
  update_note (self);
}

void
clew_command_bar_offer (ClewCommandBar *self, const ClewHomework *homework)
{
  if (homework != NULL && homework->command != NULL)
    set_command (self, homework->command, homework->folder);
}

void
clew_command_bar_run (ClewCommandBar *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ClewHomework) homework =
    clew_homework_new_program (gtk_editable_get_text (self->entry), self->folder, &error);

  if (homework != NULL)
    {
      g_signal_emit (self, run_signal, 0, homework);
      return;
    }

  gtk_label_set_label (self->note_label, error->message);
  clew_set_style_class (self->note_label, "error", TRUE);
  clew_announce (GTK_WIDGET (self->entry), error->message);
}

static void
on_file_chosen (gpointer bar, GFile *file)
{
  ClewCommandBar *self = bar;

  if (file == NULL || g_file_peek_path (file) == NULL || gtk_widget_get_root (bar) == NULL)
    return;

  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (file));
  g_autofree char *command = clew_homework_suggest_command (name);

  set_command (self, command, folder);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
on_browse (ClewCommandBar *self)
{
  clew_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Choose a Program"),
                    NULL, on_file_chosen, self);
}

static gboolean
clew_command_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CLEW_COMMAND_BAR (widget)->entry));
}

static void
clew_command_bar_finalize (GObject *object)
{
  g_free (CLEW_COMMAND_BAR (object)->folder);
  G_OBJECT_CLASS (clew_command_bar_parent_class)->finalize (object);
}

static void
clew_command_bar_class_init (ClewCommandBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = clew_command_bar_finalize;
  widget_class->grab_focus = clew_command_bar_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-command-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewCommandBar, entry);
  gtk_widget_class_bind_template_child (widget_class, ClewCommandBar, note_label);
  gtk_widget_class_bind_template_callback (widget_class, clew_command_bar_run);
  gtk_widget_class_bind_template_callback (widget_class, on_browse);
  gtk_widget_class_bind_template_callback (widget_class, update_note);
  run_signal = g_signal_new ("run", CLEW_TYPE_COMMAND_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
clew_command_bar_init (ClewCommandBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  update_note (self);
}
