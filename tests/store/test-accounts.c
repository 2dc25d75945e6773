/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-error.h"
#include "clew-settings.h"
#include "clew-test.h"
#include "clew-verifier.h"
#include "test-store.h"

/* From the test vectors of Argon2's reference implementation. */
#define REFERENCE                                                                                  \
  "$argon2id$v=19$m=65536,t=2,p=1$c29tZXNhbHQ$CTFhFdXPJO1aFaMaO6Mm5c8y7cJHAph8ArZWb2GRPPc"

static void
assert_check_fails (const char *verifier, const char *secret, ClewError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (clew_verifier_check (verifier, secret, &error));
  g_assert_error (error, CLEW_ERROR, (int) code);
}

static void
test_verifiers (void)
{
  g_autofree char *first = clew_verifier_new ("caf\u00e9", NULL);
  g_autofree char *second = clew_verifier_new ("caf\u00e9", NULL);

  g_assert_true (clew_verifier_check (REFERENCE, "password", NULL));
  assert_check_fails (REFERENCE, "Password", CLEW_ERROR_WRONG_SECRET);
  assert_check_fails (REFERENCE, "", CLEW_ERROR_WRONG_SECRET);
  assert_check_fails ("", "password", CLEW_ERROR_INVALID);
  assert_check_fails ("$argon2id$v=19$m=65536,t=2,p=1$c29tZXNhbHQ$", "password",
                      CLEW_ERROR_INVALID);
  g_assert_cmpstr (first, !=, second);
  g_assert_true (clew_verifier_check (first, "cafe\u0301", NULL));
}

static void
test_waiting (void)
{
  const gint64 now = 1000 * G_TIME_SPAN_DAY;

  g_assert_cmpuint (clew_lock_get_wait (&(ClewLock){ .failures = 2, .failed_at = now }, now), ==,
                    0);
  g_assert_cmpuint (clew_lock_get_wait (&(ClewLock){ .failures = 3, .failed_at = now }, now), ==,
                    5);
  g_assert_cmpuint (clew_lock_get_wait (&(ClewLock){ .failures = 5, .failed_at = now },
                                        now + 3 * G_TIME_SPAN_SECOND),
                    ==, 17);
  g_assert_cmpuint (clew_lock_get_wait (&(ClewLock){ .failures = 9999, .failed_at = now }, now), ==,
                    320);
  g_assert_cmpuint (
    clew_lock_get_wait (&(ClewLock){ .failures = 9, .failed_at = now }, now - G_TIME_SPAN_DAY), ==,
    0);
}

static void
test_names (void)
{
  static const char *const plain[] = {
    "<b>", "%s", "../x", "=1+1", "Straße", "Zo\u00eb", "小明", "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀"
  };
  static const char *const refused[] = { "",          " \u3000",
                                         "\u200b",    "a\nb",
                                         "guest",     " STRASSE\u00a0",
                                         "zoe\u0308", "Ｚｏë",
                                         "Z\u200boë", "123456789012345678901234567890123" };
  TestStore *test = test_store_new ();

  for (guint i = 0; i < G_N_ELEMENTS (plain); i++)
    test_store_register (test, plain[i], FALSE);
  test_store_reopen (test);
  g_assert_cmpuint (clew_store_get_profiles (test->store)->len, ==, 1 + G_N_ELEMENTS (plain));

  for (guint i = 0; i < G_N_ELEMENTS (plain); i++)
    {
      g_autofree char *padded = g_strconcat ("\u2003 ", plain[i], "\t", NULL);
      g_autofree char *own =
        clew_store_check_name (test->store, padded, test_store_find (test, plain[i]), NULL);

      g_assert_cmpstr (own, ==, plain[i]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (clew_store_check_name (test->store, refused[i], NULL, &error));
      g_assert_error (error, CLEW_ERROR, CLEW_ERROR_INVALID);
    }
  test_store_free (test);
}

static guint
count_saves (TestStore *test, ClewProfile *profile)
{
  GListModel *saves = clew_shelf_get_saves (clew_profile_get_shelf (profile));

  test_store_settle (test);
  return g_list_model_get_n_items (saves);
}

static void
test_guest_comes_along_or_stays (void)
{
  TestStore *test = test_store_new ();
  ClewProfile *guest = clew_store_get_player (test->store);
  g_autoptr (ClewGame) game = test_won_game (1, 0);
  g_autoptr (ClewSave) save = clew_save_new ("one", "One", 0, game);

  clew_profile_record (guest, game, g_get_real_time ());
  clew_shelf_put (clew_profile_get_shelf (guest), save);
  g_settings_set_int (clew_profile_get_settings (guest), "solver-speed", 7);
  test_store_register (test, "Bo", FALSE);
  test_store_register (test, "Ada", TRUE);
  test_store_reopen (test);

  g_assert_true (clew_store_get_player (test->store) == test_store_find (test, "Ada"));
  for (guint i = 0; i < 3; i++)
    {
      ClewProfile *profile = clew_store_get_profiles (test->store)->pdata[i];
      const guint owns = profile == test_store_find (test, "Ada");

      g_assert_cmpuint (clew_profile_get_scores (profile)->len, ==, owns);
      g_assert_cmpuint (count_saves (test, profile), ==, owns);
      g_assert_cmpint (g_settings_get_int (clew_profile_get_settings (profile), "solver-speed"), ==,
                       owns ? 7 : 50);
    }

  clew_store_erase (test->store, test_store_find (test, "Ada"));
  test_store_reopen (test);
  g_assert_null (test_store_find (test, "Ada"));
  g_assert_true (clew_profile_is_guest (clew_store_get_player (test->store)));
  g_assert_cmpstr (test->problems->str, ==, "");
  test_store_free (test);
}

static ClewProfile *
register_and_delete (TestStore *test, const char *name, guint hours_ago)
{
  ClewProfile *profile = test_store_register (test, name, FALSE);
  g_autoptr (ClewGame) game = test_won_game (1, 0);
  g_autoptr (ClewSave) save = clew_save_new ("one", "One", 0, game);

  clew_profile_record (profile, game, g_get_real_time ());
  clew_shelf_put (clew_profile_get_shelf (profile), save);
  g_settings_set_int (clew_profile_get_settings (profile), "solver-speed", 7);
  clew_store_delete (test->store, profile, g_get_real_time () - hours_ago * G_TIME_SPAN_HOUR);
  return profile;
}

static void
test_a_deleted_profile_comes_back_whole (void)
{
  TestStore *test = test_store_new ();
  const char *name = "Thirty-two letters, not one less";
  g_autofree char *id =
    g_strdup (clew_profile_get_id (register_and_delete (test, name, 30 * 24 - 1)));

  g_assert_true (clew_profile_is_guest (clew_store_get_player (test->store)));
  test_store_reopen (test);
  g_assert_null (clew_store_find (test->store, id));
  test_store_register (test, name, FALSE);

  clew_store_restore (test->store, clew_store_find_deleted (test->store, id));
  test_store_reopen (test);

  ClewProfile *back = clew_store_find (test->store, id);

  g_assert_cmpstr (clew_profile_get_name (back), ==, "Thirty-two letters, not one le 2");
  g_assert_cmpuint (clew_profile_get_scores (back)->len, ==, 1);
  g_assert_cmpuint (count_saves (test, back), ==, 1);
  g_assert_cmpint (g_settings_get_int (clew_profile_get_settings (back), "solver-speed"), ==, 7);
  g_assert_cmpuint (clew_store_get_deleted (test->store)->len, ==, 0);
  g_assert_cmpstr (test->problems->str, ==, "");
  test_store_free (test);
}

static void
test_a_deleted_profile_goes_after_30_days_or_on_purpose (void)
{
  TestStore *test = test_store_new ();
  g_autofree char *folder = g_build_filename (test->folder, "profiles", NULL);

  register_and_delete (test, "Old", 30 * 24 + 1);
  clew_store_erase (test->store, register_and_delete (test, "Unwanted", 0));
  test_store_reopen (test);

  g_autoptr (GDir) left = g_dir_open (folder, 0, NULL);

  g_assert_null (g_dir_read_name (left));
  g_assert_cmpuint (clew_store_get_deleted (test->store)->len, ==, 0);
  test_store_free (test);
}

/* The folder stays, and GSettings are those of a computer that never had the profile. */
static GSettings *
move_to_another_computer (TestStore *test, const char *name)
{
  g_autofree char *id = g_strdup (clew_profile_get_id (test_store_find (test, name)));

  test_store_close (test);

  g_autoptr (GSettings) settings = clew_settings_new_for_profile (id);

  clew_settings_reset (settings);
  test_store_reopen (test);
  return clew_profile_get_settings (test_store_find (test, name));
}

static void
test_preferences_travel_with_the_folder (void)
{
  TestStore *test = test_store_new ();
  GSettings *settings = clew_profile_get_settings (test_store_register (test, "Ada", FALSE));

  g_settings_set_string (settings, "outline-word", "Zoë's \"maze\"");
  g_settings_set_boolean (settings, "sound", FALSE);
  g_settings_set_boolean (settings, "lantern", TRUE);
  clew_settings_reset_key (settings, "lantern");
  g_settings_set_int (settings, "custom-width", 33);
  clew_settings_flush ();
  settings = move_to_another_computer (test, "Ada");

  g_autofree char *word = g_settings_get_string (settings, "outline-word");

  g_assert_cmpstr (word, ==, "Zoë's \"maze\"");
  g_assert_false (g_settings_get_boolean (settings, "sound"));
  g_assert_false (g_settings_get_boolean (settings, "lantern"));
  g_assert_cmpint (g_settings_get_int (settings, "custom-width"), ==, 33);
  g_assert_cmpstr (test->problems->str, ==, "");
  test_store_free (test);
}

static void
test_copied_preferences_fill_only_gaps (void)
{
  TestStore *test = test_store_new ();
  g_autofree char *id = g_strdup (clew_profile_get_id (test_store_register (test, "Ada", FALSE)));
  g_autofree char *path = g_build_filename (test->folder, "profiles", id, "preferences.json", NULL);
  g_autofree char *fixture =
    g_test_build_filename (G_TEST_DIST, "fixtures", "preferences-v1", "preferences.json", NULL);
  g_autofree char *contents = NULL;
  g_autoptr (GSettings) settings = clew_settings_new_for_profile (id);

  test_store_close (test);
  g_settings_set_string (settings, "hat", "own");
  g_assert_true (g_file_get_contents (fixture, &contents, NULL, NULL));
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  test_store_reopen (test);

  g_autofree char *hat = g_settings_get_string (settings, "hat");

  g_assert_cmpstr (hat, ==, "own");
  g_assert_cmpint (g_settings_get_int (settings, "custom-width"), ==, 33);
  /* The file has these out of range, of another type, and with a choice that Clew lacks. */
  g_assert_null (g_settings_get_user_value (settings, "custom-height"));
  g_assert_null (g_settings_get_user_value (settings, "sound"));
  g_assert_null (g_settings_get_user_value (settings, "shape"));
  test_store_free (test);
}

static void
test_one_process_at_a_time (void)
{
  TestStore *test = test_store_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (clew_store_open (test->folder, &error));
  g_assert_error (error, CLEW_ERROR, CLEW_ERROR_IN_USE);
  test_store_free (test);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/accounts/verifiers", test_verifiers);
  g_test_add_func ("/accounts/waiting", test_waiting);
  g_test_add_func ("/accounts/restoring", test_a_deleted_profile_comes_back_whole);
  g_test_add_func ("/accounts/erasing", test_a_deleted_profile_goes_after_30_days_or_on_purpose);
  g_test_add_func ("/accounts/names", test_names);
  g_test_add_func ("/accounts/guest-comes-along-or-stays", test_guest_comes_along_or_stays);
  g_test_add_func ("/accounts/preferences-travel", test_preferences_travel_with_the_folder);
  g_test_add_func ("/accounts/preferences-fill-gaps", test_copied_preferences_fill_only_gaps);
  g_test_add_func ("/accounts/one-process-at-a-time", test_one_process_at_a_time);
  return g_test_run ();
}
