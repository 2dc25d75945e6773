/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Passwords and recovery codes, checked and stored off the main thread.
 *
 * A keyring can leave a call unanswered for ever, and cancelling one can deadlock libsecret. So
 * calls run one at a time on a worker that is never interrupted, and the caller is let go with an
 * error at a deadline. */

#pragma once

#include "clew-profile.h"

#define CLEW_KEYRING_DEADLINE_MS 15000

typedef enum
{
  CLEW_SECRET_PASSWORD,
  CLEW_SECRET_RECOVERY_CODE, /* needs no keyring */
} ClewSecretKind;

typedef struct
{
  ClewLock lock;
  char *recovery_code; /* to be shown once */
} ClewNewLock;

#define CLEW_TYPE_KEYRING (clew_keyring_get_type ())
G_DECLARE_FINAL_TYPE (ClewKeyring, clew_keyring, CLEW, KEYRING, GObject)

/* Touches no keyring until it is asked to. */
ClewKeyring *clew_keyring_new (guint deadline_ms);

/* Counts wrong guesses in @profile, and refuses to check while it has to wait. */
void clew_keyring_check_async (ClewKeyring *self,
                               ClewProfile *profile,
                               ClewSecretKind kind,
                               const char *secret,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean clew_keyring_check_finish (ClewKeyring *self, GAsyncResult *result, GError **error);

/* Stores the verifier as a new item. No profile changes until it is given the lock, so a call that
 * is answered late or never cannot lock anyone out. */
void clew_keyring_make_lock_async (ClewKeyring *self,
                                   const char *password,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
ClewNewLock *
clew_keyring_make_lock_finish (ClewKeyring *self, GAsyncResult *result, GError **error);
void clew_new_lock_free (ClewNewLock *new_lock);

/* Removes an item if it can. One that stays behind opens nothing. */
void clew_keyring_forget (ClewKeyring *self, const char *item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewNewLock, clew_new_lock_free)
