/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The jump table against runs made step by step, and jump point search in a shared workspace. */

#include "clew-workspace.h"
#include "search-test.h"

static ClewMaze *
new_even_maze (ClewRandom *random, int max_side)
{
  ClewMaze *maze = test_varied_maze (random, max_side);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (clew_maze_terrain (maze, cell) == CLEW_TERRAIN_ROUGH)
      clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_FLOOR);
  return maze;
}

static gboolean
is_jump_point (const ClewMaze *maze, ClewCell before, ClewCell cell, ClewDirection heading)
{
  for (ClewDirection side = (heading + 1) % 2; side < CLEW_N_DIRECTIONS; side += 2)
    if (clew_maze_is_open (maze, cell, side) &&
        isinf (test_move_cost (maze, before, clew_maze_neighbour (maze, cell, side), TRUE)))
      return TRUE;
  return clew_maze_is_goal (maze, cell);
}

static void
check_run (const ClewJumpTable *table, ClewCell from, ClewDirection heading)
{
  const ClewMaze *maze = table->maze;
  gboolean found = FALSE;
  guint steps = 0;

  for (ClewCell cell = from; !found && clew_maze_is_open (maze, cell, heading); steps++)
    {
      const ClewCell before = cell;

      cell = clew_maze_neighbour (maze, cell, heading);
      found = is_jump_point (maze, before, cell, heading);
    }
  g_assert_cmpint (clew_jump_table_finds_jump_point (table, from, 1U << heading), ==, found);
  if (steps > 0)
    g_assert_cmpuint (clew_jump_table_measure_run (table, clew_maze_point (maze, from), heading),
                      ==, steps);
}

static void
test_table_matches_single_steps (void)
{
  ClewRandom random = { 13 };

  for (guint i = 0; i < (g_test_thorough () ? 20000 : 300); i++)
    {
      g_autoptr (ClewMaze) maze = new_even_maze (&random, i % 20 == 0 ? 140 : 20);
      ClewJumpTable *table = clew_jump_table_new (maze);

      for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
        {
          g_assert_cmphex (clew_jump_table_open_moves (table, cell), ==,
                           clew_maze_open_moves (maze, cell, TRUE));
          for (ClewDirection heading = 0;
               heading < CLEW_N_DIRECTIONS && clew_maze_sides (maze, cell) != 0; heading++)
            check_run (table, cell, heading);
        }
      clew_jump_table_free (table);
    }
}

/* Returns how many cells it expanded. */
static guint
check_query (const ClewSolver *solver, const ClewQuery *query)
{
  const ClewQuery alone = { query->maze, query->from, query->to, query->options };
  g_autoptr (ClewSolution) shared = clew_solve (solver, query, NULL, NULL);
  g_autoptr (ClewSolution) fresh = clew_solve (solver, &alone, NULL, NULL);
  g_autoptr (ClewSolution) best =
    clew_solve (&clew_solvers[CLEW_SOLVER_DIJKSTRA], &alone, NULL, NULL);

  g_assert_cmpint (shared->outcome, ==, best->outcome);
  g_assert_cmpfloat (shared->cost, ==, best->cost);
  g_assert_cmpuint (shared->expanded, ==, fresh->expanded);
  return shared->expanded;
}

static void
test_queries_leave_nothing_behind (void)
{
  ClewRandom random = { 17 };
  guint n_with_many_footprints = 0;

  for (guint i = 0; i < (g_test_thorough () ? 10000 : 200); i++)
    {
      g_autoptr (ClewMaze) maze = new_even_maze (&random, i % 10 == 0 ? 200 : 30);
      g_autoptr (ClewWorkspace) workspace = clew_workspace_new (maze);

      for (guint j = 0; j < 8; j++)
        {
          const ClewSolverId id = j == 4 ? CLEW_SOLVER_ASTAR : CLEW_SOLVER_JPS;
          const ClewCell from = clew_random_below (&random, clew_maze_n_cells (maze));
          const ClewCell to = clew_random_below (&random, clew_maze_n_cells (maze));
          const ClewQuery query = { maze, from, j % 3 == 0 ? CLEW_NO_CELL : to,
                                    .options.diagonal = clew_random_chance (&random, 50),
                                    .workspace = workspace };

          if (clew_solver_check (&clew_solvers[id], &query, NULL) &&
              check_query (&clew_solvers[id], &query) > CLEW_MAX_FOOTPRINTS)
            n_with_many_footprints += id == CLEW_SOLVER_JPS;
        }
    }
  g_assert_cmpuint (n_with_many_footprints, >, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/jumps/table-matches-single-steps", test_table_matches_single_steps);
  g_test_add_func ("/jumps/queries-leave-nothing-behind", test_queries_leave_nothing_behind);
  return g_test_run ();
}
