/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "home/clew-home-page.h"

#include "clew-samples.h"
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

static int
newest_first (GtkListBoxRow *a, GtkListBoxRow *b, gpointer user_data)
{
  return CLEW_COMPARE (clew_save_get_order (g_object_get_data (G_OBJECT (b), "save")),
                       clew_save_get_order (g_object_get_data (G_OBJECT (a), "save")));
}

static void
update_continue_list (ClewHomePage *self)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->continue_list, 0)) != NULL)
    gtk_list_box_remove (self->continue_list, GTK_WIDGET (row));

  for (ClewMode mode = 0; mode < CLEW_N_MODES; mode++)
    {
      ClewSave *save = clew_shelf_get_autosave (clew_profile_get_shelf (self->player), mode);
      GtkWidget *new_row = save != NULL ? clew_continue_row_new (save) : NULL;

      if (new_row == NULL)
        continue;
      g_object_set_data_full (G_OBJECT (new_row), "save", g_object_ref (save), g_object_unref);
      gtk_list_box_append (self->continue_list, new_row);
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
  const guint streak = clew_count_streak (clew_profile_get_scores (self->player), today);
  const char *state = clew_profile_has_run (self->player, clew_table_id_for_day (today))
                        ? _ ("Solved today")
                        : _ ("The same maze for everyone, new each day");
  g_autofree char *days =
    streak > 0 ? g_strdup_printf (ngettext ("%u day in a row", "%u days in a row", streak), streak)
               : NULL;
  g_autofree char *subtitle = g_strjoin (" · ", state, days, NULL);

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
  g_autoptr (ClewGame) sample = clew_sample_nearly_won ();
  g_autoptr (GtkStringList) paces =
    gtk_string_list_new ((const char *[]){ C_ ("pace", "Normal"), C_ ("pace", "Gentle"), NULL });

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_combo_row_set_model (self->pace_row, G_LIST_MODEL (paces));
  gtk_list_box_set_sort_func (self->continue_list, newest_first, NULL, NULL);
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
