/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a student did in Your Turn, in words and as the profile keeps it. */

#pragma once

#include "clew-fault.h"
#include "clew-solver.h"

#define CLEW_MAX_TURN_RESULTS 100

/* Profiles hold these numbers. */
typedef enum
{
  CLEW_TURN_ALL_SHOWN,
  CLEW_TURN_NO_SUM, /* g and h, without f */
  CLEW_TURN_TYPED,
  CLEW_N_TURN_LEVELS,
} ClewTurnLevel;

typedef struct
{
  const ClewSolver *solver;
  ClewTurnLevel level;
  guint n_steps;
  guint n_shown; /* uses of Show Me */
  guint mistakes[CLEW_N_FAULT_KINDS];
} ClewTurnResult;

guint clew_turn_result_count_mistakes (const ClewTurnResult *result);

/* Translated: the mistakes by kind. */
char *clew_turn_result_tell (const ClewTurnResult *result);

/* @log is the value of the profile's "turn-results". Returns a floating one that ends with @result,
 * and has lost the oldest beyond the limit. */
GVariant *clew_turn_log_append (GVariant *log, const ClewTurnResult *result, gint64 time);

/* Translated: the mistakes of the last few turns with this solver and level. NULL if there are
 * none. */
char *clew_turn_log_tell (GVariant *log, const ClewSolver *solver, ClewTurnLevel level);
