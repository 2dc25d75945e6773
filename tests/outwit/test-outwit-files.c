/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-error.h"
#include "clew-puzzle-file.h"
#include "outwit-test.h"

static const char LEVEL[] =
  "{\"format\": \"clew-outwit\", \"version\": 1, \"maze\": {\"width\": 4, \"height\": 1, "
  "\"start\": [1, 0], \"goals\": [[2, 0]], \"sides\": [\"2a80\"], \"terrain\": [\":..#\"]}, "
  "\"cats\": [{\"solver\": \"bfs\", \"position\": [0, 0], \"attention\": 3}]}";

static GBytes *
change (const char *old, const char *new)
{
  GString *text = g_string_new (LEVEL);

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  return g_string_free_to_bytes (text);
}

static void
assert_refused (const char *old, const char *new, ClewError code, const char *cause)
{
  g_autoptr (GBytes) bytes = change (old, new);
  g_autoptr (GError) error = NULL;

  g_assert_null (clew_puzzle_file_open_bytes (bytes, "bad.json", &error));
  g_assert_error (error, CLEW_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, "bad.json"));
  if (strstr (error->message, cause) == NULL)
    g_assert_cmpstr (error->message, ==, cause);
}

/* Each row of the folder's table has a file, its par, its par with no cats, and a best plan. */
static void
check_folder (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "expected.tsv", NULL);
  g_autofree char *table = NULL;

  g_assert_true (g_file_get_contents (path, &table, NULL, NULL));

  g_auto (GStrv) rows = g_strsplit (g_strchomp (table), "\n", -1);

  g_assert_cmpuint (g_strv_length (rows), >, 1);
  for (guint i = 1; rows[i] != NULL; i++)
    {
      g_auto (GStrv) columns = g_strsplit (rows[i], "\t", -1);
      g_autoptr (GFile) file = g_file_new_build_filename (folder, columns[0], NULL);
      g_autoptr (ClewPuzzle) puzzle = clew_puzzle_file_open (file, NULL, NULL);
      g_autoptr (JsonObject) document = clew_puzzle_to_document (puzzle);
      g_autoptr (GBytes) written = clew_json_print (document);
      g_autoptr (ClewPuzzle) again = clew_puzzle_file_open_bytes (written, "again", NULL);

      g_assert_cmpuint (test_par (puzzle), ==, g_ascii_strtoull (columns[1], NULL, 10));
      g_assert_cmpuint (clew_puzzle_count_free_steps (puzzle), ==,
                        g_ascii_strtoull (columns[2], NULL, 10));
      g_assert_cmpint (test_play (puzzle, columns[3]).outcome, ==, CLEW_PUZZLE_WON);
      g_assert_true (clew_puzzle_teaches (puzzle, NULL));
      g_assert_true (clew_puzzle_equal (puzzle, again));
    }
}

static void
test_fixtures (void)
{
  check_folder (g_test_get_filename (G_TEST_DIST, "fixtures", "outwit-v1", NULL));
}

/* Their pars and plans come from another implementation of the rules. */
static void
test_public_levels (void)
{
  const char *data = g_getenv ("CLEW_TEST_DATA");

  if (data == NULL)
    {
      g_test_skip ("CLEW_TEST_DATA is not set");
      return;
    }

  g_autofree char *folder = g_build_filename (data, "outwit", NULL);

  check_folder (folder);
}

static void
test_bad_levels (void)
{
  static const char *const CASES[][3] = {
    { "clew-outwit", "clew-maze", "not a level of Outwit" },
    { "}]}", "}]", "cut short" },
    { "\"maze\"", "\"board\"", "“maze” is missing" },
    { "\"cats\"", "\"dogs\"", "“cats” is missing" },
    { "\"start\"", "\"begin\"", "“start” is missing" },
    { "2a80", "2280", "“sides” is not valid" },
    { "[[2, 0]]", "[]", "exactly one goal" },
    { "[[2, 0]]", "[[2, 0], [0, 0]]", "exactly one goal" },
    { "[[2, 0]]", "[[1, 0]]", "starts on the cheese" },
    { "[[2, 0]]", "[[3, 0]]", "cheese is inside a wall" },
    { "[1, 0]", "[3, 0]", "mouse starts inside a wall" },
    { "[0, 0]", "[3, 0]", "Cat 1: It starts inside a wall" },
    { "[0, 0]", "[1, 0]", "Cat 1: It starts on the mouse" },
    { "[0, 0]", "[4, 0]", "Cat 1: The value of “position”" },
    { "bfs", "psychic", "Cat 1: There is no solver “psychic”" },
    { "bfs", "jps", "cannot handle rough ground" },
    { "bfs", "hill-climb", "has no “attention”" },
    { "3}", "0}", "Cat 1: The value of “attention”" },
    { "3}", "2.5}", "Cat 1: The value of “attention”" },
    { "3}", "3}, 7", "Cat 2: " },
  };
  g_autofree char *padding = g_strnfill (CLEW_PUZZLE_FILE_MAX_BYTES, ' ');

  for (guint i = 0; i < G_N_ELEMENTS (CASES); i++)
    assert_refused (CASES[i][0], CASES[i][1], CLEW_ERROR_INVALID, CASES[i][2]);
  assert_refused (LEVEL, "", CLEW_ERROR_INVALID, "empty");
  assert_refused ("\"version\": 1", "\"version\": 2", CLEW_ERROR_TOO_NEW, "newer");
  assert_refused ("\"width\": 4", "\"width\": 17", CLEW_ERROR_LIMIT, "limit of 16");
  assert_refused ("\"height\": 1", "\"height\": 99999999999", CLEW_ERROR_LIMIT, "limit of 16");
  assert_refused ("3}", "3}, {}, {}, {}, {}", CLEW_ERROR_LIMIT, "limit of 4");
  assert_refused (" ", padding, CLEW_ERROR_LIMIT, "limit of 1 MiB");
}

static gboolean
recognize_changed (const char *old, const char *new)
{
  g_autoptr (GBytes) bytes = change (old, new);

  return clew_puzzle_file_recognize (bytes);
}

static void
test_recognize (void)
{
  g_assert_true (recognize_changed ("{", "\xef\xbb\xbf\r\n {\r\n"));
  g_assert_true (recognize_changed ("}]}", ""));
  g_assert_false (recognize_changed ("clew-outwit", "clew-maze"));
  g_assert_false (recognize_changed ("{", "A title\n"));
  g_assert_false (recognize_changed (LEVEL, ""));
}

static void
test_inside_another_document (void)
{
  g_autoptr (GBytes) bytes = change (", \"attention\": 3", "");
  g_autoptr (ClewPuzzle) puzzle = clew_puzzle_file_open_bytes (bytes, "level", NULL);
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GError) error = NULL;

  clew_puzzle_write_json (puzzle, object);

  g_autoptr (ClewPuzzle) again = clew_puzzle_read_json ((ClewFields){ object, &error });

  g_assert_no_error (error);
  g_assert_true (clew_puzzle_equal (puzzle, again));
  g_assert_cmpuint (again->cats[0].attention, ==, CLEW_FULL_ATTENTION);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/outwit/fixtures", test_fixtures);
  g_test_add_func ("/outwit/public-levels", test_public_levels);
  g_test_add_func ("/outwit/bad-levels", test_bad_levels);
  g_test_add_func ("/outwit/recognize", test_recognize);
  g_test_add_func ("/outwit/inside-another-document", test_inside_another_document);
  return g_test_run ();
}
