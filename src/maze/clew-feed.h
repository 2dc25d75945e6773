/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs an algorithm on a GTask worker and hands its frames over while it is still running.
 *
 * Each run has a queue of its own, which goes away with it: the frames of a replaced run cannot
 * reach the screen. */

#pragma once

#include "clew-trace.h"

typedef struct _ClewFeed ClewFeed;

/* Runs on the worker. May leave its result in @job. */
typedef void (*ClewFeedFunc) (gpointer job, ClewTrace *trace);

/* Takes @job, which may be read again once the feed is exhausted. */
ClewFeed *clew_feed_start (ClewFeedFunc run, gpointer job, GDestroyNotify free_job);

/* Cancels the worker, without waiting for it. */
void clew_feed_free (ClewFeed *feed);

/* The next event, or NULL if none has arrived. Never blocks. */
const ClewEvent *clew_feed_peek (ClewFeed *feed);

/* Drops the event that clew_feed_peek() returned. */
void clew_feed_consume (ClewFeed *feed);

/* Whether the algorithm has ended and every event has been consumed. */
gboolean clew_feed_is_exhausted (ClewFeed *feed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewFeed, clew_feed_free)
