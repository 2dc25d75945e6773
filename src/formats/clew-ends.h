/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds a start and a goal for a maze whose file does not mark them.
 *
 * Until then such a maze has CLEW_NO_CELL for its start, or no goals. */

#pragma once

#include "clew-lines.h"
#include "clew-maze.h"

typedef enum
{
  CLEW_END_START = 1 << 0,
  CLEW_END_GOAL = 1 << 1,
  CLEW_END_CENTRE = 1 << 2, /* the goal that was chosen is a micromouse's */
} ClewEnds;

/* The openings in one side of the outer wall. Open cells in a row are one opening. */
typedef struct
{
  int n_openings;
  int n_cells;
  ClewCell first; /* the middle of the first opening */
  ClewCell last;  /* and of the last */
  int run;        /* the open cells that end at @previous */
  ClewCell previous;
} ClewSideGaps;

typedef struct
{
  ClewSideGaps sides[CLEW_N_DIRECTIONS];
} ClewGaps;

/* Add the cells of a side in reading order. */
void clew_gaps_add (ClewGaps *gaps, const ClewMaze *maze, ClewCell cell, ClewDirection side);
ClewGaps clew_gaps_of_tiles (const ClewMaze *maze);

int clew_gaps_count (const ClewGaps *gaps);
int clew_gaps_count_cells (const ClewGaps *gaps);

/* Whether so much is open that there is no outer wall, and so no way in or out. */
gboolean clew_gaps_are_open_edge (const ClewGaps *gaps, const ClewMaze *maze);

/* Whether a maze that is walled on three sides is too open at the bottom to be whole. */
gboolean clew_gaps_look_cut_off (const ClewGaps *gaps, const ClewMaze *maze);

/* Puts missing ends at the openings. Returns those that had to be picked from among several. */
ClewEnds clew_ends_take_gaps (ClewMaze *maze, const ClewGaps *gaps);

/* Puts the ends that are still missing far apart, with a route between them, and adds them to
 * *@chosen. Fails if every cell is solid. */
gboolean clew_ends_choose (ClewMaze *maze, ClewEnds *chosen, GError **error);

/* Tells the user which ends were chosen, and where they are. NULL if none were. */
char *clew_ends_describe_choice (const ClewMaze *maze, ClewEnds chosen);
