/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps in reading a grid of symbols, in which each symbol is a tile. */

#pragma once

#include "text/clew-sheet.h"

#define CLEW_MAX_TILE_KEYS 8

/* How a file writes its rows. */
typedef struct
{
  ClewParting parting;
  int width; /* of most rows, without blanks at their ends */
  guint n_keys;
  ClewKey keys[CLEW_MAX_TILE_KEYS]; /* what recurs from row to row */
} ClewGridStyle;

/* Judges by the first lines. FALSE if none of them is a row. */
gboolean clew_grid_style_find (GBytes *bytes, ClewGridStyle *style);

/* The lines from the first row to the last, as an array of ClewLine. */
GArray *clew_grid_style_collect (const ClewGridStyle *style, GBytes *bytes, GError **error);

/* The rows of a list of lists or of strings, as JSON, Python, NumPy or C writes it. NULL if the
 * file is anything else. There is at most one row more than a maze may have. */
GArray *clew_grid_list_collect (GBytes *bytes, ClewParting *parting);

/* Blank lines and margins may be corridors, or only what an editor left. */
typedef enum
{
  CLEW_BLANKS_SURE,
  CLEW_BLANKS_ALL,
} ClewBlanks;

/* @bytes is the file that the @lines are from, or NULL if what lies between them means nothing.
 * For CLEW_BLANKS_ALL, it gives NULL and no error if that would add nothing. */
ClewSheet *clew_grid_lay_out (const GArray *lines,
                              GBytes *bytes,
                              ClewParting parting,
                              ClewBlanks blanks,
                              GError **error);

/* Gives the role of wall to one symbol, to those in the hints, or to none in an empty field. */
gboolean clew_grid_cast_walls (ClewSheet *sheet, ClewSource *source, GError **error);

/* The tiles, without ends. */
ClewMaze *clew_grid_build (const ClewSheet *sheet);

/* Puts missing ends where the text around the @rows says, as in “"start": [1, 1]”. Fails if
 * they are not on the floor, however they are counted. */
gboolean
clew_grid_take_named_ends (const GArray *rows, ClewMaze *maze, ClewSource *source, GError **error);

/* Whether a symbol is floor wherever it is not plainly something else. */
gboolean clew_key_suggests_floor (ClewKey key);
