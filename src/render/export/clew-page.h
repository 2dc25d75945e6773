/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Text on paper. One unit is one point, and text is never read as markup. */

#pragma once

#include <pango/pangocairo.h>

/* The text wraps within @box, and shrinks if that is not enough. Returns how much of it was used.
 */
cairo_rectangle_t clew_page_write (cairo_t *cr,
                                   const char *text,
                                   const char *font,
                                   PangoAlignment alignment,
                                   cairo_rectangle_t box);

/* The same from the left, and then takes what was used, and @gap, off the top of @box. A NULL or
 * empty @text takes nothing. */
void clew_page_flow (cairo_t *cr,
                     const char *text,
                     const char *font,
                     double max_height,
                     double gap,
                     cairo_rectangle_t *box);

void clew_page_rule (cairo_t *cr, double x, double y, double width, double height);
