/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What lists and rankings need to know of a saved game, without its maze. */

#pragma once

#include "clew-file.h"
#include "clew-game.h"

/* A game on a maze with more cells than this stays on disk. It is more than any ranked maze has. */
#define CLEW_SUMMARY_ABOVE_CELLS (128 * 128)

typedef struct
{
  const ClewMode *mode;
  const char *run_id;
  const char *table;
  ClewRanking ranking;
  ClewShapeId shape;
  int width;
  int height;
  guint32 ticks;
  guint n_actions;
  guint steps;
  ClewCell cell; /* of the first mouse */
} ClewSummary;

/* Borrows its strings from @game. */
ClewSummary clew_summary_of (const ClewGame *game);

/* Whether its game can stay on disk. One that plays for a table cannot, since the rules of ranking
 * change such saves and pick them up unasked. */
gboolean clew_summary_suffices (const ClewSummary *summary);

/* For one that suffices. What is read borrows from the document. */
void clew_summary_write_json (const ClewSummary *summary, JsonObject *object);
ClewSummary clew_summary_read_json (ClewFields fields);
