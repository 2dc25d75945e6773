/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-watch-bar.h"

#include "clew-scene.h"
#include "common/clew-speed-scale.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "play/clew-mode-screens.h"

#include <glib/gi18n.h>

#define SWATCH_SIZE 18

struct _ClewWatchBar
{
  AdwBin parent_instance;
  GtkFlowBox *legend;
  GtkLabel *count_label;
  GtkButton *pause_button;
  GtkWidget *skip_button;
  ClewSpeedScale *speed_scale;
  GtkRange *position_scale;
};

G_DEFINE_FINAL_TYPE (ClewWatchBar, clew_watch_bar, ADW_TYPE_BIN)

static guint sought_signal;

void
clew_watch_bar_bind (ClewWatchBar *self, GSettings *settings)
{
  clew_speed_scale_bind (self->speed_scale, settings);
}

static void
update_search (ClewWatchBar *self, const ClewMarks *marks)
{
  g_autofree char *visited = g_strdup_printf (
    ngettext ("%'u cell visited", "%'u cells visited", marks->n_visited), marks->n_visited);
  g_autofree char *steps = marks->route->len > 0 ? clew_format_steps (marks->route->len - 1) : NULL;

  if (steps != NULL)
    /* Translators: "120 cells visited · route of 66 steps". */
    clew_label_printf (self->count_label, _ ("%s · route of %s"), visited, steps);
  else if (marks->giving_up != NULL)
    /* Translators: "3 cells visited · gave up". */
    clew_label_printf (self->count_label, _ ("%s · gave up"), visited);
  else
    gtk_label_set_label (self->count_label, visited);
}

static void
update_replay (ClewWatchBar *self, const ClewShow *show)
{
  const ClewGame *game = show->replay->game;
  g_autofree char *progress = clew_mode_get_screens (game->mode)->describe_moment (game);
  const ClewGame *rival = show->rival != NULL ? show->rival->game : NULL;
  g_autofree char *fate = show->tell_of_rival != NULL ? show->tell_of_rival (rival) : NULL;

  /* The second line is kept free for it, or the maze would jump. */
  if (rival != NULL)
    clew_label_printf (self->count_label, "%s\n%s", progress, fate != NULL ? fate : "");
  else
    gtk_label_set_label (self->count_label, progress);
  gtk_range_set_range (self->position_scale, show->first, MAX (show->length, show->first + 1));
  gtk_range_set_value (self->position_scale, show->position);
}

static gboolean
on_change_position (ClewWatchBar *self, GtkScrollType scroll, double ticks)
{
  g_signal_emit (self, sought_signal, 0, ticks);
  return GDK_EVENT_STOP;
}

void
clew_watch_bar_update (ClewWatchBar *self, const ClewShow *show)
{
  const char *icon =
    clew_show_is_moving (show) ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";

  if (show->replay != NULL)
    update_replay (self, show);
  else
    update_search (self, clew_show_get_marks (show));
  gtk_widget_set_visible (GTK_WIDGET (self->legend), show->replay == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->speed_scale), show->replay == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->position_scale), show->replay != NULL);

  if (g_strcmp0 (icon, gtk_button_get_icon_name (self->pause_button)) != 0)
    {
      gtk_button_set_icon_name (self->pause_button, icon);
      clew_name_control (self->pause_button,
                         clew_show_is_moving (show) ? _ ("Pause") : _ ("Resume"));
    }
  gtk_widget_set_sensitive (GTK_WIDGET (self->pause_button), !clew_show_is_finished (show));
  gtk_widget_set_sensitive (self->skip_button, !clew_show_is_finished (show));
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer mark)
{
  const double scale = clew_use_device_pixels (GTK_WIDGET (area), cr);

  clew_draw_swatch (cr, GPOINTER_TO_UINT (mark), (int) (SWATCH_SIZE * scale),
                    clew_current_palette ());
}

static void
add_to_legend (ClewWatchBar *self, ClewMark mark, const char *name)
{
  GtkWidget *item = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);
  GtkWidget *swatch =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                  SWATCH_SIZE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GUINT_TO_POINTER (mark),
                                  NULL);
  clew_redraw_on_style_change (swatch);
  gtk_box_append (GTK_BOX (item), swatch);
  gtk_box_append (GTK_BOX (item), gtk_label_new (name));
  gtk_flow_box_append (self->legend, item);
}

static void
clew_watch_bar_class_init (ClewWatchBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CLEW_TYPE_SPEED_SCALE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/play/clew-watch-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewWatchBar, legend);
  gtk_widget_class_bind_template_child (widget_class, ClewWatchBar, count_label);
  gtk_widget_class_bind_template_child (widget_class, ClewWatchBar, pause_button);
  gtk_widget_class_bind_template_child (widget_class, ClewWatchBar, skip_button);
  gtk_widget_class_bind_template_child (widget_class, ClewWatchBar, speed_scale);
  gtk_widget_class_bind_template_child (widget_class, ClewWatchBar, position_scale);
  gtk_widget_class_bind_template_callback (widget_class, on_change_position);

  sought_signal = g_signal_new ("sought", CLEW_TYPE_WATCH_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);
}

static void
clew_watch_bar_init (ClewWatchBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_range_set_increments (self->position_scale, CLEW_TICKS_PER_SECOND,
                            10 * CLEW_TICKS_PER_SECOND);
  add_to_legend (self, CLEW_MARK_NONE, C_ ("legend", "Current"));
  add_to_legend (self, CLEW_MARK_FRONTIER, C_ ("legend", "Frontier"));
  add_to_legend (self, CLEW_MARK_VISITED, C_ ("legend", "Visited"));
  add_to_legend (self, CLEW_MARK_ABANDONED, C_ ("legend", "Backed out"));
  add_to_legend (self, CLEW_MARK_ROUTE, C_ ("legend", "Route"));
}
