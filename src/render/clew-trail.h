/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A line through the cells of a route, with rounded bends. */

#pragma once

#include "clew-camera.h"
#include "clew-palette.h"

#include <cairo.h>

/* In cells. */
#define CLEW_ROUTE_WIDTH 0.22

/* Draws, in cells, the visible parts of a line through the first @length cells of
 * @route and on to @tip. */
void clew_trail_draw (cairo_t *cr,
                      const ClewViewport *viewport,
                      const ClewMaze *maze,
                      const GArray *route,
                      guint length,
                      ClewPoint tip,
                      ClewColour colour,
                      double width);
