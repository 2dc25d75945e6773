/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "energy-test.h"
#include "energy/clew-advice.h"
#include "energy/clew-planner.h"

typedef struct
{
  ClewEnergyState state;
  guint steps;
} Node;

/* Breadth-first over (cell, orbs taken), one step at a time. It shares no code with the planner. */
static guint
brute_force (const ClewLevel *level, ClewEnergyState from)
{
  const ClewMaze *maze = level->maze;
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Node));

  g_array_append_vals (queue, &(Node){ from, 0 }, 1);
  for (guint head = 0; head < queue->len; head++)
    {
      const Node node = g_array_index (queue, Node, head);
      ClewEnergyState now = node.state;

      if (clew_maze_is_goal (maze, now.cell))
        return node.steps;
      for (guint i = 0; i < level->orbs.len; i++)
        if (level->orbs.at[i].cell == now.cell && (now.taken & 1U << i) == 0)
          {
            now.taken |= 1U << i;
            now.energy += level->orbs.at[i].value;
          }
      if (now.energy == 0 ||
          !g_hash_table_add (seen, GUINT_TO_POINTER (now.cell << CLEW_MAX_ORBS | now.taken)))
        continue;

      for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
        if (clew_maze_is_open (maze, now.cell, side))
          {
            const Node next = { { clew_maze_neighbour (maze, now.cell, side), now.energy - 1,
                                  now.taken },
                                node.steps + 1 };

            g_array_append_val (queue, next);
          }
    }
  return TEST_NO_PATH;
}

/* Returns whether there is a plan. If so, it wins in a copy of @game, by the real rules. */
static gboolean
assert_plan_is_best (const ClewGame *game)
{
  const ClewEnergyGame *self = clew_game_as_energy (game);
  const ClewEnergyState state = { game->mouse.cell, self->energy, self->orbs_taken };
  g_autoptr (GArray) plan = clew_plan_find (self->classic.level, state, NULL);
  g_autoptr (ClewGame) copy = clew_game_copy (game);

  g_assert_cmpuint (plan != NULL ? plan->len - 1 : TEST_NO_PATH, ==,
                    brute_force (self->classic.level, state));
  if (plan == NULL)
    return FALSE;

  clew_game_advance (copy, copy->mouse.ticks_left);
  for (guint i = 1; i < plan->len; i++)
    test_walk (
      copy, clew_maze_direction_between (copy->maze, copy->mouse.cell, clew_route_get (plan, i)));
  g_assert_cmpint (copy->outcome, ==, CLEW_OUTCOME_WON);
  g_assert_cmpuint (copy->steps, ==, game->steps + plan->len - 1);
  return TRUE;
}

typedef struct
{
  guint winnable;
  guint hopeless;
} Tally;

/* Asks at the start, and before and after each step of a random walk. */
static void
check_along_a_walk (ClewLevel *level, ClewRandom *random, Tally *tally)
{
  g_autoptr (ClewGame) game = clew_energy_game_new (level, &clew_classic_tuning);

  for (guint i = 0; i < 16 && game->outcome == CLEW_OUTCOME_OPEN; i++)
    {
      if (assert_plan_is_best (game))
        tally->winnable++;
      else
        tally->hopeless++;

      if (game->mouse.ticks_left > 0)
        clew_game_advance (game, game->mouse.ticks_left);
      else
        while (!clew_game_act (game, clew_random_below (random, CLEW_N_DIRECTIONS)))
          continue;
    }
}

static void
test_generated_levels (void)
{
  ClewRandom random = { 1 };
  Tally tally = { 0 };

  for (guint seed = 0; seed < 180; seed++)
    {
      const ClewRecipe recipe = { .width = 4 + seed % 7,
                                  .height = 8,
                                  .loop_percent = seed % 2 * 15,
                                  .seed = seed,
                                  .energy = 1 + seed % 3 };
      g_autoptr (ClewLevel) level = clew_level_generate (&recipe, CLEW_SEED_EXACT, NULL);

      g_assert_cmpuint (level->par, ==, brute_force (level, clew_level_get_start (level)));
      check_along_a_walk (level, &random, &tally);
    }
  g_assert_cmpuint (MIN (tally.winnable, tally.hopeless), >, 200);
}

/* Orbs anywhere: behind a goal, sealed off, in each other's way. And up to two goals. */
static void
test_arbitrary_levels (void)
{
  ClewRandom random = { 2 };
  Tally tally = { 0 };

  for (guint i = 0; i < 1200; i++)
    {
      g_autoptr (ClewMaze) maze = test_random_maze (&random, 9, FALSE);
      g_autoptr (ClewLevel) level = clew_level_new (maze, NULL, NULL);

      if (level == NULL)
        continue;

      level->energy_level = CLEW_ENERGY_NORMAL;
      level->energy = 1 + clew_random_below (&random, 4);
      for (guint orb = 0; orb < 9; orb++)
        {
          const ClewCell cell = clew_random_below (&random, clew_maze_n_cells (maze));

          if (cell != maze->start && !clew_maze_is_goal (maze, cell) &&
              clew_orbs_find (&level->orbs, 0, cell) == CLEW_NO_ORB)
            level->orbs.at[level->orbs.len++] =
              (ClewOrb){ cell, 1 + clew_random_below (&random, 6) };
        }
      check_along_a_walk (level, &random, &tally);
    }
  g_assert_cmpuint (MIN (tally.winnable, tally.hopeless), >, 500);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

/* The game is gone before the answer comes. */
static GArray *
ask (const ClewGame *game, GCancellable *cancellable, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;
  ClewGame *copy = clew_game_copy (game);

  clew_energy_plan_async (clew_game_as_energy (copy), cancellable, keep_result, &result);
  clew_game_free (copy);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return clew_energy_plan_finish (result, error);
}

static void
follow_hint (ClewGame *game)
{
  ClewEnergyGame *self = clew_game_as_energy (game);
  g_autoptr (GArray) plan = ask (game, NULL, NULL);
  g_autoptr (GArray) hint = clew_energy_cut_hint (self, plan);

  g_assert_true (clew_classic_take_hint (&self->classic, hint));
  for (guint i = 0; i < hint->len; i++)
    {
      const ClewCell cell = clew_route_get (hint, i);
      const ClewOrbSet taken = self->orbs_taken;

      test_walk (game, clew_maze_direction_between (game->maze, game->mouse.cell, cell));
      g_assert_cmpint (i == hint->len - 1, ==,
                       clew_maze_is_junction (game->maze, cell) || taken != self->orbs_taken ||
                         game->outcome == CLEW_OUTCOME_WON);
    }
}

static void
test_hints_win_at_par (void)
{
  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (ClewLevel) level =
        test_preset_level (CLEW_SIZE_SMALL, CLEW_ENERGY_TIGHT, seed, CLEW_SEED_EXACT);
      g_autoptr (ClewGame) game = clew_energy_game_new (level, &clew_classic_tuning);

      while (game->outcome == CLEW_OUTCOME_OPEN)
        follow_hint (game);
      g_assert_cmpuint (game->steps, ==, level->par);
      g_assert_cmpuint (clew_game_get_stars (game), ==, 2);
    }
}

static void
test_no_answer (void)
{
  g_autoptr (ClewLevel) level = test_corridor_level ();
  g_autoptr (ClewGame) game = clew_energy_game_new (level, &clew_classic_tuning);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) cancelled = NULL;
  g_autoptr (GError) hopeless = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (ask (game, cancellable, &cancelled));
  g_assert_error (cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  test_walk_letters (game, "EW");
  g_assert_null (ask (game, NULL, &hopeless));
  g_assert_error (hopeless, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  /* The mouse is back where this plan begins, but with less energy. */
  g_autoptr (GArray) stale = clew_energy_cut_hint (clew_game_as_energy (game), level->plan);
  g_assert_cmpuint (stale->len, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/planner/generated-levels", test_generated_levels);
  g_test_add_func ("/planner/arbitrary-levels", test_arbitrary_levels);
  g_test_add_func ("/planner/hints-win-at-par", test_hints_win_at_par);
  g_test_add_func ("/planner/no-answer", test_no_answer);
  return g_test_run ();
}
