/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-queue.h"

typedef struct
{
  ClewJobFunc work;
  ClewJobFunc finish;
  gpointer job;
} Entry;

struct _ClewQueue
{
  GObject parent_instance;
  GQueue entries; /* the head is running */
};

G_DEFINE_FINAL_TYPE (ClewQueue, clew_queue, G_TYPE_OBJECT)

static void start_head (ClewQueue *self);

static void
work_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Entry *entry = task_data;

  entry->work (entry->job);
  g_task_return_boolean (task, TRUE);
}

static void
on_work_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ClewQueue *self = CLEW_QUEUE (source);
  g_autofree Entry *entry = g_queue_pop_head (&self->entries);

  if (self->entries.length > 0)
    start_head (self);
  entry->finish (entry->job);
}

static void
start_head (ClewQueue *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_work_done, NULL);

  /* Ahead of redrawing, which never lets up while something moves. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT);
  g_task_set_task_data (task, g_queue_peek_head (&self->entries), NULL);
  g_task_run_in_thread (task, work_in_thread);
}

void
clew_queue_push (ClewQueue *self, ClewJobFunc work, ClewJobFunc finish, gpointer job)
{
  const Entry entry = { work, finish, job };

  g_queue_push_tail (&self->entries, g_memdup2 (&entry, sizeof entry));
  if (self->entries.length == 1)
    start_head (self);
}

gboolean
clew_queue_is_idle (ClewQueue *self)
{
  return self->entries.length == 0;
}

static void
clew_queue_class_init (ClewQueueClass *klass)
{
}

static void
clew_queue_init (ClewQueue *self)
{
}

ClewQueue *
clew_queue_new (void)
{
  return g_object_new (CLEW_TYPE_QUEUE, NULL);
}
