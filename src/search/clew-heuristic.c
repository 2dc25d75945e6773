/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-heuristic.h"

#include <glib/gi18n.h>

/* clang-format off */
const ClewHeuristic clew_heuristics[CLEW_N_HEURISTICS] = {
  [CLEW_HEURISTIC_MANHATTAN] = {
    .id = "manhattan",
    /* Translators: a way of measuring distance, like those after it. */
    .name = N_ ("Manhattan"),
    .description = N_ ("Counts the steps across plus the steps down."),
    .fair_four_ways = TRUE,
  },
  [CLEW_HEURISTIC_EUCLIDEAN] = {
    .id = "euclidean",
    .name = N_ ("Euclidean"),
    .description = N_ ("Measures the straight line to the goal."),
    .fair_four_ways = TRUE,
    .fair_with_diagonals = TRUE,
  },
  [CLEW_HEURISTIC_SQUARED_EUCLIDEAN] = {
    .id = "squared-euclidean",
    .name = N_ ("Squared Euclidean"),
    .description = N_ ("Multiplies the straight line by itself, which guesses far too high."),
  },
  [CLEW_HEURISTIC_OCTILE] = {
    .id = "octile",
    .name = N_ ("Octile"),
    .description = N_ ("Measures a way that goes diagonally as far as it can, and then straight."),
    .fair_four_ways = TRUE,
    .fair_with_diagonals = TRUE,
  },
  [CLEW_HEURISTIC_STEPS] = {
    .id = "steps",
    .name = N_ ("Steps"),
    .description = N_ ("Counts the steps to the goal as if there were no walls; in a circle, the rings."),
    .fair_four_ways = TRUE,
    .knows_shapes = TRUE,
  },
};
/* clang-format on */

const ClewHeuristic *
clew_heuristic_find (const char *id)
{
  for (guint i = 0; i < CLEW_N_HEURISTICS; i++)
    if (g_str_equal (clew_heuristics[i].id, id))
      return &clew_heuristics[i];
  return NULL;
}
