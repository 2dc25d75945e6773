/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-error.h"
#include "clew-game-json.h"
#include "energy-test.h"

static JsonObject *
write_game (const ClewGame *game)
{
  g_autoptr (JsonObject) document = clew_json_new_document ("test", 1);

  clew_game_write_json (game, document);

  g_autoptr (GBytes) text = clew_json_print (document);

  return clew_json_parse (text, "test", 1, NULL);
}

static ClewGame *
save_and_load (const ClewGame *game)
{
  g_autoptr (JsonObject) document = write_game (game);
  g_autoptr (GError) error = NULL;
  ClewGame *loaded = clew_game_read_json ((ClewFields){ document, &error });

  g_assert_no_error (error);
  return loaded;
}

static void
assert_same_game (const ClewGame *game_a, const ClewGame *game_b)
{
  const ClewEnergyGame *a = clew_game_as_energy (game_a);
  const ClewEnergyGame *b = clew_game_as_energy (game_b);

  g_assert_cmpmem (&game_a->mouse, sizeof (ClewWalker), &game_b->mouse, sizeof (ClewWalker));
  g_assert_true (game_a->mode == game_b->mode);
  g_assert_cmpint (game_a->outcome, ==, game_b->outcome);
  g_assert_cmpuint (a->energy, ==, b->energy);
  g_assert_cmpuint (a->orbs_taken, ==, b->orbs_taken);
  g_assert_cmpuint (clew_game_get_stars (&a->classic.game), ==,
                    clew_game_get_stars (&b->classic.game));
  g_assert_cmpuint (clew_classic_get_score_ticks (&a->classic), ==,
                    clew_classic_get_score_ticks (&b->classic));
  g_assert_cmpint (a->classic.level->energy_level, ==, b->classic.level->energy_level);
  g_assert_cmpmem (&a->classic.level->orbs, sizeof (ClewOrbs), &b->classic.level->orbs,
                   sizeof (ClewOrbs));
  g_assert_cmpmem (a->classic.level->plan->data, (a->classic.level->par + 1) * sizeof (ClewCell),
                   b->classic.level->plan->data, (b->classic.level->par + 1) * sizeof (ClewCell));
}

/* Follows the best plan for @good_steps, and then the dice. */
static void
play_one_tick (ClewGame *game, guint good_steps, guint dice)
{
  const ClewLevel *level = clew_game_as_energy (game)->classic.level;

  if (game->steps < MIN (good_steps, level->par))
    clew_game_act (game,
                   clew_maze_direction_between (game->maze, game->mouse.cell,
                                                clew_route_get (level->plan, game->steps + 1)));
  else
    clew_game_act (game, dice);
  clew_game_advance (game, 1);
}

static void
test_resume_at_random_moments (void)
{
  ClewRandom random = { 5 };
  guint wins = 0;

  for (guint seed = 0; seed < 24; seed++)
    {
      g_autoptr (ClewLevel) level =
        test_preset_level (CLEW_SIZE_SMALL, 1 + seed % 3, seed, CLEW_SEED_EXACT);
      g_autoptr (ClewGame) unbroken = clew_energy_game_new (level, &(ClewClassicTuning){ 3, 100 });

      clew_game_set_run (unbroken, NULL, "energy-small", CLEW_RANKED);

      g_autoptr (ClewGame) resumed = save_and_load (unbroken);

      while (unbroken->outcome == CLEW_OUTCOME_OPEN)
        {
          const guint dice = clew_random_below (&random, strlen (unbroken->mode->actions) + 1);

          play_one_tick (unbroken, 7 * seed, dice);
          play_one_tick (resumed, 7 * seed, dice);
          if (clew_random_chance (&random, 2) || resumed->outcome != CLEW_OUTCOME_OPEN)
            {
              g_autoptr (ClewGame) before = resumed;

              resumed = save_and_load (before);
            }
          assert_same_game (unbroken, resumed);
        }
      wins += unbroken->outcome == CLEW_OUTCOME_WON;
    }
  g_assert_cmpuint (wins, >, 3);
  g_assert_cmpuint (wins, <, 21);
}

/* A NULL @json removes the member. The message must name the @culprit. */
static void
assert_refused (const char *section, const char *key, const char *json, const char *culprit)
{
  g_autoptr (ClewLevel) level = test_corridor_level ();
  g_autoptr (ClewGame) game =
    clew_classic_follow (clew_energy_game_new (level, &clew_classic_tuning), level->plan);
  g_autoptr (JsonObject) document = write_game (game);
  g_autofree char *quoted = g_strdup_printf ("“%s”", culprit);
  g_autoptr (GError) error = NULL;
  JsonObject *object = json_object_get_object_member (document, section);

  if (json != NULL)
    json_object_set_member (object, key, json_from_string (json, NULL));
  else
    json_object_remove_member (object, key);

  g_assert_null (clew_game_read_json ((ClewFields){ document, &error }));
  g_assert_error (error, CLEW_ERROR, CLEW_ERROR_INVALID);
  g_assert_nonnull (strstr (error->message, quoted));
}

#define ORB(x, y, value) "{\"position\": [" #x ", " #y "], \"value\": " #value "}"

static void
test_wrong_values (void)
{
  static const char *const CASES[][4] = {
    { "level", "energy_level", "\"off\"", "energy_level" },
    { "level", "energy_level", "\"brutal\"", "energy_level" },
    { "level", "energy", "0", "energy" },
    { "level", "energy", "6", "energy" }, /* enough without orbs */
    { "level", "energy", "2", "plan" },   /* runs dry */
    { "level", "energy", "5", "plan" },   /* a shorter plan wins */
    { "level", "par", "12", "par" },
    { "level", "plan", "\"\"", "plan" },
    { "level", "plan", "\"EEEEEE\"", "plan" },
    { "level", "plan", "\"N\"", "plan" },
    { "level", "plan", "\"ESSNNEEEEH\"", "plan" },
    { "level", "plan", "\"ESSNNEEEEEWE\"", "plan" },
    { "level", "orbs", "[]", "plan" },
    { "level", "orbs", "[7]", "orbs" },
    { "level", "orbs", "[{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}]", "orbs" },
    { "level", "orbs", "[" ORB (7, 0, 6) "]", "position" },
    { "level", "orbs", "[" ORB (0, 0, 6) "]", "position" },
    { "level", "orbs", "[" ORB (6, 0, 6) "]", "position" },
    { "level", "orbs", "[" ORB (1, 2, 6) "," ORB (1, 2, 6) "]", "position" },
    { "level", "orbs", "[" ORB (1, 2, 0) "]", "value" },
    { "level", "orbs", "[" ORB (1, 2, 4294967295) "]", "value" },
    { "state", "energy", "1", "energy" },
    { "state", "orbs_taken", "1", "orbs_taken" },
  };
  static const char *const KEYS[] = { "energy_level", "energy", "orbs", "par", "plan", "maze" };

  for (guint i = 0; i < G_N_ELEMENTS (CASES); i++)
    assert_refused (CASES[i][0], CASES[i][1], CASES[i][2], CASES[i][3]);
  for (guint i = 0; i < G_N_ELEMENTS (KEYS); i++)
    {
      assert_refused ("level", KEYS[i], NULL, KEYS[i]);
      assert_refused ("level", KEYS[i], "true", KEYS[i]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/energy-saves/resume-at-random-moments", test_resume_at_random_moments);
  g_test_add_func ("/energy-saves/wrong-values", test_wrong_values);
  return g_test_run ();
}
