/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The functions behind each row of the table in clew-maze-file.c.
 *
 * A reader gives the maze as its file has it, which may be without a start or a goal, and a writer
 * accepts such a maze. See clew-ends.h. */

#pragma once

#include "clew-maze-file.h"

gboolean clew_document_recognize (GBytes *bytes);
ClewMaze *clew_document_read (ClewSource *source, GError **error);
GBytes *clew_document_write (const ClewMaze *maze, GError **error);

gboolean clew_posts_recognize (GBytes *bytes);
ClewMaze *clew_posts_read (ClewSource *source, GError **error);
GBytes *clew_posts_write (const ClewMaze *maze, GError **error);

gboolean clew_blocks_recognize (GBytes *bytes);
ClewMaze *clew_blocks_read (ClewSource *source, GError **error);
GBytes *clew_blocks_write (const ClewMaze *maze, GError **error);
GBytes *clew_csv_write (const ClewMaze *maze, GError **error);
gboolean clew_blocks_is_list (GBytes *bytes);

gboolean clew_maz_recognize (GBytes *bytes);
ClewMaze *clew_maz_read (ClewSource *source, GError **error);
GBytes *clew_maz_write (const ClewMaze *maze, GError **error);
gboolean clew_maz_fits (const ClewMaze *maze);

gboolean clew_num_recognize (GBytes *bytes);
ClewMaze *clew_num_read (ClewSource *source, GError **error);
GBytes *clew_num_write (const ClewMaze *maze, GError **error);

gboolean clew_map_recognize (GBytes *bytes);
ClewMaze *clew_map_read (ClewSource *source, GError **error);
GBytes *clew_map_write (const ClewMaze *maze, GError **error);

gboolean clew_picture_recognize (GBytes *bytes);
ClewMaze *clew_picture_read (ClewSource *source, GError **error);
GBytes *clew_picture_write (const ClewMaze *maze, GError **error);
