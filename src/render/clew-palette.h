/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The colours of a maze in each style. */

#pragma once

#include "clew-marks.h"

#include <cairo.h>

/* 0xRRGGBB */
typedef guint32 ClewColour;

typedef struct
{
  ClewColour wall;
  ClewColour wall_side;
  ClewColour marks[CLEW_N_MARKS]; /* CLEW_MARK_NONE is the floor */
  ClewColour mark_ink;            /* the symbols that tell marks apart without colour */
  ClewColour current;
  ClewColour route;
  ClewColour thread;
  ClewColour hint;
  ClewColour outline; /* around sprites */
  ClewColour ink;
  ClewColour rough;
  ClewColour water;
  ClewColour heat[3]; /* near, middling and far, in order of lightness */
} ClewPalette;

const ClewPalette *clew_palette_get (gboolean dark, gboolean high_contrast);
const ClewPalette *clew_palette_get_paper (void);

static inline gboolean
clew_palette_is_dark (const ClewPalette *palette)
{
  return (palette->marks[CLEW_MARK_NONE] & 0xff) < 0x80;
}

/* @amount, from 0 to 255, is how much of @to is in the result. */
static inline ClewColour
clew_colour_mix (ClewColour from, ClewColour to, guint amount)
{
  const guint weight = amount + (amount >> 7);
  const guint32 red_blue = (from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight;
  const guint32 green = (from & 0x00ff00) * (256 - weight) + (to & 0x00ff00) * weight;

  return ((red_blue & 0xff00ff00) | (green & 0x00ff0000)) >> 8;
}

/* @level runs from 1, the nearest, to 255. */
static inline ClewColour
clew_palette_heat (const ClewPalette *palette, guint8 level)
{
  return clew_colour_mix (palette->heat[level / 128], palette->heat[level / 128 + 1],
                          level % 128 * 2);
}

void clew_set_colour (cairo_t *cr, ClewColour colour, double alpha);
