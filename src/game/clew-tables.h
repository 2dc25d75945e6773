/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The leaderboard's tables. Their ids are stored with saves and scores, and are interned strings.
 */

#pragma once

#include "clew-score.h"

/* Tables that differ only in a variant, such as the size or the day. Texts are to be translated. */
struct _ClewTableKind
{
  const ClewMode *mode;
  const char *name;
  const char *prefix; /* of its ids */

  /* A table for each of a set of fixed levels. Its variant is the GQuark of the level's id, and
   * the leaderboard lists only the table that totals their stars. */
  gboolean is_per_level;
  /* A single table, with a row for each player's stars in the tables of this other kind. */
  const ClewTableKind *totals;

  /* Its results earn stars, and are never compared. */
  gboolean is_unlisted;

  /* Without variants, levels or totals, there is a table for each day. */
  guint n_variants;
  char *(*spell_variant) (guint variant); /* the rest of its id */
  char *(*name_variant) (guint variant);

  /* Negative if @a is the better, and zero for a tie. */
  int (*compare) (const ClewScore *a, const ClewScore *b);

  /* What it counts beside the time. */
  guint (*get_tally) (const ClewScore *score);
  const char *tally_name;
  gboolean tally_is_excess; /* so it is written with a plus */
  gboolean counts_hints;
  const char *csv_figure; /* a figure that its CSV has in a last column, or NULL */

  /* Of a day's puzzle, for the home page. */
  const char *blurb;

  /* The caption of a chart of the tally, where that says more than one of the time. */
  char *(*caption_tally) (const char *player);
};

typedef struct
{
  const ClewTableKind *kind; /* NULL if the table is unknown */
  guint32 variant;           /* or the day */
} ClewTable;

const char *clew_table_get_id (ClewTable table);

/* @id may be NULL. */
ClewTable clew_table_from_id (const char *id);

/* The table that the leaderboard shows for it: itself, or the one that totals it. */
ClewTable clew_table_get_listed (ClewTable table);

/* Every kind, in the order in which they are offered. Free the array. */
GPtrArray *clew_table_kinds_list (void);

/* @kind may be NULL. */
gboolean clew_table_kind_is_daily (const ClewTableKind *kind);

/* "Small" or "25 Dec 2026", and the same after the kind's name. */
char *clew_table_name_variant (ClewTable table);
char *clew_table_name (ClewTable table);

/* Days are counted in UTC, as GDate's Julian days. */
guint32 clew_day_of (gint64 time);
GDate clew_date_of (guint32 day);

/* The best of @scores, which are ClewScore, in @table; or NULL. */
const ClewScore *clew_table_find_best (ClewTable table, const GArray *scores);

/* The last of @scores that belongs to @mode, or to any known one if that is NULL; or NULL. */
const ClewScore *clew_find_latest_score (const GArray *scores, const ClewMode *mode);
