/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "arcade/clew-arcade-hud.h"

#include "arcade/clew-arcade-props.h"
#include "arcade/clew-arcade.h"
#include "chase/clew-chase-text.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

struct _ClewArcadeHud
{
  AdwBin parent_instance;
  guint lives;

  GtkDrawingArea *hearts;
  GtkLabel *aim;
  GtkLabel *points;
};

G_DEFINE_FINAL_TYPE (ClewArcadeHud, clew_arcade_hud, ADW_TYPE_BIN)

static void
draw_hearts (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const ClewArcadeHud *self = user_data;

  cairo_scale (cr, height, height);
  cairo_translate (cr, 0.5, 0.5);
  for (guint i = 0; i < self->lives; i++)
    {
      clew_draw_heart (cr, clew_current_palette ());
      cairo_translate (cr, 1, 0);
    }
}

static void
show_lives (ClewArcadeHud *self, guint lives)
{
  g_autofree char *name = g_strdup_printf (ngettext ("%u life", "%u lives", lives), lives);

  self->lives = lives;
  gtk_drawing_area_set_content_width (
    self->hearts, (int) lives * gtk_drawing_area_get_content_height (self->hearts));
  clew_name_control (self->hearts, name);
}

static char *
word_aim (const ClewArcade *arcade)
{
  const ClewArcadeRound *round = &arcade->round;

  for (guint seat = 0; seat < arcade->tuning.n_mice && arcade->lives > 0; seat++)
    if (round->mice[seat].trap_ticks_left > 0)
      return g_strdup_printf (_ ("Free mouse %u!"), seat + 1);
  if (round->crumbs_owed > 0)
    return g_strdup_printf (ngettext ("Eat %u crumb", "Eat %u crumbs", round->crumbs_owed),
                            round->crumbs_owed);
  return g_strdup (arcade->chase.has_key ? _ ("To the exit!") : _ ("Get the key"));
}

/* On every frame: only what has changed is laid out or drawn again. */
static void
update (ClewSession *session, gpointer part)
{
  ClewArcadeHud *self = part;
  const ClewArcade *arcade = clew_game_as_arcade (clew_session_get_game (session));
  g_autofree char *aim = word_aim (arcade);

  if (self->lives != arcade->lives)
    show_lives (self, arcade->lives);
  gtk_label_set_label (
    self->aim, clew_session_is_still (session) ? clew_chase_word_wait (&arcade->chase) : aim);
  clew_label_printf (self->points, "%'u + %'u", arcade->banked, arcade->round.points);
}

GtkWidget *
clew_arcade_hud_new (ClewSession *session)
{
  GtkWidget *self = g_object_new (CLEW_TYPE_ARCADE_HUD, NULL);

  clew_part_follow (self, session, update);
  return self;
}

static void
clew_arcade_hud_class_init (ClewArcadeHudClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/arcade/clew-arcade-hud.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewArcadeHud, hearts);
  gtk_widget_class_bind_template_child (widget_class, ClewArcadeHud, aim);
  gtk_widget_class_bind_template_child (widget_class, ClewArcadeHud, points);
}

static void
clew_arcade_hud_init (ClewArcadeHud *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->hearts, draw_hearts, self, NULL);
  clew_redraw_on_style_change (GTK_WIDGET (self->hearts));
}
