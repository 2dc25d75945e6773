/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the main window does with mazes that come from files. */

#include "clew-lab-setup.h"
#include "clew-window-private.h"
#include "compat/clew-dialog.h"
#include "files/clew-opened-page.h"
#include "play/clew-unranking.h"

#include <glib/gi18n.h>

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
  const ClewGame *game = self->session != NULL ? clew_session_get_game (self->session) : NULL;
  const ClewShow *show = self->session != NULL ? clew_session_get_show (self->session) : NULL;

  if (get_opened_page (self) != NULL)
    return clew_scene_of_maze (clew_opened_page_get_maze (get_opened_page (self)), NULL);
  if (game == NULL || clew_game_hides_maze (game))
    return (ClewScene){ .maze = NULL };

  /* A carving shows a maze of its own, which is not finished. */
  const ClewMarks *marks = show != NULL ? clew_show_get_marks (show) : NULL;
  return clew_scene_of_maze (game->maze, marks != NULL && marks->maze == game->maze ? marks : NULL);
}

static void
study (gpointer self, const ClewLabSetup *setup)
{
  g_signal_emit_by_name (self, "study", setup);
}

static void
on_study (ClewWindow *self, ClewOpenedPage *page)
{
  g_autoptr (ClewLabSetup) setup =
    clew_lab_setup_new (clew_opened_page_get_maze (page), clew_opened_page_get_name (page));

  study (self, setup);
}

static void
play_maze (ClewWindow *self, const ClewMode *mode, ClewMaze *maze, const char *name)
{
  g_autoptr (GError) error = NULL;
  ClewSession *session = clew_session_new_on_maze (&self->host, mode, maze, &error);

  if (session != NULL)
    {
      clew_window_show_session (self, session);
      return;
    }

  g_prefix_error (&error, "%s: ", name);
  clew_alert_present (GTK_WIDGET (self), _ ("Could Not Open the Maze"), error->message);
}

static void
show_maze (gpointer self, const ClewOpened *opened, const char *name)
{
  if (CLEW_WINDOW (self)->file_mode != NULL)
    {
      play_maze (self, g_steal_pointer (&CLEW_WINDOW (self)->file_mode), opened->file->maze, name);
      if (opened->file->note != NULL)
        clew_window_toast (self, opened->file->note);
      return;
    }

  GtkWidget *page = clew_opened_page_new (opened, name);

  g_signal_connect_swapped (page, "play-level", G_CALLBACK (clew_window_play_level), self);
  g_signal_connect_swapped (page, "failed", G_CALLBACK (clew_window_toast), self);
  g_signal_connect_swapped (page, "study", G_CALLBACK (on_study), self);
  clew_window_show_page (self, page);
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
play_game (gpointer self, ClewGame *game)
{
  clew_window_show_session (self, clew_session_new_from_game (&CLEW_WINDOW (self)->host, game));
}

static void
interrupt (gpointer self)
{
  CLEW_WINDOW (self)->file_mode = NULL;
  clew_window_interrupt (self);
}

/* Another window or a second launch can change the game while a form is open, and the run that
 * would have to be unranked is then out of reach. */
static gboolean
check_still_showing (ClewWindow *self, ClewWriting *writing)
{
  const ClewMaze *maze = clew_window_get_scene (self).maze;

  if (maze != NULL && clew_maze_equal (maze, clew_writing_get_maze (writing)))
    return TRUE;

  clew_window_toast (self, _ ("Nothing was saved, because that maze is no longer open"));
  return FALSE;
}

static void
take_maze_out (gpointer window, gpointer writing)
{
  ClewWindow *self = window;

  if (!check_still_showing (self, writing))
    return;
  if (self->session != NULL)
    clew_session_forfeit (self->session, CLEW_UNRANKED_TAKEN_OUT);
  clew_writing_start (writing);
}

static void
let_maze_out (gpointer window, ClewWriting *writing)
{
  ClewWindow *self = window;

  if (check_still_showing (self, writing))
    clew_confirm_unranking (self, self->session != NULL && clew_session_is_at_stake (self->session),
                            CLEW_UNRANKED_TAKEN_OUT, take_maze_out, writing);
}

void
clew_window_open_file (ClewWindow *self, GFile *file, const ClewMode *mode)
{
  clew_files_open_file (self->files, file);
  self->file_mode = mode;
}

void
clew_window_add_file_actions (ClewWindow *self)
{
  static const ClewFileHost host = { clew_window_get_scene,
                                     show_maze,
                                     toast,
                                     play_code,
                                     interrupt,
                                     .let_maze_out = let_maze_out,
                                     .play_game = play_game,
                                     .show_setup = study };

  self->files = clew_files_new (GTK_WINDOW (self), &host);
}
