/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-sound.h"

#include "clew-config.h"

#include <dlfcn.h>
#include <glib/gstdio.h>
#include <gtk/gtk.h>

static const char *const NAMES[CLEW_N_SOUNDS] = {
  [CLEW_SOUND_KEY] = "key",
  [CLEW_SOUND_CHOCOLATE] = "chocolate",
  [CLEW_SOUND_GHOST_ENDING] = "ghost-ending",
  [CLEW_SOUND_CATCH] = "catch",
  [CLEW_SOUND_WIN] = "win",
  [CLEW_SOUND_ORB] = "orb",
  [CLEW_SOUND_GOAL] = "goal",
};

static GtkMediaStream *streams[CLEW_N_SOUNDS];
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

  for (ClewSound sound = 0; sound < CLEW_N_SOUNDS; sound++)
    {
      g_autofree char *path = g_strdup_printf (CLEW_APP_PATH "/sounds/%s.wav", NAMES[sound]);

      streams[sound] = gtk_media_file_new_for_resource (path);

      /* A stream's first play can stall for seconds, so it is spent in silence. */
      gtk_media_stream_set_muted (streams[sound], TRUE);
      gtk_media_stream_play (streams[sound]);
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
clew_sound_play (ClewSound sound)
{
  GtkMediaStream *stream = streams[sound];

  if (stream == NULL || !gtk_media_stream_is_prepared (stream) ||
      gtk_media_stream_get_error (stream) != NULL)
    return;

  gtk_media_stream_set_muted (stream, FALSE);
  if (gtk_media_stream_get_playing (stream))
    gtk_media_stream_seek (stream, 0);
  gtk_media_stream_play (stream);
}

void
clew_sound_play_news (const ClewChaseTally *before, const ClewChaseTally *now)
{
  if (now->keys > before->keys)
    clew_sound_play (CLEW_SOUND_KEY);
  if (now->chocolates > before->chocolates)
    clew_sound_play (CLEW_SOUND_CHOCOLATE);
  if (now->ghosts_ended > before->ghosts_ended)
    clew_sound_play (CLEW_SOUND_GHOST_ENDING);
  if (now->catches > before->catches)
    clew_sound_play (CLEW_SOUND_CATCH);
  if (now->rounds_cleared > before->rounds_cleared)
    clew_sound_play (CLEW_SOUND_WIN);
}

void
clew_sound_release (void)
{
  g_cancellable_cancel (preparation);
  g_clear_object (&preparation);
  for (ClewSound sound = 0; sound < CLEW_N_SOUNDS; sound++)
    g_clear_object (&streams[sound]);
}
