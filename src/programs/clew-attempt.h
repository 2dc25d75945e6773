/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One search by a student's program, judged as its lines come. See docs/programs.md. */

#pragma once

#include "clew-checker.h"
#include "clew-program.h"

#define CLEW_ATTEMPT_USUAL_SECONDS 10

/* A line that is no part of the protocol. */
typedef struct
{
  guint step; /* how many visits came before it */
  char *text; /* printable, and cut short if it is long */
} ClewRemark;

/* The fields are for reading. */
typedef struct
{
  ClewMaze *maze;
  const ClewSolver *solver;
  ClewSolverOptions options;
  ClewChecker *checker;
  gboolean has_answer;
  ClewFault *fault; /* the first; NULL at the end if the search was right */
  GArray *remarks;  /* of ClewRemark: the first few thousand */
  guint n_remarks_dropped;
} ClewAttempt;

/* @heuristic may be NULL. Fails as clew_checker_new() does. */
ClewAttempt *clew_attempt_new (ClewMaze *maze,
                               const ClewSolver *solver,
                               const ClewHeuristic *heuristic,
                               GError **error);
void clew_attempt_free (ClewAttempt *attempt);

/* Call one of these, once. They block, on any thread. A fault in the search is no error. */
gboolean clew_attempt_run (ClewAttempt *attempt,
                           const ClewProgram *program,
                           GCancellable *cancellable,
                           GError **error);
gboolean clew_attempt_read_log (ClewAttempt *attempt,
                                GInputStream *log,
                                GCancellable *cancellable,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewAttempt, clew_attempt_free)
