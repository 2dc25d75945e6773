/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-speed-scale.h"

#include <glib/gi18n.h>
#include <math.h>

/* In steps a second. */
static const int STOPS[] = { 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 20000, 100000 };
#define LAST_STOP ((int) G_N_ELEMENTS (STOPS) - 1)

struct _ClewSpeedScale
{
  GtkScale parent_instance;
};

G_DEFINE_FINAL_TYPE (ClewSpeedScale, clew_speed_scale, GTK_TYPE_SCALE)

static int
speed_at (double position)
{
  return STOPS[CLAMP ((int) round (position), 0, LAST_STOP)];
}

static char *
describe_speed (GtkScale *scale, double position, gpointer user_data)
{
  const int speed = speed_at (position);

  if (speed <= 1000)
    return g_strdup_printf (_ ("%d ms a step"), 1000 / speed);
  return g_strdup_printf (_ ("%'d steps/s"), speed);
}

static gboolean
speed_to_position (GValue *position, GVariant *speed, gpointer user_data)
{
  int stop = 0;

  while (stop < LAST_STOP && STOPS[stop] < g_variant_get_int32 (speed))
    stop++;
  g_value_set_double (position, stop);
  return TRUE;
}

static GVariant *
position_to_speed (const GValue *position, const GVariantType *type, gpointer user_data)
{
  return g_variant_new_int32 (speed_at (g_value_get_double (position)));
}

void
clew_speed_scale_bind (ClewSpeedScale *self, GSettings *settings)
{
  GtkAdjustment *adjustment = gtk_adjustment_new (0, 0, LAST_STOP, 1, 2, 0);

  g_settings_bind_with_mapping (settings, "solver-speed", adjustment, "value",
                                G_SETTINGS_BIND_DEFAULT, speed_to_position, position_to_speed, NULL,
                                NULL);
  gtk_range_set_adjustment (GTK_RANGE (self), adjustment);
}

static void
clew_speed_scale_class_init (ClewSpeedScaleClass *klass)
{
}

static void
clew_speed_scale_init (ClewSpeedScale *self)
{
  gtk_scale_set_draw_value (GTK_SCALE (self), TRUE);
  gtk_scale_set_format_value_func (GTK_SCALE (self), describe_speed, NULL, NULL);
  gtk_range_set_round_digits (GTK_RANGE (self), 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Speed"),
                                  -1);
}
