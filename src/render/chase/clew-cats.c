/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dijkstra is a round scholar in spectacles, A* is sleek with tall ears and a star, and Greedy is a
 * scruffy tabby with its tongue out. */

#include "chase/clew-cats.h"

#include "clew-drawing.h"

static void
draw_spectacles_and_bow_tie (cairo_t *cr, const ClewPalette *palette)
{
  for (int side = -1; side <= 1; side += 2)
    clew_ellipse (cr, CLEW_CAT_EYE_X * side, -0.01, 0.118, 0.118);
  clew_stroke (cr, 0x5e3a17, 0.032);

  cairo_move_to (cr, -0.13, 0.25);
  cairo_line_to (cr, 0.13, 0.38);
  cairo_line_to (cr, 0.13, 0.25);
  cairo_line_to (cr, -0.13, 0.38);
  cairo_close_path (cr);
  clew_fill_outlined (cr, 0x3584e4, palette);
}

static void
draw_star_and_lashes (cairo_t *cr, const ClewPalette *palette)
{
  clew_star (cr, 0, -0.175, 5, 0.095, 0.042);
  clew_fill (cr, 0xffffff);
  for (int side = -1; side <= 1; side += 2)
    clew_line (cr, 0.205 * side, -0.045, 0.255 * side, -0.085);
  clew_stroke (cr, palette->outline, 0.024);
}

static void
draw_tongue (cairo_t *cr, const ClewPalette *palette)
{
  cairo_move_to (cr, -0.045, 0.185);
  cairo_curve_to (cr, -0.07, 0.33, 0.09, 0.33, 0.055, 0.185);
  cairo_line_to (cr, 0, 0.165);
  cairo_close_path (cr);
  clew_set_colour (cr, 0xf2577c, 1);
  cairo_fill_preserve (cr);
  clew_stroke (cr, palette->outline, 0.018);
}

const ClewCatLook clew_hunter_looks[CLEW_N_HUNTERS] = {
  [CLEW_HUNTER_DIJKSTRA] = { 0xfbd737, 0xc9930a, 0x6b4414, CLEW_CAT_ROUND, 0.29, 0.1, 0.1,
                             draw_spectacles_and_bow_tie },
  [CLEW_HUNTER_ASTAR] = { 0xff9ccd, 0xd9418f, 0x1c64c4, CLEW_CAT_SLEEK, 0.17, 0.055, -0.12,
                          draw_star_and_lashes },
  [CLEW_HUNTER_GREEDY] = { 0xff8a2b, 0xb8480a, 0x1d7a3c, CLEW_CAT_SCRUFFY, 0.22, 0.13, 0.17,
                           draw_tongue },
};
