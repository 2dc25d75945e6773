/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Short texts on the board, as paths, which keep their shape at any zoom. */

#pragma once

#include <pango/pangocairo.h>

PangoLayout *clew_lettering_new (void);

/* Adds the outline of @text around the origin, as large as fits. */
void clew_lettering_trace (cairo_t *cr,
                           PangoLayout *layout,
                           const char *text,
                           double width,
                           double height);
