/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The floor and the walls of a maze that is no rectangle of squares, as outlines. A pen puts them
 * on the screen or on paper. Lengths are in cells. */

#pragma once

#include "clew-raster.h"

/* From the middle of a weave's corridor to the middle of its wall. */
#define CLEW_WEAVE_REACH 0.34

typedef struct _ClewPen ClewPen;

struct _ClewPen
{
  const ClewFloor *floor;
  const ClewPalette *palette;
  ClewPoint least; /* the corners of what can be seen */
  ClewPoint most;

  void (*fill) (ClewPen *pen, const ClewContour *contour, ClewColour colour);
  void (*draw_wall) (ClewPen *pen, const ClewEdge *edge);
  /* Draws on a square of @size, whose sides run from -1 to 1. */
  void (*stamp) (ClewPen *pen,
                 ClewPoint centre,
                 double size,
                 void (*draw) (cairo_t *, guint),
                 guint variant);
  guint ground_shade; /* out of 255: the walls' colour between a weave's corridors */
};

/* Those that are not solid, and can be seen. */
GArray *clew_pen_list_cells (const ClewPen *pen);

void clew_pen_fill_floor (ClewPen *pen, const GArray *cells);
void clew_pen_stamp_symbols (ClewPen *pen, const GArray *cells);
void clew_pen_draw_walls (ClewPen *pen, const GArray *cells);

/* As a share of a square's. */
double clew_maze_get_wall_weight (const ClewMaze *maze);

/* Adds @edge to the current path, or begins one with it. */
void clew_edge_trace (cairo_t *cr, const ClewMaze *maze, const ClewEdge *edge);

/* Where a line from the middle of @mouth goes out of sight under @bridge. */
ClewPoint clew_bridge_find_flank (const ClewMaze *maze, ClewCell bridge, ClewCell mouth);
