/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Your Turn, played against a textbook search that the test keeps for itself. */

#include "clew-narration.h"
#include "clew-practice-maze.h"
#include "clew-recipe.h"
#include "clew-test.h"
#include "clew-turn.h"

#include <math.h>

#define MAX_CELLS 36

typedef struct
{
  const ClewMaze *maze;
  ClewSolverId solver;
  gboolean is_seen[MAX_CELLS];
  guint order[MAX_CELLS];
  int g[MAX_CELLS];
  int depth[MAX_CELLS];
  ClewCell parent[MAX_CELLS];
  guint n_visits;
  guint n_lowered;
} Book;

static Book
open_book (const ClewMaze *maze, ClewSolverId solver)
{
  Book book = { maze, solver };

  book.is_seen[maze->start] = TRUE;
  book.parent[maze->start] = CLEW_NO_CELL;
  return book;
}

static int
guess (const ClewMaze *maze, ClewCell cell)
{
  const ClewCell goal = clew_route_get (maze->goals, 0);

  return ABS (clew_maze_x (maze, cell) - clew_maze_x (maze, goal)) +
         ABS (clew_maze_y (maze, cell) - clew_maze_y (maze, goal));
}

static int
key_of (const Book *book, ClewCell cell)
{
  switch (book->solver)
    {
    case CLEW_SOLVER_BFS:
      return book->depth[cell];
    case CLEW_SOLVER_DIJKSTRA:
      return book->g[cell];
    case CLEW_SOLVER_GREEDY:
      return guess (book->maze, cell);
    case CLEW_SOLVER_ASTAR:
      return book->g[cell] + guess (book->maze, cell);
    default:
      return cell == book->maze->start ? 0 : -(int) book->order[book->parent[cell]];
    }
}

static gboolean
is_waiting (const Book *book, ClewCell cell)
{
  return book->is_seen[cell] && book->order[cell] == 0;
}

static gboolean
is_right (const Book *book, ClewCell cell)
{
  for (ClewCell other = 0; is_waiting (book, cell) && other < clew_maze_n_cells (book->maze);
       other++)
    if (is_waiting (book, other) && key_of (book, other) < key_of (book, cell))
      return FALSE;
  return is_waiting (book, cell);
}

static void
visit (Book *book, ClewCell cell)
{
  const gboolean lowers = book->solver == CLEW_SOLVER_ASTAR || book->solver == CLEW_SOLVER_DIJKSTRA;

  book->order[cell] = ++book->n_visits;
  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS && !clew_maze_is_goal (book->maze, cell);
       side++)
    {
      if (!clew_maze_is_open (book->maze, cell, side))
        continue;

      const ClewCell next = clew_maze_neighbour (book->maze, cell, side);
      const int g =
        book->g[cell] + (clew_maze_terrain (book->maze, next) == CLEW_TERRAIN_ROUGH ? 3 : 1);

      if (book->is_seen[next] && !(is_waiting (book, next) && (book->solver == CLEW_SOLVER_DFS ||
                                                               (lowers && g < book->g[next]))))
        continue;
      book->n_lowered += book->is_seen[next];
      book->is_seen[next] = TRUE;
      book->g[next] = g;
      book->depth[next] = book->depth[cell] + 1;
      book->parent[next] = cell;
    }
}

static void
type_figures (ClewTurn *turn, const Book *book, ClewTurnResult *wanted)
{
  while (turn->phase == CLEW_TURN_TYPING)
    {
      const ClewCell cell = clew_route_get (turn->blank, 0);
      const double right[] = { book->depth[cell], book->g[cell], guess (book->maze, cell), NAN };

      g_assert_null (turn->remark);
      g_assert_false (clew_turn_type (turn, (const double[]){ NAN, NAN, NAN, NAN }));
      g_assert_false (
        clew_turn_type (turn, (const double[]){ right[0] + 1, right[1] + 1, right[2] - 1, NAN }));
      wanted->mistakes[CLEW_FAULT_WRONG_FIGURE]++;
      g_assert_true (clew_turn_type (turn, right));
      clew_turn_undo (turn);
      g_assert_cmpuint (clew_route_get (turn->blank, 0), ==, cell);
      g_assert_true (clew_turn_type (turn, right));
    }
}

static void
pick_at_random (ClewTurn *turn, Book *book, ClewRandom *random, ClewTurnResult *wanted)
{
  const ClewCell cell = clew_random_below (random, clew_maze_n_cells (book->maze));
  const gboolean right = is_right (book, cell);

  /* The other taught form of depth-first search may allow it. */
  if (!right && book->solver == CLEW_SOLVER_DFS && is_waiting (book, cell))
    return;

  g_assert_cmpint (clew_turn_pick (turn, cell), ==, right);
  if (!right)
    {
      g_autofree char *name =
        g_strdup_printf ("%d,%d", clew_maze_x (book->maze, cell), clew_maze_y (book->maze, cell));

      g_assert_true (turn->wrong == cell && g_str_has_prefix (turn->remark, name));
      wanted->mistakes[book->order[cell] != 0 ? CLEW_FAULT_REPEATED
                       : book->is_seen[cell]  ? CLEW_FAULT_WRONG_CHOICE
                                              : CLEW_FAULT_UNDISCOVERED]++;
    }
  else if (clew_random_below (random, 5) == 0)
    {
      clew_turn_undo (turn);
      g_assert_cmpuint (turn->result.n_steps, ==, book->n_visits);
    }
  else
    {
      visit (book, cell);
      type_figures (turn, book, wanted);
    }
}

/* The recording that has grown with the picks, against one that is made afresh. */
static void
assert_board_is_current (const ClewTurn *turn)
{
  g_autoptr (ClewSnapshot) fresh = clew_checker_take_snapshot (turn->checker);
  g_autoptr (ClewSnapshot) grown = clew_snapshot_new (turn->recording, NULL);
  g_autofree char *fresh_words = clew_snapshot_tell (fresh);
  g_autofree char *grown_words = clew_snapshot_tell (grown);
  const guint n_cells = clew_maze_n_cells (turn->maze);

  g_assert_cmpstr (grown_words, ==, fresh_words);
  g_assert_cmpmem (grown->marks->cells, n_cells, fresh->marks->cells, n_cells);
  for (ClewCell cell = 0; cell < n_cells; cell++)
    g_assert_cmpuint (grown->nodes[cell].parent, ==, fresh->nodes[cell].parent);
}

static void
test_random_ties_and_mistakes (void)
{
  ClewRandom random = { 14 };

  for (guint round = 0; round < 150; round++)
    {
      const ClewSolverId solver = round % (CLEW_SOLVER_GREEDY + 1);
      const ClewRecipe recipe = { .width = 2 + (int) (round % 4),
                                  .height = 5,
                                  .loop_percent = 50,
                                  .rough_percent = 30,
                                  .seed = round };
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
      g_autoptr (ClewTurn) turn =
        clew_turn_new (maze, &clew_solvers[solver], NULL, round % CLEW_N_TURN_LEVELS, NULL);
      Book book = open_book (maze, solver);
      ClewTurnResult wanted = { 0 };

      type_figures (turn, &book, &wanted);
      while (turn->phase == CLEW_TURN_PICKING)
        {
          pick_at_random (turn, &book, &random, &wanted);
          assert_board_is_current (turn);
        }

      for (ClewCell cell = clew_route_get (maze->goals, 0); cell != maze->start;
           cell = book.parent[cell])
        {
          g_assert_false (clew_turn_pick (turn, cell));
          wanted.mistakes[CLEW_FAULT_WRONG_PARENT]++;
          g_assert_true (clew_turn_pick (turn, book.parent[cell]));
          clew_turn_undo (turn);
          clew_turn_show (turn);
          g_assert_cmpuint (clew_route_get (turn->shown, 0), ==, book.parent[cell]);
          g_assert_true (clew_turn_pick (turn, book.parent[cell]));
        }
      assert_board_is_current (turn);
      g_assert_cmpint (turn->phase, ==, CLEW_TURN_DONE);
      g_assert_cmpuint (turn->result.n_steps, ==, book.n_visits);
      g_assert_cmpmem (turn->result.mistakes, sizeof wanted.mistakes, wanted.mistakes,
                       sizeof wanted.mistakes);
    }
}

static void
test_a_walled_goal_ends_without_a_route (void)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("o---o---o\n| S | G |\no---o---o\n");
  g_autoptr (ClewTurn) turn =
    clew_turn_new (maze, &clew_solvers[CLEW_SOLVER_ASTAR], NULL, CLEW_TURN_ALL_SHOWN, NULL);

  clew_turn_show (turn);
  clew_turn_show (turn);
  g_assert_true (clew_turn_pick (turn, maze->start));
  g_assert_nonnull (strstr (turn->remark, "no route"));

  g_autofree char *result = clew_turn_tell_task (turn);

  g_assert_cmpstr (result, ==, "Done, with no mistakes. Show Me: 1.");
  clew_turn_undo (turn);
  g_assert_true (turn->phase == CLEW_TURN_PICKING && !clew_turn_can_undo (turn));

  g_autoptr (ClewMaze) aimless = clew_maze_copy (maze);

  clew_maze_clear_goals (aimless);
  g_assert_null (clew_turn_new (aimless, clew_solvers, NULL, CLEW_TURN_ALL_SHOWN, NULL));
}

static void
test_fresh_mazes_come_in_every_shape (void)
{
  for (guint32 seed = 0; seed < 10 * CLEW_N_SHAPES; seed++)
    {
      g_autoptr (ClewMaze) maze = clew_practice_maze_new (seed % CLEW_N_SHAPES, seed);

      g_assert_cmpint (maze->shape, ==, seed % CLEW_N_SHAPES);
      g_assert_true (clew_maze_suits_practice (maze));
    }
}

static void
test_only_real_cells_make_a_maze_long_work (void)
{
  /* Of 91 cells and 139. */
  g_autoptr (ClewMaze) six_rings = clew_maze_new_shaped (CLEW_SHAPE_CIRCLE, 6, 6);
  g_autoptr (ClewMaze) seven_rings = clew_maze_new_shaped (CLEW_SHAPE_CIRCLE, 7, 7);
  g_autoptr (ClewMaze) star = clew_recipe_build (
    &(ClewRecipe){ .width = 12, .height = 12, .mask = { CLEW_MASK_STAR } }, NULL);

  g_assert_true (clew_maze_suits_practice (six_rings));
  g_assert_false (clew_maze_suits_practice (seven_rings));
  g_assert_true (clew_maze_suits_practice (star));
}

static void
test_fresh_mazes_hold_a_tie_a_pocket_and_a_lowering (void)
{
  for (guint32 seed = 0; seed < 30; seed++)
    {
      g_autoptr (ClewMaze) maze = clew_practice_maze_new (CLEW_SHAPE_SQUARE, seed);
      Book book = open_book (maze, CLEW_SOLVER_ASTAR);
      guint n_ties = 0;
      guint n_pockets = 0;

      while (book.order[clew_route_get (maze->goals, 0)] == 0)
        {
          ClewCell best = CLEW_NO_CELL;
          gboolean is_pocket = TRUE;

          for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
            if (is_right (&book, cell))
              {
                n_ties += best != CLEW_NO_CELL;
                if (best == CLEW_NO_CELL || guess (maze, cell) < guess (maze, best))
                  best = cell;
              }
          for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
            is_pocket &= !clew_maze_is_open (maze, best, side) ||
                         guess (maze, clew_maze_neighbour (maze, best, side)) > guess (maze, best);
          n_pockets += is_pocket && guess (maze, best) > 0;
          visit (&book, best);
        }
      g_assert_true (n_ties > 0 && n_pockets > 0 && book.n_lowered > 0);
    }
}

static void
test_the_log_keeps_the_newest (void)
{
  g_autoptr (GVariant) log = g_variant_ref_sink (g_variant_new_parsed ("@a(xsuuua{su}) []"));

  for (guint i = 0; i <= CLEW_MAX_TURN_RESULTS; i++)
    {
      const ClewTurnResult result = {
        &clew_solvers[i % 30 == 0 ? CLEW_SOLVER_BFS : CLEW_SOLVER_DFS], .mistakes = { i, 1 }
      };
      g_autoptr (GVariant) earlier = log;

      log = g_variant_ref_sink (clew_turn_log_append (earlier, &result, i));
    }

  g_autofree char *text =
    clew_turn_log_tell (log, &clew_solvers[CLEW_SOLVER_BFS], CLEW_TURN_ALL_SHOWN);

  g_assert_true (g_str_has_suffix (text, ": 91 · 61 · 31"));
  g_assert_null (clew_turn_log_tell (log, &clew_solvers[CLEW_SOLVER_BFS], CLEW_TURN_TYPED));
}

static void
test_figures_as_typed (void)
{
  g_assert_cmpfloat (clew_parse_figure (" 1,5 "), ==, 1.5);
  g_assert_cmpfloat (clew_parse_figure ("1.5"), ==, 1.5);
  g_assert_true (isnan (clew_parse_figure ("")) && isnan (clew_parse_figure ("3x")) &&
                 isnan (clew_parse_figure ("inf")));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/turn/random-ties-and-mistakes", test_random_ties_and_mistakes);
  g_test_add_func ("/turn/a-walled-goal", test_a_walled_goal_ends_without_a_route);
  g_test_add_func ("/turn/fresh-mazes", test_fresh_mazes_hold_a_tie_a_pocket_and_a_lowering);
  g_test_add_func ("/turn/log", test_the_log_keeps_the_newest);
  g_test_add_func ("/turn/figures-as-typed", test_figures_as_typed);
  g_test_add_func ("/turn/fresh-shapes", test_fresh_mazes_come_in_every_shape);
  g_test_add_func ("/turn/real-cells", test_only_real_cells_make_a_maze_long_work);
  return g_test_run ();
}
