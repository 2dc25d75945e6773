/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by clew-recording.c, which keeps and plays the events, and clew-recording-facts.c, which
 * answers questions about the present step. */

#pragma once

#include "clew-feed.h"
#include "clew-guide.h"
#include "clew-recording.h"

/* How far the events have been played. */
typedef struct
{
  guint n_events;
  guint step;
  guint frontier;
  ClewDeed deed;
} ClewPosition;

typedef struct
{
  ClewMarks *marks;
  ClewPosition position;
} ClewPlayhead;

/* One way by which the solver reached a cell. */
typedef struct
{
  ClewCost g; /* CLEW_NO_COST for a dead end that waits to be filled */
  ClewCell parent;
  guint32 event;
  guint32 earlier; /* the cell's arrival before this one; 0 for none */
  ClewEnd end;
} ClewArrival;

typedef struct
{
  guint32 last_arrival; /* 0 for none */
  guint32 order : 31;   /* 0 if it is never visited */
  guint32 visited_from : 1;
} ClewCellHistory;

struct _ClewRecording
{
  const ClewSolver *solver;
  ClewGuide guides[CLEW_N_ENDS];
  ClewFeed *feed;               /* NULL once complete */
  ClewSolution **feed_solution; /* where the worker leaves it */
  ClewSolution *solution;

  GArray *events;      /* of ClewEvent */
  GArray *checkpoints; /* of ClewPlayhead */
  GArray *arrivals;    /* of ClewArrival, from index 1 */
  ClewCellHistory *histories;

  ClewPlayhead newest; /* after the last event received */
  ClewPlayhead shown;
  gboolean shows_outcome;
};

/* The last arrival at @cell from @end among the first @n_events events, or NULL. CLEW_N_ENDS stands
 * for either end. */
const ClewArrival *clew_recording_find_arrival (const ClewRecording *recording,
                                                ClewCell cell,
                                                ClewEnd end,
                                                guint n_events);
