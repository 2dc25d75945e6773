/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table of heuristics: guesses at the cost that remains, which know nothing of walls. */

#pragma once

#include <glib.h>

typedef enum
{
  CLEW_HEURISTIC_MANHATTAN,
  CLEW_HEURISTIC_EUCLIDEAN,
  CLEW_HEURISTIC_SQUARED_EUCLIDEAN,
  CLEW_HEURISTIC_OCTILE,
  CLEW_HEURISTIC_STEPS,
  CLEW_N_HEURISTICS,
} ClewHeuristicId;

typedef struct
{
  const char *id;
  const char *name;             /* to be translated */
  const char *description;      /* to be translated */
  gboolean fair_four_ways;      /* never guesses too high without diagonal moves */
  gboolean fair_with_diagonals; /* nor with them */
  gboolean knows_shapes;        /* the others take X and Y for the column and row of a square */
} ClewHeuristic;

extern const ClewHeuristic clew_heuristics[CLEW_N_HEURISTICS];

/* NULL if no heuristic has this @id. */
const ClewHeuristic *clew_heuristic_find (const char *id);
