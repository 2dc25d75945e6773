/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A maze that has been opened, with the choice between playing and studying it.
 *
 * Signals: "play-level" (a borrowed ClewLevel *, as G_TYPE_POINTER), "failed" (why the maze cannot
 * be played) and "study". */

#pragma once

#include "clew-maze.h"

#include <adwaita.h>

#define CLEW_TYPE_OPENED_PAGE (clew_opened_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewOpenedPage, clew_opened_page, CLEW, OPENED_PAGE, AdwBin)

/* Both texts are plain, and @note may be NULL. */
GtkWidget *clew_opened_page_new (ClewMaze *maze, const char *name, const char *note);

ClewMaze *clew_opened_page_get_maze (ClewOpenedPage *self);
const char *clew_opened_page_get_name (ClewOpenedPage *self);
