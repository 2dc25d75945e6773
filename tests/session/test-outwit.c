/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Outwit as a player meets it: undo, hints, stars, saves and the daily puzzle. */

#include "clew-game-json.h"
#include "clew-journey-progress.h"
#include "clew-random.h"
#include "clew-sequel.h"
#include "outwit/clew-preview.h"
#include "session-test.h"

#define TURN_MS 500

static const ClewOutwit *
get_outwit (Desk *desk)
{
  return clew_game_as_outwit (clew_session_get_game (desk->session));
}

static void
open_level (Desk *desk, guint index)
{
  desk_open_table (desk, clew_journey_level_get_table (&clew_journey_levels[index]));
}

/* With no time between the actions. */
static void
play (Desk *desk, const char *letters)
{
  for (const char *actions = clew_outwit_mode.actions; *letters != '\0'; letters++)
    g_assert_true (clew_session_act (desk->session, strchr (actions, *letters) - actions));
}

static void
win (Desk *desk)
{
  const ClewPuzzlePosition position = clew_outwit_get_position (get_outwit (desk));
  g_autoptr (ClewPuzzlePlan) plan =
    clew_puzzle_plan (get_outwit (desk)->puzzle, &position, NULL, NULL);

  play (desk, plan->moves);
  desk_wait (desk, TURN_MS);
  g_assert_cmpint (clew_session_get_phase (desk->session), ==, CLEW_PHASE_ENDED);
}

static ClewTip
take_hint (Desk *desk)
{
  const guint hints = get_outwit (desk)->hints;

  clew_session_hint (desk->session);
  while (get_outwit (desk)->hints == hints)
    g_main_context_iteration (NULL, TRUE);
  return get_outwit (desk)->tip;
}

static guint
count_stars (Desk *desk)
{
  return clew_count_stars (desk_get_scores (desk), NULL);
}

/* In the first level, the cat is below the cell to the mouse's right. */
static void
test_a_catch_is_taken_back (Desk *desk, gconstpointer data)
{
  open_level (desk, 0);
  play (desk, "E");
  desk_wait (desk, TURN_MS);
  g_assert_true (clew_outwit_is_caught (get_outwit (desk)));
  g_assert_cmpint (clew_session_get_phase (desk->session), ==, CLEW_PHASE_PLAYING);
  g_assert_false (clew_session_act (desk->session, CLEW_WAIT));

  play (desk, "URU");
  g_assert_false (clew_session_act (desk->session, CLEW_NORTH));
  win (desk);
  g_assert_cmpuint (count_stars (desk), ==, 3);
  g_assert_cmpuint (g_array_index (desk_get_scores (desk), ClewScore, 0).steps, ==, 4);
}

static void
test_hints_come_in_steps (Desk *desk, gconstpointer data)
{
  open_level (desk, 0);
  g_assert_cmpint (take_hint (desk).kind, ==, CLEW_TIP_IDEA);

  /* Neither a restart nor a new launch forgets a hint. */
  play (desk, "EB");
  desk_restart (desk);
  open_level (desk, 0);
  while (get_outwit (desk)->game.mouse.cell != get_outwit (desk)->puzzle->cheese)
    {
      const ClewTip tip = take_hint (desk);

      g_assert_cmpint (tip.kind, ==, CLEW_TIP_MOVE);
      g_assert_true (clew_session_act (desk->session, tip.move));
    }
  desk_wait (desk, TURN_MS);
  g_assert_cmpuint (get_outwit (desk)->n_moves, ==, 4);
  g_assert_cmpuint (count_stars (desk), ==, 2);
}

static gboolean
can_be_won (const ClewOutwit *outwit, guint n_moves)
{
  const ClewPuzzlePosition position = clew_outwit_get_position_at (outwit, n_moves);
  g_autoptr (ClewPuzzlePlan) plan = clew_puzzle_plan (outwit->puzzle, &position, NULL, NULL);

  return plan->moves != NULL;
}

static void
test_the_way_back_from_a_lost_position (Desk *desk, gconstpointer data)
{
  ClewRandom random = { 7 };
  guint longest_way_back = 0;

  for (guint level = 0; level < clew_journey_n_levels; level += 3)
    {
      open_level (desk, level);
      while (!clew_outwit_is_caught (get_outwit (desk)) && get_outwit (desk)->n_moves < 300)
        if (clew_session_act (desk->session, clew_random_below (&random, CLEW_N_PUZZLE_MOVES)) &&
            get_outwit (desk)->game.mouse.cell == get_outwit (desk)->puzzle->cheese)
          break;
      if (!clew_outwit_is_caught (get_outwit (desk)))
        continue;

      const ClewTip tip = take_hint (desk);

      g_assert_cmpint (tip.kind, ==, CLEW_TIP_LOST);
      clew_session_go_back (desk->session);
      g_assert_true (can_be_won (get_outwit (desk), get_outwit (desk)->n_moves));
      g_assert_false (can_be_won (get_outwit (desk), get_outwit (desk)->n_moves + 1));
      longest_way_back = MAX (longest_way_back, tip.n_undos);
    }
  g_assert_cmpuint (longest_way_back, >, 1);
}

/* Against a plain stack of positions. A preview must tell the truth, and every moment must load. */
static void
test_random_play (void)
{
  ClewRandom random = { 11 };

  for (guint level = 0; level < clew_journey_n_levels; level += 2)
    {
      g_autoptr (ClewPuzzle) puzzle = clew_journey_level_load (&clew_journey_levels[level]);
      g_autoptr (ClewGame) game = clew_outwit_new (puzzle, 1);
      ClewPuzzlePosition stack[100] = { clew_puzzle_get_start (puzzle) };
      guint depth = 0;

      clew_game_set_run (game, NULL, NULL, CLEW_UNRANKED_OWN);
      for (guint i = 1; i < G_N_ELEMENTS (stack); i++)
        {
          const guint kind = clew_random_below (&random, CLEW_OUTWIT_HINT);

          clew_game_advance (game, clew_random_below (&random, 50));
          if (!clew_game_act (game, kind))
            continue;

          if (kind < CLEW_N_PUZZLE_MOVES)
            {
              g_autoptr (ClewPreview) preview =
                clew_preview_new (puzzle, stack[depth], game->mouse.cell);

              stack[depth + 1] = preview->turn.after;
            }
          depth = kind == CLEW_OUTWIT_RESTART ? 0
                  : kind == CLEW_OUTWIT_UNDO  ? depth - 1
                                              : depth + 1;

          g_autoptr (ClewGame) loaded = test_store_and_load (game);
          const ClewPuzzlePosition position =
            clew_outwit_get_position (clew_game_as_outwit (loaded));

          g_assert_cmpmem (&position, sizeof position, &stack[depth], sizeof position);
          g_assert_cmpuint (clew_game_as_outwit (loaded)->line->len, ==,
                            clew_game_as_outwit (game)->line->len);
        }
    }
}

static void
test_each_move_is_saved_at_once (Desk *desk, gconstpointer data)
{
  open_level (desk, 0);
  play (desk, "W");
  g_assert_cmpuint (
    clew_game_as_outwit (clew_save_get_game (desk_get_autosave (desk, &clew_outwit_mode)))->n_moves,
    ==, 1);

  /* There is no clock, and so nothing to pause. */
  desk_wait (desk, TURN_MS);
  const guint32 ticks = get_outwit (desk)->game.ticks;

  desk_wait (desk, 5000);
  clew_session_interrupt (desk->session);
  g_assert_cmpuint (get_outwit (desk)->game.ticks, ==, ticks);
  g_assert_cmpint (clew_session_get_phase (desk->session), ==, CLEW_PHASE_PLAYING);

  open_level (desk, 1);
  desk_restart (desk);
  open_level (desk, 0);
  g_assert_cmpuint (get_outwit (desk)->n_moves, ==, 1);
}

static void
test_a_level_counts_once_at_its_best (Desk *desk, gconstpointer data)
{
  open_level (desk, 0);
  take_hint (desk);
  win (desk);
  g_assert_cmpuint (count_stars (desk), ==, 2);

  desk_open (desk, clew_session_new_retry (desk->session));
  win (desk);
  open_level (desk, 0);
  take_hint (desk);
  win (desk);
  g_assert_cmpuint (count_stars (desk), ==, 3);
  g_assert_null (clew_session_get_reward (desk->session));

  open_level (desk, 9);
  win (desk);
  g_assert_true (clew_session_get_reward (desk->session) == &clew_rewards[CLEW_REWARD_PARTY_HAT]);

  desk_restart (desk);
  g_autoptr (GArray) rows =
    clew_standings_new (desk->host.store, &(ClewStandingsQuery){ "outwit-stars" });
  g_autoptr (GBytes) csv = clew_standings_to_csv (rows);
  g_autofree char *text = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));

  g_assert_true (g_str_has_prefix (
    text,
    "\uFEFFrank,player,table,stars,levels,finished\r\n1,\"Guest\",outwit-stars,6,2,2024-05-06"));
}

static void
test_a_hard_level_can_be_left_for_later (Desk *desk, gconstpointer data)
{
  g_assert_true (clew_journey_find_next (desk_get_scores (desk)) == &clew_journey_levels[0]);
  for (guint level = 1; level < clew_journey_n_levels; level++)
    {
      open_level (desk, level);
      win (desk);
      g_assert_cmpint (clew_journey_knows_chapter (desk_get_scores (desk), 0), ==, level >= 6);
      g_assert_false (clew_journey_has_finished (desk_get_scores (desk), 0));
      g_assert_true (clew_journey_find_next (desk_get_scores (desk)) ==
                     &clew_journey_levels[(level + 1) % clew_journey_n_levels]);
    }

  desk_open (desk, clew_session_new_preferred (&desk->host, &clew_outwit_mode));
  win (desk);
  g_assert_null (clew_journey_find_next (desk_get_scores (desk)));
  g_assert_cmpuint (count_stars (desk), ==, 3 * (guint64) clew_journey_n_levels);
}

static void
test_the_daily_puzzle_counts_once (Desk *desk, gconstpointer data)
{
  const char *today = "outwit-daily-2024-05-06";

  desk_open_table (desk, today);
  take_hint (desk);
  desk_restart (desk);
  g_assert_cmpint (desk_open_table (desk, today)->ranking, ==, CLEW_RANKED);
  win (desk);
  g_assert_cmpint (desk_open_table (desk, today)->ranking, ==, CLEW_UNRANKED_RESTART);
  win (desk);
  g_assert_cmpuint (desk_get_scores (desk)->len, ==, 1);
  g_assert_cmpuint (count_stars (desk), ==, 2);
  g_assert_cmpstr (g_array_index (desk_get_scores (desk), ClewScore, 0).table, ==, today);
}

static ClewSequel
find_sequel (Desk *desk)
{
  return clew_sequel_find (desk_get_player (desk), desk->host.get_real_time ());
}

static void
test_continue_after_a_wrong_clock (Desk *desk, gconstpointer data)
{
  desk_set_date ("2090-01-01");
  open_level (desk, 0);
  play (desk, "W");
  open_level (desk, 1);
  desk_set_date ("2024-05-06");
  win (desk);
  g_assert_null (find_sequel (desk).save);

  desk_set_date ("2090-01-02");
  open_level (desk, 2);
  win (desk);
  desk_set_date ("2024-05-07");
  desk_open_table (desk, "classic-small");
  desk_walk (desk, 3);
  clew_session_interrupt (desk->session);
  g_assert_true (find_sequel (desk).mode == &clew_classic_mode);
  g_assert_nonnull (find_sequel (desk).save);
}

static void
test_continue_follows_what_was_done_last (Desk *desk, gconstpointer data)
{
  g_assert_null (find_sequel (desk).mode);

  desk_open_table (desk, "classic-small");
  desk_walk (desk, 3);
  open_level (desk, 0);
  g_assert_true (find_sequel (desk).save == desk_get_autosave (desk, &clew_classic_mode));

  win (desk);
  ClewSequel sequel = find_sequel (desk);

  g_assert_true (sequel.mode == &clew_outwit_mode && sequel.save == NULL &&
                 sequel.table.kind == NULL);

  desk_open_table (desk, "classic-medium");
  desk_walk (desk, G_MAXUINT);
  sequel = find_sequel (desk);
  g_assert_cmpstr (clew_table_get_id (sequel.table), ==, "classic-medium");
  g_assert_cmpuint (count_stars (desk), ==, 6);
}

static void
test_the_first_stored_form (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "fixtures", "outwit-save-v1", "save.json", NULL), &text, NULL,
    NULL));

  g_autoptr (JsonNode) document = json_from_string (text, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (ClewGame) game = clew_game_read_json ((ClewFields){
    json_object_get_object_member (json_node_get_object (document), "game"), &error });

  g_assert_no_error (error);
  g_assert_true (clew_journey_find_for_table (game->table) == &clew_journey_levels[0]);
  g_assert_cmpuint (clew_game_as_outwit (game)->n_moves, ==, 1);
  g_assert_cmpuint (clew_game_as_outwit (game)->hints, ==, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  desk_add_test ("/outwit/catch", test_a_catch_is_taken_back);
  desk_add_test ("/outwit/hints", test_hints_come_in_steps);
  desk_add_test ("/outwit/lost", test_the_way_back_from_a_lost_position);
  desk_add_test ("/outwit/saves", test_each_move_is_saved_at_once);
  desk_add_test ("/outwit/stars", test_a_level_counts_once_at_its_best);
  desk_add_test ("/outwit/journey", test_a_hard_level_can_be_left_for_later);
  desk_add_test ("/outwit/daily", test_the_daily_puzzle_counts_once);
  desk_add_test ("/outwit/continue", test_continue_follows_what_was_done_last);
  desk_add_test ("/outwit/continue-wrong-clock", test_continue_after_a_wrong_clock);
  g_test_add_func ("/outwit/random-play", test_random_play);
  g_test_add_func ("/outwit/stored-form", test_the_first_stored_form);
  return g_test_run ();
}
