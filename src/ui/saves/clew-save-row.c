/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "saves/clew-save-row.h"

#include "common/clew-maze-picture.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "play/clew-mode-screens.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIZE 64

const char *
clew_name_save (ClewSave *save)
{
  const ClewGame *game = clew_save_get_game (save);

  return game != NULL ? clew_name_game (game) : _ (clew_save_get_summary (save)->mode->name);
}

char *
clew_describe_save (ClewSave *save)
{
  const ClewSummary *summary = clew_save_get_summary (save);

  if (!clew_summary_suffices (summary))
    return clew_describe_progress (clew_save_get_game (save));

  g_autofree char *size =
    clew_maze_name_size (&(ClewMaze){ summary->width, summary->height, summary->shape });
  g_autofree char *steps = clew_format_steps (summary->steps);

  return g_strjoin (" · ", size, steps, NULL);
}

GtkWidget *
clew_save_picture_new (ClewSave *save, int size)
{
  const ClewSummary *summary = clew_save_get_summary (save);
  GtkWidget *picture = clew_maze_picture_new (size);
  /* A large maze would be a blur, and may still be on disk. */
  g_autoptr (ClewGame) sample =
    clew_summary_suffices (summary) ? summary->mode->new_sample () : NULL;

  clew_maze_picture_show_game (CLEW_MAZE_PICTURE (picture),
                               sample != NULL ? sample : clew_save_get_game (save));
  return picture;
}

static AdwActionRow *
new_row (ClewSave *save, const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title-lines", 2, NULL);
  GtkWidget *picture = clew_save_picture_new (save, THUMBNAIL_SIZE);

  clew_set_row_text (row, title, subtitle);
  gtk_widget_add_css_class (picture, "thumbnail");
  adw_action_row_add_prefix (row, picture);
  return row;
}

static GtkWidget *
new_button (ClewSave *save, const char *action)
{
  GtkActionable *button = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_actionable_set_action_target (button, "s", clew_save_get_id (save));
  gtk_actionable_set_action_name (button, action);
  return GTK_WIDGET (button);
}

GtkWidget *
clew_continue_row_new (ClewSave *save)
{
  g_autofree char *progress = clew_describe_save (save);
  AdwActionRow *row = new_row (save, clew_name_save (save), progress);
  GtkWidget *button = new_button (save, "win.resume-save");

  gtk_button_set_label (GTK_BUTTON (button), _ ("Continue"));
  adw_action_row_add_suffix (row, button);
  adw_action_row_set_activatable_widget (row, button);
  return GTK_WIDGET (row);
}

static GtkWidget *
add_icon_button (GtkWidget *box,
                 ClewSave *save,
                 const char *action,
                 const char *icon,
                 const char *name)
{
  GtkWidget *button = new_button (save, action);

  gtk_button_set_icon_name (GTK_BUTTON (button), icon);
  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  clew_name_control (button, name);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

GtkWidget *
clew_save_row_new (ClewSave *save)
{
  const ClewSummary *game = clew_save_get_summary (save);
  const gboolean is_unranked = game->ranking != CLEW_RANKED && game->mode->tables != NULL;
  const char *name = clew_save_get_name (save);
  g_autofree char *progress = clew_describe_save (save);
  g_autofree char *date = clew_format_moment (clew_save_get_time (save));
  g_autofree char *footer = g_strjoin (" · ", date, is_unranked ? _ ("Unranked") : NULL, NULL);
  g_autofree char *subtitle =
    g_strdup_printf ("%s · %s\n%s", clew_name_save (save), progress, footer);
  AdwActionRow *row = new_row (save, name != NULL ? name : _ ("Autosave"), subtitle);
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *resume = add_icon_button (buttons, save, "win.resume-save",
                                       "media-playback-start-symbolic", _ ("Resume"));

  /* The row would give the button its own title for a name. */
  adw_action_row_set_activatable_widget (row, resume);
  clew_set_accessible_name (resume, _ ("Resume"));
  /* A named save of a game in turns would only be a way to lose its stars, by a rewind. */
  if (!game->mode->in_turns)
    add_icon_button (buttons, save, "win.rename-save", "document-edit-symbolic", _ ("Rename"));
  add_icon_button (buttons, save, "win.delete-save", "user-trash-symbolic", _ ("Delete"));
  adw_action_row_add_suffix (row, buttons);
  return GTK_WIDGET (row);
}
