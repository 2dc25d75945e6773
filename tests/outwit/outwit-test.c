/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit-test.h"

ClewPuzzleCat
test_cat (ClewSolverId solver, ClewCell start, guint attention)
{
  return (ClewPuzzleCat){ &clew_solvers[solver], attention, start };
}

ClewPuzzleTurn
test_play (const ClewPuzzle *puzzle, const char *moves)
{
  ClewPuzzleTurn turn = { .after = clew_puzzle_get_start (puzzle) };

  for (const char *letter = moves; *letter != '\0'; letter++)
    {
      const ClewPuzzlePosition before = turn.after;

      g_assert_true (
        clew_puzzle_take_turn (puzzle, &before, clew_move_from_letter (*letter), &turn));
    }
  return turn;
}

guint
test_par (const ClewPuzzle *puzzle)
{
  g_autoptr (ClewPuzzlePlan) plan = clew_puzzle_plan (puzzle, NULL, NULL, NULL);

  return plan->par;
}

/* @side is a wall, or CLEW_NO_DIRECTION for the mud. */
static guint
find_par_without (const ClewPuzzle *puzzle, ClewCell cell, ClewDirection side)
{
  g_autoptr (ClewMaze) maze = clew_maze_copy (puzzle->maze);

  if (side == CLEW_NO_DIRECTION)
    clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_FLOOR);
  else
    clew_maze_carve (maze, cell, side);

  g_autoptr (ClewPuzzle) barer = clew_puzzle_new (maze, puzzle->cats, puzzle->n_cats, NULL);

  return test_par (barer);
}

void
test_assert_good_level (const ClewPuzzle *puzzle)
{
  const ClewMaze *maze = puzzle->maze;
  g_autoptr (ClewPuzzlePlan) plan = clew_puzzle_plan (puzzle, NULL, NULL, NULL);
  g_autofree guint *steps = test_reference_costs (maze, maze->start, FALSE);

  g_assert_true (clew_puzzle_teaches (puzzle, NULL));
  g_assert_cmpint (test_play (puzzle, plan->moves).outcome, ==, CLEW_PUZZLE_WON);
  g_assert_cmpuint (plan->n_best, <=, 3);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      g_assert_cmpuint (steps[cell], !=, TEST_NO_PATH);
      for (ClewDirection side = CLEW_EAST; side <= CLEW_SOUTH; side++)
        if (clew_maze_has_neighbour (maze, cell, side) && !clew_maze_is_open (maze, cell, side))
          g_assert_cmpuint (find_par_without (puzzle, cell, side), !=, plan->par);
      if (clew_puzzle_is_mud (puzzle, cell))
        g_assert_cmpuint (find_par_without (puzzle, cell, CLEW_NO_DIRECTION), !=, plan->par);
    }

  for (guint cat = 0; cat < puzzle->n_cats; cat++)
    {
      ClewPuzzle others = *puzzle;

      others.cats[cat] = others.cats[--others.n_cats];
      g_assert_cmpuint (test_par (&others), !=, plan->par);
    }
}

/* The bits of @view mirror the columns, mirror the rows, and swap the two. */
static char *
describe_view (const ClewMaze *maze, guint view)
{
  const gboolean swapped = (view & 4) != 0;
  const int width = swapped ? maze->height : maze->width;
  const int height = swapped ? maze->width : maze->height;
  g_autoptr (GArray) cells = clew_route_new ();
  GString *text = g_string_new (NULL);

  for (int i = 0; i < width * height; i++)
    {
      const int across = view & 1 ? width - 1 - i % width : i % width;
      const int down = view & 2 ? height - 1 - i / width : i / width;
      const ClewCell cell =
        swapped ? clew_maze_cell (maze, down, across) : clew_maze_cell (maze, across, down);

      g_array_append_val (cells, cell);
    }

  for (guint i = 0; i < cells->len; i++)
    {
      const ClewCell cell = clew_route_get (cells, i);
      const guint before[] = { i % width > 0 ? i - 1 : i, i >= (guint) width ? i - width : i };

      g_string_append_printf (text, "%s%d", i % width == 0 ? "/" : " ",
                              clew_maze_terrain (maze, cell));
      for (guint j = 0; j < G_N_ELEMENTS (before); j++)
        {
          const ClewDirection side =
            clew_maze_direction_between (maze, cell, clew_route_get (cells, before[j]));

          g_string_append_c (text, clew_maze_is_open (maze, cell, side) ? 'o' : 'x');
        }
    }
  return g_string_free (text, FALSE);
}

char *
test_describe_board (const ClewPuzzle *puzzle)
{
  char *least = describe_view (puzzle->maze, 0);

  for (guint view = 1; view < 8; view++)
    {
      g_autofree char *text = describe_view (puzzle->maze, view);

      if (strcmp (text, least) < 0)
        {
          g_free (least);
          least = g_steal_pointer (&text);
        }
    }
  return least;
}

ClewPuzzle *
test_new_sleepy_board (int side, guint n_cats, guint attention)
{
  g_autoptr (ClewMaze) maze = clew_maze_new (side, side);
  const ClewCell cheese = clew_maze_n_cells (maze) - 1;
  ClewPuzzleCat cats[CLEW_PUZZLE_MAX_CATS];

  for (ClewCell cell = 0; cell <= cheese; cell++)
    clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_ROUGH);
  clew_maze_connect_tiles (maze);
  clew_maze_add_goal (maze, cheese);
  for (guint i = 0; i + 1 < n_cats; i++)
    cats[i] = test_cat (i % 2 == 0 ? CLEW_SOLVER_GREEDY : CLEW_SOLVER_BFS,
                        clew_maze_cell (maze, 1 + 2 * i, 5 - i), attention + i);
  cats[n_cats - 1] = test_cat (CLEW_SOLVER_BFS, cheese, 1);
  return clew_puzzle_new (maze, cats, n_cats, NULL);
}
