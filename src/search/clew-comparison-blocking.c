/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A comparison for a caller with no main loop. */

#include "clew-comparison.h"

typedef struct
{
  ClewProgressFunc progress;
  gpointer user_data;
  GAsyncResult *result;
} Waiter;

static void
pass_on_progress (guint n_done, guint n_mazes, gpointer user_data)
{
  const Waiter *waiter = user_data;

  if (waiter->progress != NULL)
    waiter->progress (n_done, n_mazes, waiter->user_data);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Waiter *waiter = user_data;

  waiter->result = g_object_ref (result);
}

gboolean
clew_comparison_run (ClewComparison *comparison,
                     GCancellable *cancellable,
                     ClewProgressFunc progress,
                     gpointer user_data,
                     GError **error)
{
  g_return_val_if_fail (clew_comparison_get_n_solvers (comparison) > 0, FALSE);

  g_autoptr (GMainContext) context = g_main_context_new ();
  Waiter waiter = { progress, user_data };

  g_main_context_push_thread_default (context);
  clew_comparison_run_async (comparison, cancellable, pass_on_progress, keep_result, &waiter);
  while (waiter.result == NULL)
    g_main_context_iteration (context, TRUE);
  g_main_context_pop_thread_default (context);

  g_autoptr (GAsyncResult) result = waiter.result;

  return clew_comparison_run_finish (result, error);
}
