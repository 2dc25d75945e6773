/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which of the Lab's mazes count as unsaved work, and the set-up that keeps one. */

#include "clew-lab.h"
#include "clew-maze-file.h"
#include "clew-setup-file.h"
#include "clew-test.h"

static void
edit (ClewLab *lab, int x)
{
  lab->tool = CLEW_TOOL_ROUGH;
  clew_lab_select (lab, x + 0.5, 1.5);
  clew_lab_apply (lab, CLEW_NO_DIRECTION);
}

static void
test_edits_stay_unsaved_through_undo (void)
{
  g_autoptr (ClewLab) lab = clew_lab_new (1);

  g_assert_false (clew_history_is_unsaved (lab->history));
  edit (lab, 1);
  clew_lab_start_lesson (lab, clew_lessons);
  g_assert_false (clew_history_is_unsaved (lab->history));
  clew_lab_move_in_history (lab, -1);
  g_assert_true (clew_history_is_unsaved (lab->history));
  clew_lab_move_in_history (lab, -1);
  g_assert_false (clew_history_is_unsaved (lab->history));
  clew_lab_move_in_history (lab, 1);
  g_assert_true (clew_history_is_unsaved (lab->history));
  clew_lab_move_in_history (lab, 1);
  g_assert_false (clew_history_is_unsaved (lab->history));
}

static void
test_an_edit_during_a_save_is_unsaved (void)
{
  g_autoptr (ClewLab) lab = clew_lab_new (1);

  edit (lab, 1);

  g_autoptr (ClewMaze) written = clew_maze_copy (lab->race->maze);

  edit (lab, 2);
  clew_history_mark_saved (lab->history, written);
  g_assert_true (clew_history_is_unsaved (lab->history));
  clew_lab_move_in_history (lab, -1);
  g_assert_false (clew_history_is_unsaved (lab->history));
}

static ClewLabSetup *
parse (GBytes *bytes, GError **error)
{
  g_autoptr (JsonObject) document = clew_json_parse (bytes, "clew-lab", 1, NULL);

  g_assert_nonnull (document);
  return clew_lab_setup_read_json ((ClewFields){ document, error });
}

static void
change_at_random (ClewLab *lab, ClewRandom *random)
{
  const guint heuristic = clew_random_below (random, CLEW_N_HEURISTICS + 1);
  const ClewEntrant entrant = { &clew_solvers[clew_random_below (random, CLEW_N_SOLVERS)],
                                { heuristic < CLEW_N_HEURISTICS ? &clew_heuristics[heuristic]
                                                                : NULL,
                                  clew_random_below (random, 30) / 10.0 } };

  clew_lab_enter (lab, clew_random_below (random, MIN (lab->race->n_lanes + 1, CLEW_MAX_LANES)),
                  entrant);
  clew_lab_set_diagonal (lab, clew_random_below (random, 2) == 0);
  lab->tool = clew_random_below (random, CLEW_N_TOOLS);
  clew_lab_move_selection (lab, clew_random_below (random, CLEW_N_DIRECTIONS));
  clew_lab_toggle_breakpoint (lab, clew_random_below (random, CLEW_N_STOPS));
  lab->show_numbers = clew_random_below (random, 2) == 0;
  lab->show_heat = clew_random_below (random, 2) == 0;
  lab->show_panel = clew_random_below (random, 2) == 0;
  clew_lab_set_question (
    lab, &(ClewLabQuestion){ (char *) "<i>%n", (char *) "„Wohin?“\n\\",
                             clew_random_below (random, 2) == 0 ? NULL : (char *) "{cost 4}" });
  clew_lab_apply (lab, clew_random_chance (random, 20)
                         ? CLEW_NO_DIRECTION
                         : clew_random_below (random, CLEW_N_DIRECTIONS));
}

static void
test_any_lab_comes_back (void)
{
  g_autoptr (ClewLab) lab = clew_lab_new (1);
  g_autoptr (ClewLab) again = clew_lab_new (2);
  g_autoptr (ClewMaze) maze = clew_recipe_build (&(ClewRecipe){ .width = 4, .height = 3 }, NULL);
  ClewRandom random = { 12 };

  clew_lab_set_maze (lab, maze, "\"Lösung\" <b>%s");
  for (guint round = 0; round < 100; round++)
    {
      change_at_random (lab, &random);

      g_autoptr (GError) error = NULL;
      g_autoptr (ClewLabSetup) setup = clew_lab_dup_setup (lab);
      g_autoptr (JsonObject) document = clew_json_new_document ("clew-lab", 1);

      clew_lab_setup_write_json (setup, document);

      g_autoptr (GBytes) bytes = clew_json_print (document);
      g_autoptr (ClewLabSetup) read = parse (bytes, &error);

      g_assert_no_error (error);
      clew_lab_set_up (again, read);
      test_assert_same_maze (again->race->maze, lab->race->maze);
      g_assert_cmpstr (clew_history_get_name (again->history), ==, "\"Lösung\" <b>%s");
      g_assert_true (clew_lab_question_equal (&again->question, &lab->question));
      g_assert_cmpmem (again->breakpoints, sizeof again->breakpoints, lab->breakpoints,
                       sizeof lab->breakpoints);
      g_assert_true (again->show_numbers == lab->show_numbers &&
                     again->show_heat == lab->show_heat && again->show_panel == lab->show_panel);
      g_assert_true (again->selection == lab->selection && again->focus == lab->focus &&
                     again->race->wanted == lab->race->step);
      g_assert_cmpint (again->race->diagonal, ==, lab->race->diagonal);
      g_assert_cmpuint (again->race->n_lanes, ==, lab->race->n_lanes);
      for (guint i = 0; i < lab->race->n_lanes; i++)
        {
          const ClewEntrant got = again->race->lanes[i].entrant;
          const ClewEntrant wanted = lab->race->lanes[i].entrant;

          g_assert_true (got.solver == wanted.solver);
          g_assert_true (got.options.heuristic == wanted.options.heuristic);
          g_assert_cmpfloat (got.options.weight, ==, wanted.options.weight);
        }
    }
}

static GBytes *
read_fixture (const char *name, const char *old, const char *replacement)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "fixtures", "lab-v1", name, NULL), &text, NULL, NULL));

  GString *changed = g_string_new (text);

  g_assert_cmpuint (g_string_replace (changed, old, replacement, 1), ==, 1);
  return g_string_free_to_bytes (changed);
}

static void
test_version_1_opens_without_an_unknown_solver (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = read_fixture ("draft.json", "\"bfs\"", "\"teleport\"");
  g_autoptr (ClewLabSetup) setup = parse (bytes, &error);
  g_autoptr (ClewLab) lab = clew_lab_new (1);
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("o---o---o\n| S   G |\no---o---o\n");

  g_assert_no_error (error);
  clew_lab_set_up (lab, setup);
  test_assert_same_maze (lab->race->maze, maze);
  g_assert_true (lab->race->diagonal);
  g_assert_cmpuint (lab->race->n_lanes, ==, 1);
  g_assert_cmpstr (lab->race->lanes[0].entrant.options.heuristic->id, ==, "euclidean");
  g_assert_cmpfloat (lab->race->lanes[0].entrant.options.weight, ==, 2);
}

static void
test_faults_are_named (void)
{
  static const char *const FAULTS[][3] = {
    { "\"weight\": 2", "\"weight\": -2", "weight" },
    { "\"weight\": 2", "\"weight\": \"2\"", "weight" },
    { "true", "1", "diagonal" },
    { "\"bfs\"", "[]", "solver" },
    { "\"panes\": [", "\"panes\": [1, ", "panes" },
    { "\"panes\": [", "\"panes\": [{}, {}, {}, ", "panes" },
    { "[[1, 0]]", "[]", "goals" },
    { "\"maze\"", "\"haze\"", "maze" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (FAULTS); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) bytes = read_fixture ("draft.json", FAULTS[i][0], FAULTS[i][1]);

      g_assert_null (parse (bytes, &error));
      g_assert_nonnull (strstr (error->message, FAULTS[i][2]));
    }
}

static void
test_a_lecture_opens_whole (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = read_fixture ("lecture.clew", "{\n", "\xef\xbb\xbf\r\n{\r\n");
  g_autoptr (ClewLabSetup) setup = clew_setup_file_open_bytes (bytes, "lecture.clew", &error);
  g_autoptr (ClewMazeFile) as_maze =
    clew_maze_file_open_bytes (bytes, "lecture.clew", NULL, &error);
  g_autoptr (ClewLab) lab = clew_lab_new (1);

  g_assert_no_error (error);
  test_assert_same_maze (as_maze->maze, setup->maze);
  clew_lab_set_up (lab, setup);
  clew_race_catch_up (lab->race, G_MAXINT);
  g_assert_cmpuint (lab->race->step, ==, 2);
  g_assert_cmpuint (lab->breakpoints[CLEW_STOP_VISIT].cell, ==, clew_maze_cell (setup->maze, 4, 3));
  g_assert_false (clew_lab_is_unsaved (lab));

  clew_lab_seek (lab, CLEW_LAST_STEP);
  clew_lab_advance (lab, 0);
  g_assert_cmpstr (lab->answer, ==, "It costs 8, in 8 steps. {unknown}");
  edit (lab, 5);
  g_assert_cmpstr (lab->question.title, ==, "A* <b>&</b> 100%s");
}

static void
test_a_question_is_unsaved_until_a_setup_holds_it (void)
{
  g_autoptr (ClewLab) lab = clew_lab_new (1);

  clew_lab_set_question (lab, &(ClewLabQuestion){ .text = (char *) "Why?" });
  clew_history_mark_saved (lab->history, lab->race->maze);
  g_assert_true (clew_lab_is_unsaved (lab));

  g_autoptr (ClewLabSetup) setup = clew_lab_dup_setup (lab);

  clew_lab_mark_saved (lab, setup);
  g_assert_false (clew_lab_is_unsaved (lab));
}

static void
test_faults_of_a_file_are_named (void)
{
  g_autofree char *essay = g_strnfill (CLEW_QUESTION_MAX_CHARACTERS, 'x');
  const char *const faults[][3] = {
    { "astar", "teleport", "“teleport”" },
    { "manhattan", "psychic", "“psychic”" },
    { "\"solver\"", "\"weight\": 101, \"solver\"", "weight" },
    { "[4, 3]", "[7, 3]", "“visit”" },
    { "[1, 3]", "[1, -3]", "“selection”" },
    { "\"focus\": 0", "\"focus\": 1", "“focus”" },
    { "\"focus\": 0", "\"choices\": [\"a\", 2]", "“choices”" },
    { "\"focus\": 0", "\"right_choice\": 0", "“right_choice”" },
    { "\"step\": 2", "\"step\": -2", "“step”" },
    { "\"version\": 1", "\"version\": 3", "newer" },
    { "What", essay, "“question”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) bytes = read_fixture ("lecture.clew", faults[i][0], faults[i][1]);

      g_assert_true (clew_lab_setup_recognize (bytes));
      g_assert_null (clew_setup_file_open_bytes (bytes, "lecture.clew", &error));
      g_assert_nonnull (strstr (error->message, "lecture.clew"));
      g_assert_nonnull (strstr (error->message, faults[i][2]));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/unsaved/through-undo", test_edits_stay_unsaved_through_undo);
  g_test_add_func ("/unsaved/edit-during-a-save", test_an_edit_during_a_save_is_unsaved);
  g_test_add_func ("/setup/any-lab-comes-back", test_any_lab_comes_back);
  g_test_add_func ("/setup/version-1", test_version_1_opens_without_an_unknown_solver);
  g_test_add_func ("/setup/faults-are-named", test_faults_are_named);
  g_test_add_func ("/setup/a-lecture-opens-whole", test_a_lecture_opens_whole);
  g_test_add_func ("/setup/faults-of-a-file-are-named", test_faults_of_a_file_are_named);
  g_test_add_func ("/unsaved/a-question", test_a_question_is_unsaved_until_a_setup_holds_it);
  return g_test_run ();
}
