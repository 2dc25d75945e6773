/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Charts of means with their spread. Each series has a shape of its own, as well as a colour. */

#pragma once

#include "clew-comparison.h"
#include "clew-palette.h"

#include <pango/pangocairo.h>

#define CLEW_PLOT_N_MEASURES 4

/* Those that get a chart. */
extern const ClewMeasureId clew_plot_measures[CLEW_PLOT_N_MEASURES];

/* These three are translated. The figures are the mean and the deviation at the last size. */
const char *clew_plot_name_measure (ClewMeasureId measure);
char *
clew_plot_format_figures (const ClewComparison *comparison, guint series, ClewMeasureId measure);
char *clew_plot_tell_best (const ClewComparisonRow *row);

/* One measure of a comparison, in the unit in which it is shown: a route as the percentage by which
 * it is over the best, and a time in milliseconds. */
ClewSpread clew_plot_get_spread (const ClewComparison *comparison,
                                 guint size,
                                 guint series,
                                 ClewMeasureId measure);

void
clew_plot_draw_marker (cairo_t *cr, guint series, double x, double y, const ClewPalette *palette);

/* At the last size: a bar to the mean, a thick line for a standard deviation on either side, and a
 * thin one from the lowest to the highest. The bars of one measure share a scale. */
void clew_plot_draw_bar (cairo_t *cr,
                         int width,
                         int height,
                         const ClewComparison *comparison,
                         guint series,
                         ClewMeasureId measure,
                         const ClewPalette *palette);

/* A line for each series, through its means at every size, with @layout for the labels. */
void clew_plot_draw_lines (cairo_t *cr,
                           PangoLayout *layout,
                           int width,
                           int height,
                           const ClewComparison *comparison,
                           ClewMeasureId measure,
                           const ClewPalette *palette);
