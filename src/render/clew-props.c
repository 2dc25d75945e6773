/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The things that lie about in a maze. */

#include "clew-drawing.h"
#include "clew-sprites.h"

#include <math.h>

void
clew_draw_cheese (cairo_t *cr, const ClewPalette *palette)
{
  static const double HOLES[][3] = { { -0.16, 0.13, 0.055 },
                                     { 0.05, 0.08, 0.04 },
                                     { 0.2, 0.14, 0.05 } };

  cairo_move_to (cr, -0.34, 0.02);
  cairo_line_to (cr, 0.34, -0.06);
  cairo_line_to (cr, 0.34, 0.23);
  cairo_line_to (cr, -0.34, 0.28);
  cairo_close_path (cr);
  clew_fill_outlined (cr, 0xf6c12e, palette);

  cairo_move_to (cr, -0.34, 0.02);
  cairo_line_to (cr, 0.1, -0.29);
  cairo_curve_to (cr, 0.22, -0.26, 0.32, -0.17, 0.34, -0.06);
  cairo_close_path (cr);
  clew_fill_outlined (cr, 0xfde678, palette);

  for (guint i = 0; i < G_N_ELEMENTS (HOLES); i++)
    clew_ellipse (cr, HOLES[i][0], HOLES[i][1], HOLES[i][2], HOLES[i][2]);
  clew_ellipse (cr, 0.09, -0.14, 0.06, 0.032);
  clew_fill (cr, 0xd9920b);
}

void
clew_draw_yarn (cairo_t *cr, const ClewPalette *palette)
{
  const double radius = 0.27;

  cairo_save (cr);
  clew_ellipse (cr, 0, 0, radius, radius);
  clew_set_colour (cr, palette->thread, 1);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  for (int turn = 0; turn < 3; turn++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, 0.3, 0.32, 0.36 + 0.11 * turn, G_PI, 1.5 * G_PI);
    }
  for (int turn = 0; turn < 2; turn++)
    clew_line (cr, 0.0 + 0.08 * turn, 0.13 - 0.11 * turn, 0.15 + 0.13 * turn, 0.27 - 0.06 * turn);
  clew_stroke (cr, clew_colour_mix (palette->thread, 0x400000, 130), 0.025);
  cairo_restore (cr);

  clew_ellipse (cr, 0, 0, radius, radius);
  clew_stroke (cr, palette->outline, 0.03);
}

void
clew_draw_flat_battery (cairo_t *cr, const ClewPalette *palette)
{
  clew_rounded_rectangle (cr, 0.3, -0.5, 0.12, 0.16, 0.03);
  clew_fill_outlined (cr, 0xffffff, palette);
  clew_rounded_rectangle (cr, -0.36, -0.6, 0.7, 0.36, 0.07);
  clew_fill_outlined (cr, 0xffffff, palette);
  clew_rounded_rectangle (cr, -0.3, -0.54, 0.1, 0.24, 0.03);
  clew_fill (cr, palette->current);
}

void
clew_draw_hint_arrow (cairo_t *cr, const ClewPalette *palette)
{
  clew_line (cr, -0.1, -0.19, 0.12, 0);
  cairo_line_to (cr, -0.1, 0.19);
  clew_stroke (cr, palette->hint, 0.13);
}

void
clew_draw_cursor (cairo_t *cr, const ClewPalette *palette)
{
  clew_rounded_rectangle (cr, -0.42, -0.42, 0.84, 0.84, 0.2);
  clew_fill (cr, palette->current);
  clew_ellipse (cr, 0, 0, 0.14, 0.14);
  clew_fill (cr, 0xffffff);
}

void
clew_draw_confetti (cairo_t *cr, double progress)
{
  static const ClewColour COLOURS[] = { 0xf6c12e, 0xe01b24, 0x3584e4, 0x33d17a, 0xc061cb };
  const double golden_angle = G_PI * (3 - sqrt (5));
  const double spread = 1 - pow (1 - progress, 3);

  for (guint i = 0; i < 60; i++)
    {
      const double distance = spread * (0.8 + 0.06 * i);

      cairo_save (cr);
      cairo_translate (cr, distance * cos (i * golden_angle),
                       distance * sin (i * golden_angle) + progress * progress);
      cairo_rotate (cr, i + 9 * progress);
      cairo_rectangle (cr, -0.11, -0.06, 0.22, 0.12);
      clew_set_colour (cr, COLOURS[i % G_N_ELEMENTS (COLOURS)], MIN (1, 3 * (1 - progress)));
      cairo_fill (cr);
      cairo_restore (cr);
    }
}

static void
draw_bubble_with_dot (cairo_t *cr, const ClewPalette *palette, ClewColour paper, ClewColour ink)
{
  cairo_arc (cr, 0, 0, 0.27, 0.8 * G_PI, 2.6 * G_PI);
  cairo_line_to (cr, -0.27, 0.33);
  cairo_close_path (cr);
  clew_fill_outlined (cr, paper, palette);
  clew_ellipse (cr, 0, 0.16, 0.042, 0.042);
  clew_fill (cr, ink);
}

void
clew_draw_puzzlement (cairo_t *cr, const ClewPalette *palette)
{
  draw_bubble_with_dot (cr, palette, 0xffffff, palette->outline);
  cairo_arc (cr, 0, -0.085, 0.085, G_PI, 2.3 * G_PI);
  cairo_line_to (cr, 0, 0.05);
  clew_stroke (cr, palette->outline, 0.065);
}

void
clew_draw_alarm (cairo_t *cr, const ClewPalette *palette)
{
  draw_bubble_with_dot (cr, palette, 0xe01b24, 0xffffff);
  clew_line (cr, 0, -0.16, 0, 0.04);
  clew_stroke (cr, 0xffffff, 0.08);
}
