/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by the files that make up ClewSession, and with each mode's part of it. */

#pragma once

#include "clew-mode-session.h"

struct _ClewSession
{
  GObject parent_instance;
  ClewHost host;
  ClewProfile *player; /* whose game it is, whoever signs in next */
  ClewPhase phase;
  GCancellable *cancellable;

  /* What the game will be, while it is being built. */
  const ClewMode *mode;
  const char *table;
  ClewRanking ranking;
  gboolean fresh;

  ClewMatch *match;
  ClewGame *ghost; /* the run being raced, or NULL */
  char *ghost_name;
  char *verdict;
  ClewShow *show;
  gboolean aid;
  gboolean still;                  /* it is on screen, and waits for a move */
  guint held_keys[CLEW_MAX_SEATS]; /* a bit for each direction */
  guint keyed_seats;               /* a bit for each that has used keys */
  gint64 phase_began_at;
  gint64 advanced_at;
  gint64 finale_us;

  char *save_id;
  guint32 saved_ticks;
  char *standing;
  const ClewReward *reward;
  char *runner; /* who played it, if this is a replay */
};

/* One that is building a game for @table, which may be NULL. */
ClewSession *clew_session_new (const ClewHost *host,
                               const ClewMode *mode,
                               const char *table,
                               ClewRanking ranking);

/* Takes the @game that was built, and then shows @opening, which it takes too, if there is one. */
void clew_session_begin (ClewSession *self, ClewGame *game, ClewShow *opening);

/* These build the level on a worker. The first is for the recipe's own mode. */
ClewSession *clew_session_new_from_recipe (const ClewHost *host,
                                           const ClewRecipe *recipe,
                                           const char *table,
                                           ClewRanking ranking);

ClewSession *clew_session_new_for_mode (const ClewHost *host,
                                        const ClewMode *mode,
                                        const ClewRecipe *recipe,
                                        const char *table,
                                        ClewRanking ranking);

void clew_session_set_phase (ClewSession *self, ClewPhase phase);

/* Goes to whichever phase the state of the game calls for. */
void clew_session_return_to_game (ClewSession *self);

/* Brings the clock up to the moment of an input. FALSE if the game takes no input now. */
gboolean clew_session_catch_up (ClewSession *self);

/* Tells of what has happened in the game by now. */
void clew_session_report (ClewSession *self);

void clew_session_autosave (ClewSession *self);
gboolean clew_session_prefers (ClewSession *self, const char *key);

/* Puts a run on the leaderboard, if the round that has just ended has earned that. */
void clew_session_record_round (ClewSession *self);

/* Records the result of a game that has just ended, and removes its autosave. */
void clew_session_record (ClewSession *self);

/* Takes @show, and goes to @phase. */
void clew_session_present_show (ClewSession *self, ClewShow *show, ClewPhase phase);
