/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic-hud.h"

#include "classic/clew-classic.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

struct _ClewClassicHud
{
  GtkBox parent_instance;
  GtkLabel *steps_label;
  GtkLabel *clock_label;
  GtkLabel *hints_label;
};

G_DEFINE_FINAL_TYPE (ClewClassicHud, clew_classic_hud, GTK_TYPE_BOX)

static void
update (ClewSession *session, gpointer part)
{
  const ClewClassicHud *self = part;
  const ClewClassic *classic = clew_game_as_classic (clew_session_get_game (session));
  g_autofree char *clock = clew_format_clock (clew_classic_get_score_ticks (classic));
  g_autofree char *steps = clew_format_steps (classic->game.steps);

  gtk_label_set_label (self->clock_label, clock);
  gtk_label_set_label (self->steps_label, steps);
  clew_label_printf (self->hints_label, ngettext ("%u hint", "%u hints", classic->hints),
                     classic->hints);
}

GtkWidget *
clew_classic_hud_new (ClewSession *session)
{
  GtkWidget *self = g_object_new (CLEW_TYPE_CLASSIC_HUD, NULL);

  clew_part_follow (self, session, update);
  return self;
}

static void
clew_classic_hud_class_init (ClewClassicHudClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/classic/clew-classic-hud.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewClassicHud, steps_label);
  gtk_widget_class_bind_template_child (widget_class, ClewClassicHud, clock_label);
  gtk_widget_class_bind_template_child (widget_class, ClewClassicHud, hints_label);
}

static void
clew_classic_hud_init (ClewClassicHud *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
