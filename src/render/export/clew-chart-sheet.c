/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/clew-chart-sheet.h"

#include "clew-narration.h"
#include "clew-plot.h"
#include "export/clew-page.h"

/* In points. */
#define MARGIN 36
#define GAP 18
#define MAX_LINE 24
#define MARKER_WIDTH 14

typedef struct
{
  const ClewComparison *comparison;
  const char *title;
} Sheet;

static void
draw_series (cairo_t *cr,
             const ClewComparison *comparison,
             ClewMeasureId measure,
             guint series,
             cairo_rectangle_t box)
{
  const ClewComparisonRow *row =
    clew_comparison_get_row (comparison, clew_comparison_get_n_sizes (comparison) - 1, series);
  const double text_height = 0.55 * box.height;
  g_autofree char *name = clew_name_entrant (row->solver, &row->options, row->shape);
  g_autofree char *figures = clew_plot_format_figures (comparison, series, measure);
  g_autofree char *tally = measure == CLEW_MEASURE_OVER_BEST ? clew_plot_tell_best (row) : NULL;
  g_autofree char *text = g_strjoin (" · ", name, figures, tally, NULL);

  clew_plot_draw_marker (cr, series, box.x + MARKER_WIDTH / 3.0, box.y + text_height / 2.5,
                         clew_palette_get_paper ());
  clew_page_write (
    cr, text, "Sans 8", PANGO_ALIGN_LEFT,
    (cairo_rectangle_t){ box.x + MARKER_WIDTH, box.y, box.width - MARKER_WIDTH, text_height });
  cairo_save (cr);
  cairo_translate (cr, box.x, box.y + text_height);
  clew_plot_draw_bar (cr, (int) box.width, (int) (0.3 * box.height), comparison, series, measure,
                      clew_palette_get_paper ());
  cairo_restore (cr);
}

static void
draw_measure (cairo_t *cr,
              const ClewComparison *comparison,
              ClewMeasureId measure,
              cairo_rectangle_t box)
{
  const guint n_series = clew_comparison_get_n_solvers (comparison);
  const double line = MIN (MAX_LINE, 0.55 * box.height / n_series);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans 8px");

  clew_page_flow (cr, clew_plot_name_measure (measure), "Sans Bold 10", MAX_LINE, 6, &box);
  for (guint series = 0; series < n_series; series++)
    draw_series (cr, comparison, measure, series,
                 (cairo_rectangle_t){ box.x, box.y + series * line, box.width, line });

  pango_layout_set_font_description (layout, font);
  cairo_save (cr);
  cairo_translate (cr, box.x, box.y + n_series * line);
  clew_plot_draw_lines (cr, layout, (int) box.width, (int) (box.height - n_series * line),
                        comparison, measure, clew_palette_get_paper ());
  cairo_restore (cr);
}

static void
draw_sheet (gconstpointer data, cairo_t *cr, guint page, ClewPaper paper)
{
  const Sheet *sheet = data;
  cairo_rectangle_t box = { MARGIN, MARGIN, paper.width - 2 * MARGIN, paper.height - 2 * MARGIN };

  clew_page_flow (cr, sheet->title, "Sans 11", 2 * MAX_LINE, GAP, &box);

  const double width = (box.width - GAP) / 2;
  const double height = (box.height - GAP) / 2;

  for (guint i = 0; i < CLEW_PLOT_N_MEASURES; i++)
    {
      const guint row = i / 2;

      draw_measure (cr, sheet->comparison, clew_plot_measures[i],
                    (cairo_rectangle_t){ box.x + i % 2 * (width + GAP),
                                         box.y + row * (height + GAP), width, height });
    }
}

GBytes *
clew_export_charts (const ClewComparison *comparison,
                    const char *title,
                    ClewExportFormat format,
                    ClewPaper paper,
                    GCancellable *cancellable,
                    GError **error)
{
  return clew_export_page (format, (ClewPaper){ paper.height, paper.width }, draw_sheet,
                           &(Sheet){ comparison, title }, cancellable, error);
}
