/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Getting a maze from a file, the clipboard or a drop. */

#include "clew-code.h"
#include "clew-maze-file.h"
#include "compat/clew-dialog.h"
#include "compat/clew-file-chooser.h"
#include "files/clew-files-private.h"

#include <glib/gi18n.h>

/* Has one of @file, @picture and @text. */
typedef struct
{
  char *name;
  GFile *file;
  GdkTexture *picture;
  char *text;
} Source;

static void
source_free (gpointer data)
{
  Source *source = data;

  g_clear_object (&source->file);
  g_clear_object (&source->picture);
  g_free (source->text);
  g_free (source->name);
  g_free (source);
}

static gboolean
resembles_code (const char *text)
{
  return g_regex_match_simple ("^\\s*\\w{3,5}(-\\w{1,5}){2,9}\\s*$", text, 0, 0);
}

static ClewMazeFile *
read_source (const Source *source, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) slip = NULL;
  ClewRecipe recipe;

  if (source->file != NULL)
    return clew_maze_file_open (source->file, cancellable, error);
  if (source->text != NULL && clew_code_parse (source->text, &recipe, &slip))
    return g_memdup2 (&(ClewMazeFile){ clew_recipe_build (&recipe, NULL) }, sizeof (ClewMazeFile));
  if (source->text != NULL && resembles_code (source->text))
    {
      g_propagate_error (error, g_steal_pointer (&slip));
      return NULL;
    }

  g_autoptr (GBytes) bytes = source->text != NULL
                               ? g_bytes_new_static (source->text, strlen (source->text))
                               : gdk_texture_save_to_png_bytes (source->picture);
  return clew_maze_file_open_bytes (bytes, source->name, cancellable, error);
}

static void
open_in_thread (GTask *task, gpointer self, gpointer source, GCancellable *cancellable)
{
  GError *error = NULL;
  ClewMazeFile *opened = read_source (source, cancellable, &error);

  if (opened != NULL)
    g_task_return_pointer (task, opened, (GDestroyNotify) clew_maze_file_free);
  else
    g_task_return_error (task, error);
}

static void
on_opened (GObject *object, GAsyncResult *result, gpointer user_data)
{
  const ClewFiles *self = CLEW_FILES (object);
  const Source *source = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (ClewMazeFile) opened = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (opened != NULL)
    self->host->show_maze (self->window, opened->maze, source->name, opened->note);
  else
    clew_alert_present (GTK_WIDGET (self->window), _ ("Could Not Open the Maze"), error->message);
}

static Source *
source_new (const GValue *value)
{
  Source *source = g_new0 (Source, 1);

  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) && g_value_get_boxed (value) != NULL)
    source->file = g_object_ref (((const GSList *) g_value_get_boxed (value))->data);
  else if (G_VALUE_HOLDS (value, G_TYPE_FILE))
    source->file = g_value_dup_object (value);
  else if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE))
    source->picture = g_value_dup_object (value);
  else
    source->text = G_VALUE_HOLDS_STRING (value) ? g_value_dup_string (value) : g_strdup ("");

  g_autofree char *basename = source->file != NULL ? g_file_get_basename (source->file) : NULL;
  source->name =
    basename != NULL ? g_filename_display_name (basename) : g_strdup (_ ("Pasted Maze"));
  return source;
}

void
clew_files_open (ClewFiles *self, const GValue *source)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  clew_files_interrupt (self);

  if (self->host->play_code != NULL && G_VALUE_HOLDS_STRING (source) &&
      clew_code_parse (g_value_get_string (source), &(ClewRecipe){ 0 }, NULL))
    {
      self->host->play_code (self->window, g_value_get_string (source));
      return;
    }

  self->opening = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (self, self->opening, on_opened, NULL);
  g_task_set_task_data (task, source_new (source), source_free);
  g_task_run_in_thread (task, open_in_thread);
}

void
clew_files_open_file (ClewFiles *self, GFile *file)
{
  g_auto (GValue) source = G_VALUE_INIT;

  g_value_set_object (g_value_init (&source, G_TYPE_FILE), file);
  clew_files_open (self, &source);
}

static void
on_file_chosen (gpointer self, GFile *file)
{
  if (file != NULL)
    clew_files_open_file (self, file);
}

void
clew_files_choose (ClewFiles *self)
{
  clew_files_interrupt (self);
  clew_choose_file (self->window, _ ("Open a Maze"), NULL, on_file_chosen, self);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewFiles) self = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (self->window != NULL && value != NULL)
    clew_files_open (self, value);
  else if (self->window != NULL)
    self->host->toast (self->window, _ ("Copy a maze, a picture of one or a maze code first"));
}

void
clew_files_paste (ClewFiles *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->window));
  const GdkContentFormats *offered = gdk_clipboard_get_formats (clipboard);
  GType type = G_TYPE_STRING;

  if (gdk_content_formats_contain_gtype (offered, GDK_TYPE_TEXTURE))
    type = GDK_TYPE_TEXTURE;
  else if (gdk_content_formats_contain_gtype (offered, GDK_TYPE_FILE_LIST))
    type = GDK_TYPE_FILE_LIST;
  gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                  g_object_ref (self));
}
