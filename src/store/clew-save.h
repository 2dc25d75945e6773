/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game as it stood at one moment. Never changes, so a worker can write it out. */

#pragma once

#include "clew-summary.h"

#define CLEW_TYPE_SAVE (clew_save_get_type ())
G_DECLARE_FINAL_TYPE (ClewSave, clew_save, CLEW, SAVE, GObject)

extern const ClewFileFormat clew_save_format;

/* The same, for a game that has ended. */
extern const ClewFileFormat clew_replay_format;

/* Copies @game. A save with no @name is an autosave. @time is in microseconds since 1970. */
ClewSave *clew_save_new (const char *id, const char *name, gint64 time, const ClewGame *game);

/* Stands for a save whose game stays on disk. Copies @summary, which must suffice. */
ClewSave *
clew_save_new_stand_in (const char *id, const char *name, gint64 time, const ClewSummary *summary);

/* The name of its file, without ".json". */
const char *clew_save_get_id (ClewSave *self);
const char *clew_save_get_name (ClewSave *self);
gint64 clew_save_get_time (ClewSave *self);
const ClewSummary *clew_save_get_summary (ClewSave *self);

/* NULL for a stand-in: see clew_shelf_fetch_async(). */
const ClewGame *clew_save_get_game (ClewSave *self);

/* Greater for a game that was played later, whatever the clock said. It is 0 until the shelf sets
 * it, which it does once, before a worker has the save. */
gint64 clew_save_get_order (ClewSave *self);
void clew_save_set_order (ClewSave *self, gint64 order);
