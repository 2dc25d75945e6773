/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/clew-preferences.h"

#include "common/clew-speed-scale.h"
#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"
#include "dialogs/clew-key-group.h"

#include <glib/gi18n.h>

struct _ClewPreferences
{
  AdwPreferencesPage parent_instance;
  ClewKeyGroup *key_group;
  GtkSwitch *thread_switch;
  GtkSwitch *run_switch;
  GtkSwitch *sound_switch;
  GtkSwitch *carving_switch;
  ClewSpeedScale *speed_scale;
};

G_DEFINE_FINAL_TYPE (ClewPreferences, clew_preferences, ADW_TYPE_PREFERENCES_PAGE)

static void
clew_preferences_class_init (ClewPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CLEW_TYPE_KEY_GROUP);
  g_type_ensure (CLEW_TYPE_SPEED_SCALE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/dialogs/clew-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewPreferences, key_group);
  gtk_widget_class_bind_template_child (widget_class, ClewPreferences, thread_switch);
  gtk_widget_class_bind_template_child (widget_class, ClewPreferences, run_switch);
  gtk_widget_class_bind_template_child (widget_class, ClewPreferences, sound_switch);
  gtk_widget_class_bind_template_child (widget_class, ClewPreferences, carving_switch);
  gtk_widget_class_bind_template_child (widget_class, ClewPreferences, speed_scale);
}

static void
clew_preferences_init (ClewPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
clew_preferences_present (GtkWidget *window, GSettings *settings)
{
  ClewPreferences *self = g_object_new (CLEW_TYPE_PREFERENCES, NULL);

  clew_key_group_bind (self->key_group, settings);
  clew_speed_scale_bind (self->speed_scale, settings);
  g_settings_bind (settings, "show-thread", self->thread_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "run-to-junction", self->run_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "sound", self->sound_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "watch-carving", self->carving_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);
  clew_dialog_present (window, _ ("Preferences"), GTK_WIDGET (self), 520, 620);
}
