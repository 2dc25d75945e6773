/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files of a player's saves.
 *
 * A save of a large maze takes long to read, so a small file in summaries/ describes it. That is
 * only a shortcut: it counts while the save has the size and date that it names, and is made again
 * otherwise. */

#pragma once

#include "clew-disk.h"
#include "clew-save.h"

/* Of ClewSave: all in @folder, with stand-ins for the large ones. Blocks. */
GPtrArray *clew_save_files_list (const char *folder, GPtrArray *problems);

/* The whole save, or NULL, as from clew_file_load(). Blocks. */
ClewSave *clew_save_files_load (const char *path, GPtrArray *problems);

void clew_save_files_write (ClewDisk *disk, const char *path, ClewSave *save);
void clew_save_files_delete (ClewDisk *disk, const char *path, ClewSave *save);
