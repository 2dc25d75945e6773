/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "compat/clew-dialog.h"
#include "compat/clew-file-chooser.h"
#include "files/clew-export-form.h"
#include "files/clew-files-private.h"
#include "files/clew-save-form.h"
#include "files/clew-worksheet-form.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (ClewFiles, clew_files, G_TYPE_SIMPLE_ACTION_GROUP)

void
clew_files_interrupt (ClewFiles *self)
{
  if (self->host->interrupt != NULL)
    self->host->interrupt (self->window);
}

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
write_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const ClewOutput *output = task_data;
  GError *error = NULL;

  if (output->write (output->job, g_object_get_data (G_OBJECT (task), "file"), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const ClewFiles *self = CLEW_FILES (source);
  g_autoptr (GError) error = NULL;
  GFile *file = g_object_get_data (G_OBJECT (result), "file");

  g_task_propagate_boolean (G_TASK (result), &error);
  g_application_release (g_application_get_default ());
  if (self->window == NULL || file == NULL)
    return;

  if (error != NULL)
    {
      clew_alert_present (GTK_WIDGET (self->window), _ ("Could Not Save"), error->message);
      return;
    }

  const ClewOutput *output = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = clew_io_name (file);
  g_autofree char *message = g_strdup_printf (_ ("Saved “%s”"), name);

  self->host->toast (self->window, message);
  if (output->saves_maze && self->host->maze_saved != NULL)
    self->host->maze_saved (self->window);
}

static void
on_destination_chosen (gpointer task, GFile *file)
{
  if (file == NULL)
    {
      g_task_return_boolean (task, FALSE);
      return;
    }

  g_object_set_data_full (task, "file", g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, write_in_thread);
}

static void
output_free (gpointer data)
{
  ClewOutput *output = data;

  output->free_job (output->job);
  g_free (output);
}

void
clew_files_write (ClewFiles *self,
                  const char *title,
                  const char *stem,
                  const char *extension,
                  ClewOutput output)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);
  g_autofree char *name = g_strconcat (stem, ".", extension, NULL);

  /* Closing the last window must not cut the file short. */
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&output, sizeof output), output_free);
  clew_choose_file (self->window, title, name, on_destination_chosen, task);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_files_choose (self);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_files_paste (self);
}

static void
on_save_or_export (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ClewFiles *self = user_data;

  clew_files_interrupt (self);

  const ClewScene scene = self->host->get_scene (self->window);

  if (scene.maze == NULL)
    return;
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "save"))
    clew_save_form_present (self, scene.maze);
  else
    clew_export_form_present (self, &scene);
}

static void
on_worksheet (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_files_interrupt (self);
  clew_worksheet_form_present (self);
}

static gboolean
on_drop (ClewFiles *self, const GValue *value)
{
  clew_files_open (self, value);
  return TRUE;
}

static void
on_window_closed (ClewFiles *self)
{
  self->window = NULL;
  g_cancellable_cancel (self->opening);
}

static void
clew_files_finalize (GObject *object)
{
  g_clear_object (&CLEW_FILES (object)->opening);
  G_OBJECT_CLASS (clew_files_parent_class)->finalize (object);
}

static void
clew_files_class_init (ClewFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_files_finalize;
}

static void
clew_files_init (ClewFiles *self)
{
  static const GActionEntry actions[] = {
    { "open", on_open },           { "paste", on_paste },
    { "save", on_save_or_export }, { "export", on_save_or_export },
    { "worksheet", on_worksheet },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

ClewFiles *
clew_files_new (GtkWindow *window, const ClewFileHost *host)
{
  ClewFiles *self = g_object_new (CLEW_TYPE_FILES, NULL);
  GType droppable[] = { GDK_TYPE_FILE_LIST, GDK_TYPE_TEXTURE, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  self->window = window;
  self->host = host;
  g_signal_connect_object (window, "unrealize", G_CALLBACK (on_window_closed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "files", G_ACTION_GROUP (self));

  gtk_drop_target_set_gtypes (target, droppable, G_N_ELEMENTS (droppable));
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));

  /* Not one of the application's accelerators, which would take the key from text entries. */
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (shortcuts),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                      gtk_named_action_new ("files.paste")));
  gtk_widget_add_controller (GTK_WIDGET (window), shortcuts);
  return self;
}
