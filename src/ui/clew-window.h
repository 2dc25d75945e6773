/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The main window: shows one page at a time, and starts and ends games.
 *
 * Signal: "study" (a borrowed ClewLabSetup *, as G_TYPE_POINTER) asks for the Lab.
 * "session-changing" precedes every change of page or game.
 */

#pragma once

#include "clew-level.h"
#include "clew-store.h"

#include <adwaita.h>

#define CLEW_TYPE_WINDOW (clew_window_get_type ())
G_DECLARE_FINAL_TYPE (ClewWindow, clew_window, CLEW, WINDOW, AdwApplicationWindow)

ClewWindow *clew_window_new (GtkApplication *application, ClewStore *store);

/* Asks who is playing, if that is in doubt. */
void clew_window_greet (ClewWindow *self);

/* Starts an unranked game of Classic. */
void clew_window_play_level (ClewWindow *self, ClewLevel *level);

/* With a @mode, a maze is played in that at once. */
void clew_window_open_file (ClewWindow *self, GFile *file, const ClewMode *mode);

/* Brings the game, if there is one, to rest and saves it. */
void clew_window_interrupt (ClewWindow *self);

/* The leaderboard table of the game that is showing, or NULL. */
const char *clew_window_get_table (ClewWindow *self);
