/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The things in a Chase maze, and its signs. Each is drawn around the origin, where one unit is one
 * cell. */

#pragma once

#include "clew-palette.h"

#define CLEW_GOLD 0xf8c51c

void clew_draw_key (cairo_t *cr, const ClewPalette *palette);
void clew_draw_chocolate (cairo_t *cr, const ClewPalette *palette);

/* A padlocked door when @openness is 0, and a lit doorway when it is 1. */
void clew_draw_exit (cairo_t *cr, const ClewPalette *palette, double openness);

/* @spread goes from 0 to 1 with the beat of its wings. */
void clew_draw_butterfly (cairo_t *cr, const ClewPalette *palette, double spread);

/* A ring of stars at this @radius, turned by @angle. */
void clew_draw_sparkles (cairo_t *cr,
                         const ClewPalette *palette,
                         double radius,
                         double size,
                         double angle);
