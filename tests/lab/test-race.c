/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-lab.h"
#include "clew-narration.h"
#include "clew-practice-maze.h"
#include "clew-test.h"

#include <math.h>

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

static void
test_no_medal_without_a_best_route (void)
{
  g_autoptr (ClewLab) lab = clew_lab_new (1);

  clew_lab_enter (lab, 1, lab->race->lanes[0].entrant);
  clew_lab_remove_lane (lab, 2);
  finish (lab);
  g_assert_cmpfloat (clew_race_judge (lab->race, 0).excess, >, 0);
  g_assert_cmpuint (clew_race_judge (lab->race, 0).place, ==, 0);
  g_assert_cmpuint (clew_race_judge (lab->race, 1).place, ==, 0);
}

static void
test_an_excess_is_rounded_to_the_nearest (void)
{
  static const struct
  {
    double cost;
    double best;
    const char *text;
  } CASES[] = {
    { 16, 12, "+33%" }, { 5, 3, "+67%" }, { 101, 100, "+1%" }, { 1009, 1000, "under 1%" }
  };

  for (guint i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autofree char *text = clew_format_excess (CASES[i].cost / CASES[i].best - 1);

      g_assert_cmpstr (text, ==, CASES[i].text);
    }
}

/* What each breakpoint means, read from the snapshots of every step. */
static GArray *
list_stops (ClewLab *lab, ClewStop stop)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint step = 1; step <= lab->race->length; step++)
    {
      clew_lab_seek (lab, step);
      settle (lab);

      g_autoptr (ClewSnapshot) now =
        clew_snapshot_new (lab->race->lanes[lab->focus].recording, NULL);
      const gboolean holds[CLEW_N_STOPS] = {
        steps->len == 0 && clew_snapshot_get_node (now, lab->selection) != NULL,
        now->taken.cell == lab->selection,
        now->tied->len > 0,
        now->lowered->len > 0,
        steps->len == 0 && marks_of (lab, 0)->current != marks_of (lab, 1)->current,
      };

      if (holds[stop])
        g_array_append_val (steps, step);
    }
  return steps;
}

static void
test_breakpoints_hit_at_any_speed (void)
{
  for (guint round = 0; round < 4 * CLEW_N_STOPS; round++)
    {
      const ClewStop stop = round % CLEW_N_STOPS;
      g_autoptr (ClewLab) lab = clew_lab_new (1);
      g_autoptr (ClewMaze) maze = clew_practice_maze_new (CLEW_SHAPE_SQUARE, round);

      clew_lab_set_maze (lab, maze, NULL);
      clew_lab_remove_lane (lab, 0);
      lab->focus = 1;
      lab->selection = clew_route_get (maze->goals, 0);
      finish (lab);

      g_autoptr (GArray) wanted = list_stops (lab, stop);

      g_assert_cmpuint (wanted->len, >, 0);
      clew_lab_toggle_breakpoint (lab, stop);
      clew_lab_set_speed (lab, (const double[]){ 20, 200, 100000, INFINITY }[round / CLEW_N_STOPS]);
      /* This starts the searches afresh, so that play begins before they have ended. */
      clew_lab_set_maze (lab, maze, NULL);
      for (guint i = 0; i <= wanted->len; i++)
        {
          clew_lab_set_playing (lab, TRUE);
          settle (lab);
          g_assert_cmpuint (lab->race->step, ==,
                            i < wanted->len ? g_array_index (wanted, guint, i) : lab->race->length);
          g_assert_cmpint (lab->hit, ==, i < wanted->len ? stop : CLEW_N_STOPS);
        }
    }
}

static void
assert_small_lesson (const ClewLab *lab, const ClewSnapshot *before)
{
  g_autoptr (ClewSnapshot) after = clew_snapshot_new (lab->race->lanes[0].recording, NULL);
  const ClewMaze *maze = lab->race->maze;

  if (g_str_equal (lab->lesson->id, "g-h-and-f"))
    {
      const ClewCell lowest[CLEW_N_QUANTITIES] = { 0, clew_maze_cell (maze, 0, 1),
                                                   clew_maze_cell (maze, 4, 2),
                                                   clew_maze_cell (maze, 4, 3) };

      for (ClewQuantity quantity = CLEW_QUANTITY_G; quantity < CLEW_N_QUANTITIES; quantity++)
        for (guint i = 0; i < before->frontier[0]->len; i++)
          {
            const ClewNode *node = &g_array_index (before->frontier[0], ClewNode, i);

            g_assert_true (node->cell == lowest[quantity] ||
                           node->figures[quantity] >
                             clew_snapshot_get_node (before, lowest[quantity])->figures[quantity]);
          }
      g_assert_cmpuint (after->taken.cell, ==, lowest[CLEW_QUANTITY_F]);
      g_assert_true (after->taken.figures[CLEW_QUANTITY_G] == 5 &&
                     after->taken.figures[CLEW_QUANTITY_H] == 3);
    }
  else if (g_str_equal (lab->lesson->id, "ties"))
    {
      g_assert_cmpuint (after->moment.expanded, ==, after->marks->route->len);
      assert_answer_has (lab, "cells", 11);
    }
  else
    {
      g_autofree char *sentence = clew_snapshot_tell (after);

      g_assert_true (g_str_has_suffix (sentence, "1,3 falls from 4 to 2, by way of 0,3."));
    }
}

static void
assert_race_lesson (const ClewLab *lab)
{
  const char *id = lab->lesson->id;
  const ClewSolution *first = clew_race_judge (lab->race, 0).solution;
  const ClewSolution *second = clew_race_judge (lab->race, 1).solution;
  const double best = best_cost (lab->race->maze);
  const double saved = 1 - (double) second->expanded / first->expanded;

  assert_answer_has (lab, "steps", second->route->len - 1);
  if (g_str_equal (id, "perfect-maze"))
    g_assert_true (saved > 0 && saved < 0.1);
  else if (g_str_equal (id, "loops"))
    g_assert_cmpfloat (saved, >, 0.6);
  else if (g_str_equal (id, "overestimate"))
    g_assert_true (
      saved > 0.5 && first->cost == best && second->cost > best &&
      clew_recording_inspect (lab->race->lanes[lab->focus].recording, lab->selection).h == 3042);
  else if (g_str_equal (id, "island"))
    g_assert_true (first->outcome == CLEW_SEARCH_GAVE_UP && second->outcome == CLEW_SEARCH_FOUND);
  else
    g_assert_true (first->cost > best && second->cost == best);
}

static void
test_lessons_tell_the_truth (void)
{
  g_autoptr (ClewLab) lab = clew_lab_new (1);

  for (guint i = 0; i < CLEW_N_LESSONS; i++)
    {
      clew_lab_start_lesson (lab, &clew_lessons[i]);
      settle (lab);

      g_autoptr (ClewSnapshot) before = clew_snapshot_new (lab->race->lanes[0].recording, NULL);

      clew_lab_set_playing (lab, TRUE);
      finish (lab);
      g_assert_cmpuint (lab->race->step, ==, before->moment.step);
      g_assert_null (lab->answer);

      clew_lab_set_speed (lab, INFINITY);
      clew_lab_predict (lab, 1);
      settle (lab);
      g_assert_null (strchr (lab->answer, '{'));
      if (lab->race->n_lanes == 1)
        assert_small_lesson (lab, before);
      else
        assert_race_lesson (lab);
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
  g_test_add_func ("/race/no-medal-without-a-best-route", test_no_medal_without_a_best_route);
  g_test_add_func ("/race/an-excess-is-rounded", test_an_excess_is_rounded_to_the_nearest);
  g_test_add_func ("/race/breakpoints-hit-at-any-speed", test_breakpoints_hit_at_any_speed);
  return g_test_run ();
}
