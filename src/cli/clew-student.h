/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What check, grade and mouse share: the program after "--", and the report on a search. */

#pragma once

#include "clew-attempt.h"
#include "clew-options.h"

/* --timeout, --json, --csv, and the command. */
typedef struct
{
  char *timeout;
  GStrv command; /* or NULL */
  ClewLayoutFlags layout;
} ClewProgramFlags;

/* Also takes "--", and all that follows it, out of @args. */
void clew_program_flags_add (ClewProgramFlags *flags, GOptionContext *context, GStrv args);

/* The command is required. @program holds the usual time, and then borrows from @flags. From here
 * on, a signal that ends clew-cli ends the program too. */
gboolean
clew_program_flags_read (const ClewProgramFlags *flags, ClewProgram *program, GError **error);
void clew_program_flags_clear (ClewProgramFlags *flags);

/* --as and --heuristic. */
typedef struct
{
  char *solver;
  char *heuristic;
} ClewRuleFlags;

void clew_rule_flags_add (ClewRuleFlags *flags, GOptionContext *context);
gboolean clew_rule_flags_read (const ClewRuleFlags *flags,
                               const ClewSolver **solver,
                               ClewSolverOptions *options,
                               GError **error);
void clew_rule_flags_clear (ClewRuleFlags *flags);

typedef struct
{
  const char *subject;        /* the command or the log */
  const ClewAttempt *attempt; /* the last */
  guint n_mazes;
  guint n_passed;
  guint n_visits;
  guint n_wasted;
} ClewReport;

void clew_report_add (ClewReport *report, const ClewAttempt *attempt);
void clew_report_print (const ClewReport *report, ClewLayoutFlags layout, GString *out);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ClewProgramFlags, clew_program_flags_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ClewRuleFlags, clew_rule_flags_clear)
