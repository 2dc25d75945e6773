/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "profiles/clew-profile-button.h"

#include "common/clew-widgets.h"
#include "profiles/clew-avatar.h"

#include <glib/gi18n.h>

struct _ClewProfileButton
{
  AdwBin parent_instance;
  ClewStore *store;
  GtkMenuButton *button;
  GtkBox *players;
};

G_DEFINE_FINAL_TYPE (ClewProfileButton, clew_profile_button, ADW_TYPE_BIN)

static void
close_popover (ClewProfileButton *self)
{
  gtk_menu_button_popdown (self->button);
}

static GtkWidget *
new_player_button (ClewProfileButton *self, ClewProfile *profile)
{
  const gboolean is_current = profile == clew_store_get_player (self->store);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), clew_avatar_new (profile));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", clew_profile_get_name (profile), "xalign",
                                0.0F, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                "max-width-chars", 20, NULL));
  if (is_current || clew_profile_is_protected (profile))
    {
      GtkWidget *icon = gtk_image_new_from_icon_name (is_current ? "object-select-symbolic"
                                                                 : "changes-prevent-symbolic");

      clew_name_control (icon, is_current ? _ ("Playing now") : _ ("Has a password"));
      gtk_box_append (GTK_BOX (box), icon);
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  clew_profile_get_name (profile), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", clew_profile_get_id (profile));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.switch-profile");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (close_popover), self);
  return button;
}

static GtkWidget *
new_deleted_button (ClewProfileButton *self, ClewProfile *profile)
{
  const guint days =
    MAX (clew_account_get_days_left (clew_profile_get_account (profile), g_get_real_time ()), 1);
  /* Translators: a deleted profile's name, and how long it is kept for. */
  g_autofree char *text =
    g_strdup_printf (ngettext ("Restore %s (%u day left)…", "Restore %s (%u days left)…", days),
                     clew_profile_get_name (profile), days);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 30, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);

  clew_name_control (button, text);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", clew_profile_get_id (profile));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.restore-profile");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (close_popover), self);
  return button;
}

static void
list_players (ClewProfileButton *self)
{
  const GPtrArray *profiles = clew_store_get_profiles (self->store);
  const GPtrArray *deleted = clew_store_get_deleted (self->store);

  clew_box_clear (self->players);
  for (guint i = 0; i < profiles->len; i++)
    gtk_box_append (self->players, new_player_button (self, profiles->pdata[i]));
  for (guint i = 0; i < deleted->len; i++)
    gtk_box_append (self->players, new_deleted_button (self, deleted->pdata[i]));
}

static void
show_player (ClewProfileButton *self)
{
  ClewProfile *player = clew_store_get_player (self->store);
  g_autofree char *name = g_strdup_printf (_ ("Playing as %s"), clew_profile_get_name (player));

  gtk_menu_button_set_child (self->button, clew_avatar_new (player));
  clew_name_control (self->button, name);
}

void
clew_profile_button_set_store (ClewProfileButton *self, ClewStore *store)
{
  self->store = g_object_ref (store);
  g_signal_connect_object (store, "changed", G_CALLBACK (show_player), self, G_CONNECT_SWAPPED);
  show_player (self);
}

static void
clew_profile_button_dispose (GObject *object)
{
  g_clear_object (&CLEW_PROFILE_BUTTON (object)->store);
  G_OBJECT_CLASS (clew_profile_button_parent_class)->dispose (object);
}

static void
clew_profile_button_class_init (ClewProfileButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_profile_button_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/profiles/clew-profile-button.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewProfileButton, button);
  gtk_widget_class_bind_template_child (widget_class, ClewProfileButton, players);
  gtk_widget_class_bind_template_callback (widget_class, close_popover);
}

static void
on_popup (GtkMenuButton *button, gpointer self)
{
  list_players (self);
}

static void
clew_profile_button_init (ClewProfileButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, on_popup, self, NULL);
}
