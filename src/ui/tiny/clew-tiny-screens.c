/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tiny/clew-tiny-screens.h"

#include "classic/clew-classic-screens.h"
#include "clew-drawing.h"
#include "clew-sprites.h"
#include "common/clew-maze-picture.h"
#include "common/clew-sprite-picture.h"
#include "common/clew-tile.h"
#include "common/clew-widgets.h"
#include "home/clew-wardrobe.h"
#include "tiny/clew-tiny.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 240
#define GOLD 0xf8c51c

GtkWidget *
clew_tiny_tile_new (void)
{
  g_autoptr (ClewGame) sample = clew_tiny_mode.new_sample ();
  GtkWidget *picture =
    g_object_new (CLEW_TYPE_MAZE_PICTURE, "content-width", 120, "content-height", 80, NULL);
  ClewTile *tile = clew_tile_new (GTK_ORIENTATION_HORIZONTAL);

  clew_maze_picture_show_game (CLEW_MAZE_PICTURE (picture), sample);
  clew_tile_set_picture (tile, picture);
  clew_tile_set_text (tile, _ (clew_tiny_mode.name),
                      _ (clew_mode_get_screens (&clew_tiny_mode)->blurb), 0);
  clew_tile_set_action (tile, "win.play-mode", clew_tiny_mode.id);
  return GTK_WIDGET (tile);
}

static GtkWidget *
new_heading (ClewSession *session)
{
  return adw_bin_new ();
}

static GtkWidget *
new_tools (ClewSession *session)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "clew-hint-symbolic", "action-name", "play.hint",
                  "focus-on-click", FALSE, "width-request", 96, NULL);

  gtk_widget_add_css_class (button, "suggested-action");
  clew_name_control (button, _ ("Hint"));
  return button;
}

static void
draw_feast (cairo_t *cr, const ClewPalette *palette, gconstpointer hat)
{
  const ClewOutfit outfit = { .worn[CLEW_SLOT_HAT] = (const ClewReward *) hat - clew_rewards };

  clew_star (cr, 0, -0.3, 5, 0.3, 0.14);
  clew_fill_outlined (cr, GOLD, palette);
  cairo_scale (cr, 0.62, 0.62);
  cairo_translate (cr, -0.42, 0.6);
  clew_draw_dressed_mouse (cr, palette, outfit, 0, 0.5);
  cairo_translate (cr, 0.85, 0);
  clew_draw_cheese (cr, palette);
}

static GtkWidget *
new_result (ClewSession *session)
{
  const ClewOutfit outfit = clew_outfit_load (clew_session_get_settings (session));
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 12, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "media-playback-start-symbolic", "action-name",
                  "win.new-game", "halign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "suggested-action");
  gtk_widget_add_css_class (button, "huge");
  clew_name_control (button, _ ("Next Maze"));
  clew_set_accessible_description (button, _ ("You found the cheese, and won a star!"));
  gtk_box_append (
    GTK_BOX (box),
    clew_sprite_picture_new (PICTURE_SIZE, draw_feast, &clew_rewards[outfit.worn[CLEW_SLOT_HAT]]));
  gtk_box_append (GTK_BOX (box), button);
  return box;
}

const ClewModeScreens clew_tiny_screens = {
  .mode = &clew_tiny_mode,
  .help = { N_ (
    "For the youngest, behind the Classic card. There is no clock, hints are free, and each win makes the next maze a little larger.") },
  .blurb = N_ ("Little mazes that grow with you"),
  .new_heading = new_heading,
  .new_tools = new_tools,
  .new_result = new_result,
  .name_setup = clew_classic_name_setup,
  .describe_progress = clew_classic_name_setup,
  .describe_moment = clew_classic_name_setup,
  .speak = clew_classic_speak_plainly,
  .cues = (const ClewCue[]){ { CLEW_NEWS_WON, "goal" }, { 0 } },
};
