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

/* Whether a line is drawn on this inner @side. A solid cell or a shore needs none to explain it, so
 * a tile map has none. */
static inline gboolean
clew_shows_wall (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  if (clew_maze_is_open (maze, cell, side))
    return FALSE;

  const ClewTerrain here = clew_maze_terrain (maze, cell);
  const ClewTerrain there = clew_maze_terrain (maze, clew_maze_neighbour (maze, cell, side));

  return here != CLEW_TERRAIN_SOLID && there != CLEW_TERRAIN_SOLID &&
         (here == CLEW_TERRAIN_WATER) == (there == CLEW_TERRAIN_WATER);
}

ClewColour clew_floor_colour (const ClewPalette *palette, ClewTerrain terrain, ClewMark mark);

/* These draw in black on a square whose sides run from -1 to 1: the texture of rough ground or
 * water over a whole cell, and the symbol of a frontier or an abandoned cell inside this inset. */
#define CLEW_SYMBOL_INSET 0.28
void clew_draw_terrain_texture (cairo_t *cr, guint terrain);
void clew_draw_mark_symbol (cairo_t *cr, guint mark);

/* Only the maze is required. */
typedef struct
{
  const ClewMaze *maze;
  const guint8 *marks; /* a ClewMark for each cell */
  const guint8 *heat;  /* a level for each cell, or 0 where there is none */
  gboolean hide_terrain;
  gboolean is_bare; /* of pebbles and of the symbols of marks */
} ClewFloor;

/* With its terrain, mark and heat. */
ClewColour clew_floor_colour_at (const ClewFloor *floor, const ClewPalette *palette, ClewCell cell);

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
