/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-cat.h"

#include "clew-drawing.h"

#include <math.h>

#define WHITE 0xffffff
#define CREAM 0xfff6e6
#define SKIN 0xf78fa7
#define NOSE 0xd6456b

static void
draw_round_head (cairo_t *cr, const ClewPalette *palette, const ClewCatLook *cat)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, 0.33 * side, -0.08);
      cairo_curve_to (cr, 0.41 * side, -0.42, 0.3 * side, -0.43, 0.09 * side, -0.25);
      clew_fill_outlined (cr, cat->fur, palette);
      cairo_move_to (cr, 0.3 * side, -0.15);
      cairo_curve_to (cr, 0.33 * side, -0.34, 0.28 * side, -0.34, 0.17 * side, -0.24);
      clew_fill (cr, SKIN);
    }
  clew_ellipse (cr, 0, 0, 0.38, 0.29);
  clew_fill_outlined (cr, cat->fur, palette);

  for (int side = -1; side <= 1; side += 2)
    clew_line (cr, 0.1 * side, -0.19, 0.17 * side, -0.18);
  clew_stroke (cr, cat->markings, 0.035);
}

static void
draw_sleek_head (cairo_t *cr, const ClewPalette *palette, const ClewCatLook *cat)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, 0.29 * side, -0.04);
      cairo_curve_to (cr, 0.34 * side, -0.22, 0.33 * side, -0.4, 0.27 * side, -0.56);
      cairo_curve_to (cr, 0.16 * side, -0.45, 0.09 * side, -0.35, 0.05 * side, -0.22);
      clew_fill_outlined (cr, cat->fur, palette);
      cairo_move_to (cr, 0.26 * side, -0.16);
      cairo_line_to (cr, 0.25 * side, -0.44);
      cairo_line_to (cr, 0.12 * side, -0.23);
      clew_fill (cr, cat->markings);
    }
  cairo_move_to (cr, 0, -0.29);
  cairo_curve_to (cr, 0.2, -0.29, 0.3, -0.16, 0.33, 0.05);
  cairo_curve_to (cr, 0.27, 0.19, 0.12, 0.27, 0, 0.27);
  cairo_curve_to (cr, -0.12, 0.27, -0.27, 0.19, -0.33, 0.05);
  cairo_curve_to (cr, -0.3, -0.16, -0.2, -0.29, 0, -0.29);
  cairo_close_path (cr);
  clew_fill_outlined (cr, cat->fur, palette);
}

static void
draw_scruffy_head (cairo_t *cr, const ClewPalette *palette, const ClewCatLook *cat)
{
  /* From the left of the chin, over the top, to the right of it. The left ear is torn. */
  static const double OUTLINE[][2] = {
    { -0.24, 0.23 },  { -0.39, 0.21 },  { -0.33, 0.13 },  { -0.47, 0.06 }, { -0.34, 0 },
    { -0.35, -0.12 }, { -0.39, -0.22 }, { -0.32, -0.25 }, { -0.41, -0.3 }, { -0.42, -0.4 },
    { -0.15, -0.26 }, { -0.08, -0.27 }, { -0.07, -0.37 }, { 0, -0.29 },    { 0.07, -0.39 },
    { 0.09, -0.27 },  { 0.15, -0.26 },  { 0.42, -0.4 },   { 0.35, -0.12 }, { 0.34, 0 },
    { 0.47, 0.06 },   { 0.33, 0.13 },   { 0.39, 0.21 },   { 0.24, 0.23 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (OUTLINE); i++)
    cairo_line_to (cr, OUTLINE[i][0], OUTLINE[i][1]);
  cairo_curve_to (cr, 0.12, 0.3, -0.12, 0.3, -0.24, 0.23);
  cairo_close_path (cr);
  clew_fill_outlined (cr, cat->fur, palette);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, 0.29 * side, -0.17);
      cairo_line_to (cr, 0.33 * side, -0.32);
      cairo_line_to (cr, 0.19 * side, -0.23);
    }
  clew_fill (cr, CREAM);

  for (int stripe = -1; stripe <= 1; stripe++)
    clew_line (cr, 0.085 * stripe, -0.23, 0.06 * stripe, stripe == 0 ? -0.12 : -0.155);
  clew_stroke (cr, cat->markings, 0.036);
}

static void (*const HEADS[]) (cairo_t *cr, const ClewPalette *palette, const ClewCatLook *cat) = {
  [CLEW_CAT_ROUND] = draw_round_head,
  [CLEW_CAT_SLEEK] = draw_sleek_head,
  [CLEW_CAT_SCRUFFY] = draw_scruffy_head,
};

static void
draw_tail (cairo_t *cr, const ClewPalette *palette, const ClewCatLook *cat, double stride)
{
  const ClewColour colours[] = { palette->outline, cat->fur };

  for (guint i = 0; i < G_N_ELEMENTS (colours); i++)
    {
      cairo_move_to (cr, -0.1, 0.33);
      cairo_curve_to (cr, -0.52, 0.42, -0.38, 0.16, -0.48 - 0.04 * stride,
                      cat->tail_height + 0.04 * stride);
      clew_stroke (cr, colours[i], cat->tail_width + (i == 0 ? 0.06 : 0));
    }
}

static void
draw_body (cairo_t *cr, const ClewPalette *palette, const ClewCatLook *cat, double stride)
{
  clew_ellipse (cr, -0.02, 0.25, cat->girth, 0.18);
  clew_fill_outlined (cr, cat->fur, palette);
  clew_ellipse (cr, 0, 0.27, cat->girth * 0.55, 0.13);
  clew_fill (cr, CREAM);

  for (int side = -1; side <= 1; side += 2)
    {
      clew_ellipse (cr, 0.6 * cat->girth * side, 0.4 - 0.08 * MAX (0, stride * side), 0.08, 0.055);
      clew_fill_outlined (cr, CREAM, palette);
    }
}

static void
draw_open_eye (cairo_t *cr, const ClewCatLook *cat, double x, double look_x, double look_y)
{
  const double pupil_x = x + 0.024 * look_x;
  const double pupil_y = -0.005 + 0.028 * look_y;

  clew_ellipse (cr, x, -0.01, 0.088, 0.098);
  clew_fill (cr, WHITE);
  clew_ellipse (cr, pupil_x, pupil_y, 0.066, 0.075);
  clew_fill (cr, cat->iris);
  clew_ellipse (cr, pupil_x, pupil_y, 0.046, 0.057);
  clew_fill (cr, 0x17151d);
  clew_ellipse (cr, pupil_x - 0.022, pupil_y - 0.03, 0.023, 0.023);
  clew_fill (cr, WHITE);
}

static void
draw_dizzy_eye (cairo_t *cr, const ClewPalette *palette, double x)
{
  clew_ellipse (cr, x, -0.01, 0.1, 0.1);
  clew_fill (cr, WHITE);
  for (int i = 0; i <= 20; i++)
    cairo_line_to (cr, x + 0.004 * i * cos (0.55 * i), -0.01 + 0.004 * i * sin (0.55 * i));
  clew_stroke (cr, palette->outline, 0.022);
}

/* A positive @arch smiles. */
static void
draw_shut_eye (cairo_t *cr, const ClewPalette *palette, double x, double arch)
{
  cairo_move_to (cr, x - 0.065, 0.01);
  cairo_curve_to (cr, x - 0.04, 0.01 - arch, x + 0.04, 0.01 - arch, x + 0.065, 0.01);
  clew_stroke (cr, palette->outline, 0.032);
}

static void
draw_muzzle (cairo_t *cr, const ClewPalette *palette)
{
  clew_ellipse (cr, 0, 0.15, 0.125, 0.085);
  clew_fill (cr, CREAM);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, 0, 0.13);
      cairo_curve_to (cr, 0, 0.195, 0.075 * side, 0.2, 0.085 * side, 0.15);
    }
  clew_stroke (cr, palette->outline, 0.018);

  for (int side = -1; side <= 1; side += 2)
    {
      clew_line (cr, 0.19 * side, 0.125, 0.33 * side, 0.1);
      clew_line (cr, 0.18 * side, 0.16, 0.3 * side, 0.18);
    }
  clew_stroke (cr, palette->outline, 0.012);

  clew_ellipse (cr, 0, 0.108, 0.04, 0.028);
  clew_fill (cr, NOSE);
}

static void
draw_face (cairo_t *cr, const ClewPalette *palette, const ClewCatLook *cat, ClewCatPose pose)
{
  draw_muzzle (cr, palette);
  for (int side = -1; side <= 1; side += 2)
    {
      if (pose.mood == CLEW_CAT_ALERT)
        draw_open_eye (cr, cat, CLEW_CAT_EYE_X * side, pose.look_x, pose.look_y);
      else if (pose.mood == CLEW_CAT_DISTRACTED)
        draw_dizzy_eye (cr, palette, CLEW_CAT_EYE_X * side);
      else
        draw_shut_eye (cr, palette, CLEW_CAT_EYE_X * side,
                       pose.mood == CLEW_CAT_PLEASED ? 0.09 : -0.04);
    }
  if (cat->draw_extras != NULL)
    cat->draw_extras (cr, palette);
}

void
clew_draw_cat (cairo_t *cr, const ClewPalette *palette, const ClewCatLook *cat, ClewCatPose pose)
{
  cairo_save (cr);
  cairo_scale (cr, pose.look_x < 0 ? -1 : 1, 1);
  draw_tail (cr, palette, cat, pose.stride);
  draw_body (cr, palette, cat, pose.stride);
  cairo_restore (cr);

  cairo_save (cr);
  cairo_translate (cr, 0.02 * pose.look_x, -0.08 - 0.03 * fabs (pose.stride));
  cairo_rotate (cr, 0.08 * pose.stride + (pose.mood == CLEW_CAT_DISTRACTED ? 0.25 : 0));
  HEADS[cat->head](cr, palette, cat);
  cairo_translate (cr, 0.03 * pose.look_x, 0.02 * pose.look_y);
  draw_face (cr, palette, cat, pose);
  cairo_restore (cr);
}

ClewColour
clew_cat_get_ink (const ClewCatLook *cat, const ClewPalette *palette)
{
  return clew_palette_is_dark (palette) ? cat->fur : clew_colour_mix (cat->markings, cat->fur, 50);
}
