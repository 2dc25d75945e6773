/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-trail.h"

#include "clew-drawing.h"
#include "clew-tiling.h"

#include <math.h>

static ClewPoint
halfway (ClewPoint a, ClewPoint b)
{
  return (ClewPoint){ (a.x + b.x) / 2, (a.y + b.y) / 2 };
}

/* Tight at the corners of squares, and as wide as can be elsewhere, so that it follows a ring. */
static void
bend (cairo_t *cr, const ClewMaze *maze, ClewPoint entry, ClewPoint centre, ClewPoint exit)
{
  const double pull =
    clew_maze_n_sides (maze) == CLEW_N_DIRECTIONS && maze->shape != CLEW_SHAPE_TRIANGLE ? 1
                                                                                        : 2.0 / 3;
  const ClewPoint first = clew_point_between (entry, centre, pull);
  const ClewPoint second = clew_point_between (exit, centre, pull);

  if (fabs ((centre.x - entry.x) * (exit.y - entry.y) - (centre.y - entry.y) * (exit.x - entry.x)) <
      1e-9)
    cairo_line_to (cr, exit.x, exit.y);
  else
    cairo_curve_to (cr, first.x, first.y, second.x, second.y, exit.x, exit.y);
}

/* In a weave, a line towards a mouse that is under a bridge stops at the bridge. */
static ClewPoint
stop_at_bridge (const ClewMaze *maze, ClewCell cell, ClewPoint tip, ClewPoint *beyond)
{
  const ClewPoint centre = clew_cell_centre (maze, cell);
  const double length = clew_point_distance (centre, tip);

  *beyond = tip;
  if (maze->shape != CLEW_SHAPE_WEAVE || length <= 0.5)
    return tip;

  const ClewPoint heading = { (tip.x - centre.x) / length, (tip.y - centre.y) / length };
  const ClewDirection side =
    clew_maze_side_towards (maze, cell, clew_maze_sides (maze, cell), heading);

  if (side == CLEW_NO_DIRECTION || !clew_maze_is_tunnel (maze, cell, side))
    return tip;
  if (length > 1.5)
    *beyond = clew_point_between (centre, tip, 1.5 / length);
  return clew_point_between (centre, tip, 0.5 / length);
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
      const ClewCell cell = clew_route_get (route, i - 1);
      const ClewCell bridge = i < length
                                ? clew_maze_bridge_between (maze, cell, clew_route_get (route, i))
                                : CLEW_NO_CELL;
      const ClewPoint next = i < length ? clew_cell_centre (maze, clew_route_get (route, i)) : tip;
      const gboolean visible = clew_viewport_shows (viewport, centre, 2);
      ClewPoint exit = halfway (centre, next);
      ClewPoint resumption = exit;

      if (i == length)
        exit = stop_at_bridge (maze, cell, tip, &resumption);
      if (bridge != CLEW_NO_CELL)
        {
          exit = clew_bridge_find_flank (maze, bridge, cell);
          resumption = clew_bridge_find_flank (maze, bridge, clew_route_get (route, i));
        }

      if (visible && !pen_is_down)
        cairo_move_to (cr, entry.x, entry.y);
      if (visible)
        bend (cr, maze, entry, centre, exit);

      pen_is_down = visible && !clew_count_piece (&n_pieces);
      if (visible && !pen_is_down)
        clew_stroke (cr, colour, width);
      pen_is_down &= bridge == CLEW_NO_CELL;
      entry = resumption;
      centre = next;
    }
  if (clew_point_distance (entry, tip) > 0)
    clew_line (cr, entry.x, entry.y, tip.x, tip.y);
  clew_stroke (cr, colour, width);
}
