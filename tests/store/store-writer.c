/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For build-aux/kill-while-writing: store-writer FOLDER [FIRST]
 *
 * Opens the data folder as Clew does. With FIRST, it writes that generation of every kind of file,
 * and each after it, and prints its number once the disk has it. Without, it prints what it finds.
 */

#include "clew-draft.h"
#include "clew-journey-progress.h"
#include "test-store.h"

#define N_LEVELS 8

static void
on_problem (ClewDisk *disk, const char *message)
{
  g_print ("problem %s\n", message);
}

static void
on_draft_loaded (ClewDraft *draft, const ClewLabSetup *setup)
{
  if (setup != NULL)
    g_print ("draft %s\n", setup->name);
}

static void
on_save_fetched (GObject *shelf, GAsyncResult *result, gpointer unused)
{
  if (!clew_shelf_fetch_finish (CLEW_SHELF (shelf), result))
    g_print ("problem A save that was listed is gone.\n");
}

static void
print_saves (ClewShelf *shelf, const char *word)
{
  for (guint i = 0; i < g_list_model_get_n_items (clew_shelf_get_saves (shelf)); i++)
    {
      g_autoptr (ClewSave) save = g_list_model_get_item (clew_shelf_get_saves (shelf), i);

      g_print ("%s-%s %s\n", word, clew_save_get_id (save), clew_save_get_name (save));
      if (clew_save_get_game (save) == NULL)
        clew_shelf_fetch_async (shelf, save, NULL, on_save_fetched, NULL);
    }
}

static void
on_replay_loaded (GObject *player, GAsyncResult *result, gpointer run_id)
{
  g_autoptr (ClewSave) replay =
    clew_profile_load_replay_finish (CLEW_PROFILE (player), result, NULL);

  g_print ("%s %s\n", replay != NULL ? "result" : "problem No replay of", (const char *) run_id);
}

static void
print_all (TestStore *test)
{
  ClewProfile *player = clew_store_get_player (test->store);
  const GArray *scores = clew_profile_get_scores (player);

  print_saves (clew_profile_get_shelf (player), "listed");
  for (guint i = 0; i < scores->len; i++)
    {
      const char *run_id = g_array_index (scores, ClewScore, i).run_id;

      clew_profile_load_replay_async (player, run_id, on_replay_loaded, (gpointer) run_id);
    }
  test_store_settle (test);
  print_saves (clew_profile_get_shelf (player), "opened");
  for (guint i = 0; i < N_LEVELS; i++)
    if (clew_journey_get_stars (scores, &clew_journey_levels[i]) == CLEW_MAX_STARS)
      g_print ("stars %u\n", i);
}

static void
put_save (ClewProfile *player, const char *id, const char *name, const ClewGame *game)
{
  g_autoptr (ClewSave) save = clew_save_new (id, name, g_get_real_time (), game);

  clew_shelf_put (clew_profile_get_shelf (player), save);
}

static void
record (ClewProfile *player, ClewGame *game, const char *table, const char *name)
{
  g_autofree char *run_id = g_strjoin ("-", game->mode->id, name, NULL);

  clew_game_set_run (game, run_id, table, CLEW_RANKED);
  clew_profile_record (player, game, g_get_real_time ());
}

static void
win_level (ClewProfile *player, const ClewJourneyLevel *level, const char *name)
{
  g_autoptr (ClewPuzzle) puzzle = clew_journey_level_load (level);
  g_autoptr (ClewPuzzlePlan) plan = clew_puzzle_plan (puzzle, NULL, NULL, NULL);
  g_autoptr (ClewGame) game = clew_outwit_new (puzzle, level->par);

  clew_game_set_run (game, NULL, clew_journey_level_get_table (level), CLEW_RANKED);
  for (const char *move = plan->moves; *move != '\0'; move++)
    {
      if (move[1] == '\0')
        put_save (player, "outwit", name, game);
      clew_game_act (game, clew_move_from_letter (*move));
      clew_game_advance (game, CLEW_TICKS_PER_SECOND);
    }
  record (player, game, clew_journey_level_get_table (level), name);
}

static void
on_flushed (GObject *disk, GAsyncResult *result, gpointer generation)
{
  g_assert_true (clew_disk_flush_finish (CLEW_DISK (disk), result, NULL));
  g_print ("written %u\n", GPOINTER_TO_UINT (generation));
}

static void
write_generation (TestStore *test, ClewDraft *draft, guint generation)
{
  ClewProfile *player = clew_store_get_player (test->store);
  g_autofree char *name = g_strdup_printf ("%u", generation);
  g_autoptr (ClewGame) small = test_won_game (generation, 0);
  g_autoptr (ClewLevel) level = clew_level_generate (
    &(ClewRecipe){ .width = 150, .height = 150, .seed = generation }, CLEW_SEED_EXACT, NULL);
  g_autoptr (ClewGame) large = clew_classic_new (level, &clew_classic_tuning);

  clew_game_set_run (large, NULL, NULL, CLEW_UNRANKED_CUSTOM);
  put_save (player, "small", name, small);
  put_save (player, "large", name, large);
  record (player, small, "classic-small", name);
  win_level (player, &clew_journey_levels[generation % N_LEVELS], name);
  clew_draft_set (draft, clew_lab_setup_new (level->maze, name));
  clew_draft_flush (draft);
  clew_disk_flush_async (clew_store_get_disk (test->store), on_flushed,
                         GUINT_TO_POINTER (generation));
  test_store_settle (test);
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, >=, 2);

  TestStore test = { argv[1], clew_store_open (argv[1], NULL) };
  ClewDisk *disk = clew_store_get_disk (test.store);
  ClewDraft *draft = clew_draft_new (disk, clew_store_get_drafts_folder (test.store));

  g_signal_connect (disk, "problem", G_CALLBACK (on_problem), NULL);
  g_signal_connect (draft, "loaded", G_CALLBACK (on_draft_loaded), NULL);
  clew_profile_get_shelf (clew_store_get_player (test.store));
  test_store_settle (&test);
  if (argc > 2)
    for (guint generation = g_ascii_strtoull (argv[2], NULL, 10);; generation++)
      write_generation (&test, draft, generation);

  print_all (&test);
  g_object_unref (draft);
  test_store_close (&test);
  return 0;
}
