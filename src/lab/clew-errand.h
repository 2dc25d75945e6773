/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A piece of work on a GTask worker, whose result is collected by asking at every frame. */

#pragma once

#include <gio/gio.h>

typedef struct _ClewErrand ClewErrand;

/* Runs on the worker, and leaves its result in @job. */
typedef void (*ClewErrandFunc) (gpointer job, GCancellable *cancellable);

/* Takes @job. */
ClewErrand *clew_errand_start (ClewErrandFunc run, gpointer job, GDestroyNotify free_job);

/* Cancels the worker, without waiting for it. */
void clew_errand_free (ClewErrand *errand);

/* The job once it is done, and until then NULL. Never blocks. */
gconstpointer clew_errand_peek (const ClewErrand *errand);
