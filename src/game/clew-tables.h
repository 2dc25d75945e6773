/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The leaderboard's tables, and the order within them. Table ids are stored with saves and scores.
 */

#pragma once

#include "clew-game.h"
#include "clew-recipe.h"

typedef enum
{
  CLEW_TABLE_CLASSIC,
  CLEW_TABLE_ENERGY,
  CLEW_TABLE_CHASE,
  CLEW_TABLE_DAILY,
  CLEW_TABLE_UNKNOWN,
} ClewTableKind;

/* What a table's id says. */
typedef struct
{
  ClewTableKind kind;
  ClewSize size;
  guint32 day; /* of a daily maze */
  ClewEnergyLevel energy;
  gboolean gentle; /* the pace of Chase */
} ClewTable;

/* Its strings are interned, so it can be copied freely. */
typedef struct
{
  const char *run_id;
  const char *table;
  gint64 time;   /* when it ended, in microseconds since 1970 */
  guint64 ticks; /* with penalties */
  guint steps;
  guint par; /* the fewest steps possible */
  guint hints;
  guint rounds; /* cleared, in Chase */
} ClewScore;

/* Table ids are interned strings. */
const char *clew_table_get_id (ClewTable table);
ClewTable clew_table_from_id (const char *id);

/* The ids of the tables that do not depend on the date, in the order they are offered. */
GPtrArray *clew_tables_list (void);

/* The table for fair mazes of this kind, or NULL if they have none. */
const char *clew_table_id_for_recipe (const ClewRecipe *recipe);

/* Days are counted in UTC, as GDate's Julian days. */
guint32 clew_day_of (gint64 time);
const char *clew_table_id_for_day (guint32 day);

/* @id may be NULL. */
gboolean clew_table_is_daily (const char *id);

/* To be generated with CLEW_SEED_FAIR. */
ClewRecipe clew_recipe_for_day (guint32 day);

/* Whether a game that has ended belongs on the leaderboard. */
gboolean clew_game_earns_score (const ClewGame *game);
ClewScore clew_score_from_game (const ClewGame *game, gint64 time);

/* What a table counts beside the time: steps, steps over par, or rounds cleared. */
guint clew_score_get_tally (ClewTableKind kind, const ClewScore *score);

/* Negative if @a is the better, and zero for a tie. */
int clew_score_compare (ClewTableKind kind, const ClewScore *a, const ClewScore *b);

/* Daily mazes solved in a row, up to @today or the day before. @scores is of ClewScore. */
guint clew_count_streak (const GArray *scores, guint32 today);

#define CLEW_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))
