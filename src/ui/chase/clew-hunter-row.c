/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-hunter-row.h"

#include "chase/clew-chase-text.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

/* In cells, with room for ears and tails. */
#define PORTRAIT_SIZE 1.2

struct _ClewHunterRow
{
  AdwBin parent_instance;
  ClewHunterId id;
  ClewCatMood mood;

  GtkDrawingArea *portrait;
  GtkLabel *name;
  GtkLabel *algorithm;
  GtkProgressBar *share;
  GtkLabel *first_line;
  GtkLabel *second_line;
};

G_DEFINE_FINAL_TYPE (ClewHunterRow, clew_hunter_row, ADW_TYPE_BIN)

static void
draw_portrait (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const ClewHunterRow *self = user_data;

  cairo_translate (cr, 0.52 * width, 0.57 * height);
  cairo_scale (cr, height / PORTRAIT_SIZE, height / PORTRAIT_SIZE);
  clew_draw_cat (cr, clew_current_palette (), &clew_hunter_looks[self->id],
                 (ClewCatPose){ self->mood });
}

static void
set_mood (ClewHunterRow *self, ClewCatMood mood)
{
  self->mood = mood;
  gtk_widget_queue_draw (GTK_WIDGET (self->portrait));
}

void
clew_hunter_row_introduce (ClewHunterRow *self)
{
  set_mood (self, CLEW_CAT_ALERT);
  gtk_widget_set_visible (GTK_WIDGET (self->share), FALSE);
  gtk_label_set_label (self->first_line, _ (clew_hunter_texts[self->id].strength));
  gtk_label_set_label (self->second_line, _ (clew_hunter_texts[self->id].weakness));
}

void
clew_hunter_row_show_effort (ClewHunterRow *self, const ClewEffort *efforts, ClewCatMood mood)
{
  const ClewEffort own = efforts[self->id];
  const guint each = (own.examined + own.searches / 2) / MAX (own.searches, 1);
  double total = 0;

  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    total += efforts[id].examined;

  set_mood (self, mood);
  gtk_widget_set_visible (GTK_WIDGET (self->share), TRUE);
  gtk_progress_bar_set_fraction (self->share, own.examined / MAX (total, 1));
  clew_label_printf (self->first_line,
                     ngettext ("Visited %'u cell", "Visited %'u cells", own.examined),
                     own.examined);
  /* A faster cat searches more often, so the totals alone would flatter a slow one. */
  clew_label_printf (
    self->second_line,
    ngettext ("About %'u cell for each step", "About %'u cells for each step", each), each);
}

static void
clew_hunter_row_class_init (ClewHunterRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/chase/clew-hunter-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewHunterRow, portrait);
  gtk_widget_class_bind_template_child (widget_class, ClewHunterRow, name);
  gtk_widget_class_bind_template_child (widget_class, ClewHunterRow, algorithm);
  gtk_widget_class_bind_template_child (widget_class, ClewHunterRow, share);
  gtk_widget_class_bind_template_child (widget_class, ClewHunterRow, first_line);
  gtk_widget_class_bind_template_child (widget_class, ClewHunterRow, second_line);
}

static void
clew_hunter_row_init (ClewHunterRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->portrait, draw_portrait, self, NULL);
  clew_redraw_on_style_change (GTK_WIDGET (self->portrait));
}

ClewHunterRow *
clew_hunter_row_new (ClewHunterId id)
{
  ClewHunterRow *self = g_object_new (CLEW_TYPE_HUNTER_ROW, NULL);

  self->id = id;
  gtk_label_set_label (self->name, _ (clew_hunter_texts[id].name));
  gtk_label_set_label (self->algorithm, _ (clew_hunter_get_solver (id)->name));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->portrait), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (clew_hunter_texts[id].looks), -1);
  return self;
}
