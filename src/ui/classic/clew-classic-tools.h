/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hint and Watch, under the maze. */

#pragma once

#include "play/clew-mode-screens.h"

#define CLEW_TYPE_CLASSIC_TOOLS (clew_classic_tools_get_type ())
G_DECLARE_FINAL_TYPE (ClewClassicTools, clew_classic_tools, CLEW, CLASSIC_TOOLS, GtkBox)

GtkWidget *clew_classic_tools_new (ClewSession *session, GMenuModel *(*new_watch_menu) (void) );

void clew_watch_menu_append (GMenu *menu, const char *label, const char *id);

/* Adds the solvers and the carving, and returns @menu. */
GMenuModel *clew_watch_menu_complete (GMenu *menu, gboolean for_squares);
