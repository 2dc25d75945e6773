/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-feed.h"
#include "clew-playback.h"
#include "clew-test.h"

static void
pump (void)
{
  g_main_context_iteration (NULL, FALSE);
  g_thread_yield ();
}

static void
play_out (ClewPlayback *playback, double steps)
{
  for (; !clew_playback_is_finished (playback); pump ())
    clew_playback_advance (playback, steps);
}

static void
test_any_pace_gives_one_picture (void)
{
  g_autoptr (ClewMaze) maze =
    clew_recipe_build (&(ClewRecipe){ .width = 70, .height = 60, .loop_percent = 5 }, NULL);

  for (ClewSolverId id = 0; id < CLEW_N_SOLVERS; id++)
    {
      g_autoptr (ClewMarks) expected = clew_marks_new_solved (maze, &clew_solvers[id]);
      g_autoptr (ClewPlayback) playback = clew_playback_new_search (maze, &clew_solvers[id]);
      const ClewMarks *marks = clew_playback_get_marks (playback);

      play_out (playback, 0.7 + 40 * id);
      g_assert_cmpmem (marks->cells, clew_maze_n_cells (maze), expected->cells,
                       clew_maze_n_cells (maze));
      g_assert_cmpuint (marks->cells[maze->start], ==,
                        id == CLEW_SOLVER_HILL_CLIMB ? CLEW_MARK_VISITED : CLEW_MARK_ROUTE);
      g_assert_cmpint (marks->giving_up != NULL, ==, id == CLEW_SOLVER_HILL_CLIMB);
    }
}

static void
test_carving_backtracks_and_matches (void)
{
  const ClewRecipe recipe = clew_recipe_for_preset (CLEW_SIZE_LARGE, 5);
  g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
  g_autoptr (ClewPlayback) playback = clew_playback_new_carving (&recipe);
  const ClewMarks *marks = clew_playback_get_marks (playback);
  guint backed_out = 0;

  play_out (playback, 100);
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      g_assert_cmpuint (clew_maze_sides (marks->maze, cell), ==, clew_maze_sides (maze, cell));
      backed_out += marks->cells[cell] == CLEW_MARK_ABANDONED;
    }
  g_assert_cmpuint (backed_out, ==, clew_maze_n_cells (maze) - 1);
}

static void
run_until_stopped (gpointer stopped, ClewTrace *trace)
{
  for (guint i = 0; !clew_trace_is_stopped (trace); i++)
    {
      clew_trace_add (trace, CLEW_EVENT_VISIT, 42, CLEW_NO_DIRECTION);
      if (i % CLEW_FRAME_EVENTS == 0)
        g_usleep (1000);
    }
}

static void
set_flag (gpointer flag)
{
  g_atomic_int_set ((int *) flag, TRUE);
}

/* The job never ends by itself, so a frame can only have come from a running worker. */
static void
test_feeds_while_running_and_cancels (void)
{
  int released = FALSE;
  ClewFeed *feed = clew_feed_start (run_until_stopped, &released, set_flag);

  while (clew_feed_peek (feed) == NULL)
    pump ();
  g_assert_cmpuint (clew_feed_peek (feed)->cell, ==, 42);
  g_assert_false (clew_feed_is_exhausted (feed));

  clew_feed_free (feed);
  while (!g_atomic_int_get (&released))
    pump ();
}

static void
test_replaced_by_a_smaller_maze (void)
{
  g_autoptr (ClewMaze) large =
    clew_recipe_build (&(ClewRecipe){ .width = 500, .height = 500 }, NULL);
  g_autoptr (ClewMaze) small = clew_recipe_build (&(ClewRecipe){ .width = 2, .height = 2 }, NULL);
  g_autoptr (ClewPlayback) playback =
    clew_playback_new_search (large, &clew_solvers[CLEW_SOLVER_BFS]);

  for (; clew_playback_get_marks (playback)->n_visited == 0; pump ())
    clew_playback_advance (playback, 10);
  clew_playback_free (playback);

  playback = clew_playback_new_search (small, &clew_solvers[CLEW_SOLVER_BFS]);
  play_out (playback, 1);
  g_assert_cmpuint (clew_playback_get_marks (playback)->n_visited, <=, 4);
  g_assert_cmpuint (clew_playback_get_marks (playback)->route->len, ==, 3);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/playback/any-pace-gives-one-picture", test_any_pace_gives_one_picture);
  g_test_add_func ("/playback/carving-backtracks-and-matches", test_carving_backtracks_and_matches);
  g_test_add_func ("/playback/feeds-while-running-and-cancels",
                   test_feeds_while_running_and_cancels);
  g_test_add_func ("/playback/replaced-by-a-smaller-maze", test_replaced_by_a_smaller_maze);
  return g_test_run ();
}
