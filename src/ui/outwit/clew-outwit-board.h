/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where Outwit is played: who the cats are, the board, a line on how things stand, and the tools.
 */

#pragma once

#include "play/clew-mode-screens.h"

#define CLEW_TYPE_OUTWIT_BOARD (clew_outwit_board_get_type ())
G_DECLARE_FINAL_TYPE (ClewOutwitBoard, clew_outwit_board, CLEW, OUTWIT_BOARD, AdwBin)

GtkWidget *clew_outwit_board_new (ClewSession *session);
gboolean clew_outwit_board_press_key (GtkWidget *board, const ClewKeyPress *press);
