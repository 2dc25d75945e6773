/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-timeline.h"

#include "common/clew-widgets.h"
#include "lab/clew-lab-text.h"
#include "lab/clew-wrap-box.h"

#include <glib/gi18n.h>

struct _ClewTimeline
{
  AdwBin parent_instance;
  GtkButton *play_button;
  GtkRange *scale;
  GtkLabel *step_label;
  GtkMenuButton *speed_button;
  GtkMenuButton *stop_button;
  GMenu *stops;
  char *stop_labels[CLEW_N_STOPS];
};

G_DEFINE_FINAL_TYPE (ClewTimeline, clew_timeline, ADW_TYPE_BIN)

static char *
describe_step (guint step, guint length)
{
  return g_strdup_printf (_ ("Step %'u of %'u"), step, length);
}

static char *
name_stop (const ClewLab *lab, ClewStop stop)
{
  static const char *const NAMES[CLEW_N_STOPS] = {
    /* Translators: these follow "Pause At". */
    N_ ("The Selected Cell’s _Discovery"),
    N_ ("The Selected Cell’s _Visit"),
    N_ ("Each _Tie"),
    N_ ("Each _Lowered g"),
    N_ ("The First Difference Between _Panes"),
  };
  const ClewBreakpoint *breakpoint = &lab->breakpoints[stop];

  if (!clew_stop_is_at_cell (stop) || !breakpoint->is_set)
    return g_strdup (_ (NAMES[stop]));

  g_autofree char *cell = clew_format_cell (lab->race->maze, breakpoint->cell);

  /* Translators: these follow "Pause At". %s is a cell, such as "3,4". */
  return g_strdup_printf (
    stop == CLEW_STOP_VISIT ? _ ("The _Visit of %s") : _ ("The _Discovery of %s"), cell);
}

static void
update_stops (ClewTimeline *self, const ClewLab *lab)
{
  gboolean any = FALSE;

  for (ClewStop stop = 0; stop < CLEW_N_STOPS; stop++)
    {
      g_autofree char *label = name_stop (lab, stop);
      g_autofree char *action = g_strconcat ("lab.stop-at-", clew_stop_ids[stop], NULL);

      any |= lab->breakpoints[stop].is_set;
      if (g_strcmp0 (label, self->stop_labels[stop]) == 0)
        continue;
      if (self->stop_labels[stop] != NULL)
        g_menu_remove (self->stops, (int) stop);
      g_menu_insert (self->stops, (int) stop, label, action);
      g_free (self->stop_labels[stop]);
      self->stop_labels[stop] = g_steal_pointer (&label);
    }
  clew_set_style_class (self->stop_button, "error", any);
}

void
clew_timeline_show (ClewTimeline *self,
                    guint present,
                    guint length,
                    gboolean playing,
                    double steps_a_second)
{
  const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
  g_autofree char *step = describe_step (present, length);
  g_autofree char *longest = describe_step (length, length);
  g_autofree char *speed = clew_format_speed (steps_a_second);

  if (g_strcmp0 (icon, gtk_button_get_icon_name (self->play_button)) != 0)
    {
      gtk_button_set_icon_name (self->play_button, icon);
      clew_name_control (self->play_button, playing ? _ ("Pause") : C_ ("timeline", "Play"));
    }

  if (g_strcmp0 (speed, gtk_menu_button_get_label (self->speed_button)) != 0)
    {
      gtk_menu_button_set_label (self->speed_button, speed);
      clew_set_accessible_name (self->speed_button, speed);
    }

  gtk_range_set_range (self->scale, 0, MAX (length, 1));
  gtk_range_set_increments (self->scale, 1, MAX (length / 10, 1));
  gtk_range_set_value (self->scale, present);

  /* A label that grew as it counted would shrink the slider under the pointer. */
  gtk_label_set_width_chars (self->step_label, (int) g_utf8_strlen (longest, -1));
  gtk_label_set_label (self->step_label, step);
}

void
clew_timeline_update (ClewTimeline *self, const ClewLab *lab)
{
  clew_timeline_show (self, lab->making == NULL ? lab->race->step : 0, lab->race->length,
                      lab->playing, clew_lab_speeds[lab->speed]);
  update_stops (self, lab);
  gtk_widget_set_sensitive (GTK_WIDGET (self), !clew_lab_awaits_prediction (lab));
  gtk_widget_set_sensitive (GTK_WIDGET (self->scale), lab->making == NULL);
  if (lab->making != NULL)
    gtk_label_set_label (self->step_label, _ ("Making the maze…"));
}

void
clew_timeline_hide_breakpoints (ClewTimeline *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->stop_button), FALSE);
}

static gboolean
on_scrubbed (ClewTimeline *self, GtkScrollType scroll, double step)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "lab.seek", "u", (guint) round (MAX (step, 0)));
  return GDK_EVENT_STOP;
}

static void
clew_timeline_finalize (GObject *object)
{
  ClewTimeline *self = CLEW_TIMELINE (object);

  g_object_unref (self->stops);
  for (ClewStop stop = 0; stop < CLEW_N_STOPS; stop++)
    g_free (self->stop_labels[stop]);
  G_OBJECT_CLASS (clew_timeline_parent_class)->finalize (object);
}

static void
clew_timeline_class_init (ClewTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = clew_timeline_finalize;
  g_type_ensure (CLEW_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, CLEW_APP_PATH "/lab/clew-timeline.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewTimeline, play_button);
  gtk_widget_class_bind_template_child (widget_class, ClewTimeline, scale);
  gtk_widget_class_bind_template_child (widget_class, ClewTimeline, step_label);
  gtk_widget_class_bind_template_child (widget_class, ClewTimeline, speed_button);
  gtk_widget_class_bind_template_child (widget_class, ClewTimeline, stop_button);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
}

static void
clew_timeline_init (ClewTimeline *self)
{
  g_autoptr (GMenu) speeds = g_menu_new ();
  g_autoptr (GMenu) breakpoints = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < CLEW_LAB_N_SPEEDS; i++)
    {
      g_autofree char *label = clew_format_speed (clew_lab_speeds[i]);
      g_autofree char *action = g_strdup_printf ("lab.speed(%u)", i);

      g_menu_append (speeds, label, action);
    }
  gtk_menu_button_set_menu_model (self->speed_button, G_MENU_MODEL (speeds));

  self->stops = g_menu_new ();
  g_menu_append_section (breakpoints, _ ("Pause At"), G_MENU_MODEL (self->stops));
  gtk_menu_button_set_menu_model (self->stop_button, G_MENU_MODEL (breakpoints));
}
