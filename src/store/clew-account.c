/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-account.h"

#include "clew-error.h"
#include "clew-game-json.h"

#include <glib/gi18n.h>

#define FREE_GUESSES 3
#define FIRST_WAIT_SECONDS 5
#define MAX_DOUBLINGS 6

const char *const clew_avatar_colours[CLEW_N_AVATAR_COLOURS + 1] = { "blue",   "teal",   "green",
                                                                     "yellow", "orange", "red",
                                                                     "pink",   "purple" };

static void
read_lock (ClewFields fields, ClewLock *lock)
{
  lock->keyring_item = g_strdup (clew_fields_id (fields, "keyring_item"));
  lock->recovery = g_strdup (clew_fields_string (fields, "recovery"));
  lock->failures = clew_fields_int (fields, "failures", 0, G_MAXINT32);
  lock->failed_at = clew_fields_time (fields, "last_failure");
}

static gpointer
read_account (ClewFields fields, const ClewReading *reading)
{
  ClewAccount *account = g_new0 (ClewAccount, 1);

  account->name = clew_name_clean (clew_fields_string (fields, "name"), CLEW_MAX_NAME_LENGTH, NULL);
  clew_fields_check (fields, "name", account->name != NULL);
  account->colour = clew_fields_choice (fields, "colour", clew_avatar_colours);
  if (clew_fields_has (fields, "password"))
    read_lock (clew_fields_object (fields, "password"), &account->lock);
  if (clew_fields_has (fields, "deleted"))
    account->deleted_at = clew_fields_time (fields, "deleted");

  /* Only an explicit null opens a profile, so damage to the key's name cannot. */
  clew_fields_check (fields, "password", json_object_has_member (fields.object, "password"));
  if (!clew_fields_ok (fields))
    g_clear_pointer (&account, clew_account_free);
  return account;
}

static void
write_account (gpointer value, JsonObject *document)
{
  const ClewAccount *account = value;

  json_object_set_string_member (document, "name", account->name);
  json_object_set_string_member (document, "colour", clew_avatar_colours[account->colour]);
  if (account->deleted_at != 0)
    clew_json_set_time (document, "deleted", account->deleted_at);
  if (account->lock.keyring_item == NULL)
    {
      json_object_set_null_member (document, "password");
      return;
    }

  JsonObject *lock = clew_json_add_object (document, "password");

  json_object_set_string_member (lock, "keyring_item", account->lock.keyring_item);
  json_object_set_string_member (lock, "recovery", account->lock.recovery);
  json_object_set_int_member (lock, "failures", account->lock.failures);
  clew_json_set_time (lock, "last_failure", account->lock.failed_at);
}

const ClewFileFormat clew_account_format = { "clew-profile", 1, read_account, write_account,
                                             (GDestroyNotify) clew_account_free };

ClewAccount *
clew_account_copy (const ClewAccount *account)
{
  ClewAccount *copy = g_memdup2 (account, sizeof *account);

  copy->name = g_strdup (account->name);
  copy->lock.keyring_item = g_strdup (account->lock.keyring_item);
  copy->lock.recovery = g_strdup (account->lock.recovery);
  return copy;
}

void
clew_account_free (ClewAccount *account)
{
  g_free (account->name);
  g_free (account->lock.keyring_item);
  g_free (account->lock.recovery);
  g_free (account);
}

guint
clew_account_get_days_left (const ClewAccount *account, gint64 now)
{
  return CLEW_DAYS_TO_RESTORE -
         CLAMP ((now - account->deleted_at) / G_TIME_SPAN_DAY, 0, CLEW_DAYS_TO_RESTORE);
}

guint
clew_lock_get_wait (const ClewLock *lock, gint64 now)
{
  if (lock->failures < FREE_GUESSES)
    return 0;

  const gint64 wait = FIRST_WAIT_SECONDS << MIN (lock->failures - FREE_GUESSES, MAX_DOUBLINGS);
  /* A clock that has been put back must not lock anyone out for longer. */
  const gint64 waited = ABS (now - lock->failed_at) / G_USEC_PER_SEC;

  return MAX (wait - waited, 0);
}

static char *
comparison_key (const char *name)
{
  g_autofree char *plain = g_utf8_normalize (name, -1, G_NORMALIZE_NFKC);
  g_autofree char *folded = g_utf8_casefold (plain, -1);
  g_autoptr (GString) visible = g_string_new (NULL);

  for (const char *at = folded; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_type (g_utf8_get_char (at)) != G_UNICODE_FORMAT)
      g_string_append_unichar (visible, g_utf8_get_char (at));
  return g_strstrip (g_utf8_normalize (visible->str, -1, G_NORMALIZE_NFKC));
}

gboolean
clew_names_match (const char *a, const char *b)
{
  g_autofree char *a_key = comparison_key (a);
  g_autofree char *b_key = comparison_key (b);

  return g_str_equal (a_key, b_key);
}

static char *
trim (const char *text)
{
  const char *end = text + strlen (text);

  while (text < end && g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  while (end > text && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_utf8_normalize (text, end - text, G_NORMALIZE_NFC);
}

char *
clew_name_clean (const char *typed, guint max_length, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  g_autofree char *name = trim (valid);

  if (clew_names_match (name, ""))
    g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID, _ ("Enter a name."));
  else if (g_utf8_strlen (name, -1) > max_length)
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                 ngettext ("A name can have at most %u character.",
                           "A name can have at most %u characters.", max_length),
                 max_length);
  else if (g_regex_match_simple ("[\\p{Cc}\\p{Zl}\\p{Zp}]", name, 0, 0))
    g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                         _ ("A name cannot contain tabs or line breaks."));
  else
    return g_steal_pointer (&name);
  return NULL;
}
