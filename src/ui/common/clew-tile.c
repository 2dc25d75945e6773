/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-tile.h"

#include "common/clew-stars.h"
#include "common/clew-widgets.h"

struct _ClewTile
{
  GtkButton parent_instance;
  GtkWidget *box;
  AdwBin *picture;
  GtkWidget *heading;
  GtkLabel *title;
  GtkWidget *stars;
  GtkLabel *n_stars;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (ClewTile, clew_tile, GTK_TYPE_BUTTON)

void
clew_tile_set_picture (ClewTile *self, GtkWidget *picture)
{
  adw_bin_set_child (self->picture, picture);
}

void
clew_tile_set_text (ClewTile *self, const char *title, const char *note, guint stars)
{
  g_autofree char *count = stars > 0 ? clew_format_stars (stars) : NULL;
  g_autofree char *description = g_strjoin ("\n", note != NULL ? note : "", count, NULL);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->note, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
  clew_label_printf (self->n_stars, "%'u", stars);
  gtk_widget_set_visible (self->stars, stars > 0);
  clew_set_accessible_name (self, title);
  clew_set_accessible_description (self, description);
}

void
clew_tile_set_action (ClewTile *self, const char *action, const char *target)
{
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (self),
                                          target != NULL ? g_variant_new_string (target) : NULL);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), action);
}

static void
clew_tile_class_init (ClewTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CLEW_APP_PATH "/common/clew-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewTile, box);
  gtk_widget_class_bind_template_child (widget_class, ClewTile, picture);
  gtk_widget_class_bind_template_child (widget_class, ClewTile, heading);
  gtk_widget_class_bind_template_child (widget_class, ClewTile, title);
  gtk_widget_class_bind_template_child (widget_class, ClewTile, stars);
  gtk_widget_class_bind_template_child (widget_class, ClewTile, n_stars);
  gtk_widget_class_bind_template_child (widget_class, ClewTile, note);
}

static void
clew_tile_init (ClewTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

ClewTile *
clew_tile_new (GtkOrientation orientation)
{
  ClewTile *self = g_object_new (CLEW_TYPE_TILE, NULL);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->box), orientation);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      gtk_box_set_spacing (GTK_BOX (self->box), 14);
      gtk_widget_set_halign (self->heading, GTK_ALIGN_START);
      g_object_set (self->note, "xalign", 0.0F, "justify", GTK_JUSTIFY_LEFT, NULL);
    }
  return self;
}
