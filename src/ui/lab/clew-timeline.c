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
};

G_DEFINE_FINAL_TYPE (ClewTimeline, clew_timeline, ADW_TYPE_BIN)

static char *
describe_step (guint step, guint length)
{
  return g_strdup_printf (_ ("Step %'u of %'u"), step, length);
}

void
clew_timeline_update (ClewTimeline *self, const ClewLab *lab)
{
  const ClewRace *race = lab->race;
  const char *icon =
    lab->playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
  g_autofree char *step = describe_step (race->step, race->length);
  g_autofree char *longest = describe_step (race->length, race->length);
  g_autofree char *speed = clew_format_speed (clew_lab_speeds[lab->speed]);

  if (g_strcmp0 (icon, gtk_button_get_icon_name (self->play_button)) != 0)
    {
      gtk_button_set_icon_name (self->play_button, icon);
      clew_name_control (self->play_button, lab->playing ? _ ("Pause") : C_ ("timeline", "Play"));
    }

  if (g_strcmp0 (speed, gtk_menu_button_get_label (self->speed_button)) != 0)
    {
      gtk_menu_button_set_label (self->speed_button, speed);
      clew_set_accessible_name (self->speed_button, speed);
    }

  gtk_widget_set_sensitive (GTK_WIDGET (self->scale), lab->making == NULL);
  gtk_range_set_range (self->scale, 0, MAX (race->length, 1));
  gtk_range_set_increments (self->scale, 1, MAX (race->length / 10, 1));
  gtk_range_set_value (self->scale, lab->making == NULL ? race->step : 0);

  /* A label that grew as it counted would shrink the slider under the pointer. */
  gtk_label_set_width_chars (self->step_label, (int) g_utf8_strlen (longest, -1));
  gtk_label_set_label (self->step_label, lab->making == NULL ? step : _ ("Making the maze…"));
}

static gboolean
on_scrubbed (ClewTimeline *self, GtkScrollType scroll, double step)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "lab.seek", "u", (guint) round (MAX (step, 0)));
  return GDK_EVENT_STOP;
}

static void
clew_timeline_class_init (ClewTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CLEW_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, CLEW_APP_PATH "/lab/clew-timeline.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewTimeline, play_button);
  gtk_widget_class_bind_template_child (widget_class, ClewTimeline, scale);
  gtk_widget_class_bind_template_child (widget_class, ClewTimeline, step_label);
  gtk_widget_class_bind_template_child (widget_class, ClewTimeline, speed_button);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
}

static void
clew_timeline_init (ClewTimeline *self)
{
  g_autoptr (GMenu) speeds = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < CLEW_LAB_N_SPEEDS; i++)
    {
      g_autofree char *label = clew_format_speed (clew_lab_speeds[i]);
      g_autofree char *action = g_strdup_printf ("lab.speed(%u)", i);

      g_menu_append (speeds, label, action);
    }
  gtk_menu_button_set_menu_model (self->speed_button, G_MENU_MODEL (speeds));
}
