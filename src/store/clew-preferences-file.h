/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A copy of a player's GSettings in their folder, so that the folder holds the whole profile.
 * See docs/storage.md. */

#pragma once

#include "clew-disk.h"

#define CLEW_TYPE_PREFERENCES_FILE (clew_preferences_file_get_type ())
G_DECLARE_FINAL_TYPE (ClewPreferencesFile, clew_preferences_file, CLEW, PREFERENCES_FILE, GObject)

/* Gives the keys of @settings that are not set the values in the copy, and from then on keeps the
 * copy up to date. */
ClewPreferencesFile *
clew_preferences_file_new (ClewDisk *disk, const char *folder, GSettings *settings);

/* Nothing is read into the settings or written after this, so the folder can go. */
void clew_preferences_file_close (ClewPreferencesFile *self);
