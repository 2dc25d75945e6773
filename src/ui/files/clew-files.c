/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-files.h"

#include "clew-code.h"
#include "compat/clew-dialog.h"
#include "compat/clew-file-chooser.h"
#include "files/clew-export-form.h"
#include "files/clew-printing.h"
#include "files/clew-save-form.h"
#include "files/clew-worksheet-form.h"

#include <glib/gi18n.h>

struct _ClewFiles
{
  GSimpleActionGroup parent_instance;
  GtkWindow *window; /* NULL once it has closed */
  const ClewFileHost *host;
  GCancellable *opening;
};

G_DEFINE_FINAL_TYPE (ClewFiles, clew_files, G_TYPE_SIMPLE_ACTION_GROUP)

static void
interrupt (ClewFiles *self)
{
  if (self->host->interrupt != NULL)
    self->host->interrupt (self->window);
}

static void
on_opened (GObject *unused, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewFiles) self = user_data;
  g_autoptr (GError) error = NULL;
  const char *name;
  g_autoptr (ClewOpened) opened = clew_maze_source_open_finish (result, &name, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (opened == NULL)
    clew_alert_present (GTK_WIDGET (self->window), _ ("Could Not Open the Maze"), error->message);
  else if (opened->setup != NULL)
    self->host->show_setup (self->window, opened->setup);
  else if (opened->file != NULL)
    self->host->show_maze (self->window, opened, name);
  else if (self->host->play_game != NULL)
    self->host->play_game (self->window, g_steal_pointer (&opened->game));
  else
    self->host->show_maze (self->window, &(ClewOpened){ &(ClewMazeFile){ opened->game->maze } },
                           name);
}

static void
open_source (ClewFiles *self, const GValue *source)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  interrupt (self);

  if (self->host->play_code != NULL && G_VALUE_HOLDS_STRING (source) &&
      clew_code_parse (g_value_get_string (source), &(ClewRecipe){ 0 }, NULL))
    {
      self->host->play_code (self->window, g_value_get_string (source));
      return;
    }

  self->opening = g_cancellable_new ();
  clew_maze_source_open_async (source, self->opening, on_opened, g_object_ref (self));
}

void
clew_files_open_file (ClewFiles *self, GFile *file)
{
  g_auto (GValue) source = G_VALUE_INIT;

  g_value_set_object (g_value_init (&source, G_TYPE_FILE), file);
  open_source (self, &source);
}

static void
on_file_chosen (gpointer self, GFile *file)
{
  if (file != NULL)
    clew_files_open_file (self, file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  interrupt (self);
  clew_choose_file (CLEW_FILES (self)->window, _ ("Open a Maze"), NULL, on_file_chosen, self);
}

static void
paste (ClewFiles *self, const GValue *value)
{
  if (self->window != NULL && value != NULL)
    open_source (self, value);
  else if (self->window != NULL)
    self->host->toast (self->window, _ ("Copy a maze, a picture of one or a maze code first"));
}

static void
on_picture_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewFiles) self = user_data;

  paste (self, gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL));
}

static void
on_clipboard_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewFiles) self = user_data;
  GdkClipboard *clipboard = GDK_CLIPBOARD (source);
  const GValue *value = gdk_clipboard_read_value_finish (clipboard, result, NULL);

  if ((value == NULL || clew_maze_source_is_caption (value)) &&
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_TEXTURE))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_TEXTURE, G_PRIORITY_DEFAULT, NULL,
                                    on_picture_read, g_object_ref (self));
  else
    paste (self, value);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (CLEW_FILES (self)->window));

  gdk_clipboard_read_value_async (
    clipboard, clew_maze_source_choose_type (gdk_clipboard_get_formats (clipboard)),
    G_PRIORITY_DEFAULT, NULL, on_clipboard_read, g_object_ref (self));
}

static void
on_placed (ClewFiles *self, ClewWriting *writing)
{
  if (clew_writing_get_maze (writing) != NULL && self->host->let_maze_out != NULL)
    self->host->let_maze_out (self->window, writing);
  else
    clew_writing_start (writing);
}

static void
on_written (ClewFiles *self, ClewWriting *writing)
{
  const ClewWork *work = clew_writing_get_work (writing);
  g_autofree char *name = clew_io_name (work->file);
  g_autofree char *message = g_strdup_printf (_ ("Saved “%s”"), name);

  self->host->toast (self->window, message);
  if (work->kept_maze && self->host->maze_saved != NULL)
    self->host->maze_saved (self->window, clew_writing_get_maze (writing));
}

void
clew_files_write (ClewFiles *self, const ClewOutput *output)
{
  g_autoptr (ClewWriting) writing = clew_writing_new (self->window, output);

  g_signal_connect_object (writing, "placed", G_CALLBACK (on_placed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (writing, "written", G_CALLBACK (on_written), self, G_CONNECT_SWAPPED);
  clew_writing_choose_file (writing);
}

static void
write_for (ClewFiles *self, gpointer form)
{
  g_signal_connect_object (form, "output-chosen", G_CALLBACK (clew_files_write), self,
                           G_CONNECT_SWAPPED);
}

static void
on_save_or_export (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ClewFiles *self = user_data;

  interrupt (self);

  const ClewScene scene = self->host->get_scene (self->window);

  if (scene.maze == NULL)
    return;
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "save"))
    write_for (self, clew_save_form_present (self->window, scene.maze));
  else
    write_for (self, clew_export_form_present (self->window, &scene,
                                               self->host->dup_setup != NULL
                                                 ? self->host->dup_setup (self->window)
                                                 : NULL));
}

static void
on_worksheet (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  interrupt (self);
  write_for (self, clew_worksheet_form_present (CLEW_FILES (self)->window));
}

/* With no maze in sight, there are only new ones to print. */
static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ClewFiles *self = user_data;

  interrupt (self);

  const ClewMaze *shown = self->host->get_scene (self->window).maze;

  if (shown == NULL)
    {
      on_worksheet (action, parameter, self);
      return;
    }

  ClewMaze *maze = clew_maze_copy (shown);
  const ClewOutput output = {
    .job = maze, .free_job = (GDestroyNotify) clew_maze_unref, .maze = maze, .send = clew_print_maze
  };
  g_autoptr (ClewWriting) writing = clew_writing_new (self->window, &output);

  on_placed (self, writing);
}

static gboolean
on_drop (ClewFiles *self, const GValue *value)
{
  open_source (self, value);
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
    { "worksheet", on_worksheet }, { "print", on_print },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

ClewFiles *
clew_files_new (GtkWindow *window, const ClewFileHost *host)
{
  ClewFiles *self = g_object_new (CLEW_TYPE_FILES, NULL);
  GType droppable[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING, GDK_TYPE_TEXTURE };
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
