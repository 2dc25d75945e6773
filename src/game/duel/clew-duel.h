/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Duel: two mice race for one cheese, over routes that are equally long. See docs/duel.md. */

#pragma once

#include "clew-game.h"
#include "duel/clew-explorer.h"

#define CLEW_DUEL_WINS 3
#define CLEW_DUEL_COUNTDOWN_TICKS (3 * CLEW_TICKS_PER_SECOND)

/* Both mice must be in sight at once. */
#define CLEW_DUEL_MAX_SIDE 100

/* A head start is in quarters of the route, and each notch of slowness adds half to a step. */
#define CLEW_DUEL_MAX_HANDICAP 2

/* The last two are taken between rounds. Each first takes back one of the other seat's. */
enum
{
  CLEW_DUEL_START = CLEW_MAX_SIDES,
  CLEW_DUEL_TAKE_HEAD_START,
  CLEW_DUEL_SLOW_DOWN,
};

enum
{
  CLEW_NEWS_GO = CLEW_NEWS_OWN,
};

typedef struct
{
  const char *name;         /* interned; NULL for a solver's own or for "Player 1" */
  guint colour;             /* as an avatar's */
  const ClewSolver *solver; /* NULL for a person */
  guint head_start;
  guint slowness;
} ClewDuelist;

typedef struct
{
  ClewDuelist seats[CLEW_MAX_SEATS];
  guint32 seed;
  ClewShapeId shape;
  ClewLevel *own_level; /* for a single round on it, in place of a match; or NULL */
} ClewDuelSetup;

typedef struct
{
  ClewDuelist who; /* with the handicap as it now is */
  guint wins;
  GArray *thread;
  ClewExplorer *explorer; /* NULL for a person */
  guint n_examined;
} ClewDuelSeat;

typedef struct
{
  ClewGame game;
  ClewDuelSetup setup;
  ClewDuelSeat seats[CLEW_MAX_SEATS];

  ClewLevel *level;
  guint round; /* from 1 */
  guint countdown_ticks;
  gboolean round_is_over;
  int winner;   /* of the round that is over: a seat, or -1 for a dead heat */
  guint margin; /* the steps that the loser had still to go */
} ClewDuel;

extern const ClewMode clew_duel_mode;

/* It begins with the countdown. Holds a reference to the level of @setup, if there is one. */
ClewGame *clew_duel_new (const ClewDuelSetup *setup);
ClewDuel *clew_game_as_duel (const ClewGame *game);

/* What the countdown shows: 0 once the mice are off. */
static inline guint
clew_duel_count_seconds (const ClewDuel *duel)
{
  return (duel->countdown_ticks + CLEW_TICKS_PER_SECOND - 1) / CLEW_TICKS_PER_SECOND;
}

/* Fails if it is too large. */
gboolean clew_duel_check_maze (const ClewMaze *maze, GError **error);

/* Translated, unless a person chose it. */
const char *clew_duelist_get_name (const ClewDuelist *who, guint seat);
