/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The page behind Duel's card: who takes each seat, and how to even them out. */

#include "duel/clew-duel-parts.h"

#include "common/clew-shape-picker.h"
#include "common/clew-widgets.h"
#include "duel/clew-duel-session.h"
#include "duel/clew-duel.h"
#include "home/clew-lobby.h"

#include <glib/gi18n.h>

static gboolean
seat_from_setting (GValue *position, GVariant *id, gpointer ids)
{
  guint index = 0;

  g_ptr_array_find_with_equal_func (ids, g_variant_get_string (id, NULL), g_str_equal, &index);
  g_value_set_uint (position, index);
  return TRUE;
}

static GVariant *
seat_to_setting (const GValue *position, const GVariantType *type, gpointer ids)
{
  return g_variant_new_string (g_ptr_array_index ((GPtrArray *) ids, g_value_get_uint (position)));
}

static GtkWidget *
new_seat_row (ClewStore *store, guint seat, const char *title)
{
  const GPtrArray *profiles = clew_store_get_profiles (store);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);

  gtk_string_list_append (names, clew_duelist_get_name (&(ClewDuelist){ NULL }, seat));
  g_ptr_array_add (ids, g_strdup (""));
  for (guint i = 0; i < profiles->len; i++)
    if (!clew_profile_is_guest (profiles->pdata[i]))
      {
        gtk_string_list_append (names, clew_profile_get_name (profiles->pdata[i]));
        g_ptr_array_add (ids, g_strdup (clew_profile_get_id (profiles->pdata[i])));
      }
  for (const ClewSolver *const *solver = clew_exploring_solvers; *solver != NULL; solver++)
    {
      gtk_string_list_append (names, _ ((*solver)->name));
      g_ptr_array_add (ids, g_strdup ((*solver)->id));
    }

  GtkWidget *row =
    g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "use-underline", TRUE, "model", names, NULL);

  g_settings_bind_with_mapping (clew_profile_get_settings (clew_store_get_player (store)),
                                clew_duel_seat_keys[seat], row, "selected", G_SETTINGS_BIND_DEFAULT,
                                seat_from_setting, seat_to_setting, ids,
                                (GDestroyNotify) g_ptr_array_unref);
  return row;
}

GtkWidget *
clew_duel_lobby_new (ClewStore *store)
{
  ClewProfile *player = clew_store_get_player (store);
  AdwPreferencesGroup *options = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *picker = clew_shape_picker_new ();
  g_autoptr (GtkStringList) handicaps = gtk_string_list_new (
    (const char *[]){ C_ ("handicap", "No"), _ ("Left starts ahead"), _ ("Right starts ahead"),
                      _ ("Left is slower"), _ ("Right is slower"), NULL });
  GtkWidget *handicap = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("_Even It Out"),
                                      "use-underline", TRUE, "model", handicaps, NULL);

  clew_bind_choice (clew_profile_get_settings (player), "duel-handicap", handicap);
  adw_preferences_group_add (options, new_seat_row (store, 0, _ ("_Left Mouse")));
  adw_preferences_group_add (options, new_seat_row (store, 1, _ ("_Right Mouse")));
  adw_preferences_group_add (options, handicap);
  clew_bind_choice (clew_profile_get_settings (player), "duel-shape", picker);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (options));
  gtk_box_append (GTK_BOX (box), picker);
  return clew_lobby_new (&clew_duel_mode, player, box);
}
