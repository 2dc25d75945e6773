/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pen that draws a tiling as Cairo's paths. */

#include "clew-drawing.h"
#include "clew-outlines.h"
#include "clew-tiling.h"

/* In cells: enough to hide the seams that viewers show between two fills. */
#define BLEED 0.02

/* Light, to spare a printer's ink. */
#define GROUND_SHADE 70

typedef struct
{
  ClewPen pen;
  cairo_t *cr;
  ClewColour colour; /* of the path that waits to be filled */
  guint n_pieces;
} PathPen;

static void
finish_floor (PathPen *self)
{
  clew_set_colour (self->cr, self->colour, 1);
  cairo_fill_preserve (self->cr);
  clew_stroke (self->cr, self->colour, BLEED);
}

static void
fill (ClewPen *pen, const ClewContour *contour, ClewColour colour)
{
  PathPen *self = (PathPen *) pen;

  if (colour != self->colour || clew_count_piece (&self->n_pieces))
    finish_floor (self);
  self->colour = colour;
  cairo_new_sub_path (self->cr);
  for (guint i = 0; i < contour->n_edges; i++)
    clew_edge_trace (self->cr, pen->floor->maze, &contour->edges[i]);
  cairo_close_path (self->cr);
}

static void
finish_walls (PathPen *self)
{
  clew_stroke (self->cr, self->pen.palette->wall,
               CLEW_WALL_WIDTH * clew_maze_get_wall_weight (self->pen.floor->maze));
}

static void
draw_wall (ClewPen *pen, const ClewEdge *edge)
{
  PathPen *self = (PathPen *) pen;

  cairo_new_sub_path (self->cr);
  clew_edge_trace (self->cr, pen->floor->maze, edge);
  if (clew_count_piece (&self->n_pieces))
    finish_walls (self);
}

static void
stamp (ClewPen *pen, ClewPoint centre, double size, void (*draw) (cairo_t *, guint), guint variant)
{
  clew_outlines_stamp (((PathPen *) pen)->cr, centre, size, draw, variant);
}

void
clew_outlines_draw_tiling (cairo_t *cr, const ClewFloor *floor, const ClewPalette *palette)
{
  const ClewPoint size = clew_maze_measure (floor->maze);
  PathPen self = { { floor, palette, { 0, 0 }, size, fill, draw_wall, stamp, GROUND_SHADE }, cr };
  g_autoptr (GArray) cells = clew_pen_list_cells (&self.pen);

  clew_pen_fill_floor (&self.pen, cells);
  finish_floor (&self);
  clew_set_colour (cr, palette->mark_ink, 1);
  if (MAX (size.x, size.y) <= CLEW_MAX_SIDE_FOR_SYMBOLS)
    clew_pen_stamp_symbols (&self.pen, cells);
  clew_pen_draw_walls (&self.pen, cells);
  finish_walls (&self);
}
