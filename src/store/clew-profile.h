/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player: their account, preferences, saved games, scores and replays, all in one folder.
 * "changed" is emitted when the account or the scores do. */

#pragma once

#include "clew-account.h"
#include "clew-shelf.h"
#include "clew-tables.h"

#define CLEW_GUEST_ID "guest"
#define CLEW_ACCOUNT_FILE "profile.json"

#define CLEW_TYPE_PROFILE (clew_profile_get_type ())
G_DECLARE_FINAL_TYPE (ClewProfile, clew_profile, CLEW, PROFILE, GObject)

/* Copies @account, which is NULL for the guest. Starts reading the scores in the background. */
ClewProfile *clew_profile_new (ClewDisk *disk, const char *folder, const ClewAccount *account);

/* These belong to the profile. */
const char *clew_profile_get_id (ClewProfile *self);
const char *clew_profile_get_name (ClewProfile *self);
const ClewAccount *clew_profile_get_account (ClewProfile *self);
GSettings *clew_profile_get_settings (ClewProfile *self);

/* For a profile whose folder has gone. */
void clew_profile_forget_settings (ClewProfile *self);

/* Saved games are read when this is first called. */
ClewShelf *clew_profile_get_shelf (ClewProfile *self);

/* Of ClewScore, oldest first. Valid until "changed". */
const GArray *clew_profile_get_scores (ClewProfile *self);

gboolean clew_profile_is_guest (ClewProfile *self);
gboolean clew_profile_is_protected (ClewProfile *self);
gboolean clew_profile_is_deleted (ClewProfile *self);

/* Whether the run has its last word on the leaderboard. */
gboolean clew_profile_has_run (ClewProfile *self, const char *run_id);

/* Copies and stores @account. */
void clew_profile_set_account (ClewProfile *self, const ClewAccount *account);

/* Stores the score and the replay of a game that earns them. They replace those of a run that
 * was still open. FALSE if its run has any other score already. */
gboolean clew_profile_record (ClewProfile *self, const ClewGame *game, gint64 time);

void clew_profile_load_replay_async (ClewProfile *self,
                                     const char *run_id,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);
ClewSave *clew_profile_load_replay_finish (ClewProfile *self, GAsyncResult *result, GError **error);
