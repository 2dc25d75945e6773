/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "home/clew-home-page.h"

#include "clew-classic.h"
#include "clew-distances.h"
#include "common/clew-maze-picture.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "home/clew-maze-options.h"

#include <glib/gi18n.h>

struct _ClewHomePage
{
  AdwBin parent_instance;
  ClewProfile *player;

  ClewMazePicture *banner;
  GtkListBox *continue_list;
  ClewMazeOptions *maze_options;
  GtkWidget *play_button;
};

G_DEFINE_FINAL_TYPE (ClewHomePage, clew_home_page, ADW_TYPE_BIN)

/* A real game, a few steps from its end. */
static void
show_banner (ClewHomePage *self)
{
  const ClewRecipe recipe = { .width = 9, .height = 3, .seed = 12 };
  g_autoptr (ClewLevel) level = clew_level_generate (&recipe, CLEW_SEED_EXACT, NULL);
  g_autoptr (ClewGame) game = clew_classic_new (level, &clew_classic_tuning);

  while (level->to_goal[game->mouse.cell] > 3)
    {
      clew_game_act (game, clew_distances_descend (level->to_goal, level->maze, game->mouse.cell));
      clew_game_advance (game, game->mouse.ticks_left);
    }
  clew_maze_picture_show_game (self->banner, game);
}

static GtkWidget *
new_continue_row (ClewSave *save)
{
  const ClewGame *game = clew_save_get_game (save);
  GtkWidget *row = adw_action_row_new ();
  GtkWidget *picture = clew_maze_picture_new (64);
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "label", _ ("Continue"), "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *progress = clew_describe_progress (game);

  clew_set_row_text (row, clew_name_mode (game->mode), progress);
  clew_maze_picture_show_game (CLEW_MAZE_PICTURE (picture), game);
  gtk_widget_add_css_class (picture, "thumbnail");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", clew_save_get_id (save));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.resume-save");
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), picture);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), button);
  return row;
}

static gboolean
clew_home_page_grab_focus (GtkWidget *widget)
{
  ClewHomePage *self = CLEW_HOME_PAGE (widget);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->continue_list, 0);

  return gtk_widget_grab_focus (row != NULL ? GTK_WIDGET (row) : self->play_button);
}

static void
update_continue_list (ClewHomePage *self)
{
  GtkListBoxRow *row;

  /* Autosaves come in all through a game. The list catches up when it is next seen. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  while ((row = gtk_list_box_get_row_at_index (self->continue_list, 0)) != NULL)
    gtk_list_box_remove (self->continue_list, GTK_WIDGET (row));

  for (ClewMode mode = 0; mode < CLEW_N_MODES; mode++)
    {
      ClewSave *save = clew_shelf_get_autosave (clew_profile_get_shelf (self->player), mode);

      if (save != NULL)
        gtk_list_box_append (self->continue_list, new_continue_row (save));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->continue_list),
                          gtk_list_box_get_row_at_index (self->continue_list, 0) != NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static GListModel *
saves_of (ClewProfile *player)
{
  return clew_shelf_get_saves (clew_profile_get_shelf (player));
}

void
clew_home_page_set_player (ClewHomePage *self, ClewProfile *player)
{
  if (self->player != NULL)
    g_signal_handlers_disconnect_by_data (saves_of (self->player), self);
  g_set_object (&self->player, player);

  g_signal_connect_object (saves_of (player), "items-changed", G_CALLBACK (update_continue_list),
                           self, G_CONNECT_SWAPPED);
  clew_maze_options_bind (self->maze_options, clew_profile_get_settings (player));
  update_continue_list (self);
}

static void
clew_home_page_dispose (GObject *object)
{
  g_clear_object (&CLEW_HOME_PAGE (object)->player);
  G_OBJECT_CLASS (clew_home_page_parent_class)->dispose (object);
}

static void
clew_home_page_class_init (ClewHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_home_page_dispose;
  widget_class->grab_focus = clew_home_page_grab_focus;

  g_type_ensure (CLEW_TYPE_MAZE_OPTIONS);
  g_type_ensure (CLEW_TYPE_MAZE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/home/clew-home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, banner);
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, continue_list);
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, maze_options);
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, play_button);
}

static void
clew_home_page_init (ClewHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (update_continue_list), NULL);
  show_banner (self);
}
