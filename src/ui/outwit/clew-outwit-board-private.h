/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by the files that make up ClewOutwitBoard. */

#pragma once

#include "common/clew-maze-view.h"
#include "outwit/clew-outwit-board.h"
#include "outwit/clew-preview.h"

struct _ClewOutwitBoard
{
  AdwBin parent_instance;
  ClewSession *session;
  GSimpleActionGroup *actions;

  ClewPreview *preview; /* of the cell that is being looked at, or NULL */
  ClewPreview *catch;   /* how it came about, while the mouse is caught */
  ClewCell hovered;
  guint n_actions; /* in the log when the words were last brought up to date */

  GtkBox *cats;
  GtkLabel *moves;
  GtkLabel *par;
  ClewMazeView *view;
  GtkLabel *status;
  GtkButton *remedy_button;
  GtkToggleButton *look_button;
};

const ClewOutwit *clew_outwit_board_get_game (ClewOutwitBoard *self);

/* Previews @cell, or with CLEW_NO_CELL nothing. */
void clew_outwit_board_look_at (ClewOutwitBoard *self, ClewCell cell);

void clew_outwit_board_connect_input (ClewOutwitBoard *self);
void clew_outwit_board_update_actions (ClewOutwitBoard *self);
