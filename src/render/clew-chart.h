/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A line chart of values in the order they happened. */

#pragma once

#include "clew-palette.h"

#include <pango/pangocairo.h>

/* Returns the label for a whole @value on the axis. */
typedef char *(*ClewLabelFunc) (guint64 value);

/* Draws at least one value, with @layout for the labels. */
void clew_chart_draw (cairo_t *cr,
                      PangoLayout *layout,
                      int width,
                      int height,
                      const GArray *values,
                      ClewLabelFunc label,
                      const ClewPalette *palette);
