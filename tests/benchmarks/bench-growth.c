/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Does one job of a given size, several times over, for growth.py: bench-growth JOB SIZE TIMES */

#include "../chase/chase-bot.h"
#include "clew-save.h"
#include "clew-turn.h"
#include "duel/clew-duel.h"
#include "lantern/clew-lantern.h"
#include "outwit/clew-outwit.h"

#include <math.h>

static ClewLevel *
new_level (guint n_cells, guint loop_percent, guint32 seed)
{
  const int side = (int) round (sqrt (n_cells));

  return clew_level_generate (
    &(ClewRecipe){ .width = side, .height = side, .loop_percent = loop_percent, .seed = seed },
    CLEW_SEED_EXACT, NULL);
}

/* Takes @game. */
static void
save_and_load (ClewGame *game)
{
  clew_game_set_run (game, NULL, NULL, CLEW_UNRANKED_OWN);

  g_autoptr (GError) error = NULL;
  g_autoptr (ClewSave) save = clew_save_new ("save", NULL, 0, game);
  g_autoptr (GBytes) bytes = clew_file_print (&clew_save_format, save);
  g_autoptr (ClewSave) loaded =
    clew_file_parse (&clew_save_format, bytes, &(ClewReading){ "save.json" }, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (clew_save_get_game (loaded)->log->len, ==, game->log->len);
  clew_game_free (game);
}

/* A line that long, undone and redone to its ends. The cat is walled in, so nobody is caught. */
static void
play_outwit (guint n_moves)
{
  g_autoptr (ClewMaze) maze = clew_maze_new (8, 8);
  const ClewPuzzleCat cat = { &clew_solvers[CLEW_SOLVER_BFS], CLEW_FULL_ATTENTION, 7 };

  clew_maze_carve (maze, maze->start, CLEW_EAST);
  clew_maze_add_goal (maze, clew_maze_n_cells (maze) - 1);

  g_autoptr (ClewPuzzle) puzzle = clew_puzzle_new (maze, &cat, 1, NULL);
  ClewGame *game = clew_outwit_new (puzzle, 1);

  for (guint i = 0; i < 3 * n_moves; i++)
    {
      const guint move = i % 2 == 0 ? CLEW_EAST : CLEW_WEST;
      const guint way = i < 2 * n_moves ? CLEW_OUTWIT_UNDO : CLEW_OUTWIT_REDO;

      g_assert_true (clew_game_act (game, i < n_moves ? move : way));
      clew_game_advance (game, CLEW_TICKS_PER_SECOND);
    }
  save_and_load (game);
}

/* Two explorers, for two ticks a cell. */
static void
play_duel (guint n_cells)
{
  /* How much of a maze lies before its goal is a matter of luck, so each time has another. */
  static guint32 seed;
  g_autoptr (ClewLevel) level = new_level (n_cells, 0, seed++);
  ClewGame *game = clew_duel_new (
    &(ClewDuelSetup){ { { .solver = &clew_solvers[CLEW_SOLVER_BFS] },
                        { .colour = 1, .solver = &clew_solvers[CLEW_SOLVER_ASTAR] } },
                      .seed = 1,
                      .own_level = level });

  for (guint i = 0; i < CLEW_DUEL_COUNTDOWN_TICKS + 2 * n_cells; i++)
    clew_game_advance (game, 1);
  g_assert_true (game->outcome == CLEW_OUTCOME_OPEN);
  save_and_load (game);
}

/* Slow cats and many lives, for the run to last. */
static void
play_arcade (guint seconds)
{
  ClewChaseTuning pace = clew_chase_arcade_tuning;
  ClewArcadeTuning tuning = clew_arcade_tunings[CLEW_TEAM_SOLO];
  Bot bot = { BOT_CAREFUL };

  tuning.lives = tuning.max_lives = 9;
  tuning.safe_ticks = 60 * CLEW_TICKS_PER_SECOND;
  pace.speed_up_ticks = 0;
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    pace.hunter_ticks[id] = 10 * CLEW_TICKS_PER_SECOND;

  ClewGame *game = clew_arcade_new (1, &pace, &tuning);

  for (guint i = 0; i < seconds * CLEW_TICKS_PER_SECOND; i++)
    bot_play_tick (&bot, game);
  g_assert_true (game->outcome == CLEW_OUTCOME_OPEN);
  save_and_load (game);
}

/* A step for each cell, at random. */
static void
play_lantern (guint n_cells)
{
  g_autoptr (ClewLevel) level = new_level (n_cells, 0, 1);
  ClewGame *game = clew_lantern_mode.new_on_level (level);
  ClewRandom random = { 1 };

  while (game->steps < n_cells && game->outcome == CLEW_OUTCOME_OPEN)
    if (clew_game_act (game, clew_random_below (&random, CLEW_N_DIRECTIONS)))
      clew_game_advance (game, clew_classic_tuning.step_ticks);
  g_assert_cmpuint (game->steps, ==, n_cells);
  save_and_load (game);
}

static gboolean
pick_visits (const ClewEvent *events, guint n_events, gpointer turn)
{
  const guint n_cells = clew_maze_n_cells (((ClewTurn *) turn)->maze);

  for (guint i = 0; i < n_events && ((ClewTurn *) turn)->result.n_steps < n_cells / 2; i++)
    g_assert_true (events[i].kind != CLEW_EVENT_VISIT || clew_turn_pick (turn, events[i].cell));
  return TRUE;
}

/* Half of the cells picked, and then one Undo and one Show Me. */
static void
take_turn (guint n_cells)
{
  const ClewSolver *solver = &clew_solvers[CLEW_SOLVER_DIJKSTRA];
  g_autoptr (ClewLevel) level = new_level (n_cells, 30, 1);
  g_autoptr (ClewTurn) turn = clew_turn_new (level->maze, solver, NULL, CLEW_TURN_ALL_SHOWN, NULL);
  const ClewQuery query = clew_query_for_maze (level->maze);
  ClewTrace trace = { .deliver = pick_visits, .user_data = turn };

  clew_solution_free (clew_solve (solver, &query, &trace, NULL));
  g_assert_cmpuint (turn->result.n_steps, ==, clew_maze_n_cells (level->maze) / 2);
  clew_turn_undo (turn);
  clew_turn_show (turn);
}

static const struct
{
  const char *name;
  void (*run) (guint size);
} JOBS[] = {
  { "outwit", play_outwit },   { "duel", play_duel }, { "arcade", play_arcade },
  { "lantern", play_lantern }, { "turn", take_turn },
};

int
main (int argc, char **argv)
{
  guint index = 0;

  g_assert_cmpint (argc, ==, 4);
  while (!g_str_equal (JOBS[index].name, argv[1]))
    g_assert_true (++index < G_N_ELEMENTS (JOBS));
  for (guint64 times = g_ascii_strtoull (argv[3], NULL, 10); times > 0; times--)
    JOBS[index].run (g_ascii_strtoull (argv[2], NULL, 10));
  return 0;
}
