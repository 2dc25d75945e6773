/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the games of every mode share.
 *
 * A game advances in fixed ticks from its set-up and a log of actions. It reads no clock and no
 * global state, so a save, a replay and a ghost are all the same thing: the log, played again.
 * Fields are for reading; only the game's own rules change them. */

#pragma once

#include "clew-mode.h"

#define CLEW_TICK_MS 10
#define CLEW_TICKS_PER_SECOND 100

/* The clock stops here, after 248 days, so that every game can be stored. Steps then take no time.
 */
#define CLEW_MAX_TICKS G_MAXINT32

#define CLEW_MAX_SEATS 2
#define CLEW_MAX_STARS 3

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
  CLEW_UNRANKED_REWOUND,
  CLEW_UNRANKED_TAKEN_OUT, /* as a file, a picture or a code */
  CLEW_N_RANKINGS,
} ClewRanking;

/* What has happened in a game, as bits. */
typedef guint32 ClewNews;

enum
{
  CLEW_NEWS_STEPPED = 1 << 0,
  CLEW_NEWS_WON = 1 << 1,
  CLEW_NEWS_LOST = 1 << 2,
  CLEW_NEWS_ROUND_OVER = 1 << 3,
  CLEW_NEWS_OWN = 1 << 4, /* this bit and those above it are for a mode to name */
};

typedef struct
{
  guint32 tick;
  guint8 kind; /* its place in the mode's actions: a ClewDirection for a step */
  guint8 seat;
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
  ClewCell earlier; /* which previous_heading is a side of, as heading is of previous */
} ClewWalker;

struct _ClewGame
{
  const ClewMode *mode;
  char *run_id; /* the same in every save of one run */
  char *table;  /* the leaderboard table that it plays for, or NULL */
  ClewRanking ranking;

  ClewMaze *maze;
  guint n_seats;
  union
  {
    ClewWalker mice[CLEW_MAX_SEATS];
    ClewWalker mouse; /* of the first seat, which is often the only one */
  };
  guint32 ticks;
  guint steps;
  ClewOutcome outcome;
  GArray *log;   /* of ClewAction */
  ClewNews news; /* since it was last taken */
};

/* For a mode's constructor. The game has one seat. */
gpointer clew_game_alloc (const ClewMode *mode);

ClewGame *clew_game_copy (const ClewGame *game);

/* The same run, before its first move. */
ClewGame *clew_game_new_rewound (const ClewGame *game);

/* A new, unranked run with the same set-up. */
ClewGame *clew_game_new_retry (const ClewGame *game, ClewRanking why);
void clew_game_free (ClewGame *game);

/* A NULL @run_id makes one up. */
void clew_game_set_run (ClewGame *game, const char *run_id, const char *table, ClewRanking ranking);

/* Whether it misses a leaderboard that its mode has. */
gboolean clew_game_is_unranked (const ClewGame *game);

/* The first reason stands. */
void clew_game_unrank (ClewGame *game, ClewRanking why);

void clew_game_advance (ClewGame *game, guint ticks);
gboolean clew_game_allows (const ClewGame *game, guint seat, guint kind);

/* Takes and logs the action, if the rules allow it now. */
gboolean clew_game_act_for (ClewGame *game, guint seat, guint kind);

/* The same, for the first seat. */
gboolean clew_game_act (ClewGame *game, guint kind);

/* What has happened since the last call. */
ClewNews clew_game_take_news (ClewGame *game);

/* Whether a round waits, with the clock stopped, for the mode's start_action. */
gboolean clew_game_is_waiting (const ClewGame *game);

/* Whether a mouse, as things are now, could leave @cell by @side. */
gboolean clew_game_can_pass (const ClewGame *game, ClewCell cell, ClewDirection side);

/* Whether a run along a corridor should stop at @cell, so that the player can think. */
gboolean clew_game_is_landmark (const ClewGame *game, ClewCell cell);

/* Whether the player may know of @cell's walls, and whether there is any of which they may not. */
gboolean clew_game_is_known (const ClewGame *game, ClewCell cell);
gboolean clew_game_hides_maze (const ClewGame *game);

/* @seat, unless the rules steer that one: then the other. */
guint clew_game_find_steered_seat (const ClewGame *game, guint seat);

/* NULL if its maze has none, or is hidden. */
const char *clew_game_get_code (const ClewGame *game);

/* Whether the game has begun and not ended: whether there is anything to lose. */
gboolean clew_game_is_under_way (const ClewGame *game);

/* Standing at @cell, facing a way out. */
ClewWalker clew_walker_at (const ClewMaze *maze, ClewCell cell);
void
clew_walker_step (ClewWalker *walker, const ClewMaze *maze, ClewDirection direction, guint ticks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewGame, clew_game_free)
