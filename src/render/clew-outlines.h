/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws what ClewRaster paints, as paths that stay sharp on paper. */

#pragma once

#include "clew-raster.h"

/* The whole maze, without heat. One unit of @cr is one cell. */
void clew_outlines_draw (cairo_t *cr, const ClewFloor *floor, const ClewPalette *palette);
