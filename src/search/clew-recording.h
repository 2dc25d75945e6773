/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A search that can be wound to any step, and asked what the solver knew there.
 *
 * The solver runs on a worker. Everything here is called from one thread, and only
 * waiting blocks.
 *
 * At step 0 nothing has been visited. Each step after it is one move of the current cell, with the
 * discoveries made there. One more step, the last, shows the outcome and the route. */

#pragma once

#include "clew-marks.h"

/* A recording takes about 60 bytes a cell. */
#define CLEW_RECORDING_MAX_CELLS (2048 * 2048)

typedef struct _ClewRecording ClewRecording;

/* The numbers of the present step. */
typedef struct
{
  guint step;
  guint expanded;
  guint frontier; /* cells in the stack, queue or heap */
  double cost;    /* the g of the current cell; at the last step, the cost of the route */
  guint line;     /* an index into the solver's pseudocode */
  gboolean is_last;
} ClewMoment;

/* What is known of a cell at the present step. A number that the solver lacks is NAN. */
typedef struct
{
  ClewCell cell;
  ClewCell parent; /* or CLEW_NO_CELL */
  ClewEnd end;     /* where the search that reached it began */
  guint order;     /* 1 for the first cell visited; 0 if it has not been */
  guint depth;     /* how many parents lie behind it */
  double g;        /* the cost of the way to it, through its parents */
  double h;        /* weight included */
  double f;        /* what the heap is sorted by */
} ClewCellFacts;

/* Searches from the maze's start to its goals. @options may be NULL. Fails as
 * clew_solver_check() does, or if the maze is too large. */
ClewRecording *clew_recording_new (ClewMaze *maze,
                                   const ClewSolver *solver,
                                   const ClewSolverOptions *options,
                                   GError **error);

/* Cancels the worker, without waiting for it. */
void clew_recording_free (ClewRecording *recording);

/* Takes in a few milliseconds' worth of what the worker has sent. Call it at every frame until it
 * returns TRUE, which means that the recording is complete. The present step stays. */
gboolean clew_recording_receive (ClewRecording *recording);

/* Blocks until the recording is complete. */
void clew_recording_wait (ClewRecording *recording);

/* The same, or until @step can be sought. Fails only by being cancelled. */
gboolean clew_recording_wait_for (ClewRecording *recording,
                                  guint step,
                                  GCancellable *cancellable,
                                  GError **error);

/* The furthest step that can be sought. It grows until the recording is complete. */
guint clew_recording_get_length (const ClewRecording *recording);

/* NULL until the recording is complete, whatever the present step. */
const ClewSolution *clew_recording_get_solution (const ClewRecording *recording);

/* A @step past the length stands for the length. */
void clew_recording_seek (ClewRecording *recording, guint step);

/* The picture of the present step. The pointer stays the same as long as the recording lives. */
const ClewMarks *clew_recording_get_marks (const ClewRecording *recording);

ClewMoment clew_recording_get_moment (const ClewRecording *recording);
ClewCellFacts clew_recording_inspect (const ClewRecording *recording, ClewCell cell);

/* Fills @entries with the first cells of the stack, queue or heap, in the order in which they would
 * leave, and returns how many. Only a solver that works from both ends has any CLEW_FROM_GOAL. */
guint clew_recording_list_frontier (const ClewRecording *recording,
                                    ClewEnd end,
                                    ClewCellFacts *entries,
                                    guint max_entries);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewRecording, clew_recording_free)
