/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit-test.h"

#define CORRIDOR(cells)                                                                            \
  "o---o---o---o---o---o---o---o---o\n" cells "\no---o---o---o---o---o---o---o---o"

static const char POCKET[] = "o---o---o---o---o\n"
                             "|           | S |\n"
                             "o   o---o---o   o\n"
                             "|         G     |\n"
                             "o---o---o---o---o";

static ClewPuzzle *
draw (const char *drawing, ClewPuzzleCat cat)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing (drawing);

  return clew_puzzle_new (maze, &cat, 1, NULL);
}

static char *
spell (const GArray *cells)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < cells->len; i++)
    g_string_append_printf (text, "%u", clew_route_get (cells, i));
  return g_string_free (text, FALSE);
}

/* Each beat is a sign for its kind, and then the cat's cell. */
static void
assert_beats (const ClewPuzzle *puzzle, const char *moves, guint cat, const char *expected)
{
  static const char SIGNS[] = { [CLEW_BEAT_NONE] = '-',
                                [CLEW_BEAT_STEP] = '>',
                                [CLEW_BEAT_HELD] = ':',
                                [CLEW_BEAT_DOZE] = 'z',
                                [CLEW_BEAT_STUCK] = '|' };
  const ClewPuzzleTurn turn = test_play (puzzle, moves);
  const ClewBeat *beats = turn.beats[cat];
  g_autofree char *text = g_strdup_printf ("%c%u %c%u", SIGNS[beats[0].kind], beats[0].cell,
                                           SIGNS[beats[1].kind], beats[1].cell);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpuint (turn.after.cats[cat], ==, beats[1].cell);
}

static void
assert_thought (const ClewPuzzle *puzzle,
                ClewCell mouse,
                ClewThoughtEnd end,
                const char *examined,
                const char *route)
{
  g_autoptr (ClewThought) thought = clew_thought_new (puzzle, 0, puzzle->cats[0].start, mouse);
  g_autofree char *its_examined = spell (thought->examined);
  g_autofree char *its_route = spell (thought->route);

  g_assert_cmpint (thought->end, ==, end);
  g_assert_cmpstr (its_examined, ==, examined);
  g_assert_cmpstr (its_route, ==, route);
}

static void
test_mud_holds_for_two_beats (void)
{
  g_autoptr (ClewPuzzle) puzzle =
    draw (CORRIDOR ("|     :       :           S   G |"), test_cat (CLEW_SOLVER_BFS, 0, 0));
  g_autoptr (ClewPuzzle) from_mud =
    draw (CORRIDOR ("|     :       :           S   G |"), test_cat (CLEW_SOLVER_BFS, 1, 0));

  assert_beats (puzzle, ".", 0, ">1 :1");
  assert_beats (puzzle, "..", 0, ":1 >2");
  assert_beats (puzzle, "...", 0, ">3 :3");
  assert_beats (from_mud, ".", 0, ">2 >3");
  assert_beats (from_mud, "..", 0, ":3 :3");
  assert_beats (from_mud, "...", 0, ">4 >5");
}

static void
test_how_a_game_ends (void)
{
  g_autoptr (ClewMaze) maze =
    test_maze_from_drawing (CORRIDOR ("|                     S   G     |"));
  const ClewPuzzleCat cats[] = { test_cat (CLEW_SOLVER_BFS, 0, 0), test_cat (CLEW_SOLVER_BFS, 4, 0),
                                 test_cat (CLEW_SOLVER_BFS, 7, 0) };
  const ClewPuzzleCat guard = test_cat (CLEW_SOLVER_BFS, 6, 0);
  g_autoptr (ClewPuzzle) puzzle = clew_puzzle_new (maze, cats, 3, NULL);
  g_autoptr (ClewPuzzle) guarded = clew_puzzle_new (maze, &guard, 1, NULL);
  const ClewPuzzlePosition start = clew_puzzle_get_start (puzzle);
  const ClewPuzzleTurn won = test_play (puzzle, "E");
  const ClewPuzzleTurn caught = test_play (puzzle, ".");
  ClewPuzzleTurn turn;

  g_assert_true (won.outcome == CLEW_PUZZLE_WON && won.catcher == -1);
  assert_beats (puzzle, "E", 2, "-7 -7");

  g_assert_true (caught.outcome == CLEW_PUZZLE_LOST && caught.catcher == 1);
  assert_beats (puzzle, ".", 0, ">1 >2");
  assert_beats (puzzle, ".", 1, ">5 -5");
  assert_beats (puzzle, ".", 2, "-7 -7");

  g_assert_cmpint (test_play (puzzle, "W").catcher, ==, 1);
  assert_beats (puzzle, "W", 0, "-0 -0");
  g_assert_cmpint (test_play (guarded, "E").outcome, ==, CLEW_PUZZLE_LOST);

  g_assert_false (clew_puzzle_take_turn (puzzle, &start, CLEW_NORTH, &turn));
  g_assert_false (clew_puzzle_take_turn (puzzle, &won.after, CLEW_WAIT, &turn));
  g_assert_false (clew_puzzle_take_turn (puzzle, &caught.after, CLEW_WAIT, &turn));
}

static void
test_attention_counts_the_mouse (void)
{
  g_autoptr (ClewPuzzle) puzzle =
    draw (CORRIDOR ("|                     S       G |"), test_cat (CLEW_SOLVER_DIJKSTRA, 2, 5));

  assert_thought (puzzle, 4, CLEW_THOUGHT_FINDS, "21304", "234");
  assert_thought (puzzle, 5, CLEW_THOUGHT_DOZES, "21304", "2");
  assert_beats (puzzle, ".", 0, "z2 z2");
  assert_beats (puzzle, "W", 0, ">3 >4");
}

static void
test_a_climber_walks_as_far_as_it_got (void)
{
  g_autoptr (ClewPuzzle) puzzle = draw (POCKET, test_cat (CLEW_SOLVER_HILL_CLIMB, 1, 0));
  g_autoptr (ClewPuzzle) corner = draw (POCKET, test_cat (CLEW_SOLVER_HILL_CLIMB, 0, 0));
  g_autoptr (ClewPuzzle) shut_out =
    draw (CORRIDOR ("|               |         S   G |"), test_cat (CLEW_SOLVER_HILL_CLIMB, 0, 0));
  g_autoptr (ClewPuzzle) shut_out_bfs =
    draw (CORRIDOR ("|               |         S   G |"), test_cat (CLEW_SOLVER_BFS, 0, 0));

  assert_thought (puzzle, 3, CLEW_THOUGHT_GIVES_UP, "12", "12");
  assert_beats (puzzle, ".", 0, ">2 |2");
  assert_thought (corner, 7, CLEW_THOUGHT_GIVES_UP, "012", "012");
  assert_thought (corner, 4, CLEW_THOUGHT_FINDS, "04", "04");
  assert_thought (shut_out, 6, CLEW_THOUGHT_GIVES_UP, "0123", "0123");
  assert_beats (shut_out, "..", 0, ">3 |3");
  assert_thought (shut_out_bfs, 6, CLEW_THOUGHT_GIVES_UP, "0123", "0");
  assert_beats (shut_out_bfs, ".", 0, "|0 |0");
}

/* The preview must never promise anything but what then happens, whatever the solver. */
static void
test_thoughts_come_true (void)
{
  ClewRandom random = { 5 };
  guint n_checked = 0;

  for (guint i = 0; i < 3000; i++)
    {
      g_autoptr (ClewMaze) maze = test_random_maze (&random, 7, FALSE);
      const ClewPuzzleCat cat =
        test_cat (i % CLEW_N_SOLVERS, clew_random_below (&random, clew_maze_n_cells (maze)),
                  i % 5 == 0 ? 6 : CLEW_FULL_ATTENTION);
      g_autoptr (ClewPuzzle) puzzle = clew_puzzle_new (maze, &cat, 1, NULL);

      if (puzzle == NULL)
        continue;

      g_autoptr (ClewThought) thought = clew_thought_new (puzzle, 0, cat.start, maze->start);
      const ClewPuzzleTurn turn = test_play (puzzle, ".");

      test_assert_walkable (maze, thought->route);
      for (guint beat = 0; beat < CLEW_CAT_BEATS; beat++)
        g_assert_cmpuint (turn.beats[0][beat].cell, ==,
                          clew_route_get (thought->route, MIN (beat + 1, thought->route->len - 1)));
      g_assert_cmpint (turn.beats[0][0].kind == CLEW_BEAT_DOZE, ==,
                       thought->end == CLEW_THOUGHT_DOZES);
      if (cat.attention != CLEW_FULL_ATTENTION)
        g_assert_cmpuint (thought->examined->len, <=, cat.attention);
      n_checked++;
    }
  g_assert_cmpuint (n_checked, >, 500);
}

static void
test_what_does_not_teach (void)
{
  g_autoptr (ClewPuzzle) harmless = draw (POCKET, test_cat (CLEW_SOLVER_HILL_CLIMB, 1, 0));
  g_autoptr (ClewPuzzle) hopeless = draw (POCKET, test_cat (CLEW_SOLVER_HILL_CLIMB, 5, 0));
  g_autoptr (ClewPuzzle) stranger = draw (POCKET, test_cat (CLEW_SOLVER_DIJKSTRA, 1, 0));
  g_autoptr (ClewPuzzle) dozy = draw (POCKET, test_cat (CLEW_SOLVER_DIJKSTRA, 1, 4));
  g_autoptr (ClewPuzzle) keen = clew_puzzle_sharpen (dozy, 0);
  g_autoptr (ClewPuzzle) tireless = clew_puzzle_sharpen (keen, 0);

  g_assert_false (clew_puzzle_teaches (harmless, NULL));
  g_assert_false (clew_puzzle_teaches (hopeless, NULL));
  g_assert_null (clew_puzzle_sharpen (stranger, 0));
  g_assert_cmpstr (keen->cats[0].solver->id, ==, "astar");
  g_assert_cmpuint (keen->cats[0].attention, ==, 4);
  g_assert_cmpuint (tireless->cats[0].attention, ==, CLEW_FULL_ATTENTION);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/outwit/mud-holds-for-two-beats", test_mud_holds_for_two_beats);
  g_test_add_func ("/outwit/how-a-game-ends", test_how_a_game_ends);
  g_test_add_func ("/outwit/attention-counts-the-mouse", test_attention_counts_the_mouse);
  g_test_add_func ("/outwit/a-climber-walks-as-far-as-it-got",
                   test_a_climber_walks_as_far_as_it_got);
  g_test_add_func ("/outwit/thoughts-come-true", test_thoughts_come_true);
  g_test_add_func ("/outwit/what-does-not-teach", test_what_does_not_teach);
  return g_test_run ();
}
