/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a reader is given, and what it has to say besides the maze. */

#pragma once

#include "clew-ends.h"

#include <gio/gio.h>

/* What the user knows and the file does not say. */
typedef struct
{
  GStrv walls;        /* the symbols of walls, or "dark" or "light" for a picture; may be NULL */
  gboolean has_start; /* so the file may mark several */
  gboolean has_goal;  /* so the one that the file states need not fit */
  gboolean may_guess; /* the user will see the maze, so a doubt is told and is no error */
} ClewHints;

typedef struct
{
  GBytes *bytes;
  ClewHints hints;
  GCancellable *cancellable;
  ClewEnds chosen;       /* the ends that the reader had to guess */
  GString *guesses;      /* sentences about how the walls were read */
  GString *end_guesses;  /* and about what was taken for the ends */
  gboolean is_separated; /* it proved to be a table of cells, not a drawing */
  char other_wall[32];   /* the hint that would swap wall and floor, if there is one */
} ClewSource;

/* Adds a sentence to @guesses. */
void clew_tell (GString *guesses, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Puts missing ends at the openings of the outer wall, if there is such a wall. */
void clew_source_take_gaps (ClewSource *source, ClewMaze *maze, const ClewGaps *gaps);

/* Puts missing ends where the route through the @drawn cells stops, if it is a single line. */
void clew_source_take_route (ClewSource *source, ClewMaze *maze, const guint8 *drawn);

/* Puts missing ends where a micromouse has them: at the bottom left and in the centre. */
void clew_source_take_contest_ends (ClewSource *source, ClewMaze *maze);
