/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws what ClewRaster paints, as paths that stay sharp on paper. */

#pragma once

#include "clew-raster.h"

/* In cells. */
#define CLEW_WALL_WIDTH (1.0 / 6)

/* Past this, symbols are specks on a page and most of the file. */
#define CLEW_MAX_SIDE_FOR_SYMBOLS 128

/* The whole maze, without heat. One unit of @cr is one cell. */
void clew_outlines_draw (cairo_t *cr, const ClewFloor *floor, const ClewPalette *palette);

/* For that: the same for a maze that is no rectangle of squares, and one symbol. */
void clew_outlines_draw_tiling (cairo_t *cr, const ClewFloor *floor, const ClewPalette *palette);
void clew_outlines_stamp (cairo_t *cr,
                          ClewPoint centre,
                          double size,
                          void (*draw) (cairo_t *, guint),
                          guint variant);
