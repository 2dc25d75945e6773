/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-chase-tools.h"

#include "chase/clew-chase.h"
#include "common/clew-widgets.h"

struct _ClewChaseTools
{
  GtkBox parent_instance;
  GtkToggleButton *mute_button;
  GtkWidget *xray_legend;
};

G_DEFINE_FINAL_TYPE (ClewChaseTools, clew_chase_tools, GTK_TYPE_BOX)

static void
on_mute_toggled (ClewChaseTools *self)
{
  gtk_button_set_icon_name (GTK_BUTTON (self->mute_button),
                            gtk_toggle_button_get_active (self->mute_button)
                              ? "audio-volume-muted-symbolic"
                              : "audio-volume-high-symbolic");
}

GtkWidget *
clew_chase_tools_new (ClewSession *session)
{
  ClewChaseTools *self = g_object_new (CLEW_TYPE_CHASE_TOOLS, NULL);

  g_settings_bind (clew_session_get_settings (session), "sound", self->mute_button, "active",
                   G_SETTINGS_BIND_INVERT_BOOLEAN);
  /* One cat needs no legend. */
  if (clew_game_as_chase (clew_session_get_game (session))->tuning.plan.n_hunters == 1)
    gtk_widget_set_visible (self->xray_legend, FALSE);
  else
    g_object_bind_property (session, "aid", self->xray_legend, "visible", G_BINDING_SYNC_CREATE);
  return GTK_WIDGET (self);
}

static void
clew_chase_tools_class_init (ClewChaseToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/chase/clew-chase-tools.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewChaseTools, mute_button);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseTools, xray_legend);
  gtk_widget_class_bind_template_callback (widget_class, on_mute_toggled);
}

static void
clew_chase_tools_init (ClewChaseTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
