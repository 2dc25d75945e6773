/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-maze-source.h"

#include "clew-code.h"
#include "clew-io.h"
#include "clew-session.h"
#include "clew-setup-file.h"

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

static GBytes *
read_contents (const Source *source, const char *name, GCancellable *cancellable, GError **error)
{
  if (source->text != NULL)
    return g_bytes_new (source->text, strlen (source->text));
  if (source->picture != NULL)
    return gdk_texture_save_to_png_bytes (source->picture);

  GBytes *bytes = clew_io_read (source->file, cancellable, error);

  if (bytes == NULL)
    clew_io_blame_reading (error, name);
  return bytes;
}

static ClewOpened
read_source (const Source *source, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) slip = NULL;
  ClewRecipe recipe;

  if (source->text != NULL && clew_code_parse (source->text, &recipe, &slip))
    return (ClewOpened){ g_memdup2 (&(ClewMazeFile){ clew_recipe_build (&recipe, NULL) },
                                    sizeof (ClewMazeFile)) };
  if (source->text != NULL && resembles_code (source->text))
    {
      g_propagate_error (error, g_steal_pointer (&slip));
      return (ClewOpened){ NULL };
    }

  g_autofree char *name =
    source->file != NULL ? clew_io_name (source->file) : g_strdup (source->name);
  g_autoptr (GBytes) bytes = read_contents (source, name, cancellable, error);
  ClewOpened opened = { NULL };

  if (bytes != NULL && clew_lab_setup_recognize (bytes))
    return (ClewOpened){ .setup = clew_setup_file_open_bytes (bytes, name, error) };
  if (bytes != NULL)
    opened.game = clew_read_level_file (bytes, name, cancellable, error);
  if (opened.game == NULL && *error == NULL)
    opened.file = clew_maze_file_open_with_hints (bytes, name, &(ClewHints){ .may_guess = TRUE },
                                                  cancellable, error);
  if (opened.file != NULL && opened.file->other_wall != NULL)
    opened.bytes = g_steal_pointer (&bytes);
  return opened;
}

void
clew_opened_free (ClewOpened *opened)
{
  g_clear_pointer (&opened->file, clew_maze_file_free);
  g_clear_pointer (&opened->game, clew_game_free);
  g_clear_pointer (&opened->setup, clew_lab_setup_free);
  g_clear_pointer (&opened->bytes, g_bytes_unref);
  g_free (opened);
}

static void
open_in_thread (GTask *task, gpointer unused, gpointer source, GCancellable *cancellable)
{
  GError *error = NULL;
  const ClewOpened opened = read_source (source, cancellable, &error);

  if (error == NULL)
    g_task_return_pointer (task, g_memdup2 (&opened, sizeof opened),
                           (GDestroyNotify) clew_opened_free);
  else
    g_task_return_error (task, error);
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
clew_maze_source_open_async (const GValue *source,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, source_new (source), source_free);
  g_task_run_in_thread (task, open_in_thread);
}

ClewOpened *
clew_maze_source_open_finish (GAsyncResult *result, const char **name, GError **error)
{
  *name = ((const Source *) g_task_get_task_data (G_TASK (result)))->name;
  return g_task_propagate_pointer (G_TASK (result), error);
}

typedef struct
{
  GBytes *bytes;
  char *name;
  char *walls[2];
} Swap;

static void
swap_free (gpointer data)
{
  Swap *swap = data;

  g_bytes_unref (swap->bytes);
  g_free (swap->name);
  g_free (swap->walls[0]);
  g_free (swap);
}

static void
swap_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Swap *swap = data;
  const ClewHints hints = { swap->walls, .may_guess = TRUE };
  GError *error = NULL;
  ClewMazeFile *swapped =
    clew_maze_file_open_with_hints (swap->bytes, swap->name, &hints, cancellable, &error);

  if (swapped != NULL)
    g_task_return_pointer (task, swapped, (GDestroyNotify) clew_maze_file_free);
  else
    g_task_return_error (task, error);
}

void
clew_opened_swap_async (const ClewOpened *opened,
                        const char *name,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  const Swap swap = { g_bytes_ref (opened->bytes),
                      g_strdup (name),
                      { g_strdup (opened->file->other_wall) } };

  g_task_set_task_data (task, g_memdup2 (&swap, sizeof swap), swap_free);
  g_task_run_in_thread (task, swap_in_thread);
}

ClewMazeFile *
clew_opened_swap_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

GType
clew_maze_source_choose_type (const GdkContentFormats *offered)
{
  if (gdk_content_formats_contain_gtype (offered, GDK_TYPE_FILE_LIST))
    return GDK_TYPE_FILE_LIST;
  if (gdk_content_formats_contain_gtype (offered, G_TYPE_STRING))
    return G_TYPE_STRING;
  return GDK_TYPE_TEXTURE;
}

gboolean
clew_maze_source_is_caption (const GValue *source)
{
  if (G_VALUE_HOLDS (source, GDK_TYPE_FILE_LIST))
    {
      const GSList *files = g_value_get_boxed (source);

      return files == NULL || !g_file_is_native (files->data);
    }
  if (!G_VALUE_HOLDS_STRING (source))
    return FALSE;

  g_autofree char *text = g_strstrip (g_value_dup_string (source));

  return strpbrk (text, "\r\n") == NULL && text[0] != '{' && !g_str_has_prefix (text, "[[") &&
         !resembles_code (text) && !clew_code_parse (text, &(ClewRecipe){ 0 }, NULL);
}
