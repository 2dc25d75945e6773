/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Trouble that passes: files that cannot be read or written for a while, and a wrong clock. */

#include "clew-test.h"
#include "test-store.h"

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#define YEAR (365 * G_TIME_SPAN_DAY)

static ClewProfile *
player (TestStore *test)
{
  return clew_store_get_player (test->store);
}

static ClewShelf *
shelf (TestStore *test)
{
  ClewShelf *result = clew_profile_get_shelf (player (test));

  test_store_settle (test);
  return result;
}

static guint
count_saves (TestStore *test)
{
  return g_list_model_get_n_items (clew_shelf_get_saves (shelf (test)));
}

static guint
count_scores (TestStore *test)
{
  return clew_profile_get_scores (player (test))->len;
}

static void
win (TestStore *test, const char *run_id, guint delay)
{
  g_autoptr (ClewGame) game = test_won_game (1, delay);

  clew_game_set_run (game, run_id, "classic-small", CLEW_RANKED);
  g_assert_true (clew_profile_record (player (test), game, g_get_real_time ()));
  test_store_settle (test);
}

static void
put_save (TestStore *test, const char *id, const char *name, gint64 time)
{
  g_autoptr (ClewGame) game = test_won_game (1, 0);
  g_autoptr (ClewSave) save = clew_save_new (id, name, time, game);

  clew_shelf_put (shelf (test), save);
  test_store_settle (test);
}

/* Runs a shell script in the data folder, and returns what it prints. */
static char *
ask_shell (TestStore *test, const char *script)
{
  const char *command[] = { "/bin/sh", "-ec", script, NULL };
  char *output = NULL;
  int status;

  g_assert_true (g_spawn_sync (test->folder, (char **) command, NULL, 0, NULL, NULL, &output, NULL,
                               &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return output;
}

static void
shell (TestStore *test, const char *script)
{
  g_free (ask_shell (test, script));
}

static void
assert_prints (TestStore *test, const char *script, const char *expected)
{
  g_autofree char *output = ask_shell (test, script);

  g_assert_cmpstr (output, ==, expected);
}

static void
limit_file_size (rlim_t limit)
{
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ limit, RLIM_INFINITY }));
}

static void
test_retried (gconstpointer at_shutdown)
{
  TestStore *test = test_store_new ();
  g_autofree char *twin = g_build_filename (test->folder, "profiles/guest/scores.json.bak", NULL);

  limit_file_size (100);
  win (test, "run", 0);
  limit_file_size (RLIM_INFINITY);

  if (at_shutdown != NULL)
    clew_disk_drain (clew_store_get_disk (test->store));
  while (at_shutdown == NULL && !g_file_test (twin, G_FILE_TEST_EXISTS))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (g_file_test (twin, G_FILE_TEST_EXISTS));

  test_store_reopen (test);
  g_assert_cmpuint (count_scores (test), ==, 1);
  test_store_free (test);
}

/* Ada is signed in, with one result and one save. */
static TestStore *
new_store_with_ada (void)
{
  TestStore *test = test_store_new ();

  test_store_register (test, "Ada", FALSE);
  win (test, "first", 0);
  put_save (test, "old", NULL, YEAR);
  test_store_close (test);
  return test;
}

static void
assert_has_replay (TestStore *test, const char *run_id, guint64 ticks)
{
  g_autofree char *path = g_strdup_printf ("%s/profiles/%s/replays/%s.json", test->folder,
                                           clew_profile_get_id (player (test)), run_id);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (ClewSave) replay = clew_file_load (path, &clew_replay_format, problems);

  g_assert_cmpuint (clew_save_get_game (replay)->ticks, ==, ticks);
}

static void
test_unreadable (gconstpointer paths)
{
  static const char *const snapshot = "find . -type f | sort | xargs cksum";
  TestStore *test = new_store_with_ada ();
  g_autofree char *before = ask_shell (test, snapshot);
  g_autofree char *lock = g_strconcat ("chmod 000 ", paths, NULL);

  shell (test, lock);
  test_store_reopen (test);
  g_assert_cmpuint (count_saves (test) + count_scores (test), <, 2);
  g_assert_nonnull (strstr (test->problems->str, "It is untouched"));
  test_store_close (test);

  shell (test, "chmod -R u+rwX profiles");
  assert_prints (test, snapshot, before);
  g_string_truncate (test->problems, 0);
  test_store_reopen (test);
  g_assert_cmpstr (clew_profile_get_name (player (test)), ==, "Ada");
  g_assert_cmpuint (count_saves (test), ==, 1);
  g_assert_cmpuint (count_scores (test), ==, 1);
  g_assert_cmpstr (test->problems->str, ==, "");
  test_store_free (test);
}

static void
test_played_meanwhile (void)
{
  TestStore *test = new_store_with_ada ();
  g_autoptr (ClewGame) first = test_won_game (1, 0);

  /* Twice, so that what was played meanwhile is itself unreadable for a while. */
  for (guint round = 0; round < 2; round++)
    {
      shell (test, "chmod 000 profiles/*/*scores.json* profiles/*/*/*");
      test_store_reopen (test);
      win (test, "first", 50);
      win (test, round == 0 ? "second" : "third", 0);
      put_save (test, round == 0 ? "new" : "newer", NULL, YEAR);
      test_store_close (test);
    }

  shell (test, "chmod -R u+rwX profiles");
  test_store_reopen (test);
  g_assert_cmpuint (count_saves (test), ==, 3);
  g_assert_cmpuint (count_scores (test), ==, 3);
  g_assert_cmpuint (g_array_index (clew_profile_get_scores (player (test)), ClewScore, 0).ticks, ==,
                    first->ticks);
  assert_has_replay (test, "first", first->ticks);
  assert_prints (test, "cd profiles/*-*; ls *scores*", "scores.json\nscores.json.bak\n");
  test_store_free (test);
}

static void
test_back_without_a_restart (void)
{
  TestStore *test = new_store_with_ada ();

  shell (test, "cp -r profiles/*-* profiles/guest; chmod 000 profiles/*");
  test_store_reopen (test);
  g_assert_null (test_store_find (test, "Ada"));
  win (test, "second", 0);
  put_save (test, "new", NULL, YEAR);

  shell (test, "chmod -R u+rwX profiles");
  while (test_store_find (test, "Ada") == NULL)
    g_main_context_iteration (NULL, TRUE);
  for (guint start = 0; start < 2; start++)
    {
      g_assert_cmpuint (count_saves (test), ==, 2);
      g_assert_cmpuint (clew_profile_get_scores (test_store_find (test, "Guest"))->len, ==, 2);
      clew_store_sign_in (test->store, player (test), TRUE);
      test_store_reopen (test);
    }
  test_store_free (test);
}

static void
test_kept_by_the_first_release (void)
{
  TestStore *test = new_store_with_ada ();
  g_autoptr (ClewGame) first = test_won_game (1, 0);

  shell (test, "for f in profiles/*/scores.*; do mv $f $f.aside; done");
  test_store_reopen (test);
  win (test, "second", 0);
  test_store_close (test);
  shell (test, "cd profiles/*-*; for f in *.aside; do mv $f ${f%.aside}.kept-1; done;"
               "for f in profile.* */*; do mv $f $f.kept-1; done; echo { >saves/bad.json.kept-1");

  test_store_reopen (test);
  g_assert_cmpstr (clew_profile_get_name (player (test)), ==, "Ada");
  g_assert_cmpuint (count_scores (test), ==, 2);
  g_assert_cmpuint (count_saves (test), ==, 1);
  assert_has_replay (test, "first", first->ticks);
  assert_prints (test, "cat profiles/*/saves/bad.json.kept-1", "{\n");
  g_assert_cmpstr (test->problems->str, ==, "");

  clew_shelf_remove (shelf (test), "old");
  test_store_reopen (test);
  g_assert_cmpuint (count_saves (test), ==, 0);
  test_store_free (test);
}

static void
test_an_older_kept_profile_opens_nothing (void)
{
  TestStore *test = new_store_with_ada ();

  shell (test, "cd profiles/*-*; mv profile.json profile.json.kept-1; rm profile.json.bak;"
               "echo { >profile.json");
  for (guint start = 0; start < 2; start++)
    {
      test_store_reopen (test);
      g_assert_null (test_store_find (test, "Ada"));
    }
  test_store_free (test);
}

static void
test_a_thousand_bad_saves (gconstpointer spoil)
{
  TestStore *test = new_store_with_ada ();

  shell (test, "cd profiles/*-*/saves; for n in $(seq 1000); do echo { >$n.json; done");
  shell (test, spoil);
  test_store_reopen (test);
  g_assert_cmpuint (count_saves (test), ==, 1);
  g_assert_nonnull (strstr (test->problems->str, "999 more"));
  g_assert_cmpuint (test->problems->len, <, 500);
  assert_prints (test, "ls profiles/*/saves | wc -l", "1002\n");
  test_store_free (test);
}

static void
test_a_class_of_unreadable_scores (void)
{
  TestStore *test = new_store_with_ada ();

  shell (test, "cd profiles; for n in $(seq 29); do cp -r *-* $n; done; chmod 000 */scores.*");
  test_store_reopen (test);
  g_assert_nonnull (strstr (test->problems->str, "29 more"));
  g_assert_cmpuint (test->problems->len, <, 500);
  test_store_free (test);
}

static void
test_temporary_files_are_tidied (void)
{
  static const char *const listing = "find . | sort";
  TestStore *test = new_store_with_ada ();

  shell (test, "cd profiles/*-*; touch scores.json.backup scores.json.261231 saves/a.json.kept-1");

  g_autofree char *before = ask_shell (test, listing);

  shell (test, "touch .clew-0A1B2C; cd profiles/*-*;"
               "touch scores.json.X4T9Q1 saves/a.json.bak.0ZZZZ9 replays/b.json.ABCDEF");
  test_store_reopen (test);
  assert_prints (test, listing, before);
  test_store_free (test);
}

static void
assert_played_last (TestStore *test, const char *id)
{
  for (guint start = 0; start < 2; start++)
    {
      g_autoptr (ClewSave) save = g_list_model_get_item (clew_shelf_get_saves (shelf (test)), 0);

      g_assert_cmpstr (clew_save_get_id (save), ==, id);
      test_store_reopen (test);
    }
}

static void
test_wrong_clock (void)
{
  TestStore *test = test_store_new ();
  const gint64 now = g_get_real_time ();

  put_save (test, "early", NULL, now - 2);
  put_save (test, "future", NULL, now + 10 * YEAR);
  assert_played_last (test, "future");
  put_save (test, "present", NULL, now - 1);
  assert_played_last (test, "present");
  put_save (test, "past", NULL, YEAR);
  assert_played_last (test, "past");
  put_save (test, "early", "Renamed", now - 2);
  assert_played_last (test, "past");

  /* As the first release wrote them. */
  shell (test, "sed -i '/\"order\"/d' profiles/guest/saves/*");
  test_store_reopen (test);
  assert_played_last (test, "present");
  test_store_free (test);
}

/* So that permissions bind root too. Threads that start later inherit this. */
static void
obey_permissions (void)
{
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3];

  g_assert_no_errno (syscall (SYS_capget, &header, sets));
  sets[0].effective &= ~(CAP_TO_MASK (CAP_DAC_OVERRIDE) | CAP_TO_MASK (CAP_DAC_READ_SEARCH));
  g_assert_no_errno (syscall (SYS_capset, &header, sets));
}

int
main (int argc, char **argv)
{
  obey_permissions ();
  test_init (&argc, &argv);
  g_test_add_data_func ("/recovery/retried/at-shutdown", "", test_retried);
  g_test_add_data_func ("/recovery/retried/on-a-timer", NULL, test_retried);
  g_test_add_data_func ("/recovery/unreadable/every-file", "$(find . -type f)", test_unreadable);
  g_test_add_data_func ("/recovery/unreadable/all-but-twins", "$(find . -name '*.json')",
                        test_unreadable);
  g_test_add_data_func ("/recovery/unreadable/scores", "profiles/*/scores.*", test_unreadable);
  g_test_add_data_func ("/recovery/unreadable/saves-folder", "profiles/*/saves", test_unreadable);
  g_test_add_data_func ("/recovery/unreadable/profile-folder", "profiles/*", test_unreadable);
  g_test_add_data_func ("/recovery/unreadable/all-profiles", "profiles", test_unreadable);
  g_test_add_func ("/recovery/played-meanwhile", test_played_meanwhile);
  g_test_add_func ("/recovery/back-without-a-restart", test_back_without_a_restart);
  g_test_add_func ("/recovery/kept-by-the-first-release", test_kept_by_the_first_release);
  g_test_add_func ("/recovery/an-older-kept-profile-opens-nothing",
                   test_an_older_kept_profile_opens_nothing);
  g_test_add_data_func ("/recovery/a-thousand-saves/damaged", "true", test_a_thousand_bad_saves);
  g_test_add_data_func ("/recovery/a-thousand-saves/unreadable",
                        "chmod 000 profiles/*/saves/[0-9]*", test_a_thousand_bad_saves);
  g_test_add_func ("/recovery/a-class-of-unreadable-scores", test_a_class_of_unreadable_scores);
  g_test_add_func ("/recovery/temporary-files-are-tidied", test_temporary_files_are_tidied);
  g_test_add_func ("/recovery/wrong-clock", test_wrong_clock);
  return g_test_run ();
}
