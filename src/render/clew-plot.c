/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-plot.h"

#include "clew-drawing.h"
#include "clew-narration.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARKER_RADIUS 5.5
#define MARGIN 10
#define MAX_GRID_LINES 5

/* Each stands out from both a light and a dark ground. */
static const ClewColour COLOURS[] = { 0x3584e4, 0xe66100, 0x26a269, 0xc061cb, 0xc88800, 0xed333b };

const ClewMeasureId clew_plot_measures[CLEW_PLOT_N_MEASURES] = {
  CLEW_MEASURE_EXPANDED, CLEW_MEASURE_OVER_BEST, CLEW_MEASURE_PEAK_FRONTIER, CLEW_MEASURE_SECONDS
};

const char *
clew_plot_name_measure (ClewMeasureId measure)
{
  if (measure == CLEW_MEASURE_OVER_BEST)
    return _ ("Route over the Best, in Percent");
  return measure == CLEW_MEASURE_SECONDS ? _ ("Time, in Milliseconds")
                                         : _ (clew_measures[measure].name);
}

char *
clew_plot_format_figures (const ClewComparison *comparison, guint series, ClewMeasureId measure)
{
  const ClewSpread spread = clew_plot_get_spread (
    comparison, clew_comparison_get_n_sizes (comparison) - 1, series, measure);
  const int decimals = measure == CLEW_MEASURE_SECONDS ? 3 : spread.mean < 100 ? 1 : 0;

  if (spread.n_samples == 0)
    return clew_format_number (NAN);
  /* Isolated, so that the mean comes first in any direction of writing. */
  return g_strdup_printf ("\u2066%'.*f ± %'.*f\u2069", decimals, spread.mean, decimals,
                          spread.deviation);
}

char *
clew_plot_tell_best (const ClewComparisonRow *row)
{
  /* Translators: in so many mazes out of so many. */
  return g_strdup_printf (_ ("best route in %'u of %'u"), row->n_best, row->n_mazes);
}

ClewSpread
clew_plot_get_spread (const ClewComparison *comparison,
                      guint size,
                      guint series,
                      ClewMeasureId measure)
{
  const ClewSpread spread = clew_comparison_get_row (comparison, size, series)->measures[measure];
  const double zero = measure == CLEW_MEASURE_OVER_BEST ? 1 : 0;
  const double unit = measure == CLEW_MEASURE_OVER_BEST ? 100
                      : measure == CLEW_MEASURE_SECONDS ? 1000
                                                        : 1;

  return (ClewSpread){ spread.n_samples, MAX (spread.mean - zero, 0) * unit,
                       spread.deviation * unit, MAX (spread.min - zero, 0) * unit,
                       MAX (spread.max - zero, 0) * unit };
}

static ClewColour
colour_of (guint series)
{
  return COLOURS[series % G_N_ELEMENTS (COLOURS)];
}

void
clew_plot_draw_marker (cairo_t *cr, guint series, double x, double y, const ClewPalette *palette)
{
  static const struct
  {
    int corners;
    double turn;
    double dent; /* of every other corner */
  } SHAPES[] = { { 24, 0, 1 }, { 4, 0.5, 1 }, { 3, 0, 1 },
                 { 4, 0, 1 },  { 3, 0.5, 1 }, { 10, 0, 0.45 } };
  const guint shape = series % G_N_ELEMENTS (SHAPES);
  const int corners = SHAPES[shape].corners;
  const double radius = MARKER_RADIUS * (shape == 0 ? 0.85 : 1.1);

  cairo_new_path (cr);
  for (int i = 0; i < corners; i++)
    {
      const double angle = 2 * G_PI * (i + SHAPES[shape].turn) / corners;
      const double reach = radius * (i % 2 == 1 ? SHAPES[shape].dent : 1);

      cairo_line_to (cr, x + reach * sin (angle), y - reach * cos (angle));
    }
  cairo_close_path (cr);
  clew_set_colour (
    cr, series < G_N_ELEMENTS (SHAPES) ? colour_of (series) : palette->marks[CLEW_MARK_NONE], 1);
  cairo_fill_preserve (cr);
  clew_stroke (cr, colour_of (series), 1.5);
}

static double
upper_of (ClewSpread spread)
{
  return MIN (spread.mean + spread.deviation, spread.max);
}

static double
lower_of (ClewSpread spread)
{
  return MAX (spread.mean - spread.deviation, spread.min);
}

void
clew_plot_draw_bar (cairo_t *cr,
                    int width,
                    int height,
                    const ClewComparison *comparison,
                    guint series,
                    ClewMeasureId measure,
                    const ClewPalette *palette)
{
  const guint size = clew_comparison_get_n_sizes (comparison) - 1;
  const ClewSpread spread = clew_plot_get_spread (comparison, size, series, measure);
  const double middle = height / 2.0;
  double highest = 0;

  for (guint i = 0; i < clew_comparison_get_n_solvers (comparison); i++)
    highest = MAX (highest, clew_plot_get_spread (comparison, size, i, measure).max);

  const double scale = highest > 0 ? (width - 2) / highest : 0;

  clew_rounded_rectangle (cr, 0, 0, width, height, 2);
  clew_set_colour (cr, palette->ink, 0.06);
  cairo_fill (cr);
  if (spread.max == 0)
    return;

  cairo_rectangle (cr, 0, 0, spread.mean * scale, height);
  clew_fill (cr, colour_of (series));
  clew_line (cr, spread.min * scale, middle, spread.max * scale, middle);
  clew_stroke (cr, palette->ink, 1);
  clew_line (cr, lower_of (spread) * scale, middle, upper_of (spread) * scale, middle);
  clew_stroke (cr, palette->ink, 3);
}

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  const ClewComparison *comparison;
  ClewMeasureId measure;
  const ClewPalette *palette;
  double left;
  double right;
  double bottom;
  double highest;
} Plot;

/* 1, 2 or 5 times a power of ten. */
static double
choose_grid_step (double highest)
{
  const double power = pow (10, floor (log10 (highest / MAX_GRID_LINES)));
  const double share = highest / MAX_GRID_LINES / power;

  return power * (share <= 1 ? 1 : share <= 2 ? 2 : share <= 5 ? 5 : 10);
}

static double
x_of (const Plot *plot, guint size)
{
  return plot->left +
         (plot->right - plot->left) * (size + 0.5) / clew_comparison_get_n_sizes (plot->comparison);
}

static double
y_of (const Plot *plot, double value)
{
  return plot->bottom - (plot->bottom - MARGIN) * value / plot->highest;
}

static PangoRectangle
set_text (const Plot *plot, const char *text)
{
  PangoRectangle extents;

  pango_layout_set_text (plot->layout, text, -1);
  pango_layout_get_pixel_extents (plot->layout, NULL, &extents);
  return extents;
}

static PangoRectangle
set_number (const Plot *plot, double number, double step)
{
  g_autofree char *text = g_strdup_printf ("%'.*f", (int) MAX (0, ceil (-log10 (step))), number);

  return set_text (plot, text);
}

static void
show_text (const Plot *plot, double x, double y)
{
  clew_set_colour (plot->cr, plot->palette->ink, 0.8);
  cairo_move_to (plot->cr, x, y);
  pango_cairo_show_layout (plot->cr, plot->layout);
  cairo_new_path (plot->cr);
}

static void
draw_axes (const Plot *plot, double step)
{
  for (int line = 0; line <= round (plot->highest / step); line++)
    {
      const double y = round (y_of (plot, line * step)) + 0.5;
      const PangoRectangle label = set_number (plot, line * step, step);

      show_text (plot, plot->left - MARGIN / 2.0 - label.width, y - label.height / 2.0);
      clew_line (plot->cr, plot->left, y, plot->right, y);
      clew_set_colour (plot->cr, plot->palette->ink, line == 0 ? 0.5 : 0.13);
      cairo_set_line_width (plot->cr, 1);
      cairo_stroke (plot->cr);
    }

  for (guint size = 0; size < clew_comparison_get_n_sizes (plot->comparison); size++)
    {
      const ClewComparisonRow *row = clew_comparison_get_row (plot->comparison, size, 0);
      g_autofree char *text = row->shape == CLEW_SHAPE_CIRCLE
                                ? g_strdup_printf ("%d", row->height)
                                : g_strdup_printf ("%d×%d", row->width, row->height);

      show_text (plot, x_of (plot, size) - set_text (plot, text).width / 2.0,
                 plot->bottom + MARGIN / 2.0);
    }
}

static void
draw_series (const Plot *plot, guint series)
{
  const guint n_sizes = clew_comparison_get_n_sizes (plot->comparison);
  const guint n_series = clew_comparison_get_n_solvers (plot->comparison);
  /* Series with equal figures would hide each other. */
  const double shift = (series - (n_series - 1) / 2.0) * MIN (8, 32.0 / n_series);

  for (guint size = 0; size < n_sizes; size++)
    {
      const ClewSpread spread =
        clew_plot_get_spread (plot->comparison, size, series, plot->measure);

      if (spread.n_samples > 0)
        cairo_line_to (plot->cr, x_of (plot, size) + shift, y_of (plot, spread.mean));
    }
  clew_stroke (plot->cr, colour_of (series), 2);

  for (guint size = 0; size < n_sizes; size++)
    {
      const ClewSpread spread =
        clew_plot_get_spread (plot->comparison, size, series, plot->measure);
      const double x = x_of (plot, size) + shift;

      if (spread.n_samples == 0)
        continue;
      clew_line (plot->cr, x, y_of (plot, lower_of (spread)), x, y_of (plot, upper_of (spread)));
      clew_stroke (plot->cr, colour_of (series), 1.2);
      clew_plot_draw_marker (plot->cr, series, x, y_of (plot, spread.mean), plot->palette);
    }
}

void
clew_plot_draw_lines (cairo_t *cr,
                      PangoLayout *layout,
                      int width,
                      int height,
                      const ClewComparison *comparison,
                      ClewMeasureId measure,
                      const ClewPalette *palette)
{
  Plot plot = { cr, layout, comparison, measure, palette, .right = width };
  double highest = 0;

  for (guint size = 0; size < clew_comparison_get_n_sizes (comparison); size++)
    for (guint series = 0; series < clew_comparison_get_n_solvers (comparison); series++)
      highest = MAX (highest, upper_of (clew_plot_get_spread (comparison, size, series, measure)));

  /* What is left of a sum of √2 counts as nothing. */
  const double step = highest > 1e-6 ? choose_grid_step (highest) : 1;

  plot.highest = MAX (ceil (highest / step), 1) * step;

  const PangoRectangle widest = set_number (&plot, plot.highest, step);

  plot.left = widest.width + MARGIN;
  plot.bottom = height - widest.height - MARGIN;
  draw_axes (&plot, step);
  for (guint series = 0; series < clew_comparison_get_n_solvers (comparison); series++)
    draw_series (&plot, series);
}
