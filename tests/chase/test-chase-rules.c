/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase-bot.h"
#include "chase-stage.h"
#include "clew-distances.h"
#include "clew-test.h"

/* The hunters are a long walk away, behind a wall. */
static const char YARD[] = "o---o---o---o---o---o---o---o\n"
                           "| S   G   K       :   :     |\n"
                           "o---o---o---o---o---o---o   o\n"
                           "|                           |\n"
                           "o   o---o---o---o---o---o---o\n"
                           "|                 1   2   3 |\n"
                           "o---o---o---o---o---o---o---o";

static const char LANE[] = "o---o---o---o---o---o---o---o---o---o---o\n"
                           "| K   G   S           1           2   3 |\n"
                           "o---o---o---o---o---o---o---o---o---o---o";

static ClewChase *
start_sleepy (const char *drawing)
{
  const ClewChaseTuning tuning = stage_sleepy_tuning ();
  ClewChase *chase = stage_new (drawing, &tuning);

  stage_walk (chase, "");
  return chase;
}

static guint
count_passages (const ClewMaze *maze)
{
  guint count = 0;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    count += clew_maze_is_open (maze, cell, CLEW_EAST) + clew_maze_is_open (maze, cell, CLEW_SOUTH);
  return count;
}

static void
test_loop_rate (void)
{
  /* 21x15 has 594 inner walls, and a perfect maze leaves 280 of them standing. */
  const guint n_mazes = 1000;
  double removed = 0;

  for (guint seed = 0; seed < n_mazes; seed++)
    {
      g_autoptr (ClewMaze) maze = clew_arena_generate (clew_chase_tuning.plan, seed, 1).maze;

      removed += count_passages (maze) - (594 - 280);
    }
  /* Four standard errors. */
  g_assert_cmpfloat_with_epsilon (removed / (280 * n_mazes), 0.25, 0.0033);
}

static void
assert_on_the_edge (const ClewMaze *maze, ClewCell cell)
{
  g_assert_true (clew_maze_x (maze, cell) % 20 == 0 || clew_maze_y (maze, cell) % 14 == 0);
}

static void
assert_spaced (const ClewMaze *maze, const guint32 *from_first, ClewCell first, ClewCell second)
{
  g_assert_cmpuint (clew_maze_manhattan (maze, first, second), >=, 10);
  g_assert_cmpuint (from_first[second], !=, CLEW_UNREACHABLE);
}

static void
test_spawns (void)
{
  for (guint seed = 0; seed < 4000; seed++)
    {
      const guint round = 1 + seed % 4;
      const ClewArena arena = clew_arena_generate (clew_chase_tuning.plan, seed, round);
      g_autoptr (ClewMaze) maze = arena.maze;
      g_autofree guint32 *distances = clew_distances_new (maze, &maze->start, 1);
      const ClewCell places[] = { maze->start,    arena.key,      clew_arena_get_exit (&arena),
                                  arena.lairs[0], arena.lairs[1], arena.lairs[2] };
      guint n_muddy = 0;

      for (guint i = 0; i < G_N_ELEMENTS (places); i++)
        for (guint j = 0; j < i; j++)
          g_assert_cmpuint (places[i], !=, places[j]);

      assert_spaced (maze, distances, maze->start, arena.key);
      assert_spaced (maze, distances, arena.key, clew_arena_get_exit (&arena));
      assert_on_the_edge (maze, clew_arena_get_exit (&arena));
      for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
        {
          assert_spaced (maze, distances, maze->start, arena.lairs[id]);
          assert_on_the_edge (maze, arena.lairs[id]);
        }

      for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
        n_muddy += clew_maze_terrain (maze, cell) == CLEW_TERRAIN_ROUGH;
      g_assert_cmpint (n_muddy > 0, ==, round >= 3);
    }
}

static void
test_every_round_is_new (void)
{
  g_autoptr (ClewMaze) first = clew_arena_generate (clew_chase_tuning.plan, 1, 1).maze;
  g_autoptr (ClewMaze) next_round = clew_arena_generate (clew_chase_tuning.plan, 1, 2).maze;
  g_autoptr (ClewMaze) next_seed = clew_arena_generate (clew_chase_tuning.plan, 2, 1).maze;
  const guint n_cells = clew_maze_n_cells (first);

  g_assert_cmpint (memcmp (first->cells, next_round->cells, n_cells), !=, 0);
  g_assert_cmpint (memcmp (first->cells, next_seed->cells, n_cells), !=, 0);
  g_assert_cmpint (memcmp (next_round->cells, next_seed->cells, n_cells), !=, 0);
}

static void
test_round_waits (void)
{
  g_autoptr (ClewGame) game = clew_chase_new (1, &clew_chase_tuning);

  clew_game_advance (game, 100000);
  g_assert_cmpuint (game->ticks, ==, 0);
  g_assert_false (clew_game_act (game, game->mouse.heading));
  g_assert_true (clew_game_act (game, CLEW_CHASE_START));
  g_assert_false (clew_game_act (game, CLEW_CHASE_START));
  g_assert_false (clew_game_act (game, CLEW_CHASE_START + 1));
  g_assert_true (clew_game_act (game, game->mouse.heading));
}

static void
test_exit_needs_the_key (void)
{
  g_autoptr (ClewChase) chase = start_sleepy (YARD);

  stage_walk (chase, "E");
  clew_game_advance (&chase->game, 50);
  g_assert_cmpuint (chase->round, ==, 1);
  stage_walk (chase, "E");
  g_assert_true (chase->has_key);
  stage_walk (chase, "W");

  g_assert_cmpuint (chase->round, ==, 2);
  g_assert_cmpuint (chase->tally.rounds_cleared, ==, 1);
  g_assert_true (chase->waiting);
  g_assert_false (chase->has_key);
  g_assert_cmpint (chase->game.maze->width, ==, 21);
  /* Its one search went both ways along the corridor, and so through every cell. */
  g_assert_cmpuint (chase->last_efforts[CLEW_HUNTER_DIJKSTRA].examined, ==, 21);
  g_assert_cmpuint (chase->hunters[CLEW_HUNTER_DIJKSTRA].effort.examined, ==, 0);
}

static void
test_speed_up (void)
{
  const ClewChaseTuning *tunings[] = { &clew_chase_tuning, &clew_chase_gentle_tuning };

  for (guint i = 0; i < G_N_ELEMENTS (tunings); i++)
    {
      const guint *first = tunings[i]->hunter_ticks;

      g_assert_cmpuint (first[CLEW_HUNTER_DIJKSTRA], >, first[CLEW_HUNTER_ASTAR]);
      g_assert_cmpuint (first[CLEW_HUNTER_ASTAR], >, first[CLEW_HUNTER_GREEDY]);
      for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
        for (int round = 1; round < 200; round++)
          g_assert_cmpint (CLEW_TICK_MS *
                             clew_chase_tuning_get_hunter_ticks (tunings[i], id, round),
                           ==, MAX (70, CLEW_TICK_MS * (int) first[id] - 10 * (round - 1)));
    }

  g_autoptr (ClewChase) chase = stage_new (YARD, &clew_chase_tuning);

  stage_walk (chase, "EEW");
  stage_walk (chase, "");
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    g_assert_cmpuint (chase->hunters[id].walker.step_ticks, ==,
                      clew_chase_tuning.hunter_ticks[id] - 1);
}

static void
test_mud (void)
{
  g_autoptr (ClewChase) chase = start_sleepy (YARD);

  /* Four cells' worth of floor and two of mud. */
  stage_walk (chase, "EEEEEE");
  g_assert_cmpuint (chase->game.ticks * CLEW_TICK_MS, ==, 4 * 120 + 2 * 360);
}

static void
test_each_hunter_reaches_a_still_mouse (void)
{
  for (guint seed = 0; seed < 450; seed++)
    {
      const ClewHunterId id = seed % CLEW_N_HUNTERS;
      const ClewArena arena = clew_arena_generate (clew_chase_tuning.plan, seed, 1 + seed % 4);
      g_autoptr (GArray) arenas = g_array_append_val (clew_arenas_new (), arena);
      ClewChaseTuning tuning = stage_sleepy_tuning ();

      tuning.hunter_ticks[id] = tuning.fastest_ticks;

      g_autoptr (ClewGame) game = clew_chase_new_in_arenas (seed, &tuning, arenas);

      clew_game_act (game, CLEW_CHASE_START);
      clew_game_advance (game, 50 * CLEW_TICKS_PER_SECOND);
      g_assert_cmpint (game->outcome, ==, CLEW_OUTCOME_LOST);
      g_assert_cmpint (clew_game_as_chase (game)->caught_by, ==, id);
    }
}

static guint
cost_of_hunting (const ClewArena *arena, ClewHunterId id, guint *examined)
{
  const ClewMaze *maze = arena->maze;
  ClewHunter hunter = { id, clew_walker_at (maze, arena->lairs[0]) };
  guint cost = 0;

  while (hunter.walker.cell != maze->start)
    {
      clew_walker_step (&hunter.walker, maze, clew_hunter_plan (&hunter, maze, maze->start), 1);
      cost += clew_maze_entry_cost (maze, hunter.walker.cell);
    }
  *examined = hunter.effort.examined;
  return cost;
}

static void
test_hunters_differ_in_mud (void)
{
  const guint n_mazes = 150;
  guint n_greedy_detours = 0;

  for (guint seed = 0; seed < n_mazes; seed++)
    {
      const ClewArena arena = clew_arena_generate (clew_chase_tuning.plan, seed, 3);
      g_autoptr (ClewMaze) maze = arena.maze;
      g_autofree guint *best = test_reference_costs (maze, arena.lairs[0], TRUE);
      guint examined[CLEW_N_HUNTERS];
      guint costs[CLEW_N_HUNTERS];

      for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
        costs[id] = cost_of_hunting (&arena, id, &examined[id]);

      g_assert_cmpuint (costs[CLEW_HUNTER_DIJKSTRA], ==, best[maze->start]);
      g_assert_cmpuint (costs[CLEW_HUNTER_ASTAR], ==, best[maze->start]);
      g_assert_cmpuint (examined[CLEW_HUNTER_ASTAR], <, examined[CLEW_HUNTER_DIJKSTRA]);
      n_greedy_detours += costs[CLEW_HUNTER_GREEDY] > best[maze->start];
    }
  g_assert_cmpuint (n_greedy_detours, >, n_mazes / 4);
}

/* At every pace and timing, and as a ghost too. */
static void
test_head_on_swap (void)
{
  for (guint pace = 7; pace <= 46; pace++)
    for (guint delay = 0; delay < 14; delay++)
      {
        ClewChaseTuning tuning = stage_sleepy_tuning ();

        tuning.hunter_ticks[CLEW_HUNTER_DIJKSTRA] = pace;

        g_autoptr (ClewChase) chase = stage_new (LANE, &tuning);
        ClewGame *game = &chase->game;

        stage_walk (chase, "");
        chase->ghost_ticks_left = delay % 2 * tuning.ghost_ticks;
        clew_game_advance (game, delay);
        while (game->outcome == CLEW_OUTCOME_OPEN)
          stage_walk (chase, "E");

        g_assert_cmpint (chase->caught_by, ==, CLEW_HUNTER_DIJKSTRA);
        g_assert_cmpuint (game->mouse.previous, <,
                          chase->hunters[CLEW_HUNTER_DIJKSTRA].walker.previous);
      }
}

static void
test_touch_is_by_distance (void)
{
  g_autoptr (ClewChase) chase = start_sleepy (LANE);

  /* The hunter starts three cells away, and takes 1000 ticks over each. */
  clew_game_advance (&chase->game, 2300);
  g_assert_cmpint (chase->game.outcome, ==, CLEW_OUTCOME_OPEN);
  clew_game_advance (&chase->game, 100);
  g_assert_cmpint (chase->game.outcome, ==, CLEW_OUTCOME_LOST);
  g_assert_cmpuint (chase->game.ticks, ==, 2301);
}

static void
test_no_touch_through_a_wall (void)
{
  g_autoptr (ClewChase) chase = stage_new (YARD, &clew_chase_tuning);

  /* Every hunter passes under the mouse on its way round. */
  stage_walk (chase, "");
  clew_game_advance (&chase->game, 10000);
  g_assert_cmpint (chase->game.outcome, ==, CLEW_OUTCOME_LOST);
  g_assert_cmpuint (chase->hunters[chase->caught_by].walker.previous, ==, 1);
}

static void
test_distraction_rate (void)
{
  const guint n_games = 4000;
  guint n_distracted = 0;

  for (guint seed = 0; seed < n_games; seed++)
    {
      g_autoptr (ClewChase) chase = start_sleepy (LANE);

      /* Greedy is seven cells away, and then five. Staying close must not roll again. */
      chase->random.state = seed;
      stage_walk (chase, "E");
      g_assert_cmpuint (chase->tally.approaches, ==, 0);
      stage_walk (chase, "EWE");
      g_assert_cmpuint (chase->tally.approaches, ==, 1);
      n_distracted += chase->distraction_ticks_left > 0;
    }
  /* Four standard errors. */
  g_assert_cmpfloat_with_epsilon ((double) n_distracted / n_games, 0.3, 0.029);
}

static void
test_each_approach_rolls (void)
{
  g_autoptr (ClewChase) chase = start_sleepy (LANE);

  chase->tuning.distraction_percent = 0;
  stage_walk (chase, "EEWWWEEE");
  g_assert_cmpuint (chase->tally.approaches, ==, 2);
}

static void
test_distraction_lasts_two_seconds (void)
{
  ClewChaseTuning tuning = stage_sleepy_tuning ();
  guint n_seen = 0;

  tuning.hunter_ticks[CLEW_HUNTER_GREEDY] = 20;
  tuning.distraction_percent = 100;
  for (guint seed = 0; seed < 30; seed++)
    {
      g_autoptr (ClewGame) game = clew_chase_new (seed, &tuning);
      const ClewChase *chase = clew_game_as_chase (game);
      const ClewHunter *greedy = &chase->hunters[CLEW_HUNTER_GREEDY];

      clew_game_act (game, CLEW_CHASE_START);
      while (chase->distraction_ticks_left == 0)
        clew_game_advance (game, 1);

      clew_game_advance (game, 1990 / CLEW_TICK_MS);
      if (game->outcome != CLEW_OUTCOME_OPEN)
        continue;
      g_assert_cmpuint (chase->distraction_ticks_left, ==, 1);
      g_assert_cmpuint (greedy->target, ==, chase->decoy);

      clew_game_advance (game, 21);
      if (game->outcome != CLEW_OUTCOME_OPEN || chase->tally.distractions > 1)
        continue;
      g_assert_cmpuint (greedy->target, ==, game->mouse.cell);
      n_seen++;
    }
  g_assert_cmpuint (n_seen, >=, 10);
}

static void
test_chocolate (void)
{
  g_autoptr (ClewChase) chase = start_sleepy (YARD);

  for (guint bars = 1; bars <= 5; bars++)
    {
      clew_game_advance (&chase->game, 7990 / CLEW_TICK_MS);
      g_assert_cmpuint (chase->n_chocolates, ==, MIN (bars - 1, 3));
      clew_game_advance (&chase->game, 1);
      g_assert_cmpuint (chase->n_chocolates, ==, MIN (bars, 3));
    }

  g_assert_false (clew_game_allows (&chase->game, 0, CLEW_SOUTH));
  chase->chocolates[0] = chase->game.mouse.cell;
  clew_game_advance (&chase->game, 1);
  g_assert_cmpuint (chase->n_chocolates, ==, 2);
  g_assert_cmpuint (chase->tally.chocolates, ==, 1);

  clew_game_advance (&chase->game, 2990 / CLEW_TICK_MS);
  g_assert_true (clew_game_allows (&chase->game, 0, CLEW_SOUTH));
  clew_game_advance (&chase->game, 1);
  g_assert_false (clew_game_allows (&chase->game, 0, CLEW_SOUTH));
  g_assert_true (clew_game_take_news (&chase->game) & CLEW_NEWS_GHOST_ENDED);
}

static void
test_ghost_at_the_border (void)
{
  g_autoptr (ClewChase) chase = start_sleepy (YARD);

  chase->ghost_ticks_left = 1000;
  g_assert_false (clew_game_allows (&chase->game, 0, CLEW_NORTH));
  g_assert_false (clew_game_allows (&chase->game, 0, CLEW_WEST));
  stage_walk (chase, "SS");
  g_assert_false (clew_game_allows (&chase->game, 0, CLEW_SOUTH));
  g_assert_false (clew_game_allows (&chase->game, 0, CLEW_WEST));
  stage_walk (chase, "NEEENEEE");
  g_assert_false (clew_game_allows (&chase->game, 0, CLEW_EAST));
}

static void
test_ghost_ends_in_a_wall (void)
{
  for (guint turns_back = 0; turns_back <= 1; turns_back++)
    {
      g_autoptr (ClewChase) chase = start_sleepy (YARD);

      chase->ghost_ticks_left = 5;
      g_assert_true (clew_game_act (&chase->game, CLEW_SOUTH));
      clew_game_advance (&chase->game, 6);
      g_assert_cmpuint (chase->ghost_ticks_left, ==, 0);
      if (turns_back)
        g_assert_true (clew_game_act (&chase->game, CLEW_NORTH));
      clew_game_advance (&chase->game, 6);

      g_assert_cmpuint (chase->game.mouse.cell, ==, turns_back ? 0 : 7);
      g_assert_false (clew_game_allows (&chase->game, 0, turns_back ? CLEW_SOUTH : CLEW_NORTH));
      g_assert_true (clew_game_allows (&chase->game, 0, CLEW_EAST));
    }
}

/* A small sample. The benchmark holds the real targets. */
static void
test_care_pays (void)
{
  guint wins[] = { [BOT_CAREFUL] = 0, [BOT_HEEDLESS] = 0 };

  for (guint seed = 0; seed < 40; seed++)
    for (BotStyle style = 0; style < G_N_ELEMENTS (wins); style++)
      {
        g_autoptr (ClewGame) game = bot_play_run (style, seed, &clew_chase_tuning, 1);

        wins[style] += game->outcome == CLEW_OUTCOME_OPEN;
      }
  g_assert_cmpuint (wins[BOT_CAREFUL], >=, 34);
  g_assert_cmpuint (wins[BOT_HEEDLESS], <=, 24);
}

static void
test_slow_taps_win_on_kitten (void)
{
  guint n_won = 0;

  for (guint seed = 0; seed < 40; seed++)
    {
      ClewChaseTuning tuning = clew_chase_kitten_tuning;

      tuning.plan = seed % 2 == 0 ? tuning.plan : clew_arena_plan_upright (tuning.plan);

      g_autoptr (ClewGame) game = bot_play_run (BOT_TAPPING, seed, &tuning, 1);
      g_autoptr (ClewGame) idle = clew_chase_new (seed, &tuning);

      n_won += clew_game_as_chase (game)->tally.rounds_cleared;
      clew_game_act (idle, CLEW_CHASE_START);
      clew_game_advance (idle, 200 * CLEW_TICKS_PER_SECOND);
      g_assert_cmpint (idle->outcome, ==, CLEW_OUTCOME_LOST);
      g_assert_cmpuint (clew_game_as_chase (idle)->hunters[CLEW_HUNTER_GREEDY].effort.searches, ==,
                        0);
    }
  g_assert_cmpuint (n_won, >=, 36);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/chase/rules/loop-rate", test_loop_rate);
  g_test_add_func ("/chase/rules/spawns", test_spawns);
  g_test_add_func ("/chase/rules/every-round-is-new", test_every_round_is_new);
  g_test_add_func ("/chase/rules/round-waits", test_round_waits);
  g_test_add_func ("/chase/rules/exit-needs-the-key", test_exit_needs_the_key);
  g_test_add_func ("/chase/rules/speed-up", test_speed_up);
  g_test_add_func ("/chase/rules/mud", test_mud);
  g_test_add_func ("/chase/rules/each-hunter-reaches-a-still-mouse",
                   test_each_hunter_reaches_a_still_mouse);
  g_test_add_func ("/chase/rules/hunters-differ-in-mud", test_hunters_differ_in_mud);
  g_test_add_func ("/chase/rules/head-on-swap", test_head_on_swap);
  g_test_add_func ("/chase/rules/touch-is-by-distance", test_touch_is_by_distance);
  g_test_add_func ("/chase/rules/no-touch-through-a-wall", test_no_touch_through_a_wall);
  g_test_add_func ("/chase/rules/distraction-rate", test_distraction_rate);
  g_test_add_func ("/chase/rules/each-approach-rolls", test_each_approach_rolls);
  g_test_add_func ("/chase/rules/distraction-lasts-two-seconds",
                   test_distraction_lasts_two_seconds);
  g_test_add_func ("/chase/rules/chocolate", test_chocolate);
  g_test_add_func ("/chase/rules/ghost-at-the-border", test_ghost_at_the_border);
  g_test_add_func ("/chase/rules/ghost-ends-in-a-wall", test_ghost_ends_in_a_wall);
  g_test_add_func ("/chase/rules/care-pays", test_care_pays);
  g_test_add_func ("/chase/kitten", test_slow_taps_win_on_kitten);
  return g_test_run ();
}
