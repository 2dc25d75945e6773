/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "home/clew-wardrobe.h"

#include "clew-drawing.h"
#include "clew-sprites.h"
#include "common/clew-sprite-picture.h"
#include "common/clew-stars.h"
#include "common/clew-tile-grid.h"
#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 72

ClewOutfit
clew_outfit_load (GSettings *settings)
{
  ClewOutfit outfit;

  for (ClewSlot slot = 0; slot < CLEW_N_SLOTS; slot++)
    {
      g_autofree char *id = g_settings_get_string (settings, clew_slot_keys[slot]);

      outfit.worn[slot] = clew_reward_find (slot, id);
    }
  return outfit;
}

static void
draw_reward (cairo_t *cr, const ClewPalette *palette, gconstpointer subject)
{
  const ClewReward *reward = subject;
  ClewOutfit outfit = { 0 };

  outfit.worn[reward->slot] = reward - clew_rewards;

  const ClewPalette tinted = clew_outfit_tint (outfit, palette);

  if (reward->slot == CLEW_SLOT_HAT)
    {
      cairo_translate (cr, 0, 0.1);
      clew_draw_dressed_mouse (cr, &tinted, outfit, 0, 0);
      return;
    }

  cairo_move_to (cr, 0, 0.3);
  cairo_curve_to (cr, 0.3, 0.6, 0.3, 0.2, 0.55, 0.42);
  clew_stroke (cr, tinted.thread, 0.06);
  cairo_scale (cr, 1.4, 1.4);
  clew_draw_yarn (cr, &tinted);
}

GtkWidget *
clew_reward_picture_new (const ClewReward *reward, int size)
{
  return clew_sprite_picture_new (size, draw_reward, reward);
}

static GtkWidget *
new_choice (const ClewReward *reward, guint stars)
{
  const gboolean locked = reward->stars > stars;
  g_autofree char *price = clew_format_stars (reward->stars);
  g_autofree char *action =
    g_strdup_printf ("wear.%s::%s", clew_slot_keys[reward->slot], reward->id);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button =
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "sensitive", !locked, NULL);

  gtk_box_append (GTK_BOX (box), clew_reward_picture_new (reward, PICTURE_SIZE));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", locked ? price : _ (reward->name), "wrap",
                                TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                                GTK_JUSTIFY_CENTER, NULL));
  gtk_widget_add_css_class (button, "wearable");
  clew_set_accessible_name (button, _ (reward->name));
  if (locked)
    clew_set_accessible_description (button, price);
  else
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

void
clew_wardrobe_present (GtkWidget *window, ClewProfile *player)
{
  const guint stars = clew_count_stars (clew_profile_get_scores (player), NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autofree char *count = clew_format_stars (stars);
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group =
    g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", count, "description",
                  _ ("Stars from every way to play add up, and unlock things to wear."), NULL);

  for (ClewSlot slot = 0; slot < CLEW_N_SLOTS; slot++)
    {
      g_autoptr (GAction) action =
        g_settings_create_action (clew_profile_get_settings (player), clew_slot_keys[slot]);
      ClewTileGrid *grid = g_object_new (CLEW_TYPE_TILE_GRID, "column-width", 84, "max-columns", 5,
                                         "margin-top", 10, NULL);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
      for (ClewRewardId id = 0; id < CLEW_N_REWARDS; id++)
        if (clew_rewards[id].slot == slot)
          clew_tile_grid_append (grid, new_choice (&clew_rewards[id], stars));
      adw_preferences_group_add (group, GTK_WIDGET (grid));
    }
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
  gtk_widget_insert_action_group (page, "wear", G_ACTION_GROUP (actions));
  clew_dialog_present (window, _ ("Wardrobe"), page, 600, 420);
}
