/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A store in a folder of its own, for the tests of this layer. */

#pragma once

#include "classic/clew-classic.h"
#include "clew-distances.h"
#include "clew-store.h"

typedef struct
{
  char *folder;
  ClewStore *store;
  GString *problems;
} TestStore;

static inline void
test_store_settle (TestStore *test)
{
  do
    clew_disk_drain (clew_store_get_disk (test->store));
  while (g_main_context_iteration (NULL, FALSE));
}

static inline void
test_store_note_problem (TestStore *test, const char *message)
{
  g_string_append_printf (test->problems, "%s\n", message);
}

static inline void
test_store_close (TestStore *test)
{
  if (test->store == NULL)
    return;

  test_store_settle (test);
  /* A worker may hold the last reference to a finished task for a moment more. */
  ClewStore *store = test->store;
  g_object_add_weak_pointer (G_OBJECT (store), (gpointer *) &test->store);
  while (g_atomic_int_get (&G_OBJECT (store)->ref_count) > 1)
    g_main_context_iteration (NULL, FALSE);
  g_object_unref (store);
  g_assert_null (test->store);
}

static inline void
test_store_reopen (TestStore *test)
{
  test_store_close (test);
  test->store = clew_store_open (test->folder, NULL);
  g_signal_connect_swapped (clew_store_get_disk (test->store), "problem",
                            G_CALLBACK (test_store_note_problem), test);
  test_store_settle (test);
}

static inline TestStore *
test_store_new (void)
{
  TestStore *test = g_new0 (TestStore, 1);

  test->folder = g_dir_make_tmp ("clew-test-XXXXXX", NULL);
  test->problems = g_string_new (NULL);
  test_store_reopen (test);
  return test;
}

static inline void
test_store_free (TestStore *test)
{
  test_store_close (test);
  g_assert_true (clew_file_delete (test->folder, NULL));
  g_string_free (test->problems, TRUE);
  g_free (test->folder);
  g_free (test);
}

static inline ClewProfile *
test_store_find (TestStore *test, const char *name)
{
  const GPtrArray *profiles = clew_store_get_profiles (test->store);

  for (guint i = 0; i < profiles->len; i++)
    if (g_str_equal (clew_profile_get_name (profiles->pdata[i]), name))
      return profiles->pdata[i];
  return NULL;
}

static inline ClewProfile *
test_store_register (TestStore *test, const char *name, gboolean from_guest)
{
  g_autofree char *clean = clew_store_check_name (test->store, name, NULL, NULL);

  g_assert_nonnull (clean);
  clew_store_register_async (test->store, &(ClewAccount){ clean }, from_guest, NULL, NULL);
  test_store_settle (test);
  return test_store_find (test, name);
}

/* A ranked game that is won in 200 ticks plus @delay. */
static inline ClewGame *
test_won_game (guint seed, guint delay)
{
  g_autoptr (ClewLevel) level = clew_level_generate (
    &(ClewRecipe){ .width = 2, .height = 2, .seed = seed }, CLEW_SEED_EXACT, NULL);
  ClewGame *game = clew_classic_new (level, &(ClewClassicTuning){ 100, 500 });

  clew_game_set_run (game, NULL, "classic-small", CLEW_RANKED);
  while (game->outcome == CLEW_OUTCOME_OPEN)
    {
      clew_game_act (game, clew_distances_descend (level->to_goal, level->maze, game->mouse.cell));
      clew_game_advance (game, 100 + delay);
    }
  return game;
}
