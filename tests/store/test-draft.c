/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-draft.h"
#include "clew-test.h"
#include "test-store.h"

#include <glib/gstdio.h>

static void
on_loaded (GString *name, const ClewLabSetup *found)
{
  g_string_assign (name, found != NULL ? found->name : "nothing");
}

static ClewDraft *
open_draft (TestStore *test, const char *expected_name)
{
  g_autoptr (GString) name = g_string_new (NULL);
  ClewDraft *draft =
    clew_draft_new (clew_store_get_disk (test->store), clew_store_get_drafts_folder (test->store));

  g_signal_connect_swapped (draft, "loaded", G_CALLBACK (on_loaded), name);
  test_store_settle (test);
  g_assert_cmpstr (name->str, ==, expected_name);
  return draft;
}

/* One visit to the Lab, which ends with a maze called @left, or with nothing unsaved. */
static void
visit (TestStore *test, const char *found, const char *left)
{
  g_autoptr (ClewMaze) maze = clew_recipe_build (&(ClewRecipe){ .width = 3, .height = 3 }, NULL);
  g_autoptr (ClewDraft) draft = open_draft (test, found);

  clew_draft_set (draft, clew_lab_setup_new (maze, "in passing"));
  clew_draft_set (draft, left != NULL ? clew_lab_setup_new (maze, left) : NULL);
  clew_draft_flush (draft);
  test_store_settle (test);
}

static char *
find_file (TestStore *test)
{
  const char *folder = clew_store_get_drafts_folder (test->store);
  g_auto (GStrv) names = clew_file_list (folder, ".json", NULL);

  g_assert_cmpuint (g_strv_length (names), ==, 1);
  return g_build_filename (folder, names[0], NULL);
}

static void
test_lasts_until_it_is_dropped (void)
{
  TestStore *test = test_store_new ();

  visit (test, "nothing", "first");
  test_store_reopen (test);
  visit (test, "first", "second");
  visit (test, "second", NULL);
  visit (test, "nothing", NULL);
  g_assert_cmpstr (test->problems->str, ==, "");
  test_store_free (test);
}

/* A link to itself cannot be read even by root. */
static void
test_an_unreadable_one_waits_its_turn (void)
{
  TestStore *test = test_store_new ();

  visit (test, "nothing", "older");

  g_autofree char *path = find_file (test);
  g_autofree char *aside = g_build_filename (test->folder, "aside", NULL);

  g_assert_no_errno (g_rename (path, aside));
  g_assert_no_errno (symlink (path, path));
  visit (test, "nothing", "newer");
  g_assert_nonnull (strstr (test->problems->str, path));
  visit (test, "newer", NULL);

  g_assert_no_errno (g_rename (aside, path));
  visit (test, "older", NULL);
  test_store_free (test);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/draft/lasts-until-it-is-dropped", test_lasts_until_it_is_dropped);
  g_test_add_func ("/draft/an-unreadable-one-waits", test_an_unreadable_one_waits_its_turn);
  return g_test_run ();
}
