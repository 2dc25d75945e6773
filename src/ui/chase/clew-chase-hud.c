/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-chase-hud.h"

#include "chase/clew-chase-props.h"
#include "chase/clew-chase-text.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

struct _ClewChaseHud
{
  AdwBin parent_instance;
  gboolean has_key;

  GtkLabel *round;
  GtkDrawingArea *aim_icon;
  GtkLabel *aim;
  GtkLabel *ghost;
  GtkLabel *clock;
};

G_DEFINE_FINAL_TYPE (ClewChaseHud, clew_chase_hud, ADW_TYPE_BIN)

static void
draw_aim (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const ClewChaseHud *self = user_data;

  cairo_scale (cr, width, height);
  cairo_translate (cr, 0.5, 0.5);
  if (self->has_key)
    clew_draw_exit (cr, clew_current_palette (), 1);
  else
    clew_draw_key (cr, clew_current_palette ());
}

/* On every frame: only what has changed is laid out or drawn again. */
static void
update (ClewSession *session, gpointer part)
{
  ClewChaseHud *self = part;
  const ClewChase *chase = clew_game_as_chase (clew_session_get_game (session));
  const gboolean waiting = clew_session_is_still (session);
  const guint ghost_seconds =
    (chase->ghost_ticks_left + CLEW_TICKS_PER_SECOND - 1) / CLEW_TICKS_PER_SECOND;
  g_autofree char *round = clew_format_round (chase->round);
  g_autofree char *clock = clew_format_clock (chase->game.ticks);

  gtk_label_set_label (self->round, round);
  gtk_label_set_label (self->clock, clock);
  gtk_label_set_label (self->aim, waiting          ? clew_chase_word_wait (chase)
                                  : chase->has_key ? _ ("To the exit!")
                                                   : _ ("Get the key"));
  clew_set_style_class (self->aim, "heading", waiting);
  /* Translators: the seconds of ghost mode that are left. Keep it short. */
  clew_label_printf (self->ghost, _ ("Ghost %u s"), ghost_seconds);
  gtk_widget_set_visible (GTK_WIDGET (self->ghost), ghost_seconds > 0);

  if (self->has_key != chase->has_key)
    gtk_widget_queue_draw (GTK_WIDGET (self->aim_icon));
  self->has_key = chase->has_key;
}

GtkWidget *
clew_chase_hud_new (ClewSession *session)
{
  GtkWidget *self = g_object_new (CLEW_TYPE_CHASE_HUD, NULL);

  clew_part_follow (self, session, update);
  return self;
}

static void
clew_chase_hud_class_init (ClewChaseHudClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/chase/clew-chase-hud.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewChaseHud, round);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseHud, aim_icon);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseHud, aim);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseHud, ghost);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseHud, clock);
}

static void
clew_chase_hud_init (ClewChaseHud *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->aim_icon, draw_aim, self, NULL);
  clew_redraw_on_style_change (GTK_WIDGET (self->aim_icon));
}
