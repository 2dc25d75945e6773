/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the main window does with mazes that come from files. */

#include "clew-application.h"
#include "clew-window-private.h"
#include "files/clew-files.h"
#include "files/clew-opened-page.h"

#define PREPARING_LEVEL "preparing-level"

/* NULL unless it is showing. */
static ClewOpenedPage *
get_opened_page (ClewWindow *self)
{
  GtkWidget *page = adw_bin_get_child (self->page);

  return CLEW_IS_OPENED_PAGE (page) ? CLEW_OPENED_PAGE (page) : NULL;
}

ClewScene
clew_window_get_scene (gpointer window)
{
  ClewWindow *self = window;
  const ClewGame *game = self->play != NULL ? clew_play_get_game (self->play) : NULL;
  const ClewShow *show = self->play != NULL ? clew_play_get_show (self->play) : NULL;

  if (get_opened_page (self) != NULL)
    return (ClewScene){ clew_opened_page_get_maze (get_opened_page (self)) };
  if (game == NULL)
    return (ClewScene){ NULL };

  /* A carving shows a maze of its own, which is not finished. */
  const ClewMarks *marks = show != NULL ? clew_show_get_marks (show) : NULL;
  return (ClewScene){ game->maze, marks != NULL && marks->maze == game->maze ? marks : NULL };
}

static void
show_maze (gpointer self, ClewMaze *maze, const char *name, const char *note)
{
  clew_window_show_page (self, clew_opened_page_new (maze, name, note));
}

static void
toast (gpointer self, const char *message)
{
  clew_window_toast (self, message);
}

static void
play_code (gpointer self, const char *code)
{
  gtk_widget_activate_action (self, "win.play-code", "s", code);
}

static void
interrupt (gpointer self)
{
  clew_window_interrupt (self);
}

static void
on_opened_level_ready (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) page = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ClewLevel) level = clew_level_finish (result, &error);

  g_object_set_data (G_OBJECT (page), PREPARING_LEVEL, NULL);
  if (!gtk_widget_get_mapped (page))
    return;

  ClewWindow *self = CLEW_WINDOW (gtk_widget_get_root (page));

  if (level != NULL)
    clew_window_play_level (self, level);
  else
    clew_window_toast (self, error->message);
}

static void
on_play_opened (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ClewOpenedPage *page = get_opened_page (self);

  if (page == NULL || g_object_get_data (G_OBJECT (page), PREPARING_LEVEL) != NULL)
    return;

  g_object_set_data (G_OBJECT (page), PREPARING_LEVEL, page);
  clew_level_new_async (clew_opened_page_get_maze (page), NULL, on_opened_level_ready,
                        g_object_ref (page));
}

static void
on_study_opened (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ClewOpenedPage *page = get_opened_page (self);

  if (page != NULL)
    clew_application_study_maze (CLEW_APPLICATION (gtk_window_get_application (self)),
                                 clew_opened_page_get_maze (page),
                                 clew_opened_page_get_name (page));
}

void
clew_window_add_file_actions (ClewWindow *self)
{
  static const GActionEntry actions[] = {
    { "play-opened", on_play_opened },
    { "study-opened", on_study_opened },
  };
  static const ClewFileHost host = { clew_window_get_scene, show_maze, toast, play_code,
                                     interrupt };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  clew_files_attach (GTK_WINDOW (self), &host);
}
