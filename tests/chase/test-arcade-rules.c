/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase-stage.h"
#include "clew-distances.h"
#include "clew-test.h"

#define SECOND CLEW_TICKS_PER_SECOND

/* Dijkstra is at the end of the corridor, and the other cats are on a long way round. */
static const char CORRIDOR[] = "+---+---+---+---+---+---+---+---+---+---+\n"
                               "| S       K       G                   1 |\n"
                               "+---+---+---+---+---+---+---+---+---+   +\n"
                               "| 3   2                                 |\n"
                               "+---+---+---+---+---+---+---+---+---+---+\n";

/* Dijkstra takes @ticks over a step, and the others ten seconds. */
static ClewArcade *
new_corridor (ClewTeam team, guint ticks)
{
  ClewChaseTuning pace = stage_sleepy_tuning ();

  pace.max_chocolates = 0;
  pace.hunter_ticks[CLEW_HUNTER_DIJKSTRA] = ticks;
  return stage_new_arcade (CORRIDOR, &pace, team);
}

static void
wait_for (ClewGame *game, ClewNews news)
{
  clew_game_take_news (game);
  for (guint ticks = 0; (clew_game_take_news (game) & news) == 0; ticks++)
    {
      g_assert_cmpuint (ticks, <, 60 * SECOND);
      clew_game_advance (game, 1);
    }
}

static void
test_crumbs_free_the_key_and_the_exit_banks (void)
{
  ClewArcade *arcade = new_corridor (CLEW_TEAM_SOLO, 10 * SECOND);
  g_autoptr (ClewChase) chase = &arcade->chase;

  stage_add_treat (arcade, 3, CLEW_TREAT_CRUMB);
  stage_add_treat (arcade, 6, CLEW_TREAT_CRUMB);
  arcade->tuning.life_points = 400;
  stage_walk (chase, "EEEE");
  g_assert_false (chase->has_key);
  g_assert_cmpuint (arcade->round.points, ==, 10);

  /* Three steps from a cat, and the last of all. */
  stage_walk (chase, "EEWWWW");
  g_assert_cmpuint (arcade->round.points, ==, 10 + 30 + 300);
  g_assert_cmpuint (arcade->banked, ==, 0);
  g_assert_true (chase->has_key);

  stage_walk (chase, "EE");
  g_assert_cmpuint (chase->round, ==, 2);
  g_assert_cmpuint (arcade->banked, ==, 440);
  g_assert_cmpuint (arcade->round.points, ==, 0);
  g_assert_cmpuint (arcade->lives, ==, 4);
}

static void
test_a_catch_costs_a_life_and_nothing_else (void)
{
  ClewArcade *arcade = new_corridor (CLEW_TEAM_SOLO, 4);
  g_autoptr (ClewChase) chase = &arcade->chase;

  arcade->tuning.nap_ticks = 1;
  stage_add_treat (arcade, 1, CLEW_TREAT_CRUMB);
  stage_walk (chase, "EE");

  const guint points = arcade->round.points;

  wait_for (&chase->game, CLEW_NEWS_POUNCED);
  g_assert_cmpuint (arcade->lives, ==, 2);
  g_assert_true (chase->has_key);
  g_assert_cmpuint (arcade->round.points, ==, points);
  g_assert_cmpuint (arcade->round.crumbs_left, ==, 0);

  /* Even with a cat on top of it. */
  for (guint i = 1; i < 2 * SECOND; i++)
    {
      chase->hunters[0].walker = clew_walker_at (chase->game.maze, chase->game.mouse.cell);
      clew_game_advance (&chase->game, 1);
      g_assert_cmpuint (arcade->lives, ==, 2);
    }
  clew_game_advance (&chase->game, 1);
  g_assert_cmpuint (arcade->lives, ==, 1);
  wait_for (&chase->game, CLEW_NEWS_LOST);
  g_assert_cmpuint (arcade->lives, ==, 0);
  g_assert_cmpuint (arcade->banked, ==, 0);
}

static void
test_a_scared_cat_can_be_tagged (void)
{
  ClewArcade *arcade = new_corridor (CLEW_TEAM_SOLO, 10 * SECOND);
  g_autoptr (ClewChase) chase = &arcade->chase;

  stage_add_treat (arcade, 1, CLEW_TREAT_BELL);
  stage_add_treat (arcade, 15, CLEW_TREAT_CRUMB);
  stage_walk (chase, "EEEEEEEEE");
  g_assert_cmpuint (arcade->round.points, ==, 100);
  g_assert_cmpuint (arcade->lives, ==, 3);
  g_assert_false (clew_arcade_is_hunting (arcade, CLEW_HUNTER_ASTAR));
  wait_for (&chase->game, CLEW_NEWS_FRIGHT_ENDED);
  g_assert_true (clew_arcade_is_hunting (arcade, CLEW_HUNTER_ASTAR));
}

static void
test_scared_cats_flee_by_their_own_solvers (void)
{
  for (guint seed = 0; seed < 10; seed++)
    {
      g_autoptr (ClewGame) game =
        clew_arcade_new (seed, &clew_chase_arcade_tuning, &clew_arcade_tunings[CLEW_TEAM_SOLO]);
      ClewArcade *arcade = clew_game_as_arcade (game);
      g_autofree guint32 *away = clew_distances_new (game->maze, &game->mouse.cell, 1);

      clew_game_act (game, CLEW_CHASE_START);
      clew_game_advance (game, 2 * SECOND);
      stage_add_treat (arcade, game->mouse.cell, CLEW_TREAT_BELL);
      clew_game_advance (game, SECOND);
      for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
        {
          const ClewHunter *cat = &arcade->chase.hunters[id];
          const ClewQuery query = { game->maze, cat->walker.previous, cat->target };
          g_autoptr (ClewSolution) flight =
            clew_solve (clew_hunter_get_solver (id), &query, NULL, NULL);

          g_assert_cmpuint (away[cat->target], >=, away[cat->walker.previous] - 1);
          g_assert_cmpuint (cat->walker.cell, ==, clew_route_get (flight->route, 1));
        }
    }
}

static void
test_partners_free_each_other (void)
{
  ClewArcade *arcade = new_corridor (CLEW_TEAM_PAIR, 20);
  g_autoptr (ClewChase) chase = &arcade->chase;
  ClewGame *game = &chase->game;

  arcade->tuning.nap_ticks = 9 * SECOND;
  stage_walk (chase, "");
  wait_for (game, CLEW_NEWS_POUNCED);
  g_assert_false (clew_game_act_for (game, 1, CLEW_EAST));
  stage_walk (chase, "EW");
  g_assert_cmpuint (arcade->lives, ==, 3);
  g_assert_cmpuint (arcade->round.points, ==, 100);
  g_assert_true (clew_game_allows (game, 1, CLEW_EAST));

  /* Nobody comes the second time. */
  wait_for (game, CLEW_NEWS_POUNCED);
  clew_game_advance (game, 8 * SECOND - 1);
  g_assert_cmpuint (arcade->lives, ==, 3);
  clew_game_advance (game, 1);
  g_assert_cmpuint (arcade->lives, ==, 2);
  g_assert_true (clew_game_allows (game, 1, CLEW_EAST));
}

static void
test_a_huddle_is_no_defence (void)
{
  ClewArcade *arcade = new_corridor (CLEW_TEAM_PAIR, 20);
  g_autoptr (ClewChase) chase = &arcade->chase;

  stage_walk (chase, "E");
  wait_for (&chase->game, CLEW_NEWS_POUNCED);
  g_assert_cmpuint (arcade->lives, ==, 2);
  wait_for (&chase->game, CLEW_NEWS_LOST);
}

static void
test_nobody_is_left_behind (void)
{
  ClewArcade *arcade = new_corridor (CLEW_TEAM_PAIR, 10 * SECOND);
  g_autoptr (ClewChase) chase = &arcade->chase;

  stage_walk (chase, "EEE");
  arcade->round.mice[1].trap_ticks_left = 8 * SECOND;
  stage_walk (chase, "E");
  g_assert_cmpuint (chase->round, ==, 1);
  stage_walk (chase, "WWWEEE");
  g_assert_cmpuint (chase->round, ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/arcade/crumbs", test_crumbs_free_the_key_and_the_exit_banks);
  g_test_add_func ("/arcade/catch", test_a_catch_costs_a_life_and_nothing_else);
  g_test_add_func ("/arcade/tag", test_a_scared_cat_can_be_tagged);
  g_test_add_func ("/arcade/flight", test_scared_cats_flee_by_their_own_solvers);
  g_test_add_func ("/arcade/rescue", test_partners_free_each_other);
  g_test_add_func ("/arcade/huddle", test_a_huddle_is_no_defence);
  g_test_add_func ("/arcade/together", test_nobody_is_left_behind);
  return g_test_run ();
}
