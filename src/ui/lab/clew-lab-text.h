/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the Lab's figures are put into words. Every char * returned is the caller's. */

#pragma once

#include "clew-narration.h"
#include "clew-race.h"

#include <math.h>

char *clew_format_speed (double steps_a_second);

/* Empty until the lane has ended. */
char *clew_describe_verdict (const ClewRace *race, guint index);

/* For a screen reader: the verdicts of all lanes; and a cell's place, ground and open sides. */
char *clew_describe_finish (const ClewRace *race);
char *clew_describe_cell (const ClewMaze *maze, ClewCell cell);

const char *clew_name_terrain (ClewTerrain terrain);
