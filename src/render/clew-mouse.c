/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-drawing.h"
#include "clew-sprites.h"

#include <math.h>

#define FUR 0xcfc9d6
#define FUR_LIGHT 0xebe7f0
#define SKIN 0xf7a8b8
#define NOSE 0xe5607e

static void
draw_tail (cairo_t *cr, const ClewPalette *palette, double stride)
{
  const ClewColour colours[] = { palette->outline, SKIN };
  const double widths[] = { 0.085, 0.04 };

  for (guint i = 0; i < G_N_ELEMENTS (colours); i++)
    {
      cairo_move_to (cr, -0.3, 0);
      cairo_curve_to (cr, -0.46, -0.08 * stride, -0.52, 0.08, -0.5 - 0.08 * stride * stride,
                      0.19 * (1 - stride * stride) + 0.12 * stride);
      clew_stroke (cr, colours[i], widths[i]);
    }
}

static void
draw_head (cairo_t *cr, const ClewPalette *palette)
{
  for (int side = -1; side <= 1; side += 2)
    {
      clew_line (cr, 0.36, 0.05 * side, 0.43, 0.2 * side);
      clew_line (cr, 0.35, 0.05 * side, 0.33, 0.22 * side);
    }
  clew_stroke (cr, clew_colour_mix (palette->ink, palette->marks[CLEW_MARK_NONE], 70), 0.014);

  cairo_move_to (cr, 0.45, 0);
  cairo_curve_to (cr, 0.36, -0.11, 0.26, -0.19, 0.14, -0.18);
  cairo_curve_to (cr, -0.06, -0.16, -0.06, 0.16, 0.14, 0.18);
  cairo_curve_to (cr, 0.26, 0.19, 0.36, 0.11, 0.45, 0);
  cairo_close_path (cr);
  clew_fill_outlined (cr, FUR_LIGHT, palette);

  for (int side = -1; side <= 1; side += 2)
    {
      clew_ellipse (cr, 0.05, 0.2 * side, 0.125, 0.135);
      clew_fill_outlined (cr, FUR, palette);
      clew_ellipse (cr, 0.065, 0.205 * side, 0.075, 0.088);
      clew_fill (cr, SKIN);
      clew_ellipse (cr, 0.265, 0.07 * side, 0.038, 0.034);
      clew_fill (cr, palette->outline);
      clew_ellipse (cr, 0.275, 0.07 * side - 0.01, 0.012, 0.012);
      clew_fill (cr, 0xffffff);
    }

  clew_ellipse (cr, 0.445, 0, 0.042, 0.046);
  clew_fill (cr, NOSE);
}

void
clew_draw_mouse (cairo_t *cr, const ClewPalette *palette, double stride)
{
  draw_tail (cr, palette, stride);

  for (int side = -1; side <= 1; side += 2)
    {
      clew_ellipse (cr, -0.19 + 0.07 * stride * side, 0.22 * side, 0.075, 0.048);
      clew_fill_outlined (cr, SKIN, palette);
    }

  clew_ellipse (cr, -0.09, 0, 0.27, 0.205);
  clew_fill_outlined (cr, FUR, palette);

  cairo_save (cr);
  cairo_rotate (cr, 0.07 * stride);
  draw_head (cr, palette);
  cairo_restore (cr);
}

void
clew_draw_dressed_mouse (cairo_t *cr,
                         const ClewPalette *palette,
                         ClewOutfit outfit,
                         double angle,
                         double stride)
{
  cairo_save (cr);
  cairo_rotate (cr, angle);
  clew_draw_mouse (cr, palette, stride);
  cairo_restore (cr);

  cairo_save (cr);
  cairo_translate (cr, 0.04 * cos (angle), 0.04 * sin (angle) - 0.06);
  cairo_scale (cr, 1.2, 1.2);
  clew_outfit_draw_hat (outfit, cr, palette);
  cairo_restore (cr);
}
