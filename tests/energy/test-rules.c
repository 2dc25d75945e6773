/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-steering.h"
#include "energy-test.h"
#include "energy/clew-advice.h"

static ClewGame *
play (guint energy, const char *letters)
{
  g_autoptr (ClewLevel) level = test_corridor_level ();

  level->energy = energy;

  ClewGame *game = clew_energy_game_new (level, &clew_classic_tuning);

  test_walk_letters (game, letters);
  return game;
}

static void
test_steps_and_orbs (void)
{
  static const struct
  {
    const char *letters;
    guint start;
    ClewOutcome outcome;
    guint energy;
    ClewOrbSet taken;
    guint stars;
    gboolean low;
  } cases[] = {
    { "NW", 3, CLEW_OUTCOME_OPEN, 3, 0, 0, FALSE },  /* a wall costs nothing */
    { "EEEE", 3, CLEW_OUTCOME_LOST, 0, 0, 0, TRUE }, /* dry */
    { "ESS", 3, CLEW_OUTCOME_OPEN, 6, 1, 0, FALSE }, /* an orb on the last unit */
    { "EWEWEW", 12, CLEW_OUTCOME_OPEN, 6, 0, 0, FALSE },
    { "EWEWEWE", 12, CLEW_OUTCOME_OPEN, 5, 0, 0, TRUE },
    { "ESSNS", 3, CLEW_OUTCOME_OPEN, 4, 1, 0, FALSE },      /* it gives only once */
    { "ESSNNEEEEE", 3, CLEW_OUTCOME_WON, 0, 3, 3, TRUE },   /* the goal on the last unit */
    { "EWESSNNEEEEE", 5, CLEW_OUTCOME_WON, 0, 3, 1, TRUE }, /* a fifth over par */
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ClewGame) game = play (cases[i].start, cases[i].letters);
      const ClewEnergyGame *self = clew_game_as_energy (game);

      g_assert_true (game->mode == &clew_energy_mode);
      g_assert_cmpint (game->outcome, ==, cases[i].outcome);
      g_assert_cmpuint (self->energy, ==, cases[i].energy);
      g_assert_cmpuint (self->orbs_taken, ==, cases[i].taken);
      g_assert_cmpuint (clew_game_get_stars (&self->classic.game), ==, cases[i].stars);
      g_assert_cmpint (clew_energy_game_is_low (self), ==, cases[i].low);
    }
}

static void
test_two_stars_close_to_par (void)
{
  g_autoptr (ClewLevel) level =
    test_preset_level (CLEW_SIZE_SMALL, CLEW_ENERGY_RELAXED, 1, CLEW_SEED_FAIR);
  g_autoptr (GArray) route = g_array_copy (level->plan);

  level->energy += 2;
  g_array_prepend_vals (route, level->plan->data, 2);

  g_autoptr (ClewGame) game =
    clew_classic_follow (clew_energy_game_new (level, &clew_classic_tuning), route);

  g_assert_cmpuint (game->steps, ==, level->par + 2);
  g_assert_cmpuint (clew_game_get_stars (game), ==, 2);
}

static void
run (ClewGame *game, ClewDirection direction)
{
  ClewSteering steering = { 0 };

  clew_steering_run (&steering, direction);
  for (guint tick = 0; tick < 200; tick++)
    clew_steering_tick (&steering, game);
}

static void
test_runs_stop_at_orbs (void)
{
  g_autoptr (ClewGame) game = play (30, "E");

  run (game, CLEW_EAST);
  g_assert_cmpuint (game->mouse.cell, ==, 5);
  run (game, CLEW_WEST);
  g_assert_cmpuint (game->mouse.cell, ==, 1);
  run (game, CLEW_EAST);
  g_assert_cmpint (game->outcome, ==, CLEW_OUTCOME_WON);
}

static void
assert_reach (guint energy, const char *expected)
{
  g_autoptr (ClewGame) game = play (energy, "");
  g_autofree guint8 *reach = clew_energy_find_reach (clew_game_as_energy (game));

  for (ClewCell cell = 0; cell < clew_maze_n_cells (game->maze); cell++)
    g_assert_cmpint (reach[cell], ==, expected[cell] == '#');
}

static void
test_reach (void)
{
  assert_reach (2, "###.....#............");
  assert_reach (5, "######..#......#.....");
  assert_reach (6, "#######.#......#.....");
}

static void
test_off_is_classic (void)
{
  g_assert_true (clew_mode_for_recipe (&(ClewRecipe){ .energy = CLEW_ENERGY_OFF }) ==
                 &clew_classic_mode);
  g_assert_true (clew_mode_for_recipe (&(ClewRecipe){ .energy = CLEW_ENERGY_TIGHT }) ==
                 &clew_energy_mode);
}

static void
test_news (void)
{
  g_autoptr (ClewGame) game = play (3, "ES");

  g_assert_cmpuint (clew_game_take_news (game), ==, CLEW_NEWS_STEPPED);
  test_walk_letters (game, "S");
  g_assert_cmpuint (clew_game_take_news (game), ==, CLEW_NEWS_STEPPED | CLEW_NEWS_TOOK_ORB);
  g_assert_cmpuint (clew_game_take_news (game), ==, 0);
  test_walk_letters (game, "NNWEWE");
  g_assert_cmpuint (clew_game_take_news (game), ==, CLEW_NEWS_STEPPED | CLEW_NEWS_LOST);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/energy/steps-and-orbs", test_steps_and_orbs);
  g_test_add_func ("/energy/two-stars-close-to-par", test_two_stars_close_to_par);
  g_test_add_func ("/energy/runs-stop-at-orbs", test_runs_stop_at_orbs);
  g_test_add_func ("/energy/reach", test_reach);
  g_test_add_func ("/energy/off-is-classic", test_off_is_classic);
  g_test_add_func ("/energy/news", test_news);
  return g_test_run ();
}
