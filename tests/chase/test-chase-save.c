/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase-bot.h"
#include "chase-stage.h"
#include "clew-error.h"
#include "clew-game-json.h"
#include "clew-replay.h"
#include "clew-save.h"
#include "clew-test.h"

static char *
print_game (const ClewGame *game)
{
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (root, json_object_new ());
  clew_game_write_json (game, json_node_get_object (root));
  return json_to_string (root, FALSE);
}

static ClewGame *
read_node (JsonNode *root, GError **error)
{
  return clew_game_read_json (clew_fields_from_node (root, "game", error));
}

static ClewGame *
read_text (const char *text, GError **error)
{
  g_autoptr (JsonNode) root = json_from_string (text, NULL);

  g_assert_nonnull (root);
  return read_node (root, error);
}

static ClewGame *
named (ClewGame *game)
{
  clew_game_set_run (game, "run", "chase", CLEW_RANKED);
  return game;
}

static void
assert_same_game (const ClewGame *a, const ClewGame *b)
{
  g_autofree char *a_text = print_game (a);
  g_autofree char *b_text = print_game (b);

  g_assert_cmpstr (a_text, ==, b_text);
  g_assert_cmpmem (&clew_game_as_chase (a)->tally, sizeof (ClewChaseTally),
                   &clew_game_as_chase (b)->tally, sizeof (ClewChaseTally));
}

static ClewGame *
save_and_resume (ClewGame *game)
{
  g_autofree char *text = print_game (game);
  g_autoptr (GError) error = NULL;
  ClewGame *resumed = read_text (text, &error);

  g_assert_no_error (error);
  clew_game_free (game);
  return resumed;
}

static void
test_resume_at_random_ticks (void)
{
  ClewRandom random = { 5 };
  guint n_as_ghost = 0;
  guint n_distracted = 0;
  guint n_waiting = 0;

  for (guint seed = 0; seed < 6; seed++)
    {
      /* More chocolate, so that some saves fall in ghost mode. */
      ClewChaseTuning tuning = clew_chase_tuning;

      tuning.chocolate_ticks = 100;

      g_autoptr (ClewGame) unbroken =
        named (bot_play_run (BOT_CAREFUL, ~(guint64) seed, &tuning, 4));
      g_autoptr (ClewGame) game = named (clew_chase_new (~(guint64) seed, &tuning));
      Bot bot = { BOT_CAREFUL };

      while (game->ticks < unbroken->ticks && game->outcome == CLEW_OUTCOME_OPEN)
        {
          const ClewChase *chase = clew_game_as_chase (game);

          if (chase->waiting || clew_random_below (&random, 250) == 0)
            {
              n_as_ghost += chase->ghost_ticks_left > 0;
              n_distracted += chase->distraction_ticks_left > 0;
              n_waiting += chase->waiting;
              game = save_and_resume (game);
            }
          bot_play_tick (&bot, game);
        }
      game = save_and_resume (game);
      assert_same_game (game, unbroken);
    }
  g_assert_cmpuint (n_as_ghost, >, 0);
  g_assert_cmpuint (n_distracted, >, 0);
  g_assert_cmpuint (n_waiting, >, 6);
}

static void
test_replay_seeks (void)
{
  g_autoptr (ClewGame) game = named (clew_chase_new (3, &clew_chase_tuning));
  g_autoptr (ClewGame) earlier = NULL;
  Bot bot = { BOT_CAREFUL };

  while (game->outcome == CLEW_OUTCOME_OPEN)
    {
      if (game->ticks == 25)
        earlier = clew_game_copy (game);
      bot_play_tick (&bot, game);
    }
  g_assert_cmpuint (clew_game_as_chase (game)->round, >, 2);
  g_assert (earlier != NULL);

  g_autoptr (ClewReplay) replay = clew_replay_new (game, game->log);

  g_assert_true (clew_replay_seek (replay, game->ticks + 100));
  assert_same_game (replay->game, game);

  g_assert_true (clew_replay_seek (replay, 25));
  test_assert_same_maze (replay->game->maze, earlier->maze);
  g_assert_cmpmem (clew_game_as_chase (replay->game)->hunters, CLEW_N_HUNTERS * sizeof (ClewHunter),
                   clew_game_as_chase (earlier)->hunters, CLEW_N_HUNTERS * sizeof (ClewHunter));

  for (guint tick = 26; tick <= game->ticks; tick++)
    g_assert_true (clew_replay_seek (replay, tick));
  assert_same_game (replay->game, game);
}

static char *
load_stored_run (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "chase", "stored-run.json", NULL), &text, NULL, NULL));
  return text;
}

/* The file is never rewritten. If this fails, a change has broken players' saves. */
static void
test_stored_run_opens (void)
{
  g_autofree char *text = load_stored_run ();
  g_autoptr (GError) error = NULL;
  g_autoptr (ClewGame) game = read_text (text, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (clew_game_as_chase (game)->tally.rounds_cleared, ==, 2);
  g_assert_cmpuint (clew_game_as_chase (game)->tally.chocolates, >, 0);
  g_assert_cmpuint (clew_game_as_chase (game)->tally.distractions, >, 0);
}

/* @path is keys and indexes, with dots between them. Takes @value. */
static void
replace (JsonNode *root, const char *path, JsonNode *value)
{
  g_auto (GStrv) keys = g_strsplit (path, ".", -1);
  const guint last = g_strv_length (keys) - 1;
  JsonNode *node = root;

  for (guint i = 0; i < last; i++)
    node = JSON_NODE_HOLDS_ARRAY (node)
             ? json_array_get_element (json_node_get_array (node), g_ascii_digit_value (*keys[i]))
             : json_object_get_member (json_node_get_object (node), keys[i]);
  g_assert_true (json_object_has_member (json_node_get_object (node), keys[last]));
  json_object_set_member (json_node_get_object (node), keys[last], value);
}

static void
test_damage_is_refused (void)
{
  static const char *const damage[][3] = {
    /* Where, the new value, and the key that the message must name. */
    { "rules.step_ticks", "0", "step_ticks" },
    { "rules.dijkstra_ticks", "2000000000", "dijkstra_ticks" },
    { "rules.chocolate_ticks", "0", "chocolate_ticks" },
    { "rules.max_chocolates", "4", "max_chocolates" },
    { "rules.touch_parts", "0", "touch_parts" },
    { "level.seed", "7", "seed" },
    { "level.rounds", "[]", "rounds" },
    { "level.rounds", "[null]", "rounds" },
    { "level.rounds.0.key", "[21, 0]", "key" },
    { "level.rounds.0.astar", "[0, 0]", "rounds" },
    { "level.rounds.0.maze.goals", "[]", "rounds" },
    { "level.rounds.0.maze.sides", "[\"2aaaaa8\", \"2aaaaa8\", \"2aaaaa8\"]", "rounds" },
    { "state.ticks", "2147483647", "ticks" },
    { "state.random", "\"0000000000000000\"", "random" },
    { "state.round", "2", "round" },
    { "state.has_key", "\"no\"", "has_key" },
    { "state.ghost_ticks_left", "300", "ghost_ticks_left" },
    { "state.chocolates", "[[1, 1]]", "chocolates" },
    { "state.greedy", "null", "greedy" },
    { "state.greedy.target", "[5, 2]", "greedy" },
    { "log", "\"0E\"", "log" },
    { "log", "\"0R0R\"", "log" },
  };
  const ClewChaseTuning tuning = stage_sleepy_tuning ();
  g_autoptr (ClewChase) chase = stage_new ("o---o---o---o---o---o---o---o\n"
                                           "| S       K               G |\n"
                                           "o---o---o---o---o---o---o   o\n"
                                           "|                           |\n"
                                           "o   o---o---o---o---o---o---o\n"
                                           "|                 1   2   3 |\n"
                                           "o---o---o---o---o---o---o---o",
                                           &tuning);

  stage_walk (chase, "EE");

  g_autofree char *text = print_game (named (&chase->game));

  for (guint i = 0; i < G_N_ELEMENTS (damage); i++)
    {
      g_autoptr (JsonNode) root = json_from_string (text, NULL);
      g_autofree char *quoted = g_strdup_printf ("“%s”", damage[i][2]);
      g_autoptr (GError) error = NULL;

      g_test_message ("%s = %s", damage[i][0], damage[i][1]);
      replace (root, damage[i][0], json_from_string (damage[i][1], NULL));
      g_assert_null (read_node (root, &error));
      g_assert_error (error, CLEW_ERROR, CLEW_ERROR_INVALID);
      g_assert_nonnull (strstr (error->message, quoted));
    }
}

/* Some changes are harmless, such as one to a wall that nobody came near. */
static void
test_changed_digits_never_crash (void)
{
  g_autofree char *text = load_stored_run ();
  const guint length = strlen (text);
  ClewRandom random = { 9 };
  guint n_refused = 0;

  for (guint i = 0; i < 150; i++)
    {
      g_autofree char *damaged = g_strdup (text);
      g_autoptr (GError) error = NULL;
      guint at;

      do
        at = clew_random_below (&random, length);
      while (!g_ascii_isdigit (text[at]));
      damaged[at] = (char) ('1' + clew_random_below (&random, 9));

      g_autoptr (ClewGame) game = read_text (damaged, &error);

      g_assert_true ((game == NULL) == (error != NULL));
      n_refused += game == NULL;
    }
  g_assert_cmpuint (n_refused, >, 100);
}

/* Careful play for @ticks, then none, so that the cats catch up. */
static void
play_arcade_tick (Bot *bot, ClewGame *game, guint ticks)
{
  if (game->ticks < ticks || clew_game_is_waiting (game))
    bot_play_tick (bot, game);
  else
    clew_game_advance (game, 1);
}

static void
test_arcade_resumes_exactly (void)
{
  for (ClewTeam team = 0; team < CLEW_N_TEAMS; team++)
    {
      ClewChaseTuning pace = clew_chase_arcade_tuning;
      ClewArcadeTuning tuning = clew_arcade_tunings[team];

      pace.plan = (ClewArenaPlan){ 9, 11, CLEW_N_HUNTERS };
      tuning.bells = 8;

      g_autoptr (ClewGame) unbroken = named (clew_arcade_new (team, &pace, &tuning));
      g_autoptr (ClewGame) game = clew_game_copy (unbroken);
      Bot bots[] = { { BOT_CAREFUL }, { BOT_CAREFUL } };
      guint n_scared = 0;
      guint n_safe = 0;

      while (unbroken->outcome == CLEW_OUTCOME_OPEN)
        {
          play_arcade_tick (&bots[0], unbroken, 3000);
          play_arcade_tick (&bots[1], game, 3000);
          if (game->ticks % 190 != 0 && game->outcome == CLEW_OUTCOME_OPEN)
            continue;

          game = save_and_resume (game);
          assert_same_game (game, unbroken);

          const ClewArcadeRound *round = &clew_game_as_arcade (game)->round;

          g_assert_cmpmem (round, sizeof *round, &clew_game_as_arcade (unbroken)->round,
                           sizeof *round);
          n_scared += round->fright_ticks_left > 0;
          n_safe += round->mice[0].safe_ticks_left > 0;
        }
      g_assert_cmpuint (n_scared, >, 0);
      g_assert_cmpuint (n_safe, >, 0);
      g_assert_cmpuint (clew_game_as_chase (game)->round, >, 1);
    }
}

static void
test_stored_variants_open (void)
{
  static const char *const names[] = { "kitten.json", "arcade-solo.json", "arcade-pair.json" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path =
        g_test_build_filename (G_TEST_DIST, "fixtures", "chase-variants-v1", names[i], NULL);
      g_autoptr (ClewSave) save = clew_file_peek (path, &clew_save_format);

      g_assert_nonnull (save);
      g_assert_cmpuint (clew_game_as_chase (clew_save_get_game (save))->round, ==, 3);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/chase/save/resume-at-random-ticks", test_resume_at_random_ticks);
  g_test_add_func ("/chase/save/replay-seeks", test_replay_seeks);
  g_test_add_func ("/chase/save/stored-run-opens", test_stored_run_opens);
  g_test_add_func ("/chase/save/damage-is-refused", test_damage_is_refused);
  g_test_add_func ("/chase/save/changed-digits-never-crash", test_changed_digits_never_crash);
  g_test_add_func ("/chase/save/arcade", test_arcade_resumes_exactly);
  g_test_add_func ("/chase/save/variants", test_stored_variants_open);
  return g_test_run ();
}
