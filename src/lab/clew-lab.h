/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that the Lab's Race page shows: the maze, the race on it, and the clock that plays them.
 *
 * The fields are for reading, but for those marked as settings. After any call, and at every frame
 * while the Lab is busy, call clew_lab_advance() and then draw what is there. */

#pragma once

#include "clew-brush.h"
#include "clew-history.h"
#include "clew-lab-setup.h"
#include "clew-lesson.h"
#include "clew-playback.h"

#define CLEW_LAB_N_SPEEDS 14

/* In steps a second. The last is INFINITY. */
extern const double clew_lab_speeds[CLEW_LAB_N_SPEEDS];

typedef struct
{
  ClewHistory *history;
  ClewRace *race;

  ClewRecipe recipe;     /* of the last maze that was asked for */
  ClewErrand *making;    /* or NULL */
  ClewPlayback *carving; /* shown in place of the race; or NULL */

  const ClewLesson *lesson; /* NULL once anything in its set-up has been changed */
  ClewLabQuestion question; /* the lesson's, or the lecturer's own; it may be empty */
  gboolean question_is_unsaved;
  guint prediction; /* one of the question's choices, from 1; or 0 */
  char *answer;     /* NULL until the race has come to it */

  ClewBreakpoint breakpoints[CLEW_N_STOPS];
  ClewStop hit; /* that paused the play at this step; or CLEW_N_STOPS */

  gboolean playing;
  double steps_due;

  ClewCell selection; /* or CLEW_NO_CELL */
  ClewBrush brush;
  gboolean in_stroke;
  gboolean stroke_is_in_history;

  /* Settings. */
  guint speed; /* an index into clew_lab_speeds */
  guint focus; /* the lane that is inspected */
  ClewTool tool;
  gboolean show_numbers;
  gboolean show_heat;
  gboolean show_panel;
} ClewLab;

/* DFS, BFS and A* stand ready on a small maze with loops. */
ClewLab *clew_lab_new (guint32 seed);
void clew_lab_free (ClewLab *lab);

/* Each of these can be undone, and drops whatever was being played or made. */
void clew_lab_set_maze (ClewLab *lab, ClewMaze *maze, const char *name);
void clew_lab_generate (ClewLab *lab, const ClewRecipe *recipe, gboolean watch);
void clew_lab_start_lesson (ClewLab *lab, const ClewLesson *lesson);
/* Leaves out what it does not know, and keeps its own panes if that leaves none. */
void clew_lab_set_up (ClewLab *lab, const ClewLabSetup *setup);

ClewLabSetup *clew_lab_dup_setup (const ClewLab *lab);

/* Drops the question too, unless it is the lecturer's own. */
void clew_lab_leave_lesson (ClewLab *lab);

/* Makes @question the lecturer's own, which stays through edits and goes with the maze. */
void clew_lab_set_question (ClewLab *lab, const ClewLabQuestion *question);

/* While a question's choices wait, the race neither plays nor seeks. Choosing one plays it. */
gboolean clew_lab_awaits_prediction (const ClewLab *lab);
void clew_lab_predict (ClewLab *lab, guint choice);

/* Whether the maze or the question has edits that no file holds. */
gboolean clew_lab_is_unsaved (const ClewLab *lab);
/* A file now holds @setup, which later edits may have left behind. */
void clew_lab_mark_saved (ClewLab *lab, const ClewLabSetup *setup);

/* Breakpoints watch the inspected lane. One at a cell is set on the selected cell, or moves there.
 */
gboolean clew_lab_can_toggle_breakpoint (const ClewLab *lab, ClewStop stop);
void clew_lab_toggle_breakpoint (ClewLab *lab, ClewStop stop);

void clew_lab_enter (ClewLab *lab, guint index, ClewEntrant entrant);
/* The first only enters @homework. The second runs that of the lanes in @lanes, a set of bits, and
 * goes to the end of the race. */
void
clew_lab_enter_homework (ClewLab *lab, guint index, ClewEntrant entrant, ClewHomework *homework);
void clew_lab_run_homework (ClewLab *lab, guint lanes);
/* With the first solver of the table that is not yet racing. */
void clew_lab_add_lane (ClewLab *lab);
void clew_lab_remove_lane (ClewLab *lab, guint index);
void clew_lab_set_diagonal (ClewLab *lab, gboolean diagonal);

/* Playing a race that has finished starts it again. */
void clew_lab_set_playing (ClewLab *lab, gboolean playing);
/* The slowest speed that is at least this. */
void clew_lab_set_speed (ClewLab *lab, double steps_a_second);
/* These pause. A carving only goes forward, and CLEW_LAST_STEP ends it. */
void clew_lab_seek (ClewLab *lab, guint step);
void clew_lab_step (ClewLab *lab, int steps);

void clew_lab_advance (ClewLab *lab, double seconds);
gboolean clew_lab_is_busy (const ClewLab *lab);

/* Selects the cell at a position; nothing, if that is outside the maze. */
void clew_lab_select (ClewLab *lab, double x, double y);
/* The first move selects the start. */
void clew_lab_move_selection (ClewLab *lab, ClewDirection direction);

gboolean clew_lab_can_edit (const ClewLab *lab);

/* Editing, as in clew-brush.h. A stroke is one step to undo, and shows the race's new end. Those
 * that end a stroke return why it did not do as it was asked, or NULL. */
void clew_lab_press (ClewLab *lab, double x, double y, double reach);
void clew_lab_drag (ClewLab *lab, double x, double y);
const char *clew_lab_release (ClewLab *lab);
const char *clew_lab_apply (ClewLab *lab, ClewDirection side);

/* @steps is -1 to undo and 1 to redo. */
void clew_lab_move_in_history (ClewLab *lab, int steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewLab, clew_lab_free)
