/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Clew's own PNG files, which carry their maze as text beside the pixels.
 *
 * No drawing shows everything at every size: terrain under a search, or the goals of a maze with
 * cells of one pixel. The text has a checksum of the pixels, so an edited picture is read afresh.
 */

#pragma once

#include "clew-maze.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Cairo's limit, and 384 MiB of colour. */
#define CLEW_PICTURE_MAX_SIDE 32767
#define CLEW_PICTURE_MAX_PIXELS (1 << 27)

gboolean clew_picture_check_size (int width, int height, GError **error);

/* @pixbuf is a drawing of @maze. */
GBytes *clew_png_encode (GdkPixbuf *pixbuf, const ClewMaze *maze, GError **error);

/* The same, for a drawing that is already a PNG file. */
GBytes *clew_png_attach_maze (GBytes *png, const ClewMaze *maze, GError **error);

/* NULL unless @pixbuf was loaded from such a file, with its pixels unchanged. */
ClewMaze *clew_png_extract_maze (GdkPixbuf *pixbuf);
