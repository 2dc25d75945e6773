/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The things in an Arcade maze, and its signs. Each is drawn around the origin, where one unit is
 * one cell. */

#pragma once

#include "clew-palette.h"

void clew_draw_crumb (cairo_t *cr, const ClewPalette *palette);
void clew_draw_bell (cairo_t *cr, const ClewPalette *palette);
void clew_draw_heart (cairo_t *cr, const ClewPalette *palette);

/* Over whatever is shut in it. */
void clew_draw_cage (cairo_t *cr, const ClewPalette *palette);

/* Beside a cat that is scared, and one that is asleep. */
void clew_draw_sweat (cairo_t *cr, const ClewPalette *palette);
void clew_draw_snore (cairo_t *cr, const ClewPalette *palette);
