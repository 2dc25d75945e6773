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
static ClewCell
find_in_view (const ClewMaze *maze, guint view, int across, int down)
{
  const int x = view & 4 ? down : across;
  const int y = view & 4 ? across : down;

  return clew_maze_cell (maze, view & 1 ? maze->width - 1 - x : x,
                         view & 2 ? maze->height - 1 - y : y);
}

static char
describe_side (const ClewMaze *maze, ClewCell cell, ClewCell neighbour)
{
  return clew_maze_is_open (maze, cell, clew_maze_direction_between (maze, cell, neighbour)) ? 'o'
                                                                                             : 'x';
}

static char *
describe_view (const ClewMaze *maze, guint view)
{
  const int width = view & 4 ? maze->height : maze->width;
  const int height = view & 4 ? maze->width : maze->height;
  GString *text = g_string_new (NULL);

  for (int down = 0; down < height; down++)
    for (int across = 0; across < width; across++)
      {
        const ClewCell cell = find_in_view (maze, view, across, down);

        g_string_append_printf (text, "%s%d", across == 0 ? "/" : " ",
                                clew_maze_terrain (maze, cell));
        if (across > 0)
          g_string_append_c (
            text, describe_side (maze, cell, find_in_view (maze, view, across - 1, down)));
        if (down > 0)
          g_string_append_c (
            text, describe_side (maze, cell, find_in_view (maze, view, across, down - 1)));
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
