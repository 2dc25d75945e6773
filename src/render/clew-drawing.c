/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-drawing.h"

#include <math.h>

#define OUTLINE_WIDTH 0.03

#define MAX_PATH_PIECES 10000

void
clew_ellipse (cairo_t *cr, double x, double y, double x_radius, double y_radius)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, x_radius, y_radius);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_close_path (cr);
  cairo_restore (cr);
}

void
clew_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

void
clew_rounded_rectangle (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI / 2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI / 2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI / 2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI / 2);
  cairo_close_path (cr);
}

void
clew_fill (cairo_t *cr, ClewColour colour)
{
  clew_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

void
clew_stroke (cairo_t *cr, ClewColour colour, double width)
{
  clew_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

void
clew_fill_outlined (cairo_t *cr, ClewColour colour, const ClewPalette *palette)
{
  clew_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  clew_stroke (cr, palette->outline, OUTLINE_WIDTH);
}

gboolean
clew_count_piece (guint *n_pieces)
{
  return ++*n_pieces % MAX_PATH_PIECES == 0;
}

void
clew_star (cairo_t *cr, double x, double y, guint n_points, double outer, double inner)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < 2 * n_points; i++)
    {
      const double radius = i % 2 == 0 ? outer : inner;
      const double angle = i * G_PI / n_points;

      cairo_line_to (cr, x + radius * sin (angle), y - radius * cos (angle));
    }
  cairo_close_path (cr);
}
