/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by the files that make up ClewPlayPage. */

#pragma once

#include "common/clew-maze-view.h"
#include "play/clew-mode-screens.h"
#include "play/clew-play-page.h"
#include "play/clew-watch-bar.h"

struct _ClewPlayPage
{
  AdwBin parent_instance;
  ClewSession *session;

  GSimpleActionGroup *actions;
  GtkEventController *keys; /* the window's, while the page is showing */
  GHashTable *keys_down;    /* of their codes */
  guint pointer_seat;
  gboolean focus_in_popup;
  guint frame_callback;
  char *announced;
  guint clock_source;
  GtkWidget *board;        /* the mode's own, while it is showing */
  gboolean has_parts;      /* for this session */
  GHashTable *aided_modes; /* the aid stays on from one game to the next of its mode */

  GtkStack *screens;
  GtkStack *headings;
  GtkStack *bars;
  ClewMazeView *view;
  GtkLabel *ghost_label;
  AdwBin *heading;
  AdwBin *tools;
  AdwBin *card;
  GtkWidget *reward_bar;
  AdwBin *reward_picture;
  GtkLabel *reward_label;
  GtkLabel *show_title;
  GtkLabel *show_description;
  ClewWatchBar *watch_bar;
  AdwStatusPage *paused_page;
  GtkWidget *resume_button;
};

void clew_play_page_add_actions (ClewPlayPage *self);
void clew_play_page_update_actions (ClewPlayPage *self, ClewPhase phase);
