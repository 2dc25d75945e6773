/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "home/clew-lobby.h"

#include "common/clew-maze-picture.h"
#include "common/clew-widgets.h"
#include "play/clew-mode-screens.h"
#include "saves/clew-save-row.h"

#include <glib/gi18n.h>

struct _ClewLobby
{
  AdwBin parent_instance;
  const ClewMode *mode;

  ClewMazePicture *picture;
  GtkLabel *blurb;
  GtkWidget *play_button;
  GtkListBox *continue_list;
  AdwBin *options;
};

G_DEFINE_FINAL_TYPE (ClewLobby, clew_lobby, ADW_TYPE_BIN)

static void
on_play (ClewLobby *self)
{
  g_signal_emit_by_name (self, "starting");
  gtk_widget_activate_action (GTK_WIDGET (self), "win.play-mode", "s", self->mode->id);
}

static gboolean
clew_lobby_grab_focus (GtkWidget *widget)
{
  const ClewLobby *self = CLEW_LOBBY (widget);

  return gtk_widget_grab_focus (self->play_button) ||
         gtk_widget_child_focus (GTK_WIDGET (self->options), GTK_DIR_TAB_FORWARD);
}

static void
clew_lobby_class_init (ClewLobbyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = clew_lobby_grab_focus;
  g_type_ensure (CLEW_TYPE_MAZE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, CLEW_APP_PATH "/home/clew-lobby.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewLobby, picture);
  gtk_widget_class_bind_template_child (widget_class, ClewLobby, blurb);
  gtk_widget_class_bind_template_child (widget_class, ClewLobby, play_button);
  gtk_widget_class_bind_template_child (widget_class, ClewLobby, continue_list);
  gtk_widget_class_bind_template_child (widget_class, ClewLobby, options);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  g_signal_new ("starting", CLEW_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
clew_lobby_init (ClewLobby *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
clew_lobby_new (const ClewMode *mode, ClewProfile *player, GtkWidget *options)
{
  ClewLobby *self = g_object_new (CLEW_TYPE_LOBBY, NULL);
  g_autoptr (ClewGame) sample = mode->new_sample ();
  ClewSave *save = clew_shelf_get_autosave (clew_profile_get_shelf (player), mode);

  self->mode = mode;
  clew_maze_picture_show_game (self->picture, sample);
  gtk_label_set_text (self->blurb, _ (clew_mode_get_screens (mode)->blurb));
  adw_bin_set_child (self->options, options);
  gtk_widget_set_visible (GTK_WIDGET (self->continue_list), save != NULL);
  if (save != NULL)
    gtk_list_box_append (self->continue_list, clew_continue_row_new (save));
  return GTK_WIDGET (self);
}

void
clew_lobby_show_game (ClewLobby *self, const ClewGame *game)
{
  clew_maze_picture_show_game (self->picture, game);
}

void
clew_lobby_set_obstacle (ClewLobby *self, const char *advice)
{
  gtk_widget_set_sensitive (self->play_button, advice == NULL);
  gtk_label_set_text (self->blurb,
                      advice != NULL ? advice : _ (clew_mode_get_screens (self->mode)->blurb));
}
