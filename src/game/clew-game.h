/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the games of every mode share.
 *
 * A game advances in fixed ticks from its set-up and a log of actions. It reads no clock and no
 * global state, so a save, a replay and a ghost are all the same thing: the log, played again.
 * Fields are for reading; only the game's own rules change them. */

#pragma once

#include "clew-maze.h"

#define CLEW_TICK_MS 10
#define CLEW_TICKS_PER_SECOND 100

typedef enum
{
  CLEW_MODE_CLASSIC,
  CLEW_MODE_ENERGY,
  CLEW_MODE_CHASE,
  CLEW_N_MODES,
} ClewMode;

typedef enum
{
  CLEW_OUTCOME_OPEN,
  CLEW_OUTCOME_WON,
  CLEW_OUTCOME_LOST,
} ClewOutcome;

/* Whether a run counts for the leaderboard and, if not, why. */
typedef enum
{
  CLEW_RANKED,
  CLEW_UNRANKED_CUSTOM,
  CLEW_UNRANKED_CODE,
  CLEW_UNRANKED_RESTART,
  CLEW_UNRANKED_WATCHED,
  CLEW_UNRANKED_GHOST,
  CLEW_UNRANKED_OWN, /* from a file or the Lab */
  CLEW_N_RANKINGS,
} ClewRanking;

typedef enum
{
  /* The values below this one are steps, numbered as ClewDirection. */
  CLEW_ACTION_HINT = CLEW_N_DIRECTIONS,
  CLEW_ACTION_START, /* of a round */
  CLEW_N_ACTIONS,
} ClewActionKind;

typedef struct
{
  guint32 tick;
  guint8 kind; /* a ClewDirection or a ClewActionKind */
} ClewAction;

/* Someone who moves from cell to cell. During a step, @cell is already where the step ends. */
typedef struct
{
  ClewCell cell;
  ClewCell previous;
  ClewDirection heading;
  ClewDirection previous_heading;
  guint step_ticks;
  guint ticks_left; /* 0 when standing */
} ClewWalker;

typedef struct _ClewGame ClewGame;

/* The rules of a mode. Its struct begins with a ClewGame. */
typedef struct
{
  gsize size;
  /* A game with the same set-up, before its first move. */
  ClewGame *(*new_rewound) (const ClewGame *game);
  /* Replaces the pointers in a byte-for-byte copy with its own. */
  void (*unshare) (ClewGame *copy);
  void (*clear) (ClewGame *game);
  void (*advance) (ClewGame *game, guint ticks);
  gboolean (*allows) (const ClewGame *game, guint kind);
  void (*act) (ClewGame *game, guint kind);
  /* Whether a run along a corridor should stop here, so that the player can think. */
  gboolean (*is_landmark) (const ClewGame *game, ClewCell cell);
} ClewRules;

struct _ClewGame
{
  const ClewRules *rules;
  ClewMode mode;
  char *run_id; /* the same in every save of one run */
  char *table;  /* the leaderboard table that it plays for, or NULL */
  ClewRanking ranking;

  ClewMaze *maze;
  ClewWalker mouse;
  guint32 ticks;
  guint steps;
  ClewOutcome outcome;
  GArray *log; /* of ClewAction */
};

/* For a mode's constructor. */
gpointer clew_game_alloc (const ClewRules *rules, ClewMode mode);

ClewGame *clew_game_copy (const ClewGame *game);

/* The same run, before its first move. */
ClewGame *clew_game_new_rewound (const ClewGame *game);

/* A new, unranked run with the same set-up. */
ClewGame *clew_game_new_retry (const ClewGame *game, ClewRanking why);
void clew_game_free (ClewGame *game);

/* A NULL @run_id makes one up. */
void clew_game_set_run (ClewGame *game, const char *run_id, const char *table, ClewRanking ranking);

/* The first reason stands. */
void clew_game_unrank (ClewGame *game, ClewRanking why);

void clew_game_advance (ClewGame *game, guint ticks);
gboolean clew_game_allows (const ClewGame *game, guint kind);

/* Takes and logs the action, if the rules allow it now. */
gboolean clew_game_act (ClewGame *game, guint kind);

/* Whether the game has begun and not ended: whether there is anything to lose. */
gboolean clew_game_is_under_way (const ClewGame *game);

/* Standing at @cell, facing a way out. */
ClewWalker clew_walker_at (const ClewMaze *maze, ClewCell cell);
void
clew_walker_step (ClewWalker *walker, const ClewMaze *maze, ClewDirection direction, guint ticks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewGame, clew_game_free)
