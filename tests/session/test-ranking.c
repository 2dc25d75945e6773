/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session-test.h"

#define TO_THE_END G_MAXUINT
#define DAILY "daily-2024-05-06"

static const char *const TABLES[] = { "classic-small", DAILY };

static const ClewGame *
resume (Desk *desk, ClewSave *save)
{
  if (desk->session != NULL)
    clew_session_interrupt (desk->session);
  return desk_open (desk, clew_session_new_from_save (&desk->host, save));
}

static ClewSave *
find (Desk *desk, const char *name)
{
  return clew_shelf_find (desk_get_shelf (desk), name);
}

static gboolean
is_at_stake (Desk *desk, const char *run_id)
{
  return clew_ranking_is_at_stake (desk_get_player (desk), run_id, desk->host.get_real_time ());
}

/* Wins from every save that is left. */
static void
assert_nothing_can_rank (Desk *desk)
{
  desk_restart (desk);

  GListModel *saves = clew_shelf_get_saves (desk_get_shelf (desk));

  g_assert_cmpuint (g_list_model_get_n_items (saves), >, 0);
  while (g_list_model_get_n_items (saves) > 0)
    {
      g_autoptr (ClewSave) save = g_list_model_get_item (saves, 0);
      const ClewGame *game = resume (desk, save);

      desk_walk (desk, TO_THE_END);
      g_assert_cmpint (game->outcome, ==, CLEW_OUTCOME_WON);
      clew_shelf_remove (desk_get_shelf (desk), clew_save_get_id (save));
    }
  g_assert_cmpuint (desk_get_scores (desk)->len, ==, 0);
}

static void
test_a_win_is_recorded_once (Desk *desk, gconstpointer data)
{
  const ClewGame *game = desk_open_table (desk, "classic-small");

  desk_walk (desk, 3);
  desk_save_as (desk, "early");
  desk_walk (desk, TO_THE_END);
  g_assert_cmpuint (desk_get_scores (desk)->len, ==, 1);

  const ClewScore score = g_array_index (desk_get_scores (desk), ClewScore, 0);

  /* Steps of 100 ms, taken 150 ms apart. */
  g_assert_cmpuint (score.ticks, ==, 15 * game->steps - 5);
  g_assert_cmpstr (score.table, ==, "classic-small");
  g_assert_null (desk_get_autosave (desk, game->mode));

  resume (desk, find (desk, "early"));
  desk_walk (desk, TO_THE_END);
  g_assert_cmpuint (desk_get_scores (desk)->len, ==, 1);
  g_assert_nonnull (strstr (clew_session_get_standing (desk->session), "only once"));
}

static void
test_the_latest_save_stays_ranked (Desk *desk, gconstpointer data)
{
  desk_open_table (desk, "classic-small");
  desk_walk (desk, 3);
  desk_save_as (desk, "latest");
  desk_restart (desk);
  g_assert_false (clew_ranking_is_rewind (desk_get_player (desk), find (desk, "latest")));
  resume (desk, find (desk, "latest"));
  desk_walk (desk, TO_THE_END);
  g_assert_cmpuint (desk_get_scores (desk)->len, ==, 1);
  g_assert_null (desk_get_autosave (desk, &clew_classic_mode));
}

static void
test_going_back_unranks_the_run (Desk *desk, gconstpointer data)
{
  for (guint i = 0; i < G_N_ELEMENTS (TABLES); i++)
    {
      g_autofree char *run_id = g_strdup (desk_open_table (desk, TABLES[i])->run_id);

      desk_save_as (desk, "start");
      desk_walk (desk, 20);
      clew_session_pause (desk->session);
      g_assert_true (clew_ranking_is_rewind (desk_get_player (desk), find (desk, "start")));
      g_assert_true (is_at_stake (desk, run_id));
      g_assert_cmpint (resume (desk, find (desk, "start"))->ranking, ==, CLEW_UNRANKED_REWOUND);
      g_assert_false (is_at_stake (desk, run_id));
      assert_nothing_can_rank (desk);
    }
  g_assert_cmpint (desk_open_table (desk, DAILY)->ranking, !=, CLEW_RANKED);
}

static void
test_deleting_the_autosave_hides_nothing (Desk *desk, gconstpointer data)
{
  desk_open_table (desk, "classic-small");
  desk_save_as (desk, "start");
  desk_walk (desk, 20);
  desk_restart (desk);
  clew_shelf_remove (desk_get_shelf (desk),
                     clew_save_get_id (desk_get_autosave (desk, &clew_classic_mode)));
  assert_nothing_can_rank (desk);
}

/* As the first release left them: both are stored as ranked. */
static void
test_an_unmarked_save_is_a_rewind_too (Desk *desk, gconstpointer data)
{
  g_autoptr (ClewSave) start =
    clew_save_new ("start", "start", 0, desk_open_table (desk, "classic-small"));

  desk_walk (desk, 20);
  desk_restart (desk);
  clew_shelf_put (desk_get_shelf (desk), start);
  g_assert_cmpint (resume (desk, start)->ranking, ==, CLEW_UNRANKED_REWOUND);
  assert_nothing_can_rank (desk);
}

static void
test_a_second_try_cannot_scout_for_the_first (Desk *desk, gconstpointer data)
{
  desk_open_table (desk, "classic-small");
  desk_walk (desk, 2);
  g_assert_true (clew_session_is_at_stake (desk->session));
  desk_open (desk, clew_session_new_retry (desk->session));
  g_assert_false (clew_session_is_at_stake (desk->session));
  assert_nothing_can_rank (desk);
}

static void
test_watching_unranks_every_save (Desk *desk, gconstpointer data)
{
  desk_open_table (desk, "classic-small");
  desk_walk (desk, 2);
  desk_save_as (desk, "before");
  clew_session_watch (desk->session, "no-such-show");
  g_assert_true (clew_session_is_at_stake (desk->session));
  clew_session_watch (desk->session, "bfs");
  g_assert_cmpint (clew_session_get_phase (desk->session), ==, CLEW_PHASE_WATCHING);
  assert_nothing_can_rank (desk);
}

static void
test_taking_the_maze_out_unranks_it (Desk *desk, gconstpointer data)
{
  desk_open_table (desk, DAILY);
  clew_session_forfeit (desk->session, CLEW_UNRANKED_TAKEN_OUT);
  assert_nothing_can_rank (desk);
  g_assert_cmpint (desk_open_table (desk, DAILY)->ranking, !=, CLEW_RANKED);
}

static void
test_a_loss_leaves_no_ranked_save (Desk *desk, gconstpointer data)
{
  const ClewGame *game = desk_open_table (desk, "energy-small-normal");

  desk_walk (desk, 2);
  desk_save_as (desk, "alive");
  desk_walk (desk, TO_THE_END);
  g_assert_cmpint (game->outcome, ==, CLEW_OUTCOME_LOST);
  g_assert_cmpint (clew_save_get_game (find (desk, "alive"))->ranking, !=, CLEW_RANKED);
  g_assert_cmpuint (desk_get_scores (desk)->len, ==, 0);
}

static void
test_a_day_has_one_try (Desk *desk, gconstpointer data)
{
  desk_open_table (desk, DAILY);
  desk_walk (desk, 4);
  g_assert_cmpuint (desk_open_table (desk, DAILY)->steps, ==, 4);
  desk_walk (desk, TO_THE_END);
  g_assert_cmpuint (desk_get_scores (desk)->len, ==, 1);
  g_assert_cmpint (desk_open_table (desk, DAILY)->ranking, ==, CLEW_UNRANKED_RESTART);

  desk_set_date ("2024-05-07");
  g_assert_cmpstr (desk_open_table (desk, DAILY)->table, ==, "daily-2024-05-07");
  g_assert_true (clew_session_is_at_stake (desk->session));
}

static void
test_a_ghost_gives_the_day_away (Desk *desk, gconstpointer data)
{
  const ClewGame *game = desk_open_table (desk, DAILY);

  desk_walk (desk, TO_THE_END);

  g_autoptr (ClewGame) ghost = clew_game_copy (game);

  test_store_register (desk->disk, "Ada", FALSE);
  g_assert_true (is_at_stake (desk, DAILY));
  desk_open (desk, clew_session_new_race (&desk->host, ghost, "Ada"));
  g_assert_false (is_at_stake (desk, DAILY));
  desk_walk (desk, 1);
  desk_wait (desk, 1000);
  g_assert_cmpuint (clew_session_get_match (desk->session)->ghost->game->steps, ==, 8);
  desk_walk (desk, TO_THE_END);
  g_assert_nonnull (strstr (clew_session_get_verdict (desk->session), "Ada wins"));
  g_assert_cmpint (desk_open_table (desk, DAILY)->ranking, !=, CLEW_RANKED);
  g_assert_cmpuint (desk_get_scores (desk)->len, ==, 0);
}

static void
test_only_fair_mazes_are_ranked (Desk *desk, gconstpointer data)
{
  const ClewRecipe recipe = clew_recipe_for_preset (CLEW_SIZE_SMALL, 1);

  g_assert_cmpint (desk_open (desk, clew_session_new_from_code (&desk->host, &recipe))->ranking, ==,
                   CLEW_UNRANKED_CODE);
  g_assert_cmpstr (
    desk_open (desk, clew_session_new_preferred (&desk->host, &clew_classic_mode))->table, ==,
    "classic-small");
  g_settings_set_string (clew_session_get_settings (desk->session), "energy", "tight");
  g_assert_cmpstr (
    desk_open (desk, clew_session_new_preferred (&desk->host, &clew_classic_mode))->table, ==,
    "energy-small-tight");
  g_settings_set_string (clew_session_get_settings (desk->session), "grid-size", "custom");
  g_assert_cmpint (
    desk_open (desk, clew_session_new_preferred (&desk->host, &clew_classic_mode))->ranking, ==,
    CLEW_UNRANKED_CUSTOM);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  desk_add_test ("/ranking/a-win-is-recorded-once", test_a_win_is_recorded_once);
  desk_add_test ("/ranking/the-latest-save-stays-ranked", test_the_latest_save_stays_ranked);
  desk_add_test ("/ranking/going-back-unranks-the-run", test_going_back_unranks_the_run);
  desk_add_test ("/ranking/deleting-the-autosave-hides-nothing",
                 test_deleting_the_autosave_hides_nothing);
  desk_add_test ("/ranking/an-unmarked-save-is-a-rewind-too",
                 test_an_unmarked_save_is_a_rewind_too);
  desk_add_test ("/ranking/a-second-try-cannot-scout-for-the-first",
                 test_a_second_try_cannot_scout_for_the_first);
  desk_add_test ("/ranking/watching-unranks-every-save", test_watching_unranks_every_save);
  desk_add_test ("/ranking/taking-the-maze-out-unranks-it", test_taking_the_maze_out_unranks_it);
  desk_add_test ("/ranking/a-loss-leaves-no-ranked-save", test_a_loss_leaves_no_ranked_save);
  desk_add_test ("/ranking/a-day-has-one-try", test_a_day_has_one_try);
  desk_add_test ("/ranking/a-ghost-gives-the-day-away", test_a_ghost_gives_the_day_away);
  desk_add_test ("/ranking/only-fair-mazes-are-ranked", test_only_fair_mazes_are_ranked);
  return g_test_run ();
}
