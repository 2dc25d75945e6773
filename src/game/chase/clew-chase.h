/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chase: round after round, fetch the key and reach the exit before a hunter reaches the mouse.
 *
 * One game is a whole run, and it only ever ends by being lost. Each round replaces game.maze, and
 * then waits, with the clock stopped, for CLEW_CHASE_START. See docs/rules.md. */

#pragma once

#include "chase/clew-arena.h"
#include "chase/clew-chase-tuning.h"
#include "clew-random.h"
#include "clew-tables.h"

/* The figure of its scores. */
#define CLEW_CHASE_ROUNDS "rounds"

enum
{
  CLEW_CHASE_START = CLEW_N_DIRECTIONS, /* of a round */
};

enum
{
  CLEW_NEWS_TOOK_KEY = CLEW_NEWS_OWN,
  CLEW_NEWS_TOOK_CHOCOLATE = CLEW_NEWS_OWN << 1,
  CLEW_NEWS_GHOST_ENDED = CLEW_NEWS_OWN << 2,
};

/* The variants of its tables. */
typedef enum
{
  CLEW_PACE_NORMAL,
  CLEW_PACE_GENTLE,
  CLEW_PACE_KITTEN,
  CLEW_N_PACES,
} ClewPace;

/* What has happened in the whole run. */
typedef struct
{
  guint rounds_cleared;
  guint chocolates;
  guint approaches;
  guint distractions;
} ClewChaseTally;

typedef struct
{
  ClewGame game;
  guint64 seed;
  GArray *arenas; /* of ClewArena, one for each round so far; a replay also holds those to come */
  ClewRandom random;
  ClewChaseTuning tuning;
  ClewChaseTally tally;
  ClewEffort last_efforts[CLEW_N_HUNTERS]; /* in the round that ended last, cleared or not */
  ClewHunterId caught_by;                  /* once the game is lost */

  guint round; /* from 1 */
  gboolean waiting;
  guint round_ticks;
  ClewHunter hunters[CLEW_N_HUNTERS];

  gboolean has_key;
  guint key_taken_at; /* in round_ticks */
  ClewCell chocolates[CLEW_MAX_CHOCOLATES];
  guint n_chocolates;
  guint ghost_ticks_left;

  gboolean greedy_is_close;
  guint distraction_ticks_left;
  ClewCell decoy; /* what Greedy chases while it is distracted */
} ClewChase;

extern const ClewMode clew_chase_mode;
extern const ClewTableKind clew_chase_tables;

ClewGame *clew_chase_new_sample (void);
ClewGame *clew_chase_new (guint64 seed, const ClewChaseTuning *tuning);

/* The first rounds are played in @arenas, which must be playable, and the rest come from @seed. */
ClewGame *
clew_chase_new_in_arenas (guint64 seed, const ClewChaseTuning *tuning, const GArray *arenas);

/* Of the present round. */
const ClewArena *clew_chase_get_arena (const ClewChase *chase);

/* Whether the mouse, as it is now, could leave @cell by @side. */
gboolean clew_chase_can_pass (const ClewChase *chase, ClewCell cell, ClewDirection side);

/* How long a step between neighbours takes someone who needs @ticks for it on plain floor. */
guint clew_chase_weigh_step (const ClewMaze *maze, ClewCell from, ClewCell to, guint ticks);

/* Also for a game of a variant, whose struct begins with a ClewChase. */
ClewChase *clew_game_as_chase (const ClewGame *game);
