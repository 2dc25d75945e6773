/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The keyring's answers, from two functions that take the place of libsecret's. */

#include "clew-test.h"
#include "clew-verifier.h"
#include "test-store.h"

#include <libsecret/secret.h>

static const GError *failure;
static char *lent_secret;

char *
secret_password_lookup_sync (const SecretSchema *schema,
                             GCancellable *cancellable,
                             GError **error,
                             ...)
{
  if (failure != NULL)
    g_propagate_error (error, g_error_copy (failure));
  else
    lent_secret = clew_verifier_new ("password", NULL);
  return lent_secret;
}

void
secret_password_free (char *password)
{
  if (password == lent_secret)
    lent_secret = NULL;
  g_free (password);
}

static void
on_checked (GObject *keyring, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  char **message = user_data;

  clew_keyring_check_finish (CLEW_KEYRING (keyring), result, &error);
  *message = g_strdup (error != NULL ? error->message : "accepted");
}

static void
assert_check_says (const char *words)
{
  TestStore *test = test_store_new ();
  ClewProfile *ada = test_store_register (test, "Ada", FALSE);
  g_autoptr (ClewKeyring) keyring = clew_keyring_new (G_MAXINT);
  g_autofree char *message = NULL;
  char item[] = "item";

  clew_store_set_lock (test->store, ada, &(ClewLock){ item, item });
  clew_keyring_check_async (keyring, ada, CLEW_SECRET_PASSWORD, "password", NULL, on_checked,
                            &message);
  while (message == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_nonnull (strstr (message, words));
  test_store_free (test);
}

static void
test_secret_is_wiped (void)
{
  assert_check_says ("accepted");
  g_assert_null (lent_secret);
}

static void
test_advice_fits_the_cause (void)
{
  g_autoptr (GError) absent =
    g_error_new_literal (G_DBUS_ERROR, G_DBUS_ERROR_SERVICE_UNKNOWN, "absent");
  g_autoptr (GError) dismissed =
    g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, "dismissed");

  g_unsetenv ("FLATPAK_ID");
  failure = absent;
  assert_check_says ("has none running");
  g_setenv ("FLATPAK_ID", "io.github.clewgame.Clew", TRUE);
  assert_check_says ("Secret portal");
  failure = dismissed;
  assert_check_says ("Unlock it");
  failure = NULL;
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/keyring/secret-is-wiped", test_secret_is_wiped);
  g_test_add_func ("/keyring/advice-fits-the-cause", test_advice_fits_the_cause);
  return g_test_run ();
}
