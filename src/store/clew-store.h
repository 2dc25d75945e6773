/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Everything that Clew keeps in its data folder, and who is playing.
 *
 * Signals: "player-leaving" while the old player is still the current one, then "player-changed";
 * and "changed" when any profile, or the list of them, does. */

#pragma once

#include "clew-keyring.h"

#define CLEW_TYPE_STORE (clew_store_get_type ())
G_DECLARE_FINAL_TYPE (ClewStore, clew_store, CLEW, STORE, GObject)

/* Reads the list of profiles at once, and the rest in the background. Fails with CLEW_ERROR_IN_USE
 * while another process has the folder open. */
ClewStore *clew_store_open (const char *folder, GError **error);

/* These belong to the store. */
ClewDisk *clew_store_get_disk (ClewStore *self);
const char *clew_store_get_drafts_folder (ClewStore *self);
ClewKeyring *clew_store_get_keyring (ClewStore *self);
ClewProfile *clew_store_get_player (ClewStore *self);
ClewProfile *clew_store_find (ClewStore *self, const char *id);

/* Of ClewProfile: the guest, and then the others by name. */
const GPtrArray *clew_store_get_profiles (ClewStore *self);

/* The caller has checked any password. With @stay, the next launch starts as this player. */
void clew_store_sign_in (ClewStore *self, ClewProfile *profile, gboolean stay);

/* Whether a launch should ask who is playing: there is a choice to make or a password to give, and
 * nobody has asked to stay signed in. */
gboolean clew_store_is_unsure_of_player (ClewStore *self);

/* Who signed in last, even if they did not stay. */
ClewProfile *clew_store_get_last_player (ClewStore *self);

/* Goes back to the player whom the next launch would start as. */
void clew_store_leave (ClewStore *self);

/* The cleaned name, unless it is invalid or someone other than @owner has it. */
char *
clew_store_check_name (ClewStore *self, const char *typed, ClewProfile *owner, GError **error);

/* Makes a profile and signs it in. With @from_guest it takes over all that the guest has. */
void clew_store_register_async (ClewStore *self,
                                const ClewAccount *account,
                                gboolean from_guest,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean clew_store_register_finish (ClewStore *self, GAsyncResult *result, GError **error);

/* A NULL @lock removes the password. */
void clew_store_set_lock (ClewStore *self, ClewProfile *profile, const ClewLock *lock);

/* Takes the profile out of every list but that of the deleted. It keeps all that it has, until the
 * store is opened CLEW_DAYS_TO_RESTORE days after @now. */
void clew_store_delete (ClewStore *self, ClewProfile *profile, gint64 now);

/* Of ClewProfile, by name. */
const GPtrArray *clew_store_get_deleted (ClewStore *self);
ClewProfile *clew_store_find_deleted (ClewStore *self, const char *id);

/* If its name has been taken since, it gets a number after it. */
void clew_store_restore (ClewStore *self, ClewProfile *profile);

/* Removes the files, preferences and password of a profile, deleted or not, for good. */
void clew_store_erase (ClewStore *self, ClewProfile *profile);
