/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A search for a class: a picture with numbers, slides of its steps, or an exercise with its key.
 * These calls block, on any thread. See docs/teaching.md. */

#pragma once

#include "clew-comparison.h"
#include "export/clew-export.h"

#define CLEW_HANDOUT_MAX_PAGES 500
#define CLEW_HANDOUT_MAX_PER_PAGE 12

/* Of a maze with numbers in its cells, or an exercise. */
#define CLEW_HANDOUT_MAX_NUMBERED_SIDE 50

#define CLEW_HANDOUT_LAST_STEP G_MAXUINT

typedef enum
{
  CLEW_HANDOUT_RESULT,   /* the end of the search */
  CLEW_HANDOUT_STEPS,    /* several need a PDF, where each has its sentence, frontier and legend */
  CLEW_HANDOUT_EXERCISE, /* a PDF, for the solvers that clew_checker_knows() */
} ClewHandoutKind;

/* It borrows everything. */
typedef struct
{
  ClewMaze *maze;
  const ClewSolver *solver;
  ClewSolverOptions options;
  ClewHandoutKind kind;
  gboolean numbers;
  guint first_step; /* as the Lab counts them, from 0 */
  guint last_step;  /* one past the end of the search stands for the end */
  guint per_page;   /* 0 means 1 */
  ClewExportFormat format;
  ClewPaper paper;

  /* The lecturer's own, for a PDF of steps or an exercise. Each may be NULL. */
  const char *title;
  const char *question;
  const char *answer;
} ClewHandout;

/* Fails at once, saying why, for whatever can be known without searching. */
gboolean clew_handout_check (const ClewHandout *handout, GError **error);

/* Also fails if there would be too many pages, before it draws any. The optional @progress counts
 * pages, and is called on this thread. */
GBytes *clew_handout_export (const ClewHandout *handout,
                             GCancellable *cancellable,
                             ClewProgressFunc progress,
                             gpointer user_data,
                             GError **error);
