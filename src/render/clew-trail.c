/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-trail.h"

#include "clew-shapes.h"

static ClewPoint
halfway (ClewPoint a, ClewPoint b)
{
  return (ClewPoint){ (a.x + b.x) / 2, (a.y + b.y) / 2 };
}

void
clew_trail_draw (cairo_t *cr,
                 const ClewViewport *viewport,
                 const ClewMaze *maze,
                 const GArray *route,
                 guint length,
                 ClewPoint tip,
                 ClewColour colour,
                 double width)
{
  gboolean pen_is_down = FALSE;
  guint n_pieces = 0;

  if (length == 0)
    return;

  ClewPoint centre = clew_cell_centre (maze, clew_route_get (route, 0));
  ClewPoint entry = centre;

  for (guint i = 1; i <= length; i++)
    {
      const ClewPoint next = i < length ? clew_cell_centre (maze, clew_route_get (route, i)) : tip;
      const ClewPoint exit = i < length ? halfway (centre, next) : tip;
      const gboolean visible = clew_viewport_shows (viewport, centre, 1.5);

      if (visible && !pen_is_down)
        cairo_move_to (cr, entry.x, entry.y);
      if (visible && (entry.x == exit.x || entry.y == exit.y))
        cairo_line_to (cr, exit.x, exit.y);
      else if (visible)
        cairo_curve_to (cr, centre.x, centre.y, centre.x, centre.y, exit.x, exit.y);

      pen_is_down = visible && !clew_count_piece (&n_pieces);
      if (visible && !pen_is_down)
        clew_stroke (cr, colour, width);
      entry = exit;
      centre = next;
    }
  clew_stroke (cr, colour, width);
}
