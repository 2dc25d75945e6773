/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "arcade/clew-arcade-props.h"

#include "clew-drawing.h"

void
clew_draw_crumb (cairo_t *cr, const ClewPalette *palette)
{
  clew_star (cr, 0, 0, 6, 0.2, 0.16);
  clew_fill_outlined (cr, 0xf0c27b, palette);
  clew_ellipse (cr, -0.05, -0.04, 0.035, 0.035);
  clew_ellipse (cr, 0.06, 0.05, 0.03, 0.03);
  clew_fill (cr, 0x7a4a1d);
}

void
clew_draw_bell (cairo_t *cr, const ClewPalette *palette)
{
  clew_ellipse (cr, 0, 0.3, 0.1, 0.1);
  clew_fill_outlined (cr, 0xeeeef4, palette);
  clew_ellipse (cr, 0, -0.36, 0.07, 0.07);
  clew_fill_outlined (cr, 0xeeeef4, palette);
  cairo_move_to (cr, -0.38, 0.26);
  cairo_curve_to (cr, -0.18, 0.08, -0.33, -0.33, 0, -0.33);
  cairo_curve_to (cr, 0.33, -0.33, 0.18, 0.08, 0.38, 0.26);
  cairo_close_path (cr);
  clew_fill_outlined (cr, 0x33c7de, palette);
  clew_line (cr, -0.09, -0.19, -0.14, 0.08);
  clew_stroke (cr, 0xffffff, 0.05);
}

void
clew_draw_heart (cairo_t *cr, const ClewPalette *palette)
{
  cairo_move_to (cr, 0, 0.38);
  cairo_curve_to (cr, -0.75, -0.1, -0.25, -0.6, 0, -0.18);
  cairo_curve_to (cr, 0.25, -0.6, 0.75, -0.1, 0, 0.38);
  cairo_close_path (cr);
  clew_fill_outlined (cr, 0xed333b, palette);
}

void
clew_draw_cage (cairo_t *cr, const ClewPalette *palette)
{
  clew_rounded_rectangle (cr, -0.45, -0.45, 0.9, 0.9, 0.12);
  for (int side = -1; side <= 1; side += 2)
    clew_line (cr, 0.16 * side, -0.45, 0.16 * side, 0.45);
  clew_stroke (cr, palette->ink, 0.06);
}

void
clew_draw_sweat (cairo_t *cr, const ClewPalette *palette)
{
  cairo_move_to (cr, 0, -0.22);
  cairo_arc (cr, 0, 0.02, 0.12, -G_PI / 6, 7 * G_PI / 6);
  cairo_close_path (cr);
  clew_fill_outlined (cr, 0xffffff, palette);
}

void
clew_draw_snore (cairo_t *cr, const ClewPalette *palette)
{
  clew_line (cr, -0.13, -0.15, 0.13, -0.15);
  cairo_line_to (cr, -0.13, 0.15);
  cairo_line_to (cr, 0.13, 0.15);
  clew_stroke (cr, palette->ink, 0.07);
}
