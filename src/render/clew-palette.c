/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-palette.h"

static const ClewPalette LIGHT = {
  .wall = 0x4a6080,
  .wall_side = 0xddd2bc,
  .marks = { 0xfdf7e8, 0xc3cad6, 0xd5efe9, 0xb78be0, 0xdfd0ee, 0xffb8dc, 0x161923 },
  .mark_ink = 0x3f3560,
  .current = 0xe01b24,
  .route = 0xe8308f,
  .thread = 0xe01b24,
  .hint = 0x0f8a5f,
  .outline = 0x3d3846,
  .ink = 0x241f31,
  .rough = 0xdcb583,
  .water = 0x9fd0f2,
  .heat = { 0xfff3a3, 0xfb9b50, 0xa8327d },
};

static const ClewPalette DARK = {
  .wall = 0x8ea4c8,
  .wall_side = 0x14161e,
  .marks = { 0x252a38, 0x454d61, 0x24524f, 0x7342a8, 0x40335c, 0x93336c, 0x07080c },
  .mark_ink = 0xd9cff2,
  .current = 0xff3b40,
  .route = 0xff9ed2,
  .thread = 0xff5257,
  .hint = 0x57e389,
  .outline = 0x17151d,
  .ink = 0xffffff,
  .rough = 0x63472b,
  .water = 0x1b4b73,
  .heat = { 0x27358a, 0x1f8a8c, 0xc9c93a },
};

static const ClewPalette LIGHT_CONTRAST = {
  .wall = 0x000000,
  .wall_side = 0xffffff,
  .marks = { 0xffffff, 0x9a9a9a, 0xd5efe9, 0xab75e0, 0xdfd0ee, 0xffb8dc, 0x161923 },
  .mark_ink = 0x000000,
  .current = 0xc00010,
  .route = 0xb80066,
  .thread = 0xc00010,
  .hint = 0x00603c,
  .outline = 0x000000,
  .ink = 0x000000,
  .rough = 0xdcb583,
  .water = 0x9fd0f2,
  .heat = { 0xfff3a3, 0xfb9b50, 0xb8428d },
};

static const ClewPalette DARK_CONTRAST = {
  .wall = 0xffffff,
  .wall_side = 0x000000,
  .marks = { 0x000000, 0x555555, 0x17443f, 0x7a3fc0, 0x35264f, 0x8c1f60, 0x3a3a3a },
  .mark_ink = 0xffffff,
  .current = 0xff3b40,
  .route = 0xffb8dc,
  .thread = 0xff6b6f,
  .hint = 0x8ff0a4,
  .outline = 0x000000,
  .ink = 0xffffff,
  .rough = 0x63472b,
  .water = 0x1b4b73,
  .heat = { 0x27358a, 0x1f8a8c, 0xa9a92a },
};

/* Sparing of ink, and still clear from a grey printer. */
static const ClewPalette PAPER = {
  .wall = 0x1c1c24,
  .wall_side = 0xffffff,
  .marks = { 0xffffff, 0xc3cad6, 0xd5efe9, 0xcfb0ee, 0xe9def4, 0xffdcee, 0x161923 },
  .mark_ink = 0x3f3560,
  .current = 0xe01b24,
  .route = 0xe8308f,
  .thread = 0xe01b24,
  .hint = 0x0f8a5f,
  .outline = 0x3d3846,
  .ink = 0x1c1c24,
  .rough = 0xecd2ae,
  .water = 0xbfe0f7,
  .heat = { 0xfff3a3, 0xfb9b50, 0xa8327d },
};

const ClewPalette *
clew_palette_get_paper (void)
{
  return &PAPER;
}

const ClewPalette *
clew_palette_get (gboolean dark, gboolean high_contrast)
{
  if (high_contrast)
    return dark ? &DARK_CONTRAST : &LIGHT_CONTRAST;
  return dark ? &DARK : &LIGHT;
}

void
clew_set_colour (cairo_t *cr, ClewColour colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, alpha);
}
