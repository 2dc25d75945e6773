/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "energy/clew-energy-gauge.h"

#include "common/clew-widgets.h"
#include "energy/clew-energy-game.h"

#include <glib/gi18n.h>

struct _ClewEnergyGauge
{
  AdwBin parent_instance;
  GtkImage *icon;
  GtkLabel *label;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE (ClewEnergyGauge, clew_energy_gauge, ADW_TYPE_BIN)

static void
update (ClewSession *session, gpointer part)
{
  ClewEnergyGauge *self = part;
  const ClewEnergyGame *game = clew_game_as_energy (clew_session_get_game (session));
  const gboolean low = clew_energy_game_is_low (game);

  if (low)
    clew_label_printf (self->label, _ ("Low energy: %u"), game->energy);
  else
    clew_label_printf (self->label, _ ("Energy: %u"), game->energy);
  gtk_progress_bar_set_fraction (self->bar,
                                 MIN (1, (double) game->energy / game->classic.level->energy));
  gtk_image_set_from_icon_name (self->icon,
                                low ? "dialog-warning-symbolic" : "clew-energy-symbolic");
  clew_set_style_class (self, "error", low);
}

GtkWidget *
clew_energy_gauge_new (ClewSession *session)
{
  GtkWidget *self = g_object_new (CLEW_TYPE_ENERGY_GAUGE, NULL);

  clew_part_follow (self, session, update);
  return self;
}

static void
clew_energy_gauge_class_init (ClewEnergyGaugeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/energy/clew-energy-gauge.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewEnergyGauge, icon);
  gtk_widget_class_bind_template_child (widget_class, ClewEnergyGauge, label);
  gtk_widget_class_bind_template_child (widget_class, ClewEnergyGauge, bar);
}

static void
clew_energy_gauge_init (ClewEnergyGauge *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
