/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Your Turn: the student is the algorithm. They pick each next cell, and then trace the route back.
 *
 * The fields are for reading, and any call may replace what they point to. */

#pragma once

#include "clew-checker.h"
#include "clew-turn-result.h"

typedef enum
{
  CLEW_TURN_PICKING,
  CLEW_TURN_TYPING, /* the figures of the first blank cell */
  CLEW_TURN_TRACING,
  CLEW_TURN_DONE,
} ClewTurnPhase;

typedef struct
{
  ClewMaze *maze;
  ClewChecker *checker;
  ClewRecording *recording; /* the checker's, wound to its last step */
  ClewSnapshot *step;       /* of that step, with no nodes but its own */

  ClewTurnPhase phase;
  GArray *blank; /* of ClewCell: whose figures are still to be typed */
  GArray *route; /* of ClewCell: from the goal back, as far as it has been traced */

  char *remark;   /* translated: on what the student has just done; or NULL */
  ClewCell wrong; /* that the remark finds fault with; or CLEW_NO_CELL */
  GArray *shown;  /* of ClewCell: the right choices, after Show Me */
  gboolean is_shown;

  ClewTurnResult result; /* so far. Undo takes back no mistakes. */
} ClewTurn;

/* Fails as clew_checker_new() does, and without a goal. */
ClewTurn *clew_turn_new (ClewMaze *maze,
                         const ClewSolver *solver,
                         const ClewSolverOptions *options,
                         ClewTurnLevel level,
                         GError **error);
void clew_turn_free (ClewTurn *turn);

/* The figures that the board leaves out, and those that are typed for a blank cell. */
ClewQuantities clew_turn_get_hidden (const ClewTurn *turn);
ClewQuantities clew_turn_get_typed (const ClewTurn *turn);

/* Translated: what to do next. */
char *clew_turn_tell_task (const ClewTurn *turn);

/* Translated, for a screen reader: what the board shows in @cell. */
char *clew_turn_describe_cell (const ClewTurn *turn, ClewCell cell);

/* Each returns whether the student was right, and does nothing in another phase. */
gboolean clew_turn_pick (ClewTurn *turn, ClewCell cell);
gboolean clew_turn_type (ClewTurn *turn, const double figures[CLEW_N_QUANTITIES]);

/* Says what would be right now, and leaves it for the student to do. */
void clew_turn_show (ClewTurn *turn);

gboolean clew_turn_can_undo (const ClewTurn *turn);
void clew_turn_undo (ClewTurn *turn);

/* A figure as people type it, with a decimal point or comma. NAN if it is none. */
double clew_parse_figure (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewTurn, clew_turn_free)
