/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "profiles/clew-players-page.h"

#include "common/clew-tile-grid.h"
#include "common/clew-tile.h"
#include "common/clew-widgets.h"
#include "profiles/clew-avatar.h"

#include <glib/gi18n.h>

struct _ClewPlayersPage
{
  AdwBin parent_instance;
  ClewTileGrid *players;
  GtkWidget *last_player;
};

G_DEFINE_FINAL_TYPE (ClewPlayersPage, clew_players_page, ADW_TYPE_BIN)

static gboolean
clew_players_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CLEW_PLAYERS_PAGE (widget)->last_player);
}

static void
clew_players_page_class_init (ClewPlayersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = clew_players_page_grab_focus;
  g_type_ensure (CLEW_TYPE_TILE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/profiles/clew-players-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewPlayersPage, players);
}

static void
clew_players_page_init (ClewPlayersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
new_tile (ClewProfile *profile)
{
  ClewTile *tile = clew_tile_new (GTK_ORIENTATION_VERTICAL);
  GtkWidget *avatar = clew_avatar_new (profile);

  gtk_widget_set_halign (avatar, GTK_ALIGN_CENTER);
  clew_tile_set_picture (tile, avatar);
  clew_tile_set_text (tile, clew_profile_get_name (profile),
                      clew_profile_is_protected (profile) ? _ ("Has a password") : NULL, 0);
  clew_tile_set_action (tile, "win.switch-profile", clew_profile_get_id (profile));
  return GTK_WIDGET (tile);
}

GtkWidget *
clew_players_page_new (ClewStore *store)
{
  ClewPlayersPage *self = g_object_new (CLEW_TYPE_PLAYERS_PAGE, NULL);
  const GPtrArray *profiles = clew_store_get_profiles (store);

  /* The guest, who is the first, comes last. */
  for (guint i = 1; i <= profiles->len; i++)
    {
      ClewProfile *profile = profiles->pdata[i % profiles->len];
      GtkWidget *tile = new_tile (profile);

      clew_tile_grid_append (self->players, tile);
      if (profile == clew_store_get_last_player (store))
        {
          gtk_widget_add_css_class (tile, "current");
          self->last_player = tile;
        }
    }
  return GTK_WIDGET (self);
}
