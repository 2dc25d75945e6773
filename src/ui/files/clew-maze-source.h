/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Getting a maze from what is opened, pasted or dropped.
 *
 * A source is a GFile, a GdkFileList's first file, a GdkTexture, or a string with a maze or its
 * code. */

#pragma once

#include "clew-game.h"
#include "clew-lab-setup.h"
#include "clew-maze-file.h"

#include <gtk/gtk.h>

/* Has one of the first three. */
typedef struct
{
  ClewMazeFile *file;
  ClewGame *game; /* that a mode's level file sets up */
  ClewLabSetup *setup;
  GBytes *bytes; /* what @file was read from, if its walls can be swapped */
} ClewOpened;

void clew_opened_free (ClewOpened *opened);

void clew_maze_source_open_async (const GValue *source,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);

/* Reads @opened again, with its floor for the wall. */
void clew_opened_swap_async (const ClewOpened *opened,
                             const char *name,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
ClewMazeFile *clew_opened_swap_finish (GAsyncResult *result, GError **error);

/* *@name belongs to @result. */
ClewOpened *clew_maze_source_open_finish (GAsyncResult *result, const char **name, GError **error);

/* The most exact of the forms on offer: a file, then text, and only then a picture. */
GType clew_maze_source_choose_type (const GdkContentFormats *offered);

/* Whether it is a web address or a line of words, such as browsers put beside a picture. */
gboolean clew_maze_source_is_caption (const GValue *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewOpened, clew_opened_free)
