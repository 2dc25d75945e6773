/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-sound.h"

#include "clew-config.h"

#include <dlfcn.h>
#include <glib/gstdio.h>
#include <gtk/gtk.h>

#define FOLDER CLEW_APP_PATH "/sounds/"

static GHashTable *streams;       /* by the names of their files */
static GCancellable *preparation; /* from clew_sound_prepare() until clew_sound_release() */

static gboolean
runtime_file_exists (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

/* Asked first, because the audio libraries report a fruitless search on standard error. */
static gboolean
has_audio_output (void)
{
  return g_getenv ("PULSE_SERVER") != NULL || runtime_file_exists ("pulse/native") ||
         g_access ("/dev/snd/controlC0", W_OK) == 0;
}

/* GTK's media back end aborts the program if GStreamer is there without its plug-ins. GStreamer is
 * optional, so it is looked up and not linked. Once started it cannot be unloaded. */
static gboolean
has_plugins (void)
{
  static const char *const elements[] = { "playbin", "giosrc", "wavparse", "autoaudiosink" };
  void *library = dlopen ("libgstreamer-1.0.so.0", RTLD_LAZY);

  if (library == NULL)
    return FALSE;

  gboolean (*init_check) (int *, char ***, GError **) = dlsym (library, "gst_init_check");
  GObject *(*find_factory) (const char *) = dlsym (library, "gst_element_factory_find");

  if (!init_check (NULL, NULL, NULL))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (elements); i++)
    {
      GObject *factory = find_factory (elements[i]);

      if (factory == NULL)
        return FALSE;
      g_object_unref (factory);
    }
  return TRUE;
}

/* On a worker, because GStreamer's first start reads every plug-in. */
static void
probe (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, has_audio_output () && has_plugins ());
}

static void
on_probed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_auto (GStrv) files =
    g_resources_enumerate_children (FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  streams = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  for (guint i = 0; files[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (FOLDER, files[i], NULL);
      GtkMediaStream *stream = gtk_media_file_new_for_resource (path);

      g_hash_table_insert (streams, g_strdup (files[i]), stream);

      /* A stream's first play can stall for seconds, so it is spent in silence. */
      gtk_media_stream_set_muted (stream, TRUE);
      gtk_media_stream_play (stream);
    }
}

void
clew_sound_prepare (void)
{
  if (preparation != NULL)
    return;

  preparation = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, preparation, on_probed, NULL);

  g_task_run_in_thread (task, probe);
}

void
clew_sound_play (const char *name)
{
  g_autofree char *file = g_strconcat (name, ".wav", NULL);
  GtkMediaStream *stream = streams != NULL ? g_hash_table_lookup (streams, file) : NULL;

  if (stream == NULL || !gtk_media_stream_is_prepared (stream) ||
      gtk_media_stream_get_error (stream) != NULL)
    return;

  gtk_media_stream_set_muted (stream, FALSE);
  if (gtk_media_stream_get_playing (stream))
    gtk_media_stream_seek (stream, 0);
  gtk_media_stream_play (stream);
}

void
clew_sound_release (void)
{
  g_cancellable_cancel (preparation);
  g_clear_object (&preparation);
  g_clear_pointer (&streams, g_hash_table_unref);
}
