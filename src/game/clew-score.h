/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The result of a run, as the leaderboard keeps it. */

#pragma once

#include "clew-game.h"

#define CLEW_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Something that only its own mode counts. */
typedef struct
{
  const char *name; /* one of the mode's figures; NULL past the last */
  guint value;
} ClewFigure;

/* As g_intern_string(), for the id of a run. GLib's table takes memory by the square of its size.
 */
const char *clew_intern_run (const char *run_id);

/* Its strings are interned, so it can be copied freely. */
struct _ClewScore
{
  const char *run_id;
  const char *table;
  gint64 time;   /* when it ended, in microseconds since 1970 */
  guint64 ticks; /* with penalties */
  guint steps;
  guint par; /* the fewest steps possible */
  guint hints;
  gboolean is_open; /* its run had not ended, so a later result takes its place */
  ClewFigure figures[CLEW_MAX_FIGURES];
};

/* Whether a game belongs on the leaderboard as it stands. */
gboolean clew_game_earns_score (const ClewGame *game);
ClewScore clew_score_from_game (const ClewGame *game, gint64 time);

/* The stars that a game has earned, ranked or not. */
guint clew_game_get_stars (const ClewGame *game);

/* 0 if it has none by this @name. */
guint clew_score_get_figure (const ClewScore *score, const char *name);

/* @name must last. Does nothing if there is no room. */
void clew_score_set_figure (ClewScore *score, const char *name, guint value);

guint clew_score_get_steps_over_par (const ClewScore *score);

/* Orders for a table. Each is negative if @a is the better, and zero for a tie. */
int clew_score_compare_time (const ClewScore *a, const ClewScore *b);
/* Unaided before hinted, then steps over par, then time. */
int clew_score_compare_plan (const ClewScore *a, const ClewScore *b);

/* For a win: 3 for par without a hint, 2 for at most @slack steps over, and else 1. */
guint clew_score_rate (const ClewScore *score, guint slack);
