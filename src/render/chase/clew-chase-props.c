/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-chase-props.h"

#include "clew-drawing.h"

#include <math.h>

#define N_SPARKLES 7

void
clew_draw_key (cairo_t *cr, const ClewPalette *palette)
{
  const ClewColour colours[] = { palette->outline, CLEW_GOLD };
  const double widths[] = { 0.175, 0.105 };

  cairo_save (cr);
  cairo_rotate (cr, -G_PI / 5);
  for (guint i = 0; i < G_N_ELEMENTS (colours); i++)
    {
      clew_ellipse (cr, -0.21, 0, 0.15, 0.15);
      clew_line (cr, -0.05, 0, 0.37, 0);
      cairo_line_to (cr, 0.37, 0.16);
      clew_line (cr, 0.2, 0, 0.2, 0.13);
      clew_stroke (cr, colours[i], widths[i]);
    }
  cairo_arc (cr, -0.21, 0, 0.16, 1.15 * G_PI, 1.6 * G_PI);
  clew_line (cr, 0.02, -0.015, 0.26, -0.015);
  clew_stroke (cr, 0xfff6c2, 0.035);
  cairo_restore (cr);
}

void
clew_draw_chocolate (cairo_t *cr, const ClewPalette *palette)
{
  cairo_save (cr);
  cairo_rotate (cr, G_PI / 7);
  clew_rounded_rectangle (cr, -0.2, -0.36, 0.4, 0.6, 0.04);
  clew_fill_outlined (cr, 0x5c3317, palette);
  for (int row = 0; row < 2; row++)
    for (int column = 0; column < 2; column++)
      cairo_rectangle (cr, -0.155 + 0.175 * column, -0.315 + 0.17 * row, 0.135, 0.13);
  clew_fill (cr, 0xa5673a);

  clew_rounded_rectangle (cr, -0.22, 0.04, 0.44, 0.32, 0.03);
  clew_fill_outlined (cr, 0x9141d8, palette);
  cairo_move_to (cr, -0.24, -0.04);
  cairo_line_to (cr, 0.24, 0.02);
  cairo_line_to (cr, 0.23, 0.12);
  cairo_line_to (cr, -0.23, 0.09);
  cairo_close_path (cr);
  clew_fill_outlined (cr, 0xeeeef4, palette);
  clew_ellipse (cr, 0, 0.235, 0.1, 0.05);
  clew_fill (cr, CLEW_GOLD);
  cairo_restore (cr);
}

static void
trace_arch (cairo_t *cr, double radius)
{
  cairo_move_to (cr, -radius, 0.38);
  cairo_arc (cr, 0, -0.03, radius, G_PI, 0);
  cairo_line_to (cr, radius, 0.38);
  cairo_close_path (cr);
}

static void
draw_padlock (cairo_t *cr, const ClewPalette *palette)
{
  cairo_arc (cr, 0, -0.03, 0.095, G_PI - 0.5, 0.5);
  clew_stroke (cr, 0xeeeef4, 0.055);
  clew_rounded_rectangle (cr, -0.16, 0, 0.32, 0.26, 0.05);
  clew_fill_outlined (cr, CLEW_GOLD, palette);
  clew_line (cr, 0, 0.09, 0, 0.17);
  clew_stroke (cr, palette->outline, 0.06);
}

void
clew_draw_exit (cairo_t *cr, const ClewPalette *palette, double openness)
{
  const double radius = 0.3;

  trace_arch (cr, radius + 0.08);
  clew_fill_outlined (cr, clew_colour_mix (0xa9adba, 0x26b86a, (guint) (255 * openness)), palette);
  trace_arch (cr, radius);
  clew_fill_outlined (cr, 0xfffbd1, palette);
  clew_line (cr, -0.11, 0.03, 0.04, -0.13);
  cairo_line_to (cr, 0.19, 0.03);
  clew_line (cr, 0.04, -0.12, 0.04, 0.26);
  clew_stroke (cr, 0x13824a, 0.085);

  /* The door swings on its left edge. */
  cairo_save (cr);
  cairo_translate (cr, -radius, 0);
  cairo_scale (cr, 1 - 0.85 * openness, 1);
  cairo_translate (cr, radius, 0);
  trace_arch (cr, radius);
  clew_fill_outlined (cr, 0x96592b, palette);
  for (int side = -1; side <= 1; side += 2)
    clew_line (cr, 0.11 * side, -0.28, 0.11 * side, 0.35);
  clew_stroke (cr, 0x6b3a17, 0.025);
  if (openness == 0)
    draw_padlock (cr, palette);
  cairo_restore (cr);
}

void
clew_draw_butterfly (cairo_t *cr, const ClewPalette *palette, double spread)
{
  const double reach = 0.08 + 0.08 * spread;

  for (int side = -1; side <= 1; side += 2)
    {
      clew_ellipse (cr, 0.8 * reach * side, 0.13, 0.75 * reach, 0.12);
      clew_fill_outlined (cr, 0xb48cf2, palette);
      clew_ellipse (cr, 1.1 * reach * side, -0.08, reach, 0.17);
      clew_fill_outlined (cr, 0x62c4fa, palette);
      clew_ellipse (cr, 1.3 * reach * side, -0.11, 0.35 * reach, 0.055);
      clew_fill (cr, 0xffffff);
    }
  clew_line (cr, 0, -0.14, 0, 0.16);
  clew_stroke (cr, palette->outline, 0.07);
}

void
clew_draw_sparkles (cairo_t *cr,
                    const ClewPalette *palette,
                    double radius,
                    double size,
                    double angle)
{
  for (guint i = 0; i < N_SPARKLES; i++)
    {
      const double bearing = angle + i * 2 * G_PI / N_SPARKLES;

      clew_star (cr, radius * cos (bearing), radius * sin (bearing), 5, size, size / 2);
    }
  clew_fill_outlined (cr, CLEW_GOLD, palette);
}
