/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Crashes, full disks and damaged files. */

#include "clew-scores.h"
#include "clew-test.h"
#include "test-store.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define NOBODY 65534

static GArray *
scores_of_generation (guint generation)
{
  GArray *scores = clew_scores_new ();
  const ClewScore score = { clew_intern_run ("run"), g_intern_string ("table"),
                            .steps = generation };

  for (guint i = 0; i < 40; i++)
    g_array_append_val (scores, score);
  return scores;
}

/* Reports each generation through @pipe_fd once it has been stored. */
static void
save_for_ever (const char *path, guint generation, int pipe_fd)
{
  for (;; generation++)
    {
      g_autoptr (GArray) scores = scores_of_generation (generation);

      if (!clew_file_store (path, &clew_scores_format, scores, NULL) ||
          write (pipe_fd, &generation, sizeof generation) < 0)
        _exit (1);
    }
}

static void
test_killed_while_saving (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "scores.json", NULL);
  ClewRandom random = { 5 };
  guint stored = 0;

  for (guint round = 0; round < 200; round++)
    {
      g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
      int ends[2];
      int status;

      g_assert_no_errno (pipe (ends));

      const pid_t child = fork ();
      g_assert_cmpint (child, >=, 0);
      if (child == 0)
        save_for_ever (path, stored + 1, ends[1]);

      close (ends[1]);
      g_assert_cmpint (read (ends[0], &stored, sizeof stored), ==, sizeof stored);
      g_usleep (clew_random_below (&random, 8000));
      kill (child, SIGKILL);
      waitpid (child, &status, 0);
      g_assert_true (WIFSIGNALED (status));
      while (read (ends[0], &stored, sizeof stored) > 0)
        continue;
      close (ends[0]);

      g_autoptr (GArray) scores = clew_file_load (path, &clew_scores_format, problems);
      g_assert_cmpuint (problems->len, ==, 0);
      g_assert_cmpuint (scores->len, ==, 40);
      g_assert_cmpuint (g_array_index (scores, ClewScore, 39).steps - stored, <=, 1);
      stored++;
    }
}

static void
check_failure_keeps_the_game (TestStore *test, void (*obstruct) (const char *folder, gboolean on))
{
  ClewProfile *guest = clew_store_get_player (test->store);
  g_autoptr (ClewGame) first = test_won_game (1, 0);
  g_autoptr (ClewGame) second = test_won_game (2, 0);
  g_autoptr (ClewSave) save = clew_save_new ("kept", NULL, 0, first);

  obstruct (test->folder, TRUE);
  clew_shelf_put (clew_profile_get_shelf (guest), save);
  clew_profile_record (guest, first, g_get_real_time ());
  test_store_settle (test);
  obstruct (test->folder, FALSE);

  g_assert_true (
    g_regex_match_simple ("\\ACould not update .*kept\\.json.*\n\\z", test->problems->str, 0, 0));
  g_assert_nonnull (clew_shelf_find (clew_profile_get_shelf (guest), "kept"));

  clew_profile_record (guest, second, g_get_real_time ());
  test_store_reopen (test);
  guest = clew_store_get_player (test->store);
  clew_profile_get_shelf (guest);
  test_store_settle (test);
  g_assert_nonnull (clew_shelf_find (clew_profile_get_shelf (guest), "kept"));
  g_assert_cmpuint (clew_profile_get_scores (guest)->len, ==, 2);
}

/* A limit on file size fails a write part of the way through, as a full disk does. */
static void
fill_disk (const char *folder, gboolean on)
{
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (
    setrlimit (RLIMIT_FSIZE, &(struct rlimit){ on ? 100 : RLIM_INFINITY, RLIM_INFINITY }));
}

static void
make_read_only (const char *folder, gboolean on)
{
  /* Permissions do not bind root. */
  if (getuid () == 0)
    g_assert_no_errno (seteuid (on ? NOBODY : 0));
  if (geteuid () == getuid ())
    g_assert_no_errno (g_chmod (folder, on ? 0500 : 0700));
}

static void
test_cannot_write (gconstpointer is_full)
{
  TestStore *test = test_store_new ();

  g_assert_no_errno (g_chmod (test->folder, 0755));
  check_failure_keeps_the_game (test, is_full != NULL ? fill_disk : make_read_only);
  test_store_free (test);
}

static void
make_unreadable (const char *folder, gboolean on)
{
  if (getuid () == 0)
    g_assert_no_errno (seteuid (on ? NOBODY : 0));
  if (geteuid () == getuid ())
    g_assert_no_errno (g_chmod (folder, on ? 0 : 0700));
}

static void
record_run (TestStore *test, guint seed)
{
  g_autoptr (ClewGame) game = test_won_game (seed, 0);

  clew_profile_record (clew_store_get_player (test->store), game, g_get_real_time ());
  test_store_settle (test);
}

static void
test_unreadable_for_a_while (void)
{
  TestStore *test = test_store_new ();
  g_autofree char *guest = g_build_filename (test->folder, "profiles", "guest", NULL);

  record_run (test, 1);
  make_unreadable (guest, TRUE);
  test_store_reopen (test);
  record_run (test, 2);
  make_unreadable (guest, FALSE);
  g_assert_nonnull (strstr (test->problems->str, "scores.json"));

  record_run (test, 3);
  test_store_reopen (test);
  g_assert_cmpuint (clew_profile_get_scores (clew_store_get_player (test->store))->len, ==, 3);
  test_store_free (test);
}

static void
test_newer_file_in_a_read_only_folder (void)
{
  const char *newer = "{\"format\": \"clew-scores\", \"version\": 2}";
  g_autofree char *folder = g_dir_make_tmp ("clew-test-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "scores.json", NULL);
  g_autofree char *kept_path = g_strconcat (path, ".kept-1", NULL);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) scores = scores_of_generation (1);
  g_autofree char *kept = NULL;

  g_assert_true (g_file_set_contents (path, newer, -1, NULL));
  g_assert_no_errno (g_chmod (folder, 0755));
  make_read_only (folder, TRUE);
  g_assert_null (clew_file_load (path, &clew_scores_format, problems));
  make_read_only (folder, FALSE);

  g_assert_true (clew_file_store (path, &clew_scores_format, scores, NULL));
  g_assert_true (g_file_get_contents (kept_path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, newer);
  g_assert_true (clew_file_delete (folder, NULL));
}

static void
test_guest_stays_while_unwritten (void)
{
  TestStore *test = test_store_new ();

  fill_disk (test->folder, TRUE);
  record_run (test, 1);
  g_assert_null (test_store_register (test, "Ada", TRUE));
  fill_disk (test->folder, FALSE);

  test_store_register (test, "Ada", TRUE);
  test_store_reopen (test);
  g_assert_cmpuint (clew_profile_get_scores (test_store_find (test, "Ada"))->len, ==, 1);
  g_assert_cmpuint (clew_profile_get_scores (test_store_find (test, "Guest"))->len, ==, 0);
  test_store_free (test);
}

/* Loads @text as a file with no twin. Asserts that it is reported by name, and kept. */
static gpointer
load_damaged (const ClewFileFormat *format, const char *text, gssize length, const char *cause)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "damaged.json", NULL);
  g_autofree char *kept_path = g_strconcat (path, ".kept-1", NULL);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *kept = NULL;
  gsize kept_length;

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (
    g_file_set_contents_full (path, text, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));

  gpointer value = clew_file_load (path, format, problems);

  if (problems->len == 0 || strstr (problems->pdata[0], "damaged.json") == NULL ||
      strstr (problems->pdata[0], cause) == NULL)
    g_error ("no report of “%s” for %.2000s", cause, text);
  g_assert_true (g_file_get_contents (kept_path, &kept, &kept_length, NULL));
  const gsize text_length = length < 0 ? strlen (text) : (gsize) length;

  g_assert_cmpmem (kept, kept_length, text, text_length);
  g_assert_true (clew_file_delete (kept_path, NULL) && clew_file_delete (path, NULL));
  return value;
}

/* Gives every member of the document, in turn, a value that no member may have. */
static void
spoil_each_member (const ClewFileFormat *format, JsonNode *root)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();

  g_ptr_array_add (nodes, root);
  for (guint i = 0; i < nodes->len; i++)
    {
      JsonNode *node = nodes->pdata[i];

      if (JSON_NODE_HOLDS_ARRAY (node) && json_array_get_length (json_node_get_array (node)) > 0)
        g_ptr_array_add (nodes, json_array_get_element (json_node_get_array (node), 0));
      if (!JSON_NODE_HOLDS_OBJECT (node))
        continue;

      JsonObject *object = json_node_get_object (node);
      g_autoptr (GList) members = json_object_get_members (object);
      g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);

      for (const GList *link = members; link != NULL; link = link->next)
        g_ptr_array_add (keys, g_strdup (link->data));
      for (guint k = 0; k < keys->len; k++)
        {
          JsonNode *good = json_object_dup_member (object, keys->pdata[k]);

          json_object_set_double_member (object, keys->pdata[k], 0.5);

          g_autofree char *text = json_to_string (root, FALSE);
          gpointer part = load_damaged (format, text, -1, "");

          g_assert_true (part == NULL || format == &clew_scores_format);
          g_clear_pointer (&part, format->free);
          json_object_set_member (object, keys->pdata[k], good);
          g_ptr_array_add (nodes, good);
        }
    }
}

static void
check_fixture (const char *path, const ClewFileFormat *format)
{
  g_autofree char *text = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (path, &text, &length, NULL));
  for (gsize cut = 0; cut < length - 1; cut += 1 + length / 40)
    g_assert_null (load_damaged (format, text, cut, ""));

  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  spoil_each_member (format, root);

  json_object_set_int_member (json_node_get_object (root), "version", format->version + 1);
  g_autofree char *newer = json_to_string (root, FALSE);
  g_assert_null (load_damaged (format, newer, -1, "newer version"));
}

/* The paths of the version 1 files, which the real program wrote. */
static GStrv
list_fixtures (void)
{
  const char *command[] = { "find", g_test_get_filename (G_TEST_DIST, "fixtures", "v1", NULL),
                            "-name", "*.json", NULL };
  g_autofree char *output = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &output, NULL, NULL, NULL));
  return g_strsplit (g_strstrip (output), "\n", -1);
}

static const ClewFileFormat *
format_of (const char *path)
{
  if (g_str_has_suffix (path, "/profile.json"))
    return &clew_account_format;
  if (g_str_has_suffix (path, "/scores.json"))
    return &clew_scores_format;
  return strstr (path, "/replays/") != NULL ? &clew_replay_format : &clew_save_format;
}

static void
test_every_file_damaged (void)
{
  g_auto (GStrv) paths = list_fixtures ();
  g_autofree char *brackets = g_strnfill (1000000, '[');

  g_assert_cmpuint (g_strv_length (paths), >=, 8);
  for (guint i = 0; paths[i] != NULL; i++)
    check_fixture (paths[i], format_of (paths[i]));
  g_assert_null (load_damaged (&clew_save_format, brackets, -1, "nested"));
}

/* Whole: written out again, each file says exactly what it said. */
static void
test_version_1_opens_whole (void)
{
  g_auto (GStrv) paths = list_fixtures ();

  for (guint i = 0; paths[i] != NULL; i++)
    {
      const ClewFileFormat *format = format_of (paths[i]);
      g_autoptr (GError) error = NULL;
      g_autofree char *text = NULL;
      g_autofree char *flaw = NULL;

      g_assert_true (g_file_get_contents (paths[i], &text, NULL, NULL));

      g_autoptr (GBytes) stored = g_bytes_new (text, strlen (text));
      gpointer value = clew_file_parse (format, stored, &(ClewReading){ paths[i], &flaw }, &error);

      g_assert_no_error (error);

      g_autoptr (GBytes) printed = clew_file_print (format, value);

      format->free (value);
      g_assert_cmpmem (g_bytes_get_data (printed, NULL), g_bytes_get_size (printed), text,
                       strlen (text));
    }
}

static void
test_one_bad_row_costs_one_row (void)
{
  const char *text =
    "{\"format\": \"clew-scores\", \"version\": 1, \"scores\": [7, {\"run\": \"a\", \"table\": \"classic-small\","
    " \"finished\": \"2026-12-25T10:00:00Z\", \"ticks\": 900, \"steps\": 66, \"par\": 66, \"hints\": 0}]}";
  g_autoptr (GArray) scores = load_damaged (&clew_scores_format, text, -1, "number 1");

  g_assert_cmpuint (scores->len, ==, 1);
  g_assert_cmpuint (g_array_index (scores, ClewScore, 0).ticks, ==, 900);
}

static void
test_only_the_list_holds_results (void)
{
#define ROW(ticks, more)                                                                           \
  "{\"run\": \"a\", \"table\": \"b\", \"finished\": \"2026-12-25T10:00:00Z\", \"steps\": 1,"       \
  " \"par\": 1, \"hints\": 0, \"ticks\": " #ticks more "}"
  static const char text[] = "{\"before\": [7, " ROW (1, "") "], \"scores\": [" ROW (
    2, ", \"scores\": [[], " ROW (
         3, "") "]") ", " ROW (4,
                               "") "],"
                                   " \"inner\": {\"scores\": [" ROW (5, "") "]}, \"after\": [" ROW (
                                     6, "") "],"
                                            " \"format\": \"clew-scores\", \"version\": 1}";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autofree char *flaw = NULL;
  g_autoptr (GArray) scores =
    clew_file_parse (&clew_scores_format, bytes, &(ClewReading){ "scores.json", &flaw }, &error);

  g_assert_null (flaw);
  g_assert_cmpuint (scores->len, ==, 2);
  g_assert_cmpuint (g_array_index (scores, ClewScore, 0).ticks, ==, 2);
  g_assert_cmpuint (g_array_index (scores, ClewScore, 1).ticks, ==, 4);
}

static void
test_twin_takes_over (void)
{
  TestStore *test = test_store_new ();
  g_autofree char *path = g_build_filename (
    test->folder, "profiles", clew_profile_get_id (test_store_register (test, "Ada", FALSE)),
    "profile.json", NULL);

  g_assert_true (g_file_set_contents (path, "{", -1, NULL));
  test_store_reopen (test);
  g_assert_nonnull (test_store_find (test, "Ada"));
  g_assert_nonnull (strstr (test->problems->str, "last good copy"));

  g_string_truncate (test->problems, 0);
  test_store_reopen (test);
  g_assert_cmpstr (test->problems->str, ==, "");
  test_store_free (test);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  /* First, since it forks, and there must be no other threads by then. */
  g_test_add_func ("/durability/killed-while-saving", test_killed_while_saving);
  g_test_add_data_func ("/durability/full-disk", "full", test_cannot_write);
  g_test_add_data_func ("/durability/read-only-folder", NULL, test_cannot_write);
  g_test_add_func ("/durability/unreadable-for-a-while", test_unreadable_for_a_while);
  g_test_add_func ("/durability/newer-file-in-a-read-only-folder",
                   test_newer_file_in_a_read_only_folder);
  g_test_add_func ("/durability/guest-stays-while-unwritten", test_guest_stays_while_unwritten);
  g_test_add_func ("/durability/every-file-damaged", test_every_file_damaged);
  g_test_add_func ("/durability/version-1-opens-whole", test_version_1_opens_whole);
  g_test_add_func ("/durability/one-bad-row-costs-one-row", test_one_bad_row_costs_one_row);
  g_test_add_func ("/durability/only-the-list-holds-results", test_only_the_list_holds_results);
  g_test_add_func ("/durability/twin-takes-over", test_twin_takes_over);
  return g_test_run ();
}
