/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game's art. Each sprite is drawn around the origin, where one unit is one cell. */

#pragma once

#include "clew-outfit.h"

/* Seen from above, facing right. @stride, from -1 to 1, swings the paws and the tail. */
void clew_draw_mouse (cairo_t *cr, const ClewPalette *palette, double stride);

/* Turned by @angle, with its hat upright. */
void clew_draw_dressed_mouse (cairo_t *cr,
                              const ClewPalette *palette,
                              ClewOutfit outfit,
                              double angle,
                              double stride);

/* A speech bubble with a question mark, or with an exclamation mark. */
void clew_draw_puzzlement (cairo_t *cr, const ClewPalette *palette);
void clew_draw_alarm (cairo_t *cr, const ClewPalette *palette);

void clew_draw_cheese (cairo_t *cr, const ClewPalette *palette);
void clew_draw_yarn (cairo_t *cr, const ClewPalette *palette);

/* Hangs above a mouse that has run out of energy. */
void clew_draw_flat_battery (cairo_t *cr, const ClewPalette *palette);

/* Points right. */
void clew_draw_hint_arrow (cairo_t *cr, const ClewPalette *palette);

/* The current cell of a search. */
void clew_draw_cursor (cairo_t *cr, const ClewPalette *palette);

/* A burst that spreads and fades as @progress goes from 0 to 1. */
void clew_draw_confetti (cairo_t *cr, double progress);
