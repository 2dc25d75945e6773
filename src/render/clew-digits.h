/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Many short figures, gathered and then drawn with one call for each size: a layout for each would
 * cost more than a frame. They stay text in a PDF. For digits and Latin letters only. */

#pragma once

#include "clew-painter.h"

#define CLEW_DIGITS_SIZES 16

typedef struct
{
  cairo_t *cr;
  cairo_scaled_font_t *font; /* of the largest size */
  GArray *glyphs[CLEW_DIGITS_SIZES];
} ClewDigits;

/* One unit of @cr is one cell. */
void clew_digits_begin (ClewDigits *digits, cairo_t *cr);

/* Centres @text on @at, as near to @size as fits in @max_width. */
void
clew_digits_add (ClewDigits *digits, const char *text, ClewPoint at, double size, double max_width);
void clew_digits_end (ClewDigits *digits, ClewColour colour);
