/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opens the maze file of a command, with the options that settle what the file leaves in doubt. */

#pragma once

#include "clew-maze-file.h"

/* --wall, --from and --to. */
typedef struct
{
  GStrv walls;
  char *from;
  char *to;
} ClewOpenFlags;

void clew_open_flags_add (ClewOpenFlags *flags, GOptionContext *context);
void clew_open_flags_clear (ClewOpenFlags *flags);

/* Protects @path. */
ClewMazeFile *clew_open_flags_open (const ClewOpenFlags *flags, const char *path, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ClewOpenFlags, clew_open_flags_clear)
