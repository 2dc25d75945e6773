/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-lab.h"
#include "clew-test.h"

#define FRAME 0.016

static void
run_a_frame (ClewLab *lab)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  clew_lab_advance (lab, FRAME);
  g_usleep (100);
}

static void
settle (ClewLab *lab)
{
  for (run_a_frame (lab); clew_lab_is_busy (lab);)
    run_a_frame (lab);
}

static void
finish (ClewLab *lab)
{
  clew_lab_seek (lab, CLEW_LAST_STEP);
  settle (lab);
}

static const ClewMarks *
marks_of (const ClewLab *lab, guint lane)
{
  return clew_recording_get_marks (lab->race->lanes[lane].recording);
}

static guint
best_cost (const ClewMaze *maze)
{
  g_autofree guint *costs = test_reference_costs (maze, maze->start, TRUE);

  return costs[clew_route_get (maze->goals, 0)];
}

static void
test_lanes_keep_in_step_and_are_judged (void)
{
  g_autoptr (ClewLab) lab = clew_lab_new (1);
  const double best = best_cost (lab->race->maze);

  clew_lab_seek (lab, 20);
  settle (lab);
  for (guint i = 0; i < lab->race->n_lanes; i++)
    {
      g_assert_cmpuint (clew_recording_get_moment (lab->race->lanes[i].recording).step, ==, 20);
      g_assert_null (clew_race_judge (lab->race, i).solution);
    }

  clew_lab_set_playing (lab, TRUE);
  settle (lab);
  g_assert_cmpfloat (clew_race_judge (lab->race, 0).excess, >, 0);
  for (guint i = 0; i < lab->race->n_lanes; i++)
    {
      const ClewVerdict verdict = clew_race_judge (lab->race, i);

      g_assert_cmpfloat_with_epsilon (verdict.solution->cost, best * (1 + verdict.excess), 1e-9);
      for (guint j = 0; j < lab->race->n_lanes; j++)
        {
          const ClewVerdict rival = clew_race_judge (lab->race, j);
          const gboolean is_best = verdict.solution->cost == best;
          const gboolean is_quicker = marks_of (lab, i)->n_visited < marks_of (lab, j)->n_visited;

          g_assert_cmpint (verdict.place < rival.place, ==,
                           is_best == (rival.solution->cost == best) ? is_quicker : is_best);
        }
    }
}

static void
test_a_wall_across_the_route (void)
{
  g_autoptr (ClewLab) lab = clew_lab_new (2);

  /* Each new route is cut in its turn, until there is none. */
  for (finish (lab); best_cost (lab->race->maze) != TEST_NO_PATH; settle (lab))
    {
      const GArray *route = marks_of (lab, 2)->route;

      g_assert_cmpuint (route->len - 1, ==, best_cost (lab->race->maze));
      for (guint i = 0; i < lab->race->n_lanes; i++)
        test_assert_walkable (lab->race->maze, marks_of (lab, i)->route);

      lab->selection = clew_route_get (route, route->len / 2);
      clew_lab_apply (lab,
                      clew_maze_direction_between (lab->race->maze, lab->selection,
                                                   clew_route_get (route, route->len / 2 + 1)));
      g_assert_true (marks_of (lab, 2)->maze == lab->race->maze);
    }

  for (guint i = 0; i < lab->race->n_lanes; i++)
    {
      g_assert_cmpint (clew_race_judge (lab->race, i).solution->outcome, ==, CLEW_SEARCH_NO_PATH);
      g_assert_cmpuint (clew_race_judge (lab->race, i).place, ==, 0);
      g_assert_cmpuint (marks_of (lab, i)->route->len, ==, 0);
    }
}

static void
test_a_smaller_maze_replaces_long_work (void)
{
  const ClewRecipe slow = { CLEW_GENERATOR_ALDOUS_BRODER, 1000, 1000 };
  const ClewRecipe large = { .width = 1000, .height = 1000 };
  const ClewRecipe small = { .width = 3, .height = 2 };
  g_autoptr (ClewMaze) expected = clew_recipe_build (&small, NULL);
  g_autoptr (ClewLab) lab = clew_lab_new (1);

  for (int watch = 0; watch <= 1; watch++)
    {
      clew_lab_generate (lab, &large, FALSE);
      while (lab->making != NULL)
        run_a_frame (lab);
      clew_lab_set_playing (lab, TRUE);
      while (lab->race->step == 0)
        run_a_frame (lab);
      g_assert_false (clew_race_is_finished (lab->race));

      clew_lab_generate (lab, &slow, watch);
      run_a_frame (lab);
      clew_lab_generate (lab, &small, watch);
      settle (lab);
      g_assert_cmpuint (lab->race->step, ==, 0);
      finish (lab);
      test_assert_same_maze (marks_of (lab, 1)->maze, expected);
      g_assert_cmpuint (marks_of (lab, 1)->route->len - 1, ==, best_cost (expected));
    }
}

static void
test_a_refusal_leaves_the_others_racing (void)
{
  g_autoptr (ClewLab) lab = clew_lab_new (1);

  clew_lab_set_diagonal (lab, TRUE);
  finish (lab);
  g_assert_nonnull (strstr (lab->race->lanes[1].refusal, "diagonal"));
  g_assert_cmpuint (clew_race_judge (lab->race, 2).place, >, 0);
}

static void
assert_answer_has (const ClewLab *lab, const char *unit, guint figure)
{
  g_autofree char *words = g_strdup_printf (" %u %s", figure, unit);

  g_assert_nonnull (strstr (lab->answer, words));
}

/* The words of an answer are fixed, so its run must bear them out. */
static void
test_lessons_tell_the_truth (void)
{
  g_autoptr (ClewLab) lab = clew_lab_new (1);

  for (ClewLessonId id = 0; id < CLEW_N_LESSONS; id++)
    {
      clew_lab_start_lesson (lab, &clew_lessons[id]);
      g_assert_null (lab->answer);
      finish (lab);

      const ClewSolution *first = clew_race_judge (lab->race, 0).solution;
      const ClewSolution *second = clew_race_judge (lab->race, 1).solution;
      const double best = best_cost (lab->race->maze);
      const double saved = 1 - (double) second->expanded / first->expanded;

      assert_answer_has (lab, "steps", second->route->len - 1);
      if (id == CLEW_LESSON_PERFECT_MAZE)
        g_assert_true (saved > 0 && saved < 0.1);
      else if (id == CLEW_LESSON_LOOPS)
        g_assert_cmpfloat (saved, >, 0.6);
      else if (id == CLEW_LESSON_OVERESTIMATE)
        g_assert_true (saved > 0.5 && first->cost == best && second->cost > best);
      else if (id == CLEW_LESSON_ISLAND)
        g_assert_true (first->outcome == CLEW_SEARCH_GAVE_UP &&
                       second->outcome == CLEW_SEARCH_FOUND);
      else
        g_assert_true (first->cost > best && second->cost == best);
    }

  clew_lab_add_lane (lab);
  g_assert_null (lab->answer);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/race/lanes-keep-in-step-and-are-judged",
                   test_lanes_keep_in_step_and_are_judged);
  g_test_add_func ("/race/a-wall-across-the-route", test_a_wall_across_the_route);
  g_test_add_func ("/race/a-smaller-maze-replaces-long-work",
                   test_a_smaller_maze_replaces_long_work);
  g_test_add_func ("/race/a-refusal-leaves-the-others-racing",
                   test_a_refusal_leaves_the_others_racing);
  g_test_add_func ("/race/lessons-tell-the-truth", test_lessons_tell_the_truth);
  return g_test_run ();
}
