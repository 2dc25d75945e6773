/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-feed.h"

#include <gio/gio.h>

struct _ClewFeed
{
  ClewFeedFunc run;
  gpointer job;
  GDestroyNotify free_job;
  GCancellable *cancellable;
  GAsyncQueue *frames; /* of GArray of ClewEvent; an empty one ends the run */

  /* The reader's own. */
  GArray *frame;
  guint next;
};

static gboolean
queue_frame (const ClewEvent *events, guint n_events, gpointer user_data)
{
  ClewFeed *feed = user_data;
  GArray *frame = g_array_sized_new (FALSE, FALSE, sizeof (ClewEvent), n_events);

  g_async_queue_push (feed->frames, g_array_append_vals (frame, events, n_events));
  return !g_cancellable_is_cancelled (feed->cancellable);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  ClewFeed *feed = task_data;
  ClewTrace trace = { .deliver = queue_frame, .user_data = feed };

  feed->run (feed->job, &trace);
  clew_trace_flush (&trace);
  queue_frame (NULL, 0, feed);
  g_task_return_boolean (task, TRUE);
}

static void
feed_clear (gpointer data)
{
  ClewFeed *feed = data;

  feed->free_job (feed->job);
  g_object_unref (feed->cancellable);
  g_async_queue_unref (feed->frames);
  g_clear_pointer (&feed->frame, g_array_unref);
}

static void
feed_release (gpointer feed)
{
  g_atomic_rc_box_release_full (feed, feed_clear);
}

ClewFeed *
clew_feed_start (ClewFeedFunc run, gpointer job, GDestroyNotify free_job)
{
  ClewFeed *feed = g_atomic_rc_box_new0 (ClewFeed);

  feed->run = run;
  feed->job = job;
  feed->free_job = free_job;
  feed->cancellable = g_cancellable_new ();
  feed->frames = g_async_queue_new_full ((GDestroyNotify) g_array_unref);

  g_autoptr (GTask) task = g_task_new (NULL, feed->cancellable, NULL, NULL);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (feed), feed_release);
  g_task_run_in_thread (task, run_in_thread);
  return feed;
}

void
clew_feed_free (ClewFeed *feed)
{
  g_cancellable_cancel (feed->cancellable);
  feed_release (feed);
}

const ClewEvent *
clew_feed_peek (ClewFeed *feed)
{
  if (feed->frame == NULL)
    feed->frame = g_async_queue_try_pop (feed->frames);
  if (feed->frame == NULL || feed->frame->len == 0)
    return NULL;
  return &g_array_index (feed->frame, ClewEvent, feed->next);
}

void
clew_feed_consume (ClewFeed *feed)
{
  if (++feed->next < feed->frame->len)
    return;

  g_clear_pointer (&feed->frame, g_array_unref);
  feed->next = 0;
}

gboolean
clew_feed_is_exhausted (ClewFeed *feed)
{
  return clew_feed_peek (feed) == NULL && feed->frame != NULL;
}
