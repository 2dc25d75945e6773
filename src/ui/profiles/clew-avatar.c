/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "profiles/clew-avatar.h"

void
clew_avatar_paint (GtkWidget *widget, guint colour)
{
  gtk_widget_add_css_class (widget, "player-colour");
  gtk_widget_add_css_class (widget, clew_avatar_colours[colour]);
}

GtkWidget *
clew_avatar_new (ClewProfile *profile)
{
  GtkWidget *avatar;

  if (clew_profile_is_guest (profile))
    {
      avatar = g_object_new (GTK_TYPE_IMAGE, "icon-name", "avatar-default-symbolic",
                             "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    }
  else
    {
      g_autofree char *first = g_utf8_substring (clew_profile_get_name (profile), 0, 1);
      g_autofree char *initial = g_utf8_strup (first, -1);

      avatar = g_object_new (GTK_TYPE_LABEL, "label", initial, "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      clew_avatar_paint (avatar, clew_profile_get_account (profile)->colour);
    }
  gtk_widget_add_css_class (avatar, "player-avatar");
  gtk_widget_set_valign (avatar, GTK_ALIGN_CENTER);
  return avatar;
}
