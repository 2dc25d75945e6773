/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by clew-recording.c, which keeps and plays the events, and the files that answer questions
 * about them. */

#pragma once

#include "clew-feed.h"
#include "clew-guide.h"
#include "clew-heap.h"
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
  guint32 depth : 31;
  guint32 end : 1;
} ClewArrival;

typedef struct
{
  guint32 last_arrival; /* 0 for none */
  guint32 first_visit;  /* its event */
  guint32 order : 31;   /* 0 if it is never visited */
  guint32 visited_from : 1;
} ClewCellHistory;

struct _ClewRecording
{
  const ClewSolver *solver;
  ClewSolverOptions options;
  gboolean is_dictated; /* by a checker, in place of the solver */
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

static inline ClewEvent
clew_recording_get_event (const ClewRecording *recording, guint index)
{
  return g_array_index (recording->events, ClewEvent, index);
}

/* Whether its stack is the way back from a walker, and so holds visited cells. */
static inline gboolean
clew_recording_is_walk (const ClewRecording *recording)
{
  return recording->solver->frontier == CLEW_FRONTIER_STACK && !recording->is_dictated;
}

gboolean clew_recording_check_size (const ClewMaze *maze, GError **error);
void clew_recording_play (const ClewRecording *recording, ClewPlayhead *playhead, ClewEvent event);

/* Sets @playhead, whatever it held, to the end of @step. */
void clew_recording_wind (const ClewRecording *recording, ClewPlayhead *playhead, guint step);

/* The cell's place in the frontier. Cells of the same priority tie. */
ClewRank
clew_recording_rank (const ClewRecording *recording, ClewCell cell, const ClewArrival *arrival);
ClewCellFacts clew_recording_describe (const ClewRecording *recording, ClewCell cell, ClewEnd end);

/* In these, @index is that of an event. */

gboolean clew_recording_is_lowering (const ClewRecording *recording, guint index);
gboolean clew_recording_can_tie (const ClewRecording *recording);

/* The rivals of the first visit to a cell, which must begin the present step. */
void clew_recording_list_ties (const ClewRecording *recording, guint index, GArray *cells);

/* Counts those of any step of a walk. @cells may be NULL. */
guint clew_recording_list_turnings (const ClewRecording *recording, guint index, GArray *cells);

/* A recording that is told its steps, and may be used once it has been told the end. A cell is
 * discovered from the last one visited. A visit names a @parent in case that has changed since. */
ClewRecording *clew_recording_new_dictated (ClewMaze *maze,
                                            const ClewSolver *solver,
                                            const ClewSolverOptions *options);
void clew_recording_dictate_discovery (ClewRecording *recording, ClewCell cell);
void clew_recording_dictate_visit (ClewRecording *recording, ClewCell cell, ClewCell parent);
void clew_recording_dictate_end (ClewRecording *recording,
                                 ClewSearchOutcome outcome,
                                 const GArray *route);
