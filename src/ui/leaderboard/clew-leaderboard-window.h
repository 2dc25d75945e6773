/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The leaderboard, in a window of its own. */

#pragma once

#include "clew-store.h"

#include <adwaita.h>

#define CLEW_TYPE_LEADERBOARD_WINDOW (clew_leaderboard_window_get_type ())
G_DECLARE_FINAL_TYPE (ClewLeaderboardWindow,
                      clew_leaderboard_window,
                      CLEW,
                      LEADERBOARD_WINDOW,
                      AdwApplicationWindow)

ClewLeaderboardWindow *clew_leaderboard_window_new (GtkApplication *application, ClewStore *store);

/* Does nothing if there is no such table. */
void clew_leaderboard_window_show_table (ClewLeaderboardWindow *self, const char *table_id);
