/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-chart.h"

#include "clew-drawing.h"

#define MARGIN 10
#define MIN_DOT_SPACING 9

typedef struct
{
  double left;
  double width;
  double height;
  guint64 lowest;
  guint64 highest;
} Plot;

static double
y_of (const Plot *plot, guint64 value)
{
  const double share = plot->highest > plot->lowest
                         ? (double) (value - plot->lowest) / (plot->highest - plot->lowest)
                         : 0.5;

  return MARGIN + plot->height * (1 - share);
}

static double
x_of (const Plot *plot, guint index, guint count)
{
  return plot->left + plot->width * (count > 1 ? (double) index / (count - 1) : 0.5);
}

/* Returns the width of the label. */
static int
draw_label (cairo_t *cr, PangoLayout *layout, const Plot *plot, guint64 value, ClewLabelFunc label)
{
  g_autofree char *text = label (value);
  int width;
  int height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, 0, y_of (plot, value) - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  return width;
}

void
clew_chart_draw (cairo_t *cr,
                 PangoLayout *layout,
                 int width,
                 int height,
                 const GArray *values,
                 ClewLabelFunc label,
                 const ClewPalette *palette)
{
  Plot plot = { .height = height - 2 * MARGIN, .lowest = G_MAXUINT64 };

  for (guint i = 0; i < values->len; i++)
    {
      plot.lowest = MIN (plot.lowest, g_array_index (values, guint64, i));
      plot.highest = MAX (plot.highest, g_array_index (values, guint64, i));
    }

  clew_set_colour (cr, palette->ink, 0.7);
  plot.left = draw_label (cr, layout, &plot, plot.highest, label) + 1.5 * MARGIN;
  plot.width = width - plot.left - MARGIN;
  if (plot.lowest < plot.highest)
    draw_label (cr, layout, &plot, plot.lowest, label);

  clew_line (cr, plot.left, y_of (&plot, plot.lowest), plot.left + plot.width,
             y_of (&plot, plot.lowest));
  clew_line (cr, plot.left, y_of (&plot, plot.highest), plot.left + plot.width,
             y_of (&plot, plot.highest));
  clew_set_colour (cr, palette->ink, 0.15);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  for (guint i = 0; i < values->len; i++)
    cairo_line_to (cr, x_of (&plot, i, values->len),
                   y_of (&plot, g_array_index (values, guint64, i)));
  clew_stroke (cr, palette->thread, 2);

  for (guint i = 0; i < values->len && plot.width >= MIN_DOT_SPACING * values->len; i++)
    clew_ellipse (cr, x_of (&plot, i, values->len),
                  y_of (&plot, g_array_index (values, guint64, i)), 4, 4);
  clew_fill (cr, palette->thread);
}
