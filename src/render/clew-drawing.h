/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The strokes that all of the art is made from. */

#pragma once

#include "clew-palette.h"

void clew_ellipse (cairo_t *cr, double x, double y, double x_radius, double y_radius);
void clew_line (cairo_t *cr, double x1, double y1, double x2, double y2);
void clew_rounded_rectangle (cairo_t *cr,
                             double x,
                             double y,
                             double width,
                             double height,
                             double radius);

/* Adds a star to the path, with its first point upward. */
void clew_star (cairo_t *cr, double x, double y, guint n_points, double outer, double inner);

/* These paint the current path and clear it. */
void clew_fill (cairo_t *cr, ClewColour colour);
void clew_stroke (cairo_t *cr, ClewColour colour, double width);
void clew_fill_outlined (cairo_t *cr, ClewColour colour, const ClewPalette *palette);

/* librsvg refuses a file with a path of megabytes. So call this after adding each piece of a long
 * one, and paint what there is when it returns TRUE. @n_pieces starts at 0. */
gboolean clew_count_piece (guint *n_pieces);
