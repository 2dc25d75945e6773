/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paints floor, marks and walls into an image.
 *
 * Filling thousands of cells through Cairo one at a time costs more than a frame, so the straight
 * parts are written as pixels, and the curved parts are drawn once and stamped. The cost depends
 * on the viewport and not on the maze, and nothing is kept between frames that could go stale. */

#pragma once

#include "clew-camera.h"
#include "clew-palette.h"

typedef struct
{
  cairo_surface_t *surface;
  guint32 *pixels;
  int width;
  int height;
  int x; /* of the image in the viewport */
  int y;
  ClewViewport viewport; /* the maze's place in the image */
} ClewRaster;

/* Only the maze is required. */
typedef struct
{
  const ClewMaze *maze;
  const guint8 *marks; /* a ClewMark for each cell */
  const guint8 *heat;  /* a level for each cell, or 0 where there is none */
  gboolean hide_terrain;
} ClewFloor;

void clew_raster_begin (ClewRaster *raster,
                        const ClewFloor *floor,
                        const ClewViewport *viewport,
                        const ClewPalette *palette);

/* Adds a line through the first @length cells of @route, for cells too small for curves. */
void clew_raster_add_trail (ClewRaster *raster,
                            const ClewMaze *maze,
                            const GArray *route,
                            guint length,
                            ClewColour colour);

/* Paints the image and releases it. One unit of @cr is one pixel. */
void clew_raster_end (ClewRaster *raster, cairo_t *cr);
