/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One table of the leaderboard, gathered from every player's scores. */

#pragma once

#include "clew-store.h"

typedef enum
{
  CLEW_COLUMN_RANK,
  CLEW_COLUMN_PLAYER,
  CLEW_COLUMN_TIME,
  CLEW_COLUMN_TALLY,
  CLEW_COLUMN_HINTS,
  CLEW_COLUMN_DATE,
  CLEW_N_COLUMNS,
} ClewColumn;

typedef struct
{
  const char *table;
  ClewProfile *only; /* or NULL for everyone */
  gboolean all_runs; /* or else each player's best */
  ClewColumn sort;
  gboolean reversed;
} ClewStandingsQuery;

/* Its strings are interned, so it outlives the profile and can go to a worker. */
typedef struct
{
  ClewScore score;
  guint rank; /* among everyone, and shared by ties */
  guint player_order;
  const ClewTableKind *kind;
  const char *player_id;
  const char *player_name;
} ClewStanding;

/* A GArray of ClewStanding, which is empty for an unknown table. Ties are listed earliest first. */
GArray *clew_standings_new (ClewStore *store, const ClewStandingsQuery *query);

/* The ids of the tables of a daily @kind that have scores, and today's, newest first. */
GPtrArray *clew_standings_list_days (ClewStore *store, const ClewTableKind *kind, guint32 today);

/* How @score, which is @player's, compares with the rest of its table. */
typedef struct
{
  guint rank;
  guint n_runs;
  gboolean personal_best; /* and not their first */
} ClewPlacing;

ClewPlacing clew_placing_of (ClewStore *store, ClewProfile *player, const ClewScore *score);

/* RFC 4180, in which no name can be taken for a formula. */
GBytes *clew_standings_to_csv (const GArray *standings);
