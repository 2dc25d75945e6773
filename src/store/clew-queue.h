/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs jobs on GTask workers, one at a time and in the order given. */

#pragma once

#include <gio/gio.h>

#define CLEW_TYPE_QUEUE (clew_queue_get_type ())
G_DECLARE_FINAL_TYPE (ClewQueue, clew_queue, CLEW, QUEUE, GObject)

typedef void (*ClewJobFunc) (gpointer job);

ClewQueue *clew_queue_new (void);

/* @work runs on a worker. @finish then runs on the main loop, and frees @job. */
void clew_queue_push (ClewQueue *self, ClewJobFunc work, ClewJobFunc finish, gpointer job);

gboolean clew_queue_is_idle (ClewQueue *self);
