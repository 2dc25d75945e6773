/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-breakpoint.h"
#include "clew-narration.h"
#include "textbook.h"

static ClewRecording *
record (ClewMaze *maze, ClewSolverId id, const ClewSolverOptions *options)
{
  ClewRecording *recording = clew_recording_new (maze, &clew_solvers[id], options, NULL);

  if (recording != NULL)
    clew_recording_wait (recording);
  return recording;
}

static ClewSnapshot *
snapshot_at (ClewRecording *recording, guint step)
{
  clew_recording_seek (recording, step);
  return clew_snapshot_new (recording, NULL);
}

/* The rule that the sentences and the exercise sheet state. */
static ClewCell
break_tie (const Textbook *book, guint64 right)
{
  ClewCell best = __builtin_ctzll (right);

  for (; right != 0; right &= right - 1)
    {
      const TextbookCell *cell = &book->cells[__builtin_ctzll (right)];

      if (book->id == CLEW_SOLVER_ASTAR
            ? cell->g > book->cells[best].g
            : book->id != CLEW_SOLVER_DIJKSTRA && cell->age < book->cells[best].age)
        best = __builtin_ctzll (right);
    }
  return best;
}

static void
follow_textbook (ClewMaze *maze, ClewSolverId id, ClewSolverOptions options, guint *n_lowered)
{
  g_autoptr (ClewRecording) recording = record (maze, id, &options);
  const gboolean is_exact = !options.diagonal && options.heuristic == NULL && options.weight == 0;
  Textbook book = textbook_begin (maze, id, options);

  book.discovers_again = id == CLEW_SOLVER_DFS;
  for (guint step = 0; recording != NULL && step < clew_recording_get_length (recording); step++)
    {
      g_autoptr (ClewSnapshot) snapshot = snapshot_at (recording, step);
      const ClewCell taken = snapshot->taken.cell;
      const guint64 right = textbook_right (&book);

      if (snapshot->is_first_visit)
        {
          g_assert_true (right >> taken & 1);
          g_assert_cmphex (test_set_of (snapshot->tied) & ~right, ==, 0);
          if (is_exact)
            {
              g_assert_cmphex (test_set_of (snapshot->tied), ==, right ^ 1ULL << taken);
              g_assert_cmpuint (taken, ==, break_tie (&book, right));
            }
          textbook_visit (&book, taken);
          textbook_assert_node (&book, &snapshot->taken);
        }
      if (id != CLEW_SOLVER_DFS)
        textbook_assert_snapshot (&book, snapshot);
      *n_lowered += snapshot->lowered->len;
    }
}

static void
test_agrees_with_a_textbook (void)
{
  ClewRandom random = { 14 };
  guint n_lowered = 0;

  for (guint i = 0; i < 1500; i++)
    {
      const ClewSolverId id = textbook_solvers[i % TEXTBOOK_N_SOLVERS];
      g_autoptr (ClewMaze) maze = test_varied_maze (&random, TEXTBOOK_MAX_SIDE);

      follow_textbook (maze, id, test_varied_options (&random, &clew_solvers[id]), &n_lowered);
    }
  g_assert_cmpuint (n_lowered, >, 20);
}

static gboolean
shows (const ClewSnapshot *before, const ClewSnapshot *now, ClewBreakKind kind, ClewCell cell)
{
  if (now->moment.is_last)
    return FALSE;
  if (kind == CLEW_BREAK_DISCOVERY)
    return before->marks->cells[cell] == CLEW_MARK_NONE &&
           now->marks->cells[cell] != CLEW_MARK_NONE;
  if (kind == CLEW_BREAK_VISIT)
    return now->taken.cell == cell && (now->deeds & CLEW_DEED_BACK_UP) == 0;
  return (kind == CLEW_BREAK_TIE ? now->tied : now->lowered)->len > 0;
}

static void
assert_breaks (ClewRecording *recording, const GPtrArray *steps, ClewBreakKind kind, ClewCell cell)
{
  guint next = CLEW_NO_STEP;

  for (guint step = steps->len; step-- > 0;)
    {
      g_assert_cmpuint (clew_recording_find_break (recording, kind, cell, step, G_MAXUINT), ==,
                        next);
      if (next != CLEW_NO_STEP)
        g_assert_cmpuint (clew_recording_find_break (recording, kind, cell, step, next - 1), ==,
                          CLEW_NO_STEP);
      if (step > 0 && shows (steps->pdata[step - 1], steps->pdata[step], kind, cell))
        next = step;
    }
}

static void
test_breakpoints_of_every_solver (void)
{
  ClewRandom random = { 15 };

  for (guint i = 0; i < 25 * CLEW_N_SOLVERS; i++)
    {
      const ClewSolverId id = i % CLEW_N_SOLVERS;
      const ClewSolverOptions options = test_varied_options (&random, &clew_solvers[id]);
      g_autoptr (ClewMaze) maze = test_varied_maze (&random, 14);
      g_autoptr (ClewRecording) recording = record (maze, id, &options);
      g_autoptr (GPtrArray) steps =
        g_ptr_array_new_with_free_func ((GDestroyNotify) clew_snapshot_unref);

      for (guint step = 0; recording != NULL && step <= clew_recording_get_length (recording);
           step++)
        {
          ClewSnapshot *snapshot = snapshot_at (recording, step);
          g_autofree char *sentence = clew_snapshot_tell (snapshot);

          g_assert_cmpstr (sentence, !=, "");
          g_assert_true (snapshot->lines >> snapshot->moment.line & 1);
          g_ptr_array_add (steps, snapshot);
        }
      for (ClewBreakKind kind = 0; kind <= CLEW_BREAK_LOWERING; kind++)
        assert_breaks (recording, steps, kind,
                       clew_random_below (&random, clew_maze_n_cells (maze)));
    }
}

static ClewMaze *
new_detour (void)
{
  return test_maze_from_drawing ("+---+---+---+\n"
                                 "| S   :     |\n"
                                 "+   +   +   +\n"
                                 "|         G |\n"
                                 "+---+---+---+\n");
}

static void
assert_tells (ClewRecording *recording, guint step, const char *expected, guint32 lines)
{
  g_autoptr (ClewSnapshot) snapshot = snapshot_at (recording, step);
  g_autofree char *sentence = clew_snapshot_tell (snapshot);

  g_assert_cmpstr (sentence, ==, expected);
  g_assert_cmphex (snapshot->lines, ==, lines);
}

static void
test_tells_a_step (void)
{
  g_autoptr (ClewMaze) maze = new_detour ();
  g_autoptr (ClewRecording) dijkstra = record (maze, CLEW_SOLVER_DIJKSTRA, NULL);
  g_autoptr (ClewRecording) astar =
    record (maze, CLEW_SOLVER_ASTAR, &(ClewSolverOptions){ .weight = 2 });

  assert_tells (astar, 0, "Begin with 0,0.", 0x01);
  assert_tells (astar, 1, "Take 0,0: its f = 0 + 2·3 = 6 is the lowest. Add 1,0 and 0,1.", 0x3e);
  assert_tells (astar, 4, "Take 2,1: its f = 3 + 2·0 = 3 is the lowest. It is the goal.", 0x0e);
  assert_tells (astar, 5, "The route has 3 steps and costs 3.", 0x08);
  assert_tells (
    dijkstra, 4,
    "Take 1,0: its g = 3 is the lowest. It ties with 2,1, and comes first in reading order. Add 2,0.",
    0x3e);
  g_assert_cmpuint (clew_recording_find_difference (astar, dijkstra), ==, 4);
  g_assert_cmpuint (clew_recording_find_difference (astar, astar), ==, CLEW_NO_STEP);
}

static void
test_scope_and_lifetime (void)
{
  g_autoptr (ClewMaze) maze = new_detour ();
  ClewRecording *recording = record (maze, CLEW_SOLVER_BFS, NULL);

  clew_recording_seek (recording, 2);

  g_autoptr (ClewSnapshot) snapshot = clew_snapshot_new (recording, &(ClewScope){ 1, -4, 9, 5, 1 });

  clew_recording_seek (recording, 0);
  clew_recording_free (recording);
  g_assert_null (clew_snapshot_get_node (snapshot, 0));
  g_assert_null (clew_snapshot_get_node (snapshot, 4));
  g_assert_cmpfloat (clew_snapshot_get_node (snapshot, 2)->figures[CLEW_QUANTITY_DEPTH], ==, 2);
  g_assert_cmpuint (snapshot->frontier[CLEW_FROM_START]->len, ==, 1);
  g_assert_cmpuint (snapshot->marks->current, ==, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/snapshot/agrees-with-a-textbook", test_agrees_with_a_textbook);
  g_test_add_func ("/snapshot/breakpoints-of-every-solver", test_breakpoints_of_every_solver);
  g_test_add_func ("/snapshot/tells-a-step", test_tells_a_step);
  g_test_add_func ("/snapshot/scope-and-lifetime", test_scope_and_lifetime);
  return g_test_run ();
}
