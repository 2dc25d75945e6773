/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pointer, undo in Energy, ghosts, streaks and a clock that waits. */

#include "clew-streak.h"
#include "energy/clew-advice.h"
#include "energy/clew-planner.h"
#include "session-test.h"

#define TODAY "daily-2024-05-06"

static const ClewGame *
open_recipe (Desk *desk, ClewRecipe recipe)
{
  g_settings_set_boolean (clew_profile_get_settings (desk_get_player (desk)), "energy-explained",
                          TRUE);
  return desk_open (desk, clew_session_new_from_code (&desk->host, &recipe));
}

static void
test_a_click_stops_where_it_was_made (Desk *desk, gconstpointer data)
{
  for (guint seed = 0; seed < 12; seed++)
    {
      const ClewGame *game = open_recipe (
        desk, (ClewRecipe){ .width = 12, .height = 12, .loop_percent = 4 * seed, .seed = seed });
      g_autofree guint32 *steps = clew_distances_new (game->maze, &game->maze->start, 1);
      ClewCell target = 0;

      while (steps[target] != 5)
        target++;
      clew_session_point (desk->session, 0, clew_maze_x (game->maze, target) + 0.5,
                          clew_maze_y (game->maze, target) + 0.5);
      desk_wait (desk, 3000);
      g_assert_cmpuint (game->mouse.cell, ==, target);
      g_assert_cmpuint (game->steps, ==, 5);
    }
}

static void
test_a_drag_is_followed_and_solves_nothing (Desk *desk, gconstpointer data)
{
  const ClewGame *game = open_recipe (desk, clew_recipe_for_preset (CLEW_SIZE_SMALL, 5));
  g_autoptr (GArray) route = clew_level_find_shortest_route (clew_game_as_classic (game)->level);

  g_assert_true (clew_session_can_drag (desk->session, 0, 0.9, 0.2));
  g_assert_false (clew_session_can_drag (desk->session, 0, 7, 7));
  clew_session_drag (desk->session, 0, 14.5, 14.5);
  desk_wait (desk, 500);
  g_assert_cmpuint (game->steps, ==, 0);

  for (guint i = 1; i <= 30; i++)
    {
      const ClewCell cell = clew_route_get (route, i);

      clew_session_drag (desk->session, 0, clew_maze_x (game->maze, cell) + 0.5,
                         clew_maze_y (game->maze, cell) + 0.5);
      desk_wait (desk, 80);
    }
  desk_wait (desk, 3000);
  g_assert_cmpuint (game->mouse.cell, ==, clew_route_get (route, 30));
  g_assert_cmpuint (game->steps, ==, 30);
}

static gboolean
can_be_won (const ClewGame *game)
{
  const ClewEnergyGame *self = clew_game_as_energy (game);
  g_autoptr (GArray) plan =
    clew_plan_find (self->classic.level,
                    (ClewEnergyState){ game->mouse.cell, self->energy, self->orbs_taken }, NULL);

  return plan != NULL;
}

static void
test_energy_goes_back_and_still_ranks (Desk *desk, gconstpointer data)
{
  desk_open_table (desk, "energy-small-tight");
  desk_walk (desk, G_MAXUINT);

  const ClewGame *game = clew_session_get_game (desk->session);
  const guint32 ticks = game->ticks;

  g_assert_cmpint (game->outcome, ==, CLEW_OUTCOME_LOST);
  clew_session_skip (desk->session);
  clew_session_go_back (desk->session);
  game = clew_session_get_game (desk->session);
  while (!can_be_won (game))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (game->ticks, >=, ticks - 1);

  clew_session_redo (desk->session);
  desk_wait (desk, 200);
  g_assert_false (can_be_won (game));
  clew_session_undo (desk->session);

  desk_restart (desk);
  game = desk_open (
    desk, clew_session_new_from_save (&desk->host, desk_get_autosave (desk, &clew_energy_mode)));

  const ClewEnergyGame *energy = clew_game_as_energy (game);
  g_autoptr (GArray) plan = clew_plan_find (
    energy->classic.level,
    (ClewEnergyState){ game->mouse.cell, energy->energy, energy->orbs_taken }, NULL);

  for (guint i = 1; i < plan->len; i++)
    desk_tap (desk, 0,
              clew_maze_direction_between (game->maze, game->mouse.cell, clew_route_get (plan, i)));
  g_assert_cmpuint (desk_get_scores (desk)->len, ==, 1);
  g_assert_cmpuint (g_array_index (desk_get_scores (desk), ClewScore, 0).hints, ==, 1);

  g_autoptr (ClewReview) review = clew_energy_review (game);
  g_assert_cmpuint (review->panels[0].marks->n_visited, <=, game->steps + 1);
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
test_the_clock_runs_on_through_an_undo (Desk *desk, gconstpointer data)
{
  const ClewGame *game = desk_open_table (desk, "energy-small-relaxed");
  const guint energy = clew_game_as_energy (game)->energy;

  gboolean redrawn = FALSE;

  desk_walk (desk, 2);
  g_signal_connect_swapped (desk->session, "scene-changed", G_CALLBACK (set_flag), &redrawn);
  clew_session_undo (desk->session);
  g_assert_true (redrawn);
  g_signal_handlers_disconnect_by_data (desk->session, &redrawn);
  clew_session_undo (desk->session);
  clew_session_undo (desk->session);
  desk_wait (desk, 1000);
  g_assert_cmpuint (game->mouse.cell, ==, game->maze->start);
  g_assert_cmpuint (clew_game_as_energy (game)->energy, ==, energy);
  g_assert_cmpuint (clew_game_as_classic (game)->thread->len, ==, 1);
  g_assert_cmpuint (game->ticks, ==, 130);
}

static void
test_a_continued_game_waits_for_a_move (Desk *desk, gconstpointer data)
{
  desk_open_table (desk, "classic-small");
  desk_walk (desk, 2);
  desk_restart (desk);

  const ClewGame *game = desk_open (
    desk, clew_session_new_from_save (&desk->host, desk_get_autosave (desk, &clew_classic_mode)));

  desk_wait (desk, 5000);
  g_assert_cmpuint (game->ticks, ==, 30);
  desk_walk (desk, 1);
  g_assert_cmpuint (game->ticks, ==, 45);
}

static void
test_a_race_says_who_won (Desk *desk, gconstpointer data)
{
  desk_open_table (desk, "classic-small");
  desk_walk (desk, 1);
  desk_wait (desk, 1000);
  desk_walk (desk, G_MAXUINT);

  g_autoptr (ClewGame) ghost = clew_game_copy (clew_session_get_game (desk->session));
  static const struct
  {
    guint delay_ms;
    const char *verdict;
  } RACES[] = { { 3500, "%s Ada wins by 2.50 s" },
                { 750, "You beat %s Ada by 0.25 s" },
                { 1000, "A dead heat!" } };

  for (guint i = 0; i < G_N_ELEMENTS (RACES); i++)
    {
      desk_open (desk, clew_session_new_race (&desk->host, ghost, "%s Ada"));
      desk_walk (desk, 1);
      desk_wait (desk, RACES[i].delay_ms);
      desk_walk (desk, G_MAXUINT);
      g_assert_cmpstr (clew_session_get_verdict (desk->session), ==, RACES[i].verdict);
    }
}

static void
test_the_streak_counts_any_win (Desk *desk, gconstpointer data)
{
  static const char *const DAYS[] = { "2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01" };
  ClewTable today = clew_table_from_id (TODAY);

  for (guint i = 0; i < G_N_ELEMENTS (DAYS); i++)
    {
      desk_set_date (DAYS[i]);
      today = clew_table_from_id (desk_open_table (desk, TODAY)->table);
      if (i == 2)
        clew_session_forfeit (desk->session, CLEW_UNRANKED_WATCHED);
      if (i == 3)
        desk_open (desk, clew_session_new_retry (desk->session));
      g_assert_false (clew_streak_has_day (desk_get_player (desk), today));
      desk_walk (desk, G_MAXUINT);
    }
  g_assert_cmpuint (desk_get_scores (desk)->len, ==, 2);
  for (guint later = 0; later < 3; later++)
    g_assert_cmpuint (
      clew_streak_count (desk_get_player (desk), (ClewTable){ today.kind, today.variant + later }),
      ==, later < 2 ? 3 : 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  desk_add_test ("/fair-play/click", test_a_click_stops_where_it_was_made);
  desk_add_test ("/fair-play/drag", test_a_drag_is_followed_and_solves_nothing);
  desk_add_test ("/fair-play/go-back", test_energy_goes_back_and_still_ranks);
  desk_add_test ("/fair-play/undo", test_the_clock_runs_on_through_an_undo);
  desk_add_test ("/fair-play/continue", test_a_continued_game_waits_for_a_move);
  desk_add_test ("/fair-play/ghost", test_a_race_says_who_won);
  desk_add_test ("/fair-play/streak", test_the_streak_counts_any_win);
  return g_test_run ();
}
