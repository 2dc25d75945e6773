/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the Lab's figures are put into words. Every char * returned is the caller's. */

#pragma once

#include "clew-lab.h"
#include "clew-narration.h"

#include <math.h>

char *clew_format_speed (double steps_a_second);

/* With the program or log, if the lane has one. */
char *clew_name_lane (const ClewLane *lane);

/* Empty until the lane has ended. */
char *clew_describe_verdict (const ClewRace *race, guint index);

/* For a screen reader: the verdicts of all lanes; and a cell's place, ground and open sides. */
char *clew_describe_finish (const ClewRace *race);
char *clew_describe_cell (const ClewMaze *maze, ClewCell cell);

/* The inspected lane's step, which @snapshot is of, and the breakpoint if one has just paused it.
 */
char *clew_describe_step (const ClewLab *lab, const ClewSnapshot *snapshot);

const char *clew_name_terrain (ClewTerrain terrain);
