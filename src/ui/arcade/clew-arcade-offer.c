/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "arcade/clew-arcade-offer.h"

#include "arcade/clew-arcade.h"
#include "play/clew-mode-screens.h"

#include <glib/gi18n.h>

static GtkWidget *
new_row (ClewTeam team)
{
  const ClewTable table = { &clew_arcade_tables, team };
  g_autofree char *title = clew_table_name_variant (table);
  GtkWidget *row = g_object_new (
    ADW_TYPE_ACTION_ROW, "title", title, "subtitle",
    team == CLEW_TEAM_PAIR ? _ ("Win together, on one keyboard") : NULL, "activatable", TRUE, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                           "media-playback-start-symbolic", "accessible-role",
                                           GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", clew_table_get_id (table));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.play-table");
  return row;
}

GtkWidget *
clew_arcade_offer_new (void)
{
  GtkWidget *group =
    g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (clew_arcade_mode.name), "description",
                  _ (clew_mode_get_screens (&clew_arcade_mode)->blurb), NULL);

  for (ClewTeam team = 0; team < CLEW_N_TEAMS; team++)
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), new_row (team));
  return group;
}
