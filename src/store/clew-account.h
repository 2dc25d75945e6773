/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who a profile belongs to, and how it is protected: the contents of profile.json. */

#pragma once

#include "clew-file.h"

#define CLEW_MAX_NAME_LENGTH 32
#define CLEW_N_AVATAR_COLOURS 8
#define CLEW_DAYS_TO_RESTORE 30

typedef struct
{
  char
    *keyring_item; /* names the password's verifier in the keyring; NULL if there is no password */
  char *recovery;  /* the verifier of the recovery code */
  guint failures;  /* wrong guesses in a row */
  gint64 failed_at;
} ClewLock;

typedef struct
{
  char *name;
  guint colour;
  ClewLock lock;
  gint64 deleted_at; /* 0 unless it waits to be restored or removed for good */
} ClewAccount;

extern const ClewFileFormat clew_account_format;

/* Stored, and used as style classes. NULL-terminated. */
extern const char *const clew_avatar_colours[CLEW_N_AVATAR_COLOURS + 1];

/* A deep copy. */
ClewAccount *clew_account_copy (const ClewAccount *account);
void clew_account_free (ClewAccount *account);

/* The days, counting one that has begun, for which a deleted account can still be restored. */
guint clew_account_get_days_left (const ClewAccount *account, gint64 now);

/* Whole seconds until the next guess is allowed. */
guint clew_lock_get_wait (const ClewLock *lock, gint64 now);

/* @typed, trimmed and normalized, or NULL if it cannot be a name. */
char *clew_name_clean (const char *typed, guint max_length, GError **error);

/* Whether two names would be taken for each other. */
gboolean clew_names_match (const char *a, const char *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewAccount, clew_account_free)
