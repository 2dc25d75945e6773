/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game of Outwit: a puzzle, and a line of turns that can be undone and redone.
 *
 * Its ticks pass only while a turn is being shown, and the next action cuts that short. So there is
 * no clock, no input has to wait, and a replay has no pauses. */

#pragma once

#include "clew-tables.h"
#include "outwit/clew-puzzle-planner.h"

/* Of the mouse's step, and of each beat of the cats. */
#define CLEW_OUTWIT_BEAT_TICKS 13

/* The longest line. It bounds what a stored log can cost. */
#define CLEW_OUTWIT_MAX_TURNS 100000

/* The moves come first, and end with CLEW_WAIT. */
typedef enum
{
  CLEW_OUTWIT_UNDO = CLEW_N_PUZZLE_MOVES,
  CLEW_OUTWIT_REDO,
  CLEW_OUTWIT_RESTART,
  CLEW_OUTWIT_HINT,
} ClewOutwitAction;

enum
{
  CLEW_NEWS_CAUGHT = CLEW_NEWS_OWN,
};

typedef enum
{
  CLEW_TIP_NONE,
  CLEW_TIP_IDEA,
  CLEW_TIP_MOVE,
  CLEW_TIP_LOST,
} ClewTipKind;

/* What the last hint said, until the position changes. */
typedef struct
{
  ClewTipKind kind;
  ClewDirection move;
  guint n_undos; /* that lead back to the last position that could be won */
} ClewTip;

typedef struct
{
  ClewGame game;
  ClewPuzzle *puzzle;
  guint par;

  GArray *line;      /* of ClewPuzzleTurn */
  guint n_moves;     /* how much of the line is played; the rest can be redone */
  guint shown_ticks; /* of the last turn */
  guint turn_ticks;
  guint hints;
  gboolean knows_idea;
  ClewTip tip;
} ClewOutwit;

extern const ClewMode clew_outwit_mode;
extern const ClewTableKind clew_outwit_level_tables;
extern const ClewTableKind clew_outwit_star_table;
extern const ClewTableKind clew_daily_puzzle_tables;

/* Holds a reference to @puzzle. */
ClewGame *clew_outwit_new (ClewPuzzle *puzzle, guint par);
ClewGame *clew_outwit_new_sample (void);
ClewOutwit *clew_game_as_outwit (const ClewGame *game);

/* After the first @n_moves of the line. */
ClewPuzzlePosition clew_outwit_get_position_at (const ClewOutwit *self, guint n_moves);
ClewPuzzlePosition clew_outwit_get_position (const ClewOutwit *self);

/* NULL before the first move. */
const ClewPuzzleTurn *clew_outwit_get_last_turn (const ClewOutwit *self);
gboolean clew_outwit_is_caught (const ClewOutwit *self);

/* The move that leads to @cell, which for the mouse's own is CLEW_WAIT; otherwise -1. */
int clew_outwit_find_move (const ClewOutwit *self, ClewCell cell);

/* Gives the next step of the hint. @plan is from the last position played that can be won. Asking
 * again for what is showing costs nothing. */
void clew_outwit_take_hint (ClewOutwit *self, const ClewPuzzlePlan *plan);

static inline gboolean
clew_outwit_is_showing_turn (const ClewOutwit *self)
{
  return self->shown_ticks < self->turn_ticks;
}
