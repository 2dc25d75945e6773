/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-trace.h"

G_STATIC_ASSERT (sizeof (ClewEvent) == 4);
G_STATIC_ASSERT (CLEW_MAZE_MAX_SIDE <= 1 << 13);

void
clew_trace_flush (ClewTrace *trace)
{
  if (trace == NULL || trace->n_events == 0)
    return;

  if (!trace->stopped)
    trace->stopped = !trace->deliver (trace->events, trace->n_events, trace->user_data);
  trace->n_events = 0;
}
