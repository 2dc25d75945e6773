/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A maze as it was read, with what was guessed. The user can put that right, then play or study it.
 *
 * Signals: "play-level" (a borrowed ClewLevel *, as G_TYPE_POINTER), "failed" (why the maze cannot
 * be played) and "study". */

#pragma once

#include "files/clew-maze-source.h"

#include <adwaita.h>

#define CLEW_TYPE_OPENED_PAGE (clew_opened_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewOpenedPage, clew_opened_page, CLEW, OPENED_PAGE, AdwBin)

/* Copies the file of @opened. @name is plain text. */
GtkWidget *clew_opened_page_new (const ClewOpened *opened, const char *name);

ClewMaze *clew_opened_page_get_maze (ClewOpenedPage *self);
const char *clew_opened_page_get_name (ClewOpenedPage *self);
