/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-disk.h"

#include "clew-unread.h"

#include <glib/gi18n.h>

#define RETRY_SECONDS 3
#define MAX_PROBLEMS_TOLD 3

struct _ClewDisk
{
  GObject parent_instance;
  ClewQueue *queue;
  GHashTable *failed; /* path to Change */
  guint retry_source;
  guint n_loads;
  GPtrArray *untold; /* the problems of a run of loads, told together once the last is done */
};

G_DEFINE_FINAL_TYPE (ClewDisk, clew_disk, G_TYPE_OBJECT)

static guint problem_signal;
static guint readable_signal;

typedef struct
{
  ClewDisk *disk;
  char *path;
  ClewReadFunc read;
  ClewLoadedFunc loaded;
  GObject *owner;
  gpointer value;
  GPtrArray *problems;
  gboolean has_unread;
} Load;

typedef struct
{
  char *path;
  const ClewFileFormat *format; /* NULL to delete */
  gpointer value;
  ClewWrittenFunc written; /* may be NULL */
  gboolean only_if_new;
  GError *error;
} Change;

/* Every change that is due. While it runs, only its worker touches the disk's failed changes. */
typedef struct
{
  ClewDisk *disk;
  Change *change; /* may be NULL */
  GTask *flush;   /* may be NULL */
  char *problem;
  gboolean is_news;
  gboolean has_unread;
  gboolean more_is_readable;
} Round;

static void push_round (ClewDisk *self, Change *change, GTask *flush);

static gboolean
on_retry_due (gpointer disk)
{
  ClewDisk *self = disk;

  self->retry_source = 0;
  push_round (self, NULL, NULL);
  return G_SOURCE_REMOVE;
}

static void
retry_later (ClewDisk *self)
{
  if (self->retry_source == 0)
    self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, on_retry_due, self);
}

/* However many there are, the player gets a few lines. */
static void
tell_problems (ClewDisk *self)
{
  g_autoptr (GPtrArray) problems = self->untold;

  self->untold = g_ptr_array_new_with_free_func (g_free);
  if (problems->len <= MAX_PROBLEMS_TOLD)
    {
      for (guint i = 0; i < problems->len; i++)
        g_signal_emit (self, problem_signal, 0, problems->pdata[i]);
      return;
    }

  const guint n_more = problems->len - 1;
  g_autofree char *rest = g_strdup_printf (
    ngettext ("There is %u more problem with files. Every file has been kept.",
              "There are %u more problems with files. Every file has been kept.", n_more),
    n_more);
  g_autofree char *summary = g_strjoin ("\n", problems->pdata[0], rest, NULL);

  g_signal_emit (self, problem_signal, 0, summary);
}

static void
load_work (gpointer job)
{
  Load *load = job;

  if (load->read != NULL)
    load->value = load->read (load->path, load->problems);
  load->has_unread = !clew_unread_is_empty ();
}

static void
load_finish (gpointer job)
{
  g_autofree Load *load = job;

  if (load->loaded != NULL)
    load->loaded (load->owner, load->value);
  for (guint i = 0; i < load->problems->len; i++)
    g_ptr_array_add (load->disk->untold, g_strdup (load->problems->pdata[i]));
  if (--load->disk->n_loads == 0)
    tell_problems (load->disk);
  if (load->has_unread)
    retry_later (load->disk);

  g_ptr_array_unref (load->problems);
  g_clear_object (&load->owner);
  g_object_unref (load->disk);
  g_free (load->path);
}

static void
push_load (ClewDisk *self, const Load *load)
{
  self->n_loads++;
  clew_queue_push (self->queue, load_work, load_finish, g_memdup2 (load, sizeof *load));
}

void
clew_disk_read (ClewDisk *self,
                const char *path,
                ClewReadFunc read,
                ClewLoadedFunc loaded,
                gpointer owner)
{
  const Load load = { g_object_ref (self),
                      g_strdup (path),
                      read,
                      loaded,
                      g_object_ref (owner),
                      NULL,
                      g_ptr_array_new_with_free_func (g_free) };

  push_load (self, &load);
}

void
clew_disk_report (ClewDisk *self, GPtrArray *problems)
{
  const Load load = { .disk = g_object_ref (self), .problems = g_ptr_array_ref (problems) };

  push_load (self, &load);
}

ClewQueue *
clew_disk_get_queue (ClewDisk *self)
{
  return self->queue;
}

static void
change_free (gpointer data)
{
  Change *change = data;

  if (change->format != NULL)
    change->format->free (change->value);
  g_clear_error (&change->error);
  g_free (change->path);
  g_free (change);
}

static gboolean
try_change (gpointer path, gpointer value, gpointer user_data)
{
  Change *change = value;

  g_clear_error (&change->error);
  if (change->format == NULL)
    return clew_file_delete (change->path, &change->error);
  if (change->only_if_new && g_file_test (change->path, G_FILE_TEST_EXISTS))
    return TRUE;
  if (!clew_file_store (change->path, change->format, change->value, &change->error))
    return FALSE;
  if (change->written != NULL)
    change->written (change->value, change->path);
  return TRUE;
}

static gboolean
lies_in_folder (gpointer path, gpointer value, gpointer folder)
{
  return g_str_has_prefix (path, folder) &&
         ((const char *) path)[strlen (folder)] == G_DIR_SEPARATOR;
}

static void
round_work (gpointer job)
{
  Round *round = job;
  GHashTable *failed = round->disk->failed;
  GHashTableIter iter;
  gpointer value;

  /* The player hears of trouble when it starts, not at every autosave. */
  round->is_news = g_hash_table_size (failed) == 0;
  if (round->change != NULL)
    {
      g_hash_table_foreach_remove (failed, lies_in_folder, round->change->path);
      g_hash_table_replace (failed, round->change->path, round->change);
    }
  else
    {
      round->more_is_readable = clew_unread_recheck ();
    }
  round->has_unread = !clew_unread_is_empty ();
  g_hash_table_foreach_remove (failed, try_change, NULL);

  g_hash_table_iter_init (&iter, failed);
  if (g_hash_table_iter_next (&iter, NULL, &value))
    {
      const Change *change = value;
      g_autofree char *name = g_filename_display_name (change->path);

      round->problem = g_strdup_printf (
        _ (
          /* Translators: a file, and the system's own error message. */
          "Could not update “%s”: %s. Nothing is lost while Clew stays open, and it will keep trying."),
        name, change->error->message);
    }
}

static void
round_finish (gpointer job)
{
  g_autofree Round *round = job;

  if (round->problem != NULL || round->has_unread)
    retry_later (round->disk);
  if (round->more_is_readable)
    g_signal_emit (round->disk, readable_signal, 0);

  if (round->flush == NULL && round->problem != NULL && round->is_news)
    g_signal_emit (round->disk, problem_signal, 0, round->problem);
  else if (round->flush != NULL && round->problem != NULL)
    g_task_return_new_error (round->flush, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", round->problem);
  else if (round->flush != NULL)
    g_task_return_boolean (round->flush, TRUE);

  g_clear_object (&round->flush);
  g_object_unref (round->disk);
  g_free (round->problem);
}

static void
push_round (ClewDisk *self, Change *change, GTask *flush)
{
  const Round round = { g_object_ref (self), change, flush };

  clew_queue_push (self->queue, round_work, round_finish, g_memdup2 (&round, sizeof round));
}

void
clew_disk_write_then (ClewDisk *self,
                      const char *path,
                      const ClewFileFormat *format,
                      gpointer value,
                      ClewWrittenFunc written)
{
  const Change change = { g_strdup (path), format, value, written };

  push_round (self, g_memdup2 (&change, sizeof change), NULL);
}

void
clew_disk_write (ClewDisk *self, const char *path, const ClewFileFormat *format, gpointer value)
{
  clew_disk_write_then (self, path, format, value, NULL);
}

void
clew_disk_write_new (ClewDisk *self, const char *path, const ClewFileFormat *format, gpointer value)
{
  const Change change = { g_strdup (path), format, value, .only_if_new = TRUE };

  push_round (self, g_memdup2 (&change, sizeof change), NULL);
}

void
clew_disk_delete (ClewDisk *self, const char *path)
{
  clew_disk_write (self, path, NULL, NULL);
}

void
clew_disk_flush_async (ClewDisk *self, GAsyncReadyCallback callback, gpointer user_data)
{
  push_round (self, NULL, g_task_new (self, NULL, callback, user_data));
}

gboolean
clew_disk_flush_finish (ClewDisk *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
clew_disk_drain (ClewDisk *self)
{
  push_round (self, NULL, NULL);
  while (!clew_queue_is_idle (self->queue))
    g_main_context_iteration (NULL, TRUE);
}

static void
clew_disk_finalize (GObject *object)
{
  ClewDisk *self = CLEW_DISK (object);

  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_object_unref (self->queue);
  g_hash_table_unref (self->failed);
  g_ptr_array_unref (self->untold);
  G_OBJECT_CLASS (clew_disk_parent_class)->finalize (object);
}

static void
clew_disk_class_init (ClewDiskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_disk_finalize;
  problem_signal = g_signal_new ("problem", CLEW_TYPE_DISK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  readable_signal = g_signal_new ("readable", CLEW_TYPE_DISK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
clew_disk_init (ClewDisk *self)
{
  self->queue = clew_queue_new ();
  self->untold = g_ptr_array_new_with_free_func (g_free);
  self->failed = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, change_free);
}

ClewDisk *
clew_disk_new (void)
{
  return g_object_new (CLEW_TYPE_DISK, NULL);
}
