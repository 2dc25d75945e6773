/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-memory.h"

#include <gio/gio.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Every frame takes and frees an image of the maze. Small blocks settle in the holes that those
 * leave, and by itself glibc only ever shrinks the top of its heap. */
static void
trim (GTask *task, gpointer source, gpointer unused, GCancellable *cancellable)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
  g_task_return_boolean (task, TRUE);
}

/* Trimming waits for the heap of every thread, and one of them may be freeing a large race. */
static void
trim_on_a_worker (gpointer unused)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_run_in_thread (task, trim);
}

void
clew_trim_memory (void)
{
  g_idle_add_once (trim_on_a_worker, NULL);
}
