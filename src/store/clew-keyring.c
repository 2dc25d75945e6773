/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-keyring.h"

#include "clew-config.h"
#include "clew-error.h"
#include "clew-queue.h"
#include "clew-verifier.h"

#include <glib/gi18n.h>
#include <libsecret/secret.h>

#define ITEM_ATTRIBUTE "clew-item"

/* While GNOME Keyring is locked, a search by schema name finds nothing and so opens no prompt. */
static const SecretSchema SCHEMA = { CLEW_APP_ID ".Verifier",
                                     SECRET_SCHEMA_DONT_MATCH_NAME,
                                     { { ITEM_ATTRIBUTE, SECRET_SCHEMA_ATTRIBUTE_STRING } } };

struct _ClewKeyring
{
  GObject parent_instance;
  guint deadline_ms;
  ClewQueue *keyring_queue;
  ClewQueue *recovery_queue; /* apart, so that a stuck keyring cannot hold it up */
};

G_DEFINE_FINAL_TYPE (ClewKeyring, clew_keyring, G_TYPE_OBJECT)

typedef struct
{
  GTask *task; /* NULL once the caller has been answered */
  guint deadline_source;
  int abandoned;        /* atomic */
  ClewProfile *profile; /* NULL unless this is a guess */

  char *secret;
  char *stored; /* a keyring item, or the verifier of a recovery code */
  ClewNewLock *new_lock;
  GError *error;
} Request;

static void
explain_keyring_failure (Request *request, const GError *cause)
{
  const gboolean absent = g_error_matches (cause, G_DBUS_ERROR, G_DBUS_ERROR_SERVICE_UNKNOWN);

  /* Without the portal, libsecret asks for the keyring itself, which the sandbox hides. */
  if (absent && g_getenv ("FLATPAK_ID") != NULL)
    g_set_error_literal (
      &request->error, CLEW_ERROR, CLEW_ERROR_KEYRING,
      _ (
        "In a Flatpak, passwords need the Secret portal, and this desktop has none. Install xdg-desktop-portal with a keyring that provides it, such as GNOME Keyring, and log in again."));
  else if (absent)
    g_set_error_literal (
      &request->error, CLEW_ERROR, CLEW_ERROR_KEYRING,
      _ (
        "Passwords need a keyring, and this desktop has none running. Start one, such as GNOME Keyring, and try again."));
  else
    g_set_error (&request->error, CLEW_ERROR, CLEW_ERROR_KEYRING,
                 _ ("The keyring could not be opened (%s). Unlock it and try again."),
                 cause->message);
}

static void
check_password (gpointer job)
{
  Request *request = job;
  g_autoptr (GError) error = NULL;

  if (g_atomic_int_get (&request->abandoned))
    return;

  char *verifier =
    secret_password_lookup_sync (&SCHEMA, NULL, &error, ITEM_ATTRIBUTE, request->stored, NULL);

  if (error != NULL)
    explain_keyring_failure (request, error);
  else if (verifier == NULL)
    g_set_error_literal (
      &request->error, CLEW_ERROR, CLEW_ERROR_SECRET_MISSING,
      _ (
        "The keyring is locked, or no longer has this password. Unlock it and try again, or use the recovery code."));
  else
    clew_verifier_check (verifier, request->secret, &request->error);
  secret_password_free (verifier);
}

static void
check_recovery_code (gpointer job)
{
  Request *request = job;
  g_autofree char *code = clew_recovery_code_normalize (request->secret);

  clew_verifier_check (request->stored, code, &request->error);
}

static void
forget_item (gpointer item)
{
  secret_password_clear_sync (&SCHEMA, NULL, NULL, ITEM_ATTRIBUTE, item, NULL);
}

static void
make_lock (gpointer job)
{
  Request *request = job;
  ClewNewLock *new_lock = request->new_lock = g_new0 (ClewNewLock, 1);
  g_autoptr (GError) error = NULL;

  new_lock->recovery_code = clew_recovery_code_new ();
  new_lock->lock.keyring_item = g_uuid_string_random ();

  g_autofree char *code = clew_recovery_code_normalize (new_lock->recovery_code);
  g_autofree char *verifier = clew_verifier_new (request->secret, &request->error);

  if (verifier != NULL)
    new_lock->lock.recovery = clew_verifier_new (code, &request->error);
  if (request->error != NULL || g_atomic_int_get (&request->abandoned))
    return;

  if (!secret_password_store_sync (&SCHEMA, SECRET_COLLECTION_DEFAULT,
                                   _ ("Password check for a Clew profile"), verifier, NULL, &error,
                                   ITEM_ATTRIBUTE, new_lock->lock.keyring_item, NULL))
    {
      if (error == NULL)
        /* Translators: the cause in "The keyring could not be opened (%s)". */
        g_set_error_literal (&error, CLEW_ERROR, CLEW_ERROR_KEYRING, _ ("it is locked"));
      explain_keyring_failure (request, error);
    }
  else if (g_atomic_int_get (&request->abandoned))
    {
      forget_item (new_lock->lock.keyring_item);
    }
}

static void
count_guess (ClewProfile *profile, const GError *error)
{
  ClewAccount account = *clew_profile_get_account (profile);

  if (g_error_matches (error, CLEW_ERROR, CLEW_ERROR_WRONG_SECRET))
    {
      account.lock.failures = MIN (account.lock.failures + 1, G_MAXINT32);
      account.lock.failed_at = g_get_real_time ();
    }
  else if (error == NULL && account.lock.failures > 0)
    {
      account.lock.failures = 0;
    }
  else
    {
      return;
    }
  clew_profile_set_account (profile, &account);
}

static void
finish_request (gpointer job)
{
  g_autofree Request *request = job;
  g_autoptr (GTask) task = request->task;

  g_clear_handle_id (&request->deadline_source, g_source_remove);
  if (task != NULL && request->profile != NULL)
    count_guess (request->profile, request->error);

  if (task != NULL && request->error != NULL)
    g_task_return_error (task, g_steal_pointer (&request->error));
  else if (task != NULL && request->new_lock != NULL)
    g_task_return_pointer (task, g_steal_pointer (&request->new_lock),
                           (GDestroyNotify) clew_new_lock_free);
  else if (task != NULL)
    g_task_return_boolean (task, TRUE);

  g_clear_pointer (&request->new_lock, clew_new_lock_free);
  g_clear_object (&request->profile);
  g_clear_error (&request->error);
  secret_password_free (request->secret);
  g_free (request->stored);
}

static void
on_deadline (gpointer job)
{
  Request *request = job;
  g_autoptr (GTask) task = g_steal_pointer (&request->task);

  request->deadline_source = 0;
  g_atomic_int_set (&request->abandoned, TRUE);
  g_task_return_new_error (
    task, CLEW_ERROR, CLEW_ERROR_KEYRING, "%s",
    _ (
      "The keyring is not answering. If it is asking to be unlocked, answer it, and then try again."));
}

/* Takes @task. */
static Request *
new_request (ClewKeyring *self, GTask *task, const char *secret, gboolean with_deadline)
{
  Request *request = g_new0 (Request, 1);

  request->task = task;
  request->secret = g_strdup (secret);
  if (with_deadline)
    request->deadline_source = g_timeout_add_once (self->deadline_ms, on_deadline, request);
  return request;
}

void
clew_keyring_check_async (ClewKeyring *self,
                          ClewProfile *profile,
                          ClewSecretKind kind,
                          const char *secret,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_return_if_fail (clew_profile_is_protected (profile));

  const ClewLock *lock = &clew_profile_get_account (profile)->lock;
  const guint wait = clew_lock_get_wait (lock, g_get_real_time ());
  const gboolean is_password = kind == CLEW_SECRET_PASSWORD;
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  if (wait > 0)
    {
      g_task_return_new_error (task, CLEW_ERROR, CLEW_ERROR_TOO_SOON,
                               ngettext ("Too many wrong guesses. Try again in %u second.",
                                         "Too many wrong guesses. Try again in %u seconds.", wait),
                               wait);
      return;
    }

  Request *request = new_request (self, g_steal_pointer (&task), secret, is_password);

  request->profile = g_object_ref (profile);
  request->stored = g_strdup (is_password ? lock->keyring_item : lock->recovery);
  clew_queue_push (is_password ? self->keyring_queue : self->recovery_queue,
                   is_password ? check_password : check_recovery_code, finish_request, request);
}

gboolean
clew_keyring_check_finish (ClewKeyring *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
clew_keyring_make_lock_async (ClewKeyring *self,
                              const char *password,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  clew_queue_push (
    self->keyring_queue, make_lock, finish_request,
    new_request (self, g_task_new (self, cancellable, callback, user_data), password, TRUE));
}

ClewNewLock *
clew_keyring_make_lock_finish (ClewKeyring *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
clew_new_lock_free (ClewNewLock *new_lock)
{
  g_free (new_lock->lock.keyring_item);
  g_free (new_lock->lock.recovery);
  secret_password_free (new_lock->recovery_code);
  g_free (new_lock);
}

void
clew_keyring_forget (ClewKeyring *self, const char *item)
{
  clew_queue_push (self->keyring_queue, forget_item, g_free, g_strdup (item));
}

static void
clew_keyring_finalize (GObject *object)
{
  ClewKeyring *self = CLEW_KEYRING (object);

  g_object_unref (self->keyring_queue);
  g_object_unref (self->recovery_queue);
  G_OBJECT_CLASS (clew_keyring_parent_class)->finalize (object);
}

static void
clew_keyring_class_init (ClewKeyringClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_keyring_finalize;
}

static void
clew_keyring_init (ClewKeyring *self)
{
  self->keyring_queue = clew_queue_new ();
  self->recovery_queue = clew_queue_new ();
}

ClewKeyring *
clew_keyring_new (guint deadline_ms)
{
  ClewKeyring *self = g_object_new (CLEW_TYPE_KEYRING, NULL);

  self->deadline_ms = deadline_ms;
  return self;
}
