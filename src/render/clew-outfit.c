/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-outfit.h"

#include "clew-drawing.h"

#define GOLD 0xf8c51c

static void
trace_cone (cairo_t *cr, double half_width, double tip_x, double height)
{
  cairo_move_to (cr, -half_width, 0);
  cairo_line_to (cr, tip_x, -height);
  cairo_line_to (cr, half_width, 0);
  cairo_curve_to (cr, half_width / 2, 0.06, -half_width / 2, 0.06, -half_width, 0);
  cairo_close_path (cr);
}

static void
draw_party_hat (cairo_t *cr, const ClewPalette *palette)
{
  trace_cone (cr, 0.14, 0, 0.36);
  clew_fill_outlined (cr, 0x33d17a, palette);
  clew_line (cr, -0.085, -0.05, 0.065, -0.11);
  clew_line (cr, -0.045, -0.16, 0.03, -0.195);
  clew_stroke (cr, 0xffffff, 0.035);
  clew_ellipse (cr, 0, -0.36, 0.05, 0.05);
  clew_fill_outlined (cr, 0xe01b24, palette);
}

static void
draw_bow (cairo_t *cr, const ClewPalette *palette)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, 0, -0.06);
      cairo_curve_to (cr, 0.3 * side, -0.36, 0.3 * side, 0.2, 0, -0.06);
      clew_fill_outlined (cr, 0xe8308f, palette);
    }
  clew_ellipse (cr, 0, -0.06, 0.05, 0.05);
  clew_fill_outlined (cr, 0xff9ed2, palette);
}

static void
draw_wizard_hat (cairo_t *cr, const ClewPalette *palette)
{
  clew_ellipse (cr, 0, 0, 0.23, 0.07);
  clew_fill_outlined (cr, 0x1a5fb4, palette);
  trace_cone (cr, 0.13, 0.07, 0.42);
  clew_fill_outlined (cr, 0x3584e4, palette);
  clew_star (cr, 0.015, -0.1, 5, 0.075, 0.032);
  clew_fill (cr, GOLD);
}

static void
draw_crown (cairo_t *cr, const ClewPalette *palette)
{
  static const double OUTLINE[][2] = { { -0.14, 0.02 }, { -0.19, -0.22 }, { -0.08, -0.11 },
                                       { 0, -0.27 },    { 0.08, -0.11 },  { 0.19, -0.22 },
                                       { 0.14, 0.02 } };

  for (guint i = 0; i < G_N_ELEMENTS (OUTLINE); i++)
    cairo_line_to (cr, OUTLINE[i][0], OUTLINE[i][1]);
  cairo_close_path (cr);
  clew_fill_outlined (cr, GOLD, palette);
  clew_ellipse (cr, 0, -0.06, 0.035, 0.035);
  clew_fill (cr, 0xe01b24);
}

static const struct
{
  ClewColour on_light;
  ClewColour on_dark;
  void (*draw) (cairo_t *cr, const ClewPalette *palette);
} LOOKS[CLEW_N_REWARDS] = {
  [CLEW_REWARD_BLUE_THREAD] = { 0x1c71d8, 0x62a0ea },
  [CLEW_REWARD_VIOLET_THREAD] = { 0x9141ac, 0xdc8add },
  [CLEW_REWARD_GOLD_THREAD] = { 0xc88800, GOLD },
  [CLEW_REWARD_PARTY_HAT] = { .draw = draw_party_hat },
  [CLEW_REWARD_BOW] = { .draw = draw_bow },
  [CLEW_REWARD_WIZARD_HAT] = { .draw = draw_wizard_hat },
  [CLEW_REWARD_CROWN] = { .draw = draw_crown },
};

ClewPalette
clew_outfit_tint (ClewOutfit outfit, const ClewPalette *palette)
{
  const ClewRewardId thread = outfit.worn[CLEW_SLOT_THREAD];
  ClewPalette tinted = *palette;

  if (thread != CLEW_REWARD_RED_THREAD)
    tinted.thread = clew_palette_is_dark (palette) ? LOOKS[thread].on_dark : LOOKS[thread].on_light;
  return tinted;
}

void
clew_outfit_draw_hat (ClewOutfit outfit, cairo_t *cr, const ClewPalette *palette)
{
  if (LOOKS[outfit.worn[CLEW_SLOT_HAT]].draw != NULL)
    LOOKS[outfit.worn[CLEW_SLOT_HAT]].draw (cr, palette);
}
