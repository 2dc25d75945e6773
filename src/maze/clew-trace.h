/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The optional sink to which generators and solvers report what they do.
 *
 * Events are gathered into frames. Every function accepts a NULL trace and then does nothing, so
 * the code that is animated is also the code that runs at full speed. */

#pragma once

#include "clew-maze.h"

#define CLEW_FRAME_EVENTS 4096

typedef enum
{
  CLEW_EVENT_DISCOVER,  /* the cell joins the frontier */
  CLEW_EVENT_VISIT,     /* the cell is the current one */
  CLEW_EVENT_BACKTRACK, /* the cell is given up, by leaving it in the direction */
  CLEW_EVENT_CARVE,     /* the cell's wall in the direction falls, and the carver goes through */
  CLEW_EVENT_BUILD,     /* the cell's wall in the direction rises */
  CLEW_EVENT_WANDER,    /* the cell is the current one of a walk that has dug nothing yet */
  CLEW_EVENT_TUNNEL,    /* as CLEW_EVENT_CARVE, but under the neighbour */
  CLEW_EVENT_FILL,      /* the cell is the current one, and is filled in as a dead end */
} ClewEventKind;

/* Where a search began. */
typedef enum
{
  CLEW_FROM_START,
  CLEW_FROM_GOAL,
  CLEW_N_ENDS,
} ClewEnd;

typedef struct
{
  guint32 cell : 26;
  guint32 kind : 3;
  guint32 direction : 3; /* a solver backtracks by a ClewMove; its other events hold a ClewEnd */
} ClewEvent;

/* Takes one frame. Returning FALSE stops the algorithm. */
typedef gboolean (*ClewFrameFunc) (const ClewEvent *events, guint n_events, gpointer user_data);

typedef struct
{
  ClewFrameFunc deliver;
  gpointer user_data;
  gboolean stopped;
  guint n_events;
  ClewEvent events[CLEW_FRAME_EVENTS];
} ClewTrace;

/* Delivers the events gathered so far. */
void clew_trace_flush (ClewTrace *trace);

static inline void
clew_trace_add (ClewTrace *trace, ClewEventKind kind, ClewCell cell, guint direction)
{
  if (G_LIKELY (trace == NULL))
    return;

  trace->events[trace->n_events++] = (ClewEvent){ cell, kind, direction };
  if (trace->n_events == CLEW_FRAME_EVENTS)
    clew_trace_flush (trace);
}

static inline gboolean
clew_trace_is_stopped (const ClewTrace *trace)
{
  return trace != NULL && trace->stopped;
}
