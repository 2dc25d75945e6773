/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by the files that make up ClewPlay. */

#pragma once

#include "clew-match.h"
#include "play/clew-play.h"

struct _ClewPlay
{
  GObject parent_instance;
  ClewStore *store;
  ClewProfile *player; /* whose game it is, whoever signs in next */
  ClewPhase phase;
  GCancellable *cancellable;

  /* What the game will be, while it is being built. */
  ClewMode mode;
  const char *table;
  ClewRanking ranking;
  gboolean fresh;

  ClewMatch *match;
  ClewGame *ghost; /* the run being raced, or NULL */
  ClewShow *show;
  gboolean overlay;
  gboolean still; /* Chase is on screen, and waits for a move */
  ClewMarks *reach;
  guint held_keys; /* a bit for each direction */
  gint64 phase_began_at;
  gint64 advanced_at;
  gint64 finale_us;
  guint clock_source;

  char *save_id;
  guint32 saved_ticks;
  char *standing;
  char *runner; /* who played it, if this is a replay */
};

void clew_play_set_phase (ClewPlay *self, ClewPhase phase);

/* Goes to whichever phase the state of the game calls for. */
void clew_play_return_to_game (ClewPlay *self);

/* Brings the clock up to the moment of an input. FALSE if the game takes no input now. */
gboolean clew_play_catch_up (ClewPlay *self);

void clew_play_autosave (ClewPlay *self);
gboolean clew_play_prefers (ClewPlay *self, const char *key);

/* NULL unless the reach is to be shown. */
const ClewMarks *clew_play_mark_reach (ClewPlay *self);

/* Takes @show, and goes to @phase. */
void clew_play_present_show (ClewPlay *self, ClewShow *show, ClewPhase phase);

/* Notes that the player has seen into @table's maze, if it is today's daily one. */
void clew_play_spend_daily (ClewPlay *self, const char *table);
