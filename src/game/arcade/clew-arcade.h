/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Arcade: Chase with lives, crumbs and bells, for one mouse or two. See docs/rules.md. */

#pragma once

#include "chase/clew-chase.h"

/* The figure of its scores, beside CLEW_CHASE_ROUNDS. */
#define CLEW_ARCADE_POINTS "points"

enum
{
  CLEW_NEWS_ATE_CRUMB = CLEW_NEWS_OWN << 3,
  CLEW_NEWS_KEY_FREED = CLEW_NEWS_OWN << 4,
  CLEW_NEWS_RANG_BELL = CLEW_NEWS_OWN << 5,
  CLEW_NEWS_FRIGHT_ENDED = CLEW_NEWS_OWN << 6,
  CLEW_NEWS_TAGGED_CAT = CLEW_NEWS_OWN << 7,
  CLEW_NEWS_POUNCED = CLEW_NEWS_OWN << 8,
  CLEW_NEWS_RESCUED = CLEW_NEWS_OWN << 9,
};

/* The variants of its tables. */
typedef enum
{
  CLEW_TEAM_SOLO,
  CLEW_TEAM_PAIR,
  CLEW_N_TEAMS,
} ClewTeam;

typedef enum
{
  CLEW_TREAT_NONE,
  CLEW_TREAT_CRUMB,
  CLEW_TREAT_BELL,
} ClewTreat;

/* A game keeps the values that it began with, so tuning them cannot change a stored one. */
typedef struct
{
  guint n_mice;
  guint lives;
  guint max_lives;
  guint crumbs;         /* in a round */
  guint crumbs_for_key; /* of those */
  guint bells;
  guint safe_ticks;
  guint trap_ticks; /* that a partner has for a rescue */
  guint fright_ticks;
  guint nap_ticks;
  guint daring_steps; /* from a hunting cat, within which a crumb is a risk */

  guint crumb_points;
  guint daring_points; /* in their place */
  guint sweep_points;  /* for the last crumb of all */
  guint tag_points;    /* times the number of cats tagged to this bell */
  guint rescue_points; /* once a round */
  guint round_points;
  guint life_points; /* to bank for each new life */
} ClewArcadeTuning;

extern const ClewArcadeTuning clew_arcade_tunings[CLEW_N_TEAMS];

typedef struct
{
  guint safe_ticks_left;
  guint trap_ticks_left;
} ClewArcadeMouse;

typedef struct
{
  gboolean is_scared;
  guint nap_ticks_left; /* in its lair, where it is harmless */
} ClewArcadeCat;

/* Something that has just happened, for showing. */
typedef struct
{
  ClewCell cell;
  guint at;     /* in round_ticks; 0 if nothing has */
  guint points; /* 0 for a catch */
} ClewArcadeFeat;

/* All that a new round starts afresh. */
typedef struct
{
  guint points; /* not yet banked */
  guint crumbs_left;
  guint crumbs_owed; /* before the key can be taken */
  guint fright_ticks_left;
  guint n_tagged; /* to the latest bell */
  guint n_rescues;
  ClewArcadeMouse mice[CLEW_MAX_SEATS];
  ClewArcadeCat cats[CLEW_N_HUNTERS];
  ClewArcadeFeat feat;
  guint8 treats[CLEW_ARENA_MAX_SIDE * CLEW_ARENA_MAX_SIDE]; /* a ClewTreat for each cell */
} ClewArcadeRound;

typedef struct
{
  ClewChase chase;
  ClewArcadeTuning tuning;
  guint lives;
  guint banked;
  guint last_banked;  /* by the round that was cleared last... */
  guint lives_earned; /* ...and what that earned */
  ClewArcadeRound round;
} ClewArcade;

extern const ClewMode clew_arcade_mode;
extern const ClewTableKind clew_arcade_tables;

/* The first rounds are played in @arenas, which must be playable, and the rest come from @seed. */
ClewGame *clew_arcade_new_in_arenas (guint64 seed,
                                     const ClewChaseTuning *pace,
                                     const ClewArcadeTuning *tuning,
                                     const GArray *arenas);
ClewGame *
clew_arcade_new (guint64 seed, const ClewChaseTuning *pace, const ClewArcadeTuning *tuning);
ClewGame *clew_arcade_new_sample (void);

/* Whether the cat is neither scared nor asleep. */
gboolean clew_arcade_is_hunting (const ClewArcade *self, ClewHunterId id);

ClewArcade *clew_game_as_arcade (const ClewGame *game);
