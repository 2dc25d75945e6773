/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The scenarios of the Moving AI benchmarks: queries on a map, each with its optimal length when
 * diagonal moves are allowed and cut no corners. */

#pragma once

#include "clew-maze.h"

#include <gio/gio.h>

/* The files round their lengths in several ways. */
#define CLEW_SCENARIO_TOLERANCE 0.01

typedef struct
{
  int line;
  const char *map; /* its file's name, without a folder; rows of one map share the pointer */
  int width;       /* of the map */
  int height;
  int start_x; /* these four lie within that size */
  int start_y;
  int goal_x;
  int goal_y;
  double length; /* 0 also where there is no path */
} ClewScenarioRow;

typedef struct
{
  GArray *rows; /* of ClewScenarioRow; never empty */
  GStringChunk *names;
} ClewScenario;

/* Errors name the file, the line and the cause. */
ClewScenario *clew_scenario_open (GFile *file, GCancellable *cancellable, GError **error);
ClewScenario *clew_scenario_open_bytes (GBytes *bytes, const char *name, GError **error);
void clew_scenario_free (ClewScenario *scenario);

/* The map of @row, which lies beside the scenario's @file. */
GFile *clew_scenario_locate_map (GFile *file, const ClewScenarioRow *row);

static inline const ClewScenarioRow *
clew_scenario_get_row (const ClewScenario *scenario, guint index)
{
  return &g_array_index (scenario->rows, ClewScenarioRow, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewScenario, clew_scenario_free)
