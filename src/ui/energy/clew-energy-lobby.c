/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "energy/clew-energy-lobby.h"

#include "energy/clew-energy-game.h"
#include "home/clew-maze-options.h"

#include <glib/gi18n.h>

static ClewEnergyLevel
get_level (AdwComboRow *row)
{
  return CLEW_ENERGY_RELAXED + adw_combo_row_get_selected (row);
}

static void
describe_level (AdwComboRow *row)
{
  static const char *const descriptions[CLEW_N_ENERGY_LEVELS] = {
    [CLEW_ENERGY_RELAXED] = N_ ("Steps cost energy; orbs give it back"),
    [CLEW_ENERGY_NORMAL] = N_ ("The shortest route is not enough"),
    [CLEW_ENERGY_TIGHT] = N_ ("Few plans win, and many orbs are traps"),
  };

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), _ (descriptions[get_level (row)]));
}

/* The setting is off after a game of Classic, so the last result stands in for it. */
static ClewEnergyLevel
recall_level (ClewProfile *player)
{
  const ClewEnergyLevel chosen = g_settings_get_enum (clew_profile_get_settings (player), "energy");
  const ClewScore *latest =
    clew_find_latest_score (clew_profile_get_scores (player), &clew_energy_mode);

  if (chosen != CLEW_ENERGY_OFF)
    return chosen;
  return latest != NULL ? clew_energy_recipe_for (clew_table_from_id (latest->table), 0).energy
                        : CLEW_ENERGY_RELAXED;
}

typedef struct
{
  AdwComboRow *row;
  GSettings *settings;
} Choice;

static void
store_level (const Choice *choice)
{
  g_settings_set_enum (choice->settings, "energy", get_level (choice->row));
}

static void
choice_free (gpointer data, GClosure *closure)
{
  g_autofree Choice *choice = data;

  g_object_unref (choice->settings);
}

GtkWidget *
clew_energy_lobby_new (ClewStore *store)
{
  ClewProfile *player = clew_store_get_player (store);
  GSettings *settings = clew_profile_get_settings (player);
  AdwPreferencesGroup *options = clew_maze_options_new (settings);
  g_autoptr (GtkStringList) levels = gtk_string_list_new (NULL);

  for (ClewEnergyLevel level = CLEW_ENERGY_RELAXED; level < CLEW_N_ENERGY_LEVELS; level++)
    gtk_string_list_append (levels, clew_name_energy (level));

  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("_Energy"), "use-underline",
                                   TRUE, "model", levels, NULL);
  GtkWidget *lobby = clew_lobby_new (&clew_energy_mode, player, GTK_WIDGET (options));

  adw_combo_row_set_selected (row, recall_level (player) - CLEW_ENERGY_RELAXED);
  describe_level (row);
  g_signal_connect (row, "notify::selected", G_CALLBACK (describe_level), NULL);
  adw_preferences_group_add (options, GTK_WIDGET (row));
  g_signal_connect_data (lobby, "starting", G_CALLBACK (store_level),
                         g_memdup2 (&(Choice){ row, g_object_ref (settings) }, sizeof (Choice)),
                         choice_free, G_CONNECT_SWAPPED);
  return lobby;
}
