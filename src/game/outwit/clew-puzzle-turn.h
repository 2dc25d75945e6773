/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One turn of Outwit: the mouse's move, and then two beats for each cat. */

#pragma once

#include "outwit/clew-thought.h"

#define CLEW_MUD_BEATS 2

/* A move is a ClewDirection, or this. */
#define CLEW_WAIT ((ClewDirection) CLEW_N_DIRECTIONS)
#define CLEW_N_PUZZLE_MOVES (CLEW_N_DIRECTIONS + 1)

/* How a plan spells each move. */
#define CLEW_MOVE_LETTERS "NESW."

typedef enum
{
  CLEW_BEAT_NONE, /* the game was over before it */
  CLEW_BEAT_STEP,
  CLEW_BEAT_HELD, /* spent on getting free of mud */
  CLEW_BEAT_DOZE,
  CLEW_BEAT_STUCK, /* its search gave up, and it has walked as far as that got */
} ClewBeatKind;

typedef struct
{
  ClewBeatKind kind;
  ClewCell cell; /* where the cat is afterwards */
} ClewBeat;

typedef struct
{
  ClewPuzzlePosition after;
  ClewPuzzleOutcome outcome;
  int catcher; /* the cat that caught the mouse, or that it stepped on; otherwise -1 */
  ClewBeat beats[CLEW_PUZZLE_MAX_CATS][CLEW_CAT_BEATS];
} ClewPuzzleTurn;

/* FALSE, leaving @turn alone, if that is no turn: the move is into a wall, or the game is over.
 * Nothing else changes, so this also serves to preview a move. */
gboolean clew_puzzle_take_turn (const ClewPuzzle *puzzle,
                                const ClewPuzzlePosition *before,
                                ClewDirection move,
                                ClewPuzzleTurn *turn);

/* The same, for many turns on the puzzle that @minds was made for. */
gboolean clew_puzzle_take_turn_with (const ClewPuzzle *puzzle,
                                     ClewMinds *minds,
                                     const ClewPuzzlePosition *before,
                                     ClewDirection move,
                                     ClewPuzzleTurn *turn);

/* @letter is one of CLEW_MOVE_LETTERS. */
static inline ClewDirection
clew_move_from_letter (char letter)
{
  return strcspn (CLEW_MOVE_LETTERS, (const char[]){ letter, '\0' });
}
