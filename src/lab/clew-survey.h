/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The facts about a maze that a race is judged against. */

#pragma once

#include "clew-errand.h"
#include "clew-maze.h"

typedef struct
{
  ClewMaze *maze;
  gboolean diagonal;
  double best_cost; /* INFINITY if there is no route */
  guint8 *heat;     /* for each cell, from 1 at the start to 255 at the farthest; 0 if cut off */
  guint farthest;   /* in steps from the start, none of them diagonal */
  guint terrains;   /* a bit for each ClewTerrain in the maze */
} ClewSurvey;

/* The errand's job is a ClewSurvey. */
ClewErrand *clew_survey_start (ClewMaze *maze, gboolean diagonal);

static inline gboolean
clew_survey_found (const ClewSurvey *survey, ClewTerrain terrain)
{
  return survey != NULL && (survey->terrains >> terrain & 1);
}
