/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-measure-card.h"

#include "clew-plot.h"
#include "common/clew-widgets.h"
#include "lab/clew-lab-text.h"
#include "lab/clew-swatch.h"

#define BAR_HEIGHT 11

struct _ClewMeasureCard
{
  GtkFlowBoxChild parent_instance;
  ClewComparison *comparison;
  ClewMeasureId measure;
  GtkLabel *title_label;
  GtkBox *bars;
  GtkDrawingArea *chart;
};

G_DEFINE_FINAL_TYPE (ClewMeasureCard, clew_measure_card, GTK_TYPE_FLOW_BOX_CHILD)

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer series)
{
  ClewMeasureCard *self =
    CLEW_MEASURE_CARD (gtk_widget_get_ancestor (GTK_WIDGET (area), CLEW_TYPE_MEASURE_CARD));

  if (gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL)
    cairo_transform (cr, &(cairo_matrix_t){ .xx = -1, .yy = 1, .x0 = width });
  clew_plot_draw_bar (cr, width, height, self->comparison, GPOINTER_TO_UINT (series), self->measure,
                      clew_current_palette ());
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  ClewMeasureCard *self = user_data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);

  clew_plot_draw_lines (cr, layout, width, height, self->comparison, self->measure,
                        clew_current_palette ());
}

static void
add_bar (ClewMeasureCard *self, guint series, GString *summary)
{
  const guint size = clew_comparison_get_n_sizes (self->comparison) - 1;
  const ClewComparisonRow *row = clew_comparison_get_row (self->comparison, size, series);
  g_autofree char *name = clew_name_entrant (row->solver, &row->options, row->shape);
  g_autofree char *figures = clew_plot_format_figures (self->comparison, series, self->measure);
  GtkWidget *line = clew_swatch_label (clew_swatch_new_for_series (series), name);
  GtkWidget *bar =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT, "margin-bottom", 5,
                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_set (gtk_widget_get_last_child (line), "hexpand", TRUE, "xalign", 0.0F,
                "max-width-chars", 1, NULL);
  gtk_box_append (GTK_BOX (line), gtk_label_new (figures));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (bar), draw_bar, GUINT_TO_POINTER (series),
                                  NULL);
  clew_redraw_on_style_change (bar);
  gtk_box_append (self->bars, line);
  gtk_box_append (self->bars, bar);
  g_string_append_printf (summary, ". %s: %s", name, figures);
  if (self->measure != CLEW_MEASURE_OVER_BEST)
    return;

  g_autofree char *tally = clew_plot_tell_best (row);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", tally, "xalign", 0.0F, "margin-bottom",
                                   5, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, "caption");
  gtk_widget_set_margin_bottom (bar, 0);
  gtk_box_append (self->bars, label);
  g_string_append_printf (summary, ", %s", tally);
}

static void
clew_measure_card_finalize (GObject *object)
{
  clew_comparison_unref (CLEW_MEASURE_CARD (object)->comparison);
  G_OBJECT_CLASS (clew_measure_card_parent_class)->finalize (object);
}

static void
clew_measure_card_class_init (ClewMeasureCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = clew_measure_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-measure-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewMeasureCard, title_label);
  gtk_widget_class_bind_template_child (widget_class, ClewMeasureCard, bars);
  gtk_widget_class_bind_template_child (widget_class, ClewMeasureCard, chart);
}

static void
clew_measure_card_init (ClewMeasureCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->chart, draw_chart, self, NULL);
  clew_redraw_on_style_change (GTK_WIDGET (self->chart));
}

GtkWidget *
clew_measure_card_new (ClewComparison *comparison, ClewMeasureId measure)
{
  ClewMeasureCard *self = g_object_new (CLEW_TYPE_MEASURE_CARD, NULL);
  const char *title = clew_plot_name_measure (measure);
  g_autoptr (GString) summary = g_string_new (title);

  self->comparison = clew_comparison_ref (comparison);
  self->measure = measure;
  gtk_label_set_label (self->title_label, title);
  for (guint i = 0; i < clew_comparison_get_n_solvers (comparison); i++)
    add_bar (self, i, summary);
  clew_set_accessible_name (self, summary->str);
  return GTK_WIDGET (self);
}
