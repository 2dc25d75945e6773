/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What stands in the Lab, as plain data and as JSON. See docs/formats.md.
 *
 * Solvers and heuristics go by their ids, which only the Lab looks up. */

#pragma once

#include "clew-json.h"
#include "clew-maze.h"

#define CLEW_LAB_SETUP_FORMAT "clew-lab"
#define CLEW_LAB_SETUP_VERSION 2
#define CLEW_LAB_SETUP_MAX_PANES 4

#define CLEW_QUESTION_MAX_CHOICES 6
#define CLEW_QUESTION_MAX_CHARACTERS 2000

/* Its strings are interned. */
typedef struct
{
  const char *solver;
  const char *heuristic; /* NULL for the default */
  double weight;         /* 0 for the default */
} ClewPaneSetup;

/* Where play pauses by itself. */
typedef enum
{
  CLEW_STOP_DISCOVERY,
  CLEW_STOP_VISIT,
  CLEW_STOP_TIE,
  CLEW_STOP_LOWERING,
  CLEW_STOP_DIFFERENCE,
  CLEW_N_STOPS,
} ClewStop;

typedef struct
{
  gboolean is_set;
  ClewCell cell; /* only for a stop at a cell */
} ClewBreakpoint;

extern const char *const clew_stop_ids[CLEW_N_STOPS];

static inline gboolean
clew_stop_is_at_cell (ClewStop stop)
{
  return stop == CLEW_STOP_DISCOVERY || stop == CLEW_STOP_VISIT;
}

/* Its texts are plain, and any may be NULL. */
typedef struct
{
  char *title;
  char *text;
  char *answer;
  char *choices[CLEW_QUESTION_MAX_CHOICES]; /* the predictions on offer, up to the first NULL */
  guint right_choice;                       /* from 1; 0 if none is called right */
  guint answer_step;                        /* 0 for the finish */
  gboolean your_turn;                       /* follows the answer */
} ClewLabQuestion;

/* Copies the texts. @question must be zeroed or hold another question. */
void clew_lab_question_assign (ClewLabQuestion *question, const ClewLabQuestion *model);
void clew_lab_question_clear (ClewLabQuestion *question);
gboolean clew_lab_question_equal (const ClewLabQuestion *a, const ClewLabQuestion *b);
gboolean clew_lab_question_is_empty (const ClewLabQuestion *question);

typedef struct
{
  ClewMaze *maze;
  char *name; /* of the maze; or NULL */
  gboolean diagonal;
  ClewPaneSetup panes[CLEW_LAB_SETUP_MAX_PANES];
  guint n_panes;

  guint focus; /* the outlined pane */
  guint step;
  ClewCell selection; /* or CLEW_NO_CELL */
  gboolean show_numbers;
  gboolean show_heat;
  gboolean show_panel;
  ClewBreakpoint breakpoints[CLEW_N_STOPS];
  ClewLabQuestion question;
} ClewLabSetup;

/* Has no panes yet. It and its copies hold a reference to @maze. */
ClewLabSetup *clew_lab_setup_new (ClewMaze *maze, const char *name);
ClewLabSetup *clew_lab_setup_copy (const ClewLabSetup *setup);
void clew_lab_setup_free (ClewLabSetup *setup);

/* Whether they differ in no more than the step and the selection, which change all the time. */
gboolean clew_lab_setup_equal (const ClewLabSetup *a, const ClewLabSetup *b);

void clew_lab_setup_write_json (const ClewLabSetup *setup, JsonObject *document);
GBytes *clew_lab_setup_print (const ClewLabSetup *setup);

/* NULL on a fault. */
ClewLabSetup *clew_lab_setup_read_json (ClewFields fields);

/* Reads a whole file. */
ClewLabSetup *clew_lab_setup_parse (GBytes *bytes, GError **error);

/* Whether @bytes mean to be a set-up, though they may be a faulty one. */
gboolean clew_lab_setup_recognize (GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewLabSetup, clew_lab_setup_free)
