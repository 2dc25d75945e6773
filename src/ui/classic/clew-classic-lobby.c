/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic-lobby.h"

#include "classic/clew-classic.h"
#include "clew-shape-settings.h"
#include "common/clew-outline-rows.h"
#include "common/clew-shape-picker.h"
#include "common/clew-widgets.h"
#include "home/clew-lobby.h"
#include "home/clew-maze-options.h"
#include "tiny/clew-tiny-screens.h"

#include <glib/gi18n.h>

/* As for clew_recipe_resize(). */
#define SAMPLE_SIDE 7
#define OUTLINED_SAMPLE_SIDE 11

#define PARTS_KEY "parts"

typedef struct
{
  GSettings *settings;
  ClewLobby *lobby;
  ClewShapePicker *picker;
  ClewOutlineRows *outline;
  ClewMazeOptions *options;
  GtkWidget *lantern_row;
} Parts;

static void
do_without_energy (GSettings *settings)
{
  g_settings_set_enum (settings, "energy", CLEW_ENERGY_OFF);
}

static GtkWidget *
new_lantern_row (GSettings *settings)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("_Lantern"), "use-underline",
                                    TRUE, "subtitle", _ ("See only what your light reaches"), NULL);

  g_settings_bind (settings, "lantern", toggle, "active", G_SETTINGS_BIND_DEFAULT);
  adw_action_row_add_suffix (row, toggle);
  adw_action_row_set_activatable_widget (row, toggle);
  return GTK_WIDGET (row);
}

static ClewGame *
new_sample (ClewRecipe *recipe)
{
  clew_recipe_resize (recipe,
                      recipe->mask.id == CLEW_MASK_NONE ? SAMPLE_SIDE : OUTLINED_SAMPLE_SIDE);

  g_autoptr (ClewLevel) level =
    clew_recipe_is_plain (recipe) ? NULL : clew_level_generate (recipe, CLEW_SEED_EXACT, NULL);

  if (level == NULL)
    return clew_classic_mode.new_sample ();

  g_autoptr (GArray) route = clew_level_find_shortest_route (level);

  g_array_set_size (route, route->len / 2 + 1);
  return clew_classic_follow (clew_classic_mode.new_on_level (level), route);
}

static ClewRecipe
read_shape (const Parts *parts)
{
  return (ClewRecipe){ .seed = 1,
                       .shape = clew_shape_picker_get_selected (parts->picker),
                       .mask = clew_outline_rows_get_mask (parts->outline) };
}

static void
check_outline (GtkWidget *lobby)
{
  /* The rows are still being made, or are going. */
  if (!gtk_widget_get_mapped (lobby))
    return;

  const Parts *parts = g_object_get_data (G_OBJECT (lobby), PARTS_KEY);
  ClewRecipe recipe = read_shape (parts);

  clew_settings_get_size (parts->settings, &recipe);
  clew_lobby_set_obstacle (parts->lobby, clew_outline_rows_check (parts->outline, &recipe)
                                           ? NULL
                                           : _ ("Choose another outline or size"));
}

static void
on_shape_changed (Parts *parts)
{
  ClewRecipe recipe = read_shape (parts);
  g_autoptr (ClewGame) sample = new_sample (&recipe);

  clew_lobby_show_game (parts->lobby, sample);
  clew_maze_options_suit (parts->options, &recipe);
  gtk_widget_set_visible (parts->lantern_row, clew_recipe_is_plain (&recipe));
  check_outline (GTK_WIDGET (parts->lobby));
}

GtkWidget *
clew_classic_lobby_new (ClewStore *store)
{
  ClewProfile *player = clew_store_get_player (store);
  GSettings *settings = clew_profile_get_settings (player);
  AdwPreferencesGroup *options = clew_maze_options_new (settings);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  Parts *parts = g_new (Parts, 1);

  *parts = (Parts){ settings,
                    CLEW_LOBBY (clew_lobby_new (&clew_classic_mode, player, box)),
                    CLEW_SHAPE_PICKER (clew_shape_picker_new ()),
                    clew_outline_rows_new (options),
                    CLEW_MAZE_OPTIONS (options),
                    new_lantern_row (settings) };
  adw_preferences_group_add (options, parts->lantern_row);
  gtk_box_append (GTK_BOX (box), clew_tiny_tile_new ());
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (parts->picker));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (options));

  clew_bind_choice (settings, "shape", parts->picker);
  clew_outline_rows_bind (parts->outline, settings);
  g_object_set_data_full (G_OBJECT (parts->lobby), PARTS_KEY, parts, g_free);
  g_signal_connect (parts->lobby, "map", G_CALLBACK (check_outline), NULL);
  g_signal_connect_object (settings, "changed", G_CALLBACK (check_outline), parts->lobby,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (parts->picker, "notify::selected", G_CALLBACK (on_shape_changed),
                            parts);
  g_signal_connect_swapped (parts->outline, "changed", G_CALLBACK (on_shape_changed), parts);
  g_signal_connect_object (parts->lobby, "starting", G_CALLBACK (do_without_energy), settings,
                           G_CONNECT_SWAPPED);
  on_shape_changed (parts);
  return GTK_WIDGET (parts->lobby);
}
