/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lantern: Classic in the dark. The mouse sees what its light reaches along open passages, and
 * remembers it. */

#pragma once

#include "classic/clew-review.h"

/* In steps. */
#define CLEW_LANTERN_REACH 4

/* No more cells than this lie within its reach. */
#define CLEW_LANTERN_MAX_LIT (2 * CLEW_LANTERN_REACH * (CLEW_LANTERN_REACH + 1) + 1)

typedef struct
{
  ClewCell cell;
  guint steps; /* from the mouse */
} ClewLitCell;

typedef struct
{
  ClewClassic classic;
  /* The maze as far as it has been seen, and with no walls elsewhere. It is all that is ever drawn
   * of an open game, so nothing unseen can show. It changes, and so is never shared. */
  ClewMaze *map;
  guint8 *marks; /* for each cell: CLEW_MARK_UNSEEN or CLEW_MARK_NONE */
  guint n_seen;
  ClewLitCell lit[CLEW_LANTERN_MAX_LIT];
  guint n_lit;
} ClewLantern;

extern const ClewMode clew_lantern_mode;

/* A table's variant is a ClewSize. */
extern const ClewTableKind clew_lantern_tables;

ClewGame *clew_lantern_new (ClewLevel *level, const ClewClassicTuning *tuning);
ClewLantern *clew_game_as_lantern (const ClewGame *game);

gboolean clew_lantern_lights (const ClewLantern *self, ClewCell cell);

/* The player's walk, beside that of depth-first search. */
ClewReview *clew_lantern_review (const ClewGame *game);
