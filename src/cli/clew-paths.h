/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mazes to and from the paths on a command line, where "-" is standard input or output. */

#pragma once

#include "clew-maze-file.h"
#include "export/clew-export.h"

/* Whether @path is "-" or the like of /dev/stdout, and so needs no extension. */
gboolean clew_path_is_stream (const char *path);

/* Notes that the command reads @path, so that no output may be that file under any name. Fails if
 * standard output is. */
gboolean clew_path_protect (const char *path, GError **error);

/* Protects @path. */
ClewMazeFile *clew_path_open (const char *path, GError **error);
ClewMazeFile *clew_path_open_with_hints (const char *path, const ClewHints *hints, GError **error);

/* The format with this @id or, if that is NULL, the one that @path calls for. */
const ClewFormat *clew_path_choose_format (const char *path, const char *id, GError **error);

/* The chosen @format, unless nothing named it and @maze has a shape or an outline to keep. */
const ClewFormat *clew_path_suit_format (const char *path,
                                         const char *id,
                                         const ClewFormat *format,
                                         const ClewMaze *maze);

/* NULL @bytes pass on the error of their making. */
gboolean clew_path_write (const char *path, GBytes *bytes, GString *out, GError **error);

/* Says what the @format loses. */
gboolean clew_path_save (const char *path,
                         const ClewMaze *maze,
                         const ClewFormat *format,
                         GString *out,
                         GError **error);
