/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "home/clew-home-page.h"

#include "classic/clew-classic.h"
#include "common/clew-maze-picture.h"
#include "common/clew-widgets.h"
#include "home/clew-maze-options.h"
#include "saves/clew-save-row.h"

#include <glib/gi18n.h>

struct _ClewHomePage
{
  AdwBin parent_instance;
  ClewProfile *player;

  ClewMazePicture *banner;
  GtkListBox *continue_list;
  ClewMazeOptions *maze_options;
  GtkWidget *play_button;
  AdwComboRow *pace_row;
  AdwActionRow *daily_row;
};

G_DEFINE_FINAL_TYPE (ClewHomePage, clew_home_page, ADW_TYPE_BIN)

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
  ClewShelf *shelf = clew_profile_get_shelf (self->player);
  GListModel *saves = clew_shelf_get_saves (shelf);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->continue_list, 0)) != NULL)
    gtk_list_box_remove (self->continue_list, GTK_WIDGET (row));

  for (guint i = 0; i < g_list_model_get_n_items (saves); i++)
    {
      g_autoptr (ClewSave) save = g_list_model_get_item (saves, i);

      if (save == clew_shelf_get_autosave (shelf, clew_save_get_game (save)->mode))
        gtk_list_box_append (self->continue_list, clew_continue_row_new (save));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->continue_list),
                          gtk_list_box_get_row_at_index (self->continue_list, 0) != NULL);
  if (gtk_widget_is_focus (self->play_button))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
update_daily_row (ClewHomePage *self)
{
  const guint32 today = clew_day_of (g_get_real_time ());
  const char *table = clew_table_get_id ((ClewTable){ &clew_daily_maze_tables, today });
  const guint streak =
    clew_count_streak (&clew_daily_maze_tables, clew_profile_get_scores (self->player), today);
  const char *state = clew_profile_has_run (self->player, table)
                        ? _ ("Solved today")
                        : _ ("The same maze for everyone, new each day");
  g_autofree char *days =
    streak > 0 ? g_strdup_printf (ngettext ("%u day in a row", "%u days in a row", streak), streak)
               : NULL;
  g_autofree char *subtitle = g_strjoin (" · ", state, days, NULL);

  gtk_actionable_set_action_target (
    GTK_ACTIONABLE (adw_action_row_get_activatable_widget (self->daily_row)), "s", table);
  adw_action_row_set_subtitle (self->daily_row, subtitle);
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
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, pace_row);
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, daily_row);
}

static void
clew_home_page_init (ClewHomePage *self)
{
  g_autoptr (ClewGame) sample = clew_classic_mode.new_sample ();
  g_autoptr (GtkStringList) paces =
    gtk_string_list_new ((const char *[]){ C_ ("pace", "Normal"), C_ ("pace", "Gentle"), NULL });

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_combo_row_set_model (self->pace_row, G_LIST_MODEL (paces));
  clew_maze_picture_show_game (self->banner, sample);
}

GtkWidget *
clew_home_page_new (ClewProfile *player)
{
  ClewHomePage *self = g_object_new (CLEW_TYPE_HOME_PAGE, NULL);

  self->player = g_object_ref (player);
  g_signal_connect_object (clew_shelf_get_saves (clew_profile_get_shelf (player)), "items-changed",
                           G_CALLBACK (update_continue_list), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "changed", G_CALLBACK (update_daily_row), self,
                           G_CONNECT_SWAPPED);
  clew_maze_options_bind (self->maze_options, clew_profile_get_settings (player));
  clew_bind_choice (clew_profile_get_settings (player), "chase-pace", self->pace_row);
  update_continue_list (self);
  update_daily_row (self);
  return GTK_WIDGET (self);
}
