/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "leaderboard/clew-progress-chart.h"

#include "clew-chart.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

#define MAX_RUNS 50

struct _ClewProgressChart
{
  GtkDrawingArea parent_instance;
  GArray *values; /* of guint64 */
  ClewLabelFunc label;
};

G_DEFINE_FINAL_TYPE (ClewProgressChart, clew_progress_chart, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const ClewProgressChart *self = CLEW_PROGRESS_CHART (area);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);

  if (self->values->len > 0)
    clew_chart_draw (cr, layout, width, height, self->values, self->label, clew_current_palette ());
}

static char *
format_count (guint64 count)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, count);
}

char *
clew_progress_chart_show (ClewProgressChart *self, ClewProfile *player, const char *table_id)
{
  const GArray *scores = clew_profile_get_scores (player);
  const ClewTableKind *kind = clew_table_from_id (table_id).kind;
  const gboolean by_tally = kind->caption_tally != NULL;
  g_autoptr (GString) spoken = g_string_new (NULL);

  self->label = by_tally ? format_count : clew_format_time;
  g_array_set_size (self->values, 0);
  for (guint i = scores->len; i > 0 && self->values->len < MAX_RUNS; i--)
    {
      const ClewScore *score = &g_array_index (scores, ClewScore, i - 1);
      const guint64 value = by_tally ? kind->get_tally (score) : score->ticks;

      if (clew_table_kind_is_daily (kind) ? g_str_has_prefix (score->table, kind->prefix)
                                          : score->table == table_id)
        g_array_prepend_val (self->values, value);
    }

  for (guint i = 0; i < self->values->len; i++)
    {
      g_autofree char *label = self->label (g_array_index (self->values, guint64, i));

      g_string_append_printf (spoken, "%s; ", label);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken->str, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  const char *name = clew_profile_get_name (player);

  if (by_tally)
    return kind->caption_tally (name);
  /* Translators: the caption of a chart. %s is a player's name. */
  return g_strdup_printf (_ ("%s: time, run by run"), name);
}

static void
clew_progress_chart_finalize (GObject *object)
{
  g_array_unref (CLEW_PROGRESS_CHART (object)->values);
  G_OBJECT_CLASS (clew_progress_chart_parent_class)->finalize (object);
}

static void
clew_progress_chart_class_init (ClewProgressChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_progress_chart_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
clew_progress_chart_init (ClewProgressChart *self)
{
  self->values = g_array_new (FALSE, FALSE, sizeof (guint64));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  clew_redraw_on_style_change (GTK_WIDGET (self));
}
