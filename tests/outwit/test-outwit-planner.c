/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The planner, against a search that has its own rules, remembers no route and packs no bits. */

#include "clew-error.h"
#include "clew-journey.h"
#include "outwit-test.h"

/* Appends the cells after @from. */
static void
climb (const ClewMaze *maze, ClewCell from, ClewCell mouse, GArray *route)
{
  for (;;)
    {
      const int dx = clew_maze_x (maze, mouse) - clew_maze_x (maze, from);
      const int dy = clew_maze_y (maze, mouse) - clew_maze_y (maze, from);

      if (dx != 0 && clew_maze_is_open (maze, from, dx > 0 ? CLEW_EAST : CLEW_WEST))
        from += dx > 0 ? 1 : -1;
      else if (dy != 0 && clew_maze_is_open (maze, from, dy > 0 ? CLEW_SOUTH : CLEW_NORTH))
        from += dy > 0 ? maze->width : -maze->width;
      else
        return;
      g_array_append_val (route, from);
    }
}

static GArray *
find_route (const ClewMaze *maze, const ClewPuzzleCat *cat, ClewCell from, ClewCell mouse)
{
  GArray *route = clew_route_new ();

  if (g_str_equal (cat->solver->id, "hill-climb"))
    {
      climb (maze, from, mouse, route);
      return route;
    }

  g_autoptr (ClewSolution) solution =
    clew_solve (cat->solver, &(ClewQuery){ .maze = maze, .from = from, .to = mouse }, NULL, NULL);

  if (cat->attention == 0 || solution->expanded <= cat->attention)
    for (guint i = 1; i < solution->route->len; i++)
      g_array_append_val (route, g_array_index (solution->route, ClewCell, i));
  return route;
}

/* A move into a wall counts as lost. */
static ClewPuzzleOutcome
play (const ClewPuzzle *puzzle, ClewPuzzlePosition *at, ClewDirection move)
{
  const ClewMaze *maze = puzzle->maze;

  if (move != CLEW_WAIT && !clew_maze_is_open (maze, at->mouse, move))
    return CLEW_PUZZLE_LOST;
  if (move != CLEW_WAIT)
    at->mouse = clew_maze_neighbour (maze, at->mouse, move);
  for (guint i = 0; i < puzzle->n_cats; i++)
    if (at->cats[i] == at->mouse)
      return CLEW_PUZZLE_LOST;
  if (clew_maze_is_goal (maze, at->mouse))
    return CLEW_PUZZLE_WON;

  for (guint i = 0; i < puzzle->n_cats; i++)
    {
      g_autoptr (GArray) route = find_route (maze, &puzzle->cats[i], at->cats[i], at->mouse);

      for (guint beat = 0; beat < 2; beat++)
        if (at->held[i] > 0)
          {
            at->held[i]--;
          }
        else if (route->len > 0)
          {
            at->cats[i] = clew_route_get (route, 0);
            g_array_remove_index (route, 0);
            if (at->cats[i] == at->mouse)
              return CLEW_PUZZLE_LOST;
            at->held[i] = clew_maze_terrain (maze, at->cats[i]) == CLEW_TERRAIN_ROUGH ? 2 : 0;
          }
    }
  return CLEW_PUZZLE_OPEN;
}

static guint
search_plainly (const ClewPuzzle *puzzle, ClewPuzzlePosition root)
{
  g_autoptr (GHashTable) seen =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof root);

  g_array_append_val (queue, root);
  for (guint head = 0, turns = 1; head < queue->len; turns++)
    for (const guint end = queue->len; head < end; head++)
      for (ClewDirection move = 0; move <= CLEW_WAIT; move++)
        {
          ClewPuzzlePosition next = g_array_index (queue, ClewPuzzlePosition, head);
          const ClewPuzzleOutcome outcome = play (puzzle, &next, move);

          if (outcome == CLEW_PUZZLE_WON)
            return turns;
          if (outcome == CLEW_PUZZLE_OPEN &&
              g_hash_table_add (seen, g_bytes_new (&next, sizeof next)))
            g_array_append_val (queue, next);
        }
  return CLEW_NO_PAR;
}

/* By trying every string of moves. */
static guint
count_wins (const ClewPuzzle *puzzle, guint n_turns)
{
  guint n_strings = 1;
  guint n_wins = 0;

  for (guint i = 0; i < n_turns; i++)
    n_strings *= CLEW_N_PUZZLE_MOVES;
  for (guint string = 0; string < n_strings; string++)
    {
      ClewPuzzlePosition at = clew_puzzle_get_start (puzzle);
      ClewPuzzleOutcome outcome = CLEW_PUZZLE_OPEN;

      for (guint i = 0, rest = string; i < n_turns && outcome == CLEW_PUZZLE_OPEN;
           i++, rest /= CLEW_N_PUZZLE_MOVES)
        outcome = play (puzzle, &at, rest % CLEW_N_PUZZLE_MOVES);
      n_wins += outcome == CLEW_PUZZLE_WON;
    }
  return n_wins;
}

static ClewPuzzle *
new_random_puzzle (ClewRandom *random)
{
  ClewPuzzle *puzzle = NULL;

  while (puzzle == NULL)
    {
      g_autoptr (ClewMaze) maze = test_random_maze (random, 7, clew_random_chance (random, 60));
      ClewPuzzleCat cats[CLEW_PUZZLE_MAX_CATS];
      const guint n_cats = clew_random_chance (random, 60) ? 1 : clew_random_below (random, 5);

      for (guint i = 0; i < n_cats; i++)
        {
          cats[i].solver = clew_random_chance (random, 30)
                             ? &clew_solvers[CLEW_SOLVER_HILL_CLIMB]
                             : &clew_solvers[clew_random_below (random, CLEW_N_SOLVERS)];
          cats[i].start = clew_random_below (random, clew_maze_n_cells (maze));
          cats[i].attention = clew_random_chance (random, 40) ? clew_random_below (random, 12) : 0;
        }
      puzzle = clew_puzzle_new (maze, cats, n_cats, NULL);
    }
  return puzzle;
}

static void
assert_wins (const ClewPuzzle *puzzle, ClewPuzzlePosition at, const ClewPuzzlePlan *plan)
{
  g_assert_cmpuint (strlen (plan->moves), ==, plan->par);
  for (guint i = 0; i < plan->par; i++)
    g_assert_cmpint (play (puzzle, &at, clew_move_from_letter (plan->moves[i])), ==,
                     i + 1 < plan->par ? CLEW_PUZZLE_OPEN : CLEW_PUZZLE_WON);
}

static void
test_against_plain_search (void)
{
  ClewRandom random = { 13 };
  guint n_hopeless = 0;
  guint n_detours = 0;

  for (guint i = 0; i < (g_test_thorough () ? 200000 : 4000); i++)
    {
      g_autoptr (ClewPuzzle) puzzle = new_random_puzzle (&random);
      g_autoptr (ClewPuzzlePlan) plan = clew_puzzle_plan (puzzle, NULL, NULL, NULL);
      const ClewPuzzlePosition start = clew_puzzle_get_start (puzzle);

      g_assert_cmpuint (plan->par, ==, search_plainly (puzzle, start));
      g_assert_cmpint (plan->moves == NULL, ==, plan->par == CLEW_NO_PAR);
      n_hopeless += plan->moves == NULL;
      if (plan->moves == NULL)
        continue;

      assert_wins (puzzle, start, plan);
      n_detours += plan->par > clew_puzzle_count_free_steps (puzzle);
      if (plan->par <= 4 && i % 4 == 0)
        g_assert_cmpuint (plan->n_best, ==, count_wins (puzzle, plan->par));
    }
  g_assert_cmpuint (n_hopeless, >, 500);
  g_assert_cmpuint (n_detours, >, 20);
}

static void
test_journey_against_plain_search (void)
{
  for (guint i = 0; i < clew_journey_n_levels; i++)
    {
      g_autoptr (ClewPuzzle) puzzle = clew_journey_level_load (&clew_journey_levels[i]);
      const ClewPuzzlePosition start = clew_puzzle_get_start (puzzle);

      g_assert_cmpuint (search_plainly (puzzle, start), ==, clew_journey_levels[i].par);
      for (guint cat = 0; cat < puzzle->n_cats; cat++)
        {
          g_autoptr (ClewPuzzle) sharper = clew_puzzle_sharpen (puzzle, cat);

          g_assert_cmpuint (search_plainly (sharper, start), ==, CLEW_NO_PAR);
        }
    }
}

static void
test_last_position_that_can_be_won (void)
{
  ClewRandom random = { 14 };
  guint n_gone_back = 0;

  for (guint i = 0; i < 1000; i++)
    {
      g_autoptr (ClewPuzzle) puzzle = new_random_puzzle (&random);
      ClewPuzzlePosition played[12] = { clew_puzzle_get_start (puzzle) };
      guint n_played = 1;
      guint last = 0;
      guint par = CLEW_NO_PAR;
      ClewPuzzleTurn turn;

      for (guint tries = 1; tries < G_N_ELEMENTS (played); tries++)
        if (clew_puzzle_take_turn (puzzle, &played[n_played - 1],
                                   clew_random_below (&random, CLEW_N_PUZZLE_MOVES), &turn))
          played[n_played++] = turn.after;

      for (guint j = 0; j < n_played; j++)
        {
          const ClewPuzzleOutcome outcome = clew_puzzle_judge (puzzle, &played[j]);
          const guint turns = outcome == CLEW_PUZZLE_OPEN  ? search_plainly (puzzle, played[j])
                              : outcome == CLEW_PUZZLE_WON ? 0
                                                           : CLEW_NO_PAR;

          last = turns != CLEW_NO_PAR ? j : last;
          par = turns != CLEW_NO_PAR ? turns : par;
        }

      g_autoptr (ClewPuzzlePlan) plan =
        clew_puzzle_plan_from_last (puzzle, played, n_played, NULL, NULL);

      g_assert_cmpuint (plan->par, ==, par);
      if (plan->moves == NULL)
        continue;
      g_assert_cmpuint (plan->from, ==, last);
      assert_wins (puzzle, played[last], plan);
      n_gone_back += last + 2 < n_played;
    }
  g_assert_cmpuint (n_gone_back, >, 20);
}

static void
test_can_be_cancelled (void)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("o---o---o\n"
                                                      "| S   G |\n"
                                                      "o---o---o");
  g_autoptr (ClewPuzzle) puzzle = clew_puzzle_new (maze, NULL, 0, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (clew_puzzle_plan (puzzle, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_three_cats_on_eight_by_eight (void)
{
  g_autoptr (ClewPuzzle) puzzle = test_new_sleepy_board (8, 3, 5);
  g_autoptr (ClewPuzzlePlan) plan = clew_puzzle_plan (puzzle, NULL, NULL, NULL);

  g_assert_nonnull (plan);
  g_assert_null (plan->moves);
  g_assert_cmpuint (plan->n_positions, >, 10000);
}

static void
test_too_many_positions (void)
{
  g_autoptr (ClewPuzzle) puzzle = test_new_sleepy_board (CLEW_PUZZLE_MAX_SIDE, 4, 5);
  g_autoptr (GError) error = NULL;

  g_assert_null (clew_puzzle_plan (puzzle, NULL, NULL, &error));
  g_assert_error (error, CLEW_ERROR, CLEW_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/outwit/against-plain-search", test_against_plain_search);
  g_test_add_func ("/outwit/journey-against-plain-search", test_journey_against_plain_search);
  g_test_add_func ("/outwit/last-position-that-can-be-won", test_last_position_that_can_be_won);
  g_test_add_func ("/outwit/can-be-cancelled", test_can_be_cancelled);
  g_test_add_func ("/outwit/three-cats-on-eight-by-eight", test_three_cats_on_eight_by_eight);
  g_test_add_func ("/outwit/too-many-positions", test_too_many_positions);
  return g_test_run ();
}
