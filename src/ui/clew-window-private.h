/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by the files that make up ClewWindow. */

#pragma once

#include "clew-window.h"
#include "common/clew-notice.h"
#include "common/clew-toasts.h"
#include "files/clew-files.h"
#include "home/clew-home-page.h"
#include "play/clew-mode-screens.h"
#include "profiles/clew-profile-button.h"

struct _ClewWindow
{
  AdwApplicationWindow parent_instance;

  ClewStore *store;
  ClewHost host; /* for its games */
  ClewFiles *files;
  const ClewMode *lobby;     /* whose lobby is showing, or NULL */
  const ClewMode *file_mode; /* for the file that is being opened, or NULL */
  ClewSession *session;      /* NULL unless a game is showing */
  GCancellable *fetching;    /* of the save that an action waits for; or NULL */
  guint focus_check;

  AdwWindowTitle *title;
  GtkWidget *back_button;
  ClewProfileButton *profile_button;
  ClewNotice *notice;
  ClewToasts *toasts;
  GtkBox *page_box;
  AdwBin *page;

  GtkWidget *play_page; /* made when first needed, and kept */
};

ClewProfile *clew_window_get_player (ClewWindow *self);
ClewShelf *clew_window_get_shelf (ClewWindow *self);

/* The whole save that @action names by its @id, or NULL. If it has to be read first, @action is
 * activated again once it has been. */
ClewSave *clew_window_find_save (ClewWindow *self, GSimpleAction *action, GVariant *id);

void clew_window_show_home (ClewWindow *self);
void clew_window_show_lobby (ClewWindow *self, const ClewMode *mode);
void clew_window_show_saves (ClewWindow *self);

/* Closes the game, if there is one. */
void clew_window_show_page (ClewWindow *self, GtkWidget *page);

/* Takes @session. */
void clew_window_show_session (ClewWindow *self, ClewSession *session);

void clew_window_toast (ClewWindow *self, const char *message);

/* The maze that is showing, or paused, with the marks of any search on it. */
ClewScene clew_window_get_scene (gpointer window);

void clew_window_add_file_actions (ClewWindow *self);
void clew_window_add_game_actions (ClewWindow *self);
void clew_window_add_player_actions (ClewWindow *self);
