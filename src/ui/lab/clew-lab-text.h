/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the Lab's figures are put into words. Every char * returned is the caller's. */

#pragma once

#include "clew-race.h"

#include <math.h>

/* With decimals only if it needs them. A dash for NAN. */
char *clew_format_number (double number);

/* "3,4", as on the command line. A dash for CLEW_NO_CELL. */
char *clew_format_cell (const ClewMaze *maze, ClewCell cell);

char *clew_format_speed (double steps_a_second);

/* The solver, with its heuristic and weight if they have been chosen. */
char *clew_name_entrant (const ClewSolver *solver, const ClewSolverOptions *options);

/* Empty until the lane has ended. */
char *clew_describe_verdict (const ClewRace *race, guint index);

/* For a screen reader: the verdicts of all lanes; and a cell's place, ground and open sides. */
char *clew_describe_finish (const ClewRace *race);
char *clew_describe_cell (const ClewMaze *maze, ClewCell cell);

const char *clew_name_terrain (ClewTerrain terrain);
