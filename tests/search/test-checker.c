/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-checker.h"
#include "textbook.h"

static void
assert_fault (ClewFault *result, ClewFaultKind kind, const char *message)
{
  g_autoptr (ClewFault) fault = result;

  g_assert_nonnull (fault);
  g_assert_cmpstr (clew_fault_kind_get_id (fault->kind), ==, clew_fault_kind_get_id (kind));
  if (message != NULL)
    g_assert_cmpstr (fault->message, ==, message);
}

static void
assert_right (const ClewFault *fault)
{
  g_assert_cmpstr (fault != NULL ? fault->message : NULL, ==, NULL);
}

/* A depth-first search is read in both forms, until a visit rules one out. */
typedef struct
{
  Textbook forms[2];
  gboolean fits[2];
} Student;

static guint64
right_in_any_form (const Student *student)
{
  return (student->fits[0] ? textbook_right (&student->forms[0]) : 0) |
         (student->fits[1] ? textbook_right (&student->forms[1]) : 0);
}

static const Textbook *
shown_form (const Student *student)
{
  return &student->forms[student->fits[1] ? 1 : 0];
}

static void
pick_wrongly (ClewChecker *checker, const Student *student, ClewRandom *random)
{
  const Textbook *book = shown_form (student);
  const ClewCell cell = clew_random_below (random, clew_maze_n_cells (book->maze));
  const guint64 right = right_in_any_form (student);

  if (right >> cell & 1)
    return;

  ClewFault *fault = clew_checker_pick (checker, cell);

  g_assert_nonnull (fault);
  g_assert_cmphex (test_set_of (fault->right), ==, right);
  g_assert_cmpuint (fault->step, ==, book->n_visited + 1);
  assert_fault (fault,
                book->cells[cell].order != 0   ? CLEW_FAULT_REPEATED
                : book->cells[cell].discovered ? CLEW_FAULT_WRONG_CHOICE
                                               : CLEW_FAULT_UNDISCOVERED,
                NULL);
}

static void
assert_shows (const ClewChecker *checker, const Student *student)
{
  g_autoptr (ClewSnapshot) snapshot = clew_checker_take_snapshot (checker);

  textbook_assert_snapshot (shown_form (student), snapshot);
}

static void
trace_back (ClewChecker *checker, const Textbook *book, ClewCell goal)
{
  g_autoptr (GArray) path = textbook_path (book, goal);

  for (ClewCell cell = goal; cell != book->maze->start; cell = book->cells[cell].parent)
    {
      assert_fault (clew_checker_check_parent (checker, cell, goal), CLEW_FAULT_WRONG_PARENT, NULL);
      assert_right (clew_checker_check_parent (checker, cell, book->cells[cell].parent));
    }
  assert_fault (clew_checker_finish (checker, NULL), CLEW_FAULT_MISSED_PATH, NULL);
  assert_right (clew_checker_finish (checker, path));

  g_autoptr (ClewSnapshot) snapshot = clew_checker_take_snapshot (checker);

  g_assert_cmpint (snapshot->outcome, ==, CLEW_SEARCH_FOUND);
  g_assert_cmpfloat_with_epsilon (snapshot->moment.cost, book->cells[goal].g, 1e-6);
}

static void
play (ClewChecker *checker, Student student, ClewRandom *random)
{
  guint64 right;

  while ((right = right_in_any_form (&student)) != 0)
    {
      const ClewCell cell = test_choose (random, right);

      pick_wrongly (checker, &student, random);
      assert_fault (clew_checker_finish (checker, NULL), CLEW_FAULT_EARLY_STOP, NULL);
      assert_right (clew_checker_pick (checker, cell));
      if (clew_random_chance (random, 15))
        {
          g_assert_true (clew_checker_undo (checker));
          assert_shows (checker, &student);
          continue;
        }

      for (guint form = 0; form < 2; form++)
        {
          student.fits[form] =
            student.fits[form] && textbook_right (&student.forms[form]) >> cell & 1;
          if (student.fits[form])
            textbook_visit (&student.forms[form], cell);
        }
      assert_shows (checker, &student);
      if (clew_maze_is_goal (student.forms[0].maze, cell))
        {
          trace_back (checker, shown_form (&student), cell);
          return;
        }
    }
  assert_right (clew_checker_finish (checker, NULL));
}

static void
test_random_ties_and_mistakes (void)
{
  ClewRandom random = { 41 };

  for (guint i = 0; i < 1000; i++)
    {
      const ClewSolverId id = textbook_solvers[i % TEXTBOOK_N_SOLVERS];
      const ClewSolverOptions options = test_varied_options (&random, &clew_solvers[id]);
      g_autoptr (ClewMaze) maze = test_varied_maze (&random, TEXTBOOK_MAX_SIDE);
      g_autoptr (ClewChecker) checker = clew_checker_new (maze, &clew_solvers[id], &options, NULL);
      const Textbook book = textbook_begin (maze, id, options);
      Student student = { { book, book }, { TRUE, id == CLEW_SOLVER_DFS } };

      student.forms[1].discovers_again = TRUE;
      if (checker != NULL)
        play (checker, student, &random);
    }
}

static void
test_own_solvers_pass (void)
{
  ClewRandom random = { 42 };

  for (guint i = 0; i < 2000 * TEXTBOOK_N_SOLVERS; i++)
    {
      const ClewSolver *solver = &clew_solvers[textbook_solvers[i % TEXTBOOK_N_SOLVERS]];
      g_autoptr (ClewMaze) maze = test_varied_maze (&random, 14);
      const ClewQuery query = { maze, maze->start, CLEW_NO_CELL,
                                test_varied_options (&random, solver) };
      g_autoptr (ClewChecker) checker = clew_checker_new (maze, solver, &query.options, NULL);

      if (checker == NULL)
        continue;

      g_autoptr (GArray) events = test_trace (solver, &query);
      g_autoptr (ClewSolution) solution = clew_solve (solver, &query, NULL, NULL);

      for (guint j = 0; j < events->len; j++)
        if (g_array_index (events, ClewEvent, j).kind == CLEW_EVENT_VISIT)
          assert_right (clew_checker_visit (checker, g_array_index (events, ClewEvent, j).cell));
      assert_right (clew_checker_finish (
        checker, solution->outcome == CLEW_SEARCH_FOUND ? solution->route : NULL));
      g_assert_cmpuint (clew_checker_count_waste (checker), ==, 0);
    }
}

static ClewFault *
finish_with (ClewChecker *checker, const char *digits)
{
  g_autoptr (GArray) path = clew_route_new ();

  for (; *digits != '\0'; digits++)
    g_array_append_vals (path, &(ClewCell){ *digits - '0' }, 1);
  return clew_checker_finish (checker, path);
}

static void
test_reasons (void)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("+---+---+---+\n"
                                                      "| S   :     |\n"
                                                      "+   +   +   +\n"
                                                      "|         G |\n"
                                                      "+---+---+---+\n");
  g_autoptr (ClewChecker) checker =
    clew_checker_new (maze, &clew_solvers[CLEW_SOLVER_ASTAR], NULL, NULL);

  g_assert_false (clew_checker_undo (checker));
  assert_right (clew_checker_pick (checker, 0));
  assert_fault (clew_checker_pick (checker, 1), CLEW_FAULT_WRONG_CHOICE,
                "1,0 has f = 3 + 2 = 5, but a waiting cell has f = 3.");
  assert_right (clew_checker_check_figure (checker, 1, CLEW_QUANTITY_G, 3));
  assert_fault (clew_checker_check_figure (checker, 1, CLEW_QUANTITY_G, 1), CLEW_FAULT_WRONG_FIGURE,
                "The g of 1,0 is not 1. Its parent 0,0 has g = 0, and the move from there adds 3.");
  assert_fault (finish_with (checker, "0345"), CLEW_FAULT_EARLY_STOP, NULL);
  assert_right (clew_checker_visit (checker, 3));
  assert_right (clew_checker_visit (checker, 0));
  assert_right (clew_checker_visit (checker, 4));
  g_assert_cmpuint (clew_checker_count_waste (checker), ==, 1);
  assert_fault (finish_with (checker, "5430"), CLEW_FAULT_ILLEGAL_PATH,
                "The path runs backwards. It must begin at the start, 0,0.");
  assert_fault (finish_with (checker, "045"), CLEW_FAULT_ILLEGAL_PATH, NULL);
  assert_fault (finish_with (checker, "034"), CLEW_FAULT_ILLEGAL_PATH, NULL);
  assert_fault (finish_with (checker, "0125"), CLEW_FAULT_COSTLY_PATH,
                "The path costs 5, and the cheapest costs 3.");
  assert_right (finish_with (checker, "0345"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/checker/random-ties-and-mistakes", test_random_ties_and_mistakes);
  g_test_add_func ("/checker/own-solvers-pass", test_own_solvers_pass);
  g_test_add_func ("/checker/reasons", test_reasons);
  return g_test_run ();
}
