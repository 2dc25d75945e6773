/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saves of large mazes, which are listed from their summaries and read when they are wanted. */

#include "clew-test.h"
#include "test-store.h"

#define SAVE "big.json"
#define TWIN "big.json.bak"
#define SUMMARY "summaries/big.json"

typedef struct
{
  TestStore *test;
  ClewGame *game;
} Fixture;

static ClewShelf *
shelf (Fixture *fixture)
{
  ClewShelf *result = clew_profile_get_shelf (clew_store_get_player (fixture->test->store));

  test_store_settle (fixture->test);
  return result;
}

static char *
path_of (Fixture *fixture, const char *name)
{
  return g_build_filename (fixture->test->folder, "profiles/guest/saves", name, NULL);
}

static gboolean
exists (Fixture *fixture, const char *name)
{
  g_autofree char *path = path_of (fixture, name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
put (Fixture *fixture)
{
  g_autoptr (ClewSave) save = clew_save_new ("big", "Mine", G_TIME_SPAN_DAY, fixture->game);

  clew_shelf_put (shelf (fixture), save);
  test_store_settle (fixture->test);
}

static void
step (ClewGame *game)
{
  g_assert_true (
    clew_game_act (game, clew_distances_descend (clew_game_as_classic (game)->level->to_goal,
                                                 game->maze, game->mouse.cell)));
  clew_game_advance (game, 50);
}

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (ClewLevel) level = clew_level_generate (
    &(ClewRecipe){ .width = 200, .height = 90, .seed = 1 }, CLEW_SEED_EXACT, NULL);

  fixture->test = test_store_new ();
  fixture->game = clew_classic_new (level, &clew_classic_tuning);
  clew_game_set_run (fixture->game, NULL, NULL, CLEW_UNRANKED_CUSTOM);
  step (fixture->game);
  put (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  clew_game_free (fixture->game);
  test_store_free (fixture->test);
}

static ClewSave *
relaunch (Fixture *fixture)
{
  test_store_reopen (fixture->test);
  return clew_shelf_find (shelf (fixture), "big");
}

static void
on_fetched (GObject *source, GAsyncResult *result, gpointer found)
{
  *(gboolean *) found = clew_shelf_fetch_finish (CLEW_SHELF (source), result);
}

static ClewSave *
fetch (Fixture *fixture, ClewSave *stand_in)
{
  gboolean found = -1;

  g_assert_null (clew_save_get_game (stand_in));
  clew_shelf_fetch_async (shelf (fixture), stand_in, NULL, on_fetched, &found);

  ClewSave *save = clew_shelf_find (shelf (fixture), "big");

  g_assert_cmpint (found, ==, save != NULL);
  return save;
}

static void
assert_lists_and_opens (Fixture *fixture)
{
  ClewSave *stand_in = relaunch (fixture);
  const ClewSummary *summary = clew_save_get_summary (stand_in);
  const gint64 order = clew_save_get_order (stand_in);

  g_assert_cmpstr (clew_save_get_name (stand_in), ==, "Mine");
  g_assert_cmpint (clew_save_get_time (stand_in), ==, G_TIME_SPAN_DAY);
  g_assert_cmpstr (summary->run_id, ==, fixture->game->run_id);
  g_assert_cmpuint (summary->steps, ==, fixture->game->steps);
  g_assert_cmpuint (summary->ticks, ==, fixture->game->ticks);
  g_assert_cmpint (summary->height, ==, 90);

  ClewSave *save = fetch (fixture, stand_in);

  test_assert_same_maze (clew_save_get_game (save)->maze, fixture->game->maze);
  g_assert_cmpuint (clew_save_get_game (save)->mouse.cell, ==, fixture->game->mouse.cell);
  g_assert_cmpint (clew_save_get_order (save), ==, order);
}

static void
test_read_on_demand (Fixture *fixture, gconstpointer unused)
{
  g_assert_true (exists (fixture, SUMMARY));
  assert_lists_and_opens (fixture);
  g_assert_cmpstr (fixture->test->problems->str, ==, "");

  clew_shelf_remove (shelf (fixture), "big");
  g_assert_null (relaunch (fixture));
  g_assert_false (exists (fixture, SUMMARY));
}

/* Without one, as version 0.1.0 leaves a save, or with these @contents. */
static void
test_no_good_summary (Fixture *fixture, gconstpointer contents)
{
  g_autofree char *path = path_of (fixture, SUMMARY);
  g_autofree char *made = NULL;

  g_assert_true (clew_file_delete (path, NULL));
  g_assert_true (contents == NULL || g_file_set_contents (path, contents, -1, NULL));
  assert_lists_and_opens (fixture);
  g_assert_true (g_file_get_contents (path, &made, NULL, NULL));
  g_assert_nonnull (strstr (made, fixture->game->run_id));
  g_assert_cmpstr (fixture->test->problems->str, ==, "");
}

/* As after a crash between the two writes. */
static void
test_summary_is_behind (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *path = path_of (fixture, SUMMARY);
  g_autofree char *old = NULL;

  g_assert_true (g_file_get_contents (path, &old, NULL, NULL));
  step (fixture->game);
  put (fixture);
  g_assert_true (g_file_set_contents (path, old, -1, NULL));
  assert_lists_and_opens (fixture);
}

/* With @is_hidden, the file keeps its size and date, as when a disk fails. */
static void
damage (Fixture *fixture, const char *name, gboolean is_hidden)
{
  g_autofree char *path = path_of (fixture, name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) dates = g_file_query_info (
    file, "time::modified,time::modified-usec,time::modified-nsec", 0, NULL, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  text[0] = '?';
  g_assert_true (g_file_set_contents (path, text, is_hidden ? -1 : 100, NULL));
  if (is_hidden)
    g_assert_true (g_file_set_attributes_from_info (file, dates, 0, NULL, NULL));
}

static void
test_twin_takes_over (Fixture *fixture, gconstpointer is_hidden)
{
  damage (fixture, SAVE, is_hidden != NULL);
  g_assert_nonnull (relaunch (fixture));
  /* Hidden damage shows that a launch does not read the save. */
  g_assert_cmpint (fixture->test->problems->len == 0, ==, is_hidden != NULL);
  assert_lists_and_opens (fixture);
  g_assert_nonnull (strstr (fixture->test->problems->str, "last good copy"));
}

static void
test_both_damaged (Fixture *fixture, gconstpointer unused)
{
  damage (fixture, SAVE, TRUE);
  damage (fixture, TWIN, TRUE);
  g_assert_null (fetch (fixture, relaunch (fixture)));
  g_assert_nonnull (strstr (fixture->test->problems->str, SAVE ".kept-1"));
  g_assert_true (exists (fixture, SAVE ".kept-1"));
  g_assert_null (relaunch (fixture));
}

static void
test_ranked_is_whole (Fixture *fixture, gconstpointer unused)
{
  clew_game_set_run (fixture->game, NULL, "classic-large", CLEW_RANKED);
  put (fixture);
  g_assert_nonnull (clew_save_get_game (relaunch (fixture)));
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer), gconstpointer data)
{
  g_test_add (path, Fixture, data, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add ("/summaries/read-on-demand", test_read_on_demand, NULL);
  add ("/summaries/missing", test_no_good_summary, NULL);
  add ("/summaries/damaged", test_no_good_summary,
       "{\"format\": \"clew-save-summary\", \"version\": 1}");
  add ("/summaries/behind", test_summary_is_behind, NULL);
  add ("/summaries/save-damaged", test_twin_takes_over, NULL);
  add ("/summaries/save-damaged-unseen", test_twin_takes_over, "hidden");
  add ("/summaries/both-damaged", test_both_damaged, NULL);
  add ("/summaries/ranked-is-whole", test_ranked_is_whole, NULL);
  return g_test_run ();
}
