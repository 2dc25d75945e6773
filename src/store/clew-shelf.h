/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One player's saved games.
 *
 * Every game in progress autosaves to a file of its own, so starting another cannot overwrite it.
 * "The" autosave of a mode is simply its newest. */

#pragma once

#include "clew-disk.h"
#include "clew-save.h"

#define CLEW_TYPE_SHELF (clew_shelf_get_type ())
G_DECLARE_FINAL_TYPE (ClewShelf, clew_shelf, CLEW, SHELF, GObject)

/* Starts reading @folder in the background. */
ClewShelf *clew_shelf_new (ClewDisk *disk, const char *folder);

/* Of ClewSave, the one played last first. Belongs to the shelf. */
GListModel *clew_shelf_get_saves (ClewShelf *self);

/* These return NULL if there is none. The save belongs to the shelf. A NULL @mode is any. */
ClewSave *clew_shelf_find (ClewShelf *self, const char *id);
ClewSave *clew_shelf_get_autosave (ClewShelf *self, const ClewMode *mode);

/* A large save is listed as a stand-in, which has no game. This puts the whole one in its place. It
 * gives FALSE if it is cancelled or the save is gone; the disk reports one that cannot be read. */
void clew_shelf_fetch_async (ClewShelf *self,
                             ClewSave *stand_in,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean clew_shelf_fetch_finish (ClewShelf *self, GAsyncResult *result);

/* Stores @save, which is whole, in place of any with the same id. */
void clew_shelf_put (ClewShelf *self, ClewSave *save);
void clew_shelf_remove (ClewShelf *self, const char *id);

/* Of ClewSave: every save of the run, newest first. Free the array. */
GPtrArray *clew_shelf_list_run (ClewShelf *self, const char *run_id);

/* Puts an unranked copy in the place of @save. */
void clew_shelf_unrank (ClewShelf *self, ClewSave *save, ClewRanking why);

/* Removes the autosaves of games in which nothing was done. */
void clew_shelf_drop_untouched (ClewShelf *self);
