/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-memory.h"

#include <glib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Every frame takes and frees an image of the maze. Small blocks settle in the holes that those
 * leave, and by itself glibc only ever shrinks the top of its heap. */
static void
trim (gpointer unused)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

void
clew_trim_memory (void)
{
  g_idle_add_once (trim, NULL);
}
