/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Drawings with thin walls: what their characters stand for, and what their readers share. */

#pragma once

#include "text/clew-sheet.h"

/* The sides that a line-drawing character reaches, with bit N for ClewDirection N. */
guint clew_key_get_arms (ClewKey key);

#define CLEW_ARMS_UPRIGHT (1 << CLEW_NORTH | 1 << CLEW_SOUTH)
#define CLEW_ARMS_LEVEL (1 << CLEW_EAST | 1 << CLEW_WEST)

typedef struct
{
  ClewSource *source;
  ClewSheet *sheet;
  int x_pitch; /* columns from one post to the next */
  int y_pitch; /* and lines */
  ClewMaze *maze;
  ClewGaps gaps;
} ClewDrawing;

int clew_common_pitch (int pitch, int offset);

/* Makes the maze, with every wall standing, and finds the symbols of its ends. */
gboolean clew_drawing_begin (ClewDrawing *drawing, int width, int height, GError **error);
void clew_drawing_open (ClewDrawing *drawing, ClewCell cell, ClewDirection side);

/* Takes the symbol at @x, @y as part of @cell: an end, a piece of a route, a number or nothing. */
gboolean clew_drawing_take (ClewDrawing *drawing, int x, int y, ClewCell cell, GError **error);

/* Checks that it is a whole maze, and finds the ends that are not marked. */
ClewMaze *clew_drawing_finish (ClewDrawing *drawing, gboolean is_contest, GError **error);
void clew_drawing_clear (ClewDrawing *drawing);

gboolean clew_underscores_recognize (GBytes *bytes);
ClewMaze *clew_underscores_read (ClewSource *source, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ClewDrawing, clew_drawing_clear)
