/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-stars.h"

#include "clew-game.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

struct _ClewStars
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (ClewStars, clew_stars, GTK_TYPE_BOX)

char *
clew_format_stars (guint stars)
{
  return g_strdup_printf (ngettext ("%'u star", "%'u stars", stars), stars);
}

void
clew_stars_set (ClewStars *self, guint earned)
{
  g_autofree char *name = g_strdup_printf (_ ("%u of 3 stars"), earned);

  clew_box_clear (GTK_BOX (self));
  for (guint i = 0; i < CLEW_MAX_STARS; i++)
    gtk_box_append (GTK_BOX (self),
                    clew_decoration_new (i < earned ? "starred-symbolic" : "non-starred-symbolic"));
  clew_name_control (self, name);
}

static void
clew_stars_class_init (ClewStarsClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
clew_stars_init (ClewStars *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "stars");
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}
