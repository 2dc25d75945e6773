/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/clew-key-group.h"

#include "clew-settings.h"
#include "common/clew-widgets.h"
#include "compat/clew-access.h"
#include "play/clew-movement-keys.h"

#include <glib/gi18n.h>

struct _ClewKeyGroup
{
  AdwPreferencesGroup parent_instance;
  GSettings *settings;
  ClewDirection waiting; /* for its new key; or CLEW_NO_DIRECTION */
  AdwActionRow *rows[CLEW_N_DIRECTIONS];
  GtkButton *buttons[CLEW_N_DIRECTIONS];
};

G_DEFINE_FINAL_TYPE (ClewKeyGroup, clew_key_group, ADW_TYPE_PREFERENCES_GROUP)

static const char *const TITLES[CLEW_N_DIRECTIONS] = { N_ ("Move Up"), N_ ("Move Right"),
                                                       N_ ("Move Down"), N_ ("Move Left") };

static void
show_keys (ClewKeyGroup *self, ClewDirection waiting, const char *request)
{
  self->waiting = waiting;
  for (ClewDirection direction = 0; direction < CLEW_N_DIRECTIONS; direction++)
    {
      g_autofree char *key =
        gtk_accelerator_get_label (clew_movement_key_get_keyval (self->settings, direction), 0);

      gtk_button_set_label (self->buttons[direction], direction == waiting ? "…" : key);
      clew_set_accessible_name (self->buttons[direction], _ (TITLES[direction]));
      if (direction == waiting)
        clew_announce (GTK_WIDGET (self->buttons[direction]), request);
      else
        clew_set_accessible_description (self->buttons[direction], key);
      adw_action_row_set_subtitle (self->rows[direction], direction == waiting ? request : "");
    }
}

static void
stop_waiting (ClewKeyGroup *self)
{
  if (self->settings != NULL)
    show_keys (self, CLEW_NO_DIRECTION, NULL);
}

static void
on_key_button (ClewKeyGroup *self, GtkButton *button)
{
  gtk_widget_grab_focus (GTK_WIDGET (button));
  for (ClewDirection direction = 0; direction < CLEW_N_DIRECTIONS; direction++)
    if (self->buttons[direction] == button)
      show_keys (self, direction, _ ("Press the new key"));
}

static gboolean
on_key_pressed (ClewKeyGroup *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *keys)
{
  if (self->waiting == CLEW_NO_DIRECTION ||
      gdk_key_event_is_modifier (gtk_event_controller_get_current_event (keys)))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Escape || keyval == GDK_KEY_Tab ||
      clew_movement_key_set (self->settings, self->waiting, keyval, keycode))
    stop_waiting (self);
  else
    show_keys (self, self->waiting, _ ("That key has another job. Press a different one."));
  return GDK_EVENT_STOP;
}

static void
on_reset (ClewKeyGroup *self)
{
  clew_settings_reset_key (self->settings, CLEW_MOVEMENT_KEYS_SETTING);
  stop_waiting (self);
}

void
clew_key_group_bind (ClewKeyGroup *self, GSettings *settings)
{
  g_set_object (&self->settings, settings);
  stop_waiting (self);
}

static void
clew_key_group_dispose (GObject *object)
{
  g_clear_object (&CLEW_KEY_GROUP (object)->settings);
  G_OBJECT_CLASS (clew_key_group_parent_class)->dispose (object);
}

static void
clew_key_group_class_init (ClewKeyGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_key_group_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/dialogs/clew-key-group.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
clew_key_group_init (ClewKeyGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < CLEW_N_DIRECTIONS; i++)
    {
      const ClewDirection direction = clew_movement_key_order[i];
      GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "width-request", 48, NULL);
      AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (TITLES[direction]),
                                        "activatable-widget", button, NULL);

      self->rows[direction] = row;
      self->buttons[direction] = GTK_BUTTON (button);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_key_button), self);
      adw_action_row_add_suffix (row, button);
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));
    }
}
