/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-errand.h"

struct _ClewErrand
{
  ClewErrandFunc run;
  gpointer job;
  GDestroyNotify free_job;
  GCancellable *cancellable;
  int done; /* atomic */
};

static void
clear (gpointer data)
{
  ClewErrand *errand = data;

  errand->free_job (errand->job);
  g_object_unref (errand->cancellable);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  ClewErrand *errand = data;

  if (!g_cancellable_is_cancelled (cancellable))
    errand->run (errand->job, cancellable);
  g_atomic_int_set (&errand->done, TRUE);
  g_atomic_rc_box_release_full (errand, clear);
  g_task_return_boolean (task, TRUE);
}

ClewErrand *
clew_errand_start (ClewErrandFunc run, gpointer job, GDestroyNotify free_job)
{
  ClewErrand *errand = g_atomic_rc_box_new0 (ClewErrand);

  *errand = (ClewErrand){ run, job, free_job, g_cancellable_new () };

  g_autoptr (GTask) task = g_task_new (NULL, errand->cancellable, NULL, NULL);

  g_task_set_task_data (task, g_atomic_rc_box_acquire (errand), NULL);
  g_task_run_in_thread (task, run_in_thread);
  return errand;
}

void
clew_errand_free (ClewErrand *errand)
{
  g_cancellable_cancel (errand->cancellable);
  g_atomic_rc_box_release_full (errand, clear);
}

gconstpointer
clew_errand_peek (const ClewErrand *errand)
{
  return g_atomic_int_get (&errand->done) ? errand->job : NULL;
}
