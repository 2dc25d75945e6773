/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Up to four solvers on one maze, all wound to the same step.
 *
 * The fields are for reading. A lane that has finished waits at its last step for the others. */

#pragma once

#include "clew-homework.h"
#include "clew-recording.h"
#include "clew-survey.h"

#define CLEW_MAX_LANES 4
#define CLEW_LAST_STEP G_MAXUINT

/* A larger maze is shown, but neither raced nor edited. */
#define CLEW_RACE_MAX_CELLS CLEW_RECORDING_MAX_CELLS

typedef struct
{
  const ClewSolver *solver;
  ClewSolverOptions options; /* whether moves may be diagonal is the race's to say */
} ClewEntrant;

typedef struct
{
  ClewEntrant entrant;
  ClewShapeId shape;        /* of the maze, which decides the default heuristic */
  ClewRecording *recording; /* NULL if the solver cannot run */
  char *refusal;            /* translated: why not */
  gboolean is_sure;         /* to find the best route */
  const char *guarantee;    /* translated: says so, or why not */

  /* If a student's search takes the solver's place. It runs only when told to. */
  ClewHomework *homework;
  ClewErrand *marking;        /* it owns the recording; or NULL */
  const ClewAttempt *attempt; /* NULL without a recording */
  gboolean is_running;
} ClewLane;

typedef struct
{
  ClewMaze *maze;
  gboolean diagonal; /* only ever on squares */
  ClewLane lanes[CLEW_MAX_LANES];
  guint n_lanes;
  guint step;               /* the one that the lanes show */
  guint wanted;             /* ahead of it while the workers have not got that far */
  guint length;             /* of the longest lane, so far */
  ClewErrand *surveying;    /* NULL if the maze is too large */
  const ClewSurvey *survey; /* NULL until it is done */
} ClewRace;

/* How a lane has done, as far as the present step tells. */
typedef struct
{
  const ClewSolution *solution; /* NULL until the lane has reached its end */
  double excess;                /* of its route's cost over the best, as a share of the best */
  /* From 1, by fewest cells expanded. 0 before the finish, without a route, alone, or if no lane
   * has a best route. */
  guint place;
} ClewVerdict;

/* It has no lanes yet. */
ClewRace *clew_race_new (ClewMaze *maze);
void clew_race_free (ClewRace *race);

/* These run the searches afresh, and keep the wanted step. */
void clew_race_set_maze (ClewRace *race, ClewMaze *maze);
void clew_race_set_diagonal (ClewRace *race, gboolean diagonal);

/* An @index of n_lanes adds a lane. */
void clew_race_enter (ClewRace *race, guint index, ClewEntrant entrant);
void clew_race_remove (ClewRace *race, guint index);

/* Puts @homework in a lane, to be checked as @entrant. It waits for clew_race_run_homework(), as it
 * does again after every change to the maze. */
void
clew_race_enter_homework (ClewRace *race, guint index, ClewEntrant entrant, ClewHomework *homework);
void clew_race_run_homework (ClewRace *race, guint index);

/* NULL unless the lane shows the step at which its homework went wrong. */
const ClewFault *clew_lane_get_fault (const ClewLane *lane);

/* The lanes follow at the next clew_race_update(). CLEW_LAST_STEP stays at the end even when a new
 * maze or solver moves it. */
void clew_race_seek (ClewRace *race, guint step);

/* Takes in what the workers have sent, and winds the lanes towards the wanted step. Call it at
 * every frame while the race is busy. */
void clew_race_update (ClewRace *race);
gboolean clew_race_is_busy (const ClewRace *race);

/* Updates until the race is no longer busy, but for no longer than this. */
void clew_race_catch_up (ClewRace *race, gint64 microseconds);

gboolean clew_race_is_too_large (const ClewRace *race);

/* Whether every search has ended, whatever the step on show. */
gboolean clew_race_is_recorded (const ClewRace *race);
gboolean clew_race_is_finished (const ClewRace *race);
ClewVerdict clew_race_judge (const ClewRace *race, guint index);

/* Translated: "+33%", or "under 1%" for less than that. */
char *clew_format_excess (double excess);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewRace, clew_race_free)
