/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the floor and the walls are both painted with. */

#pragma once

#include "clew-raster.h"

#define CLEW_OPAQUE 0xff000000U

/* In pixels. Smaller cells have no room for symbols or round corners. */
#define CLEW_MIN_CELL_FOR_DETAIL 11

ClewCellRange clew_raster_visible_cells (const ClewRaster *raster, const ClewMaze *maze);

/* Draws on a square whose sides run from -1 to 1. */
typedef void (*ClewStampFunc) (cairo_t *cr, guint variant);

cairo_surface_t *clew_stamp_new (int size, ClewStampFunc draw, guint variant);
void clew_raster_stamp (ClewRaster *raster, cairo_surface_t *mask, int x, int y, ClewColour colour);

void
clew_raster_paint_floor (ClewRaster *raster, const ClewFloor *floor, const ClewPalette *palette);

/* Floor and walls, for a maze that is no rectangle of squares. */
void
clew_raster_paint_tiling (ClewRaster *raster, const ClewFloor *floor, const ClewPalette *palette);
void clew_raster_add_tiled_trail (ClewRaster *raster,
                                  const ClewMaze *maze,
                                  const GArray *route,
                                  guint length,
                                  ClewColour colour);

static inline void
clew_raster_fill (ClewRaster *raster, int x, int y, int width, int height, ClewColour colour)
{
  const int right = MIN (x + width, raster->width);
  const int bottom = MIN (y + height, raster->height);

  for (int row = MAX (y, 0); row < bottom; row++)
    {
      guint32 *pixels = raster->pixels + (gsize) row * raster->width;

      for (int column = MAX (x, 0); column < right; column++)
        pixels[column] = CLEW_OPAQUE | colour;
    }
}
