/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stored game of Duel. See docs/storage.md. */

#include "classic/clew-classic-json.h"
#include "clew-account.h"
#include "clew-maze-json.h"
#include "duel/clew-duel.h"

static const char *const WINS_KEYS[CLEW_MAX_SEATS] = { "wins_1", "wins_2" };

static JsonObject *
write_duelist (const ClewDuelist *who)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "name", who->name);
  json_object_set_string_member (object, "colour", clew_avatar_colours[who->colour]);
  json_object_set_string_member (object, "solver", who->solver != NULL ? who->solver->id : NULL);
  json_object_set_int_member (object, "head_start", who->head_start);
  json_object_set_int_member (object, "slowness", who->slowness);
  return object;
}

static void
write_duel (const ClewGame *game, JsonObject *rules, JsonObject *level, JsonObject *state)
{
  const ClewDuel *duel = clew_game_as_duel (game);
  JsonArray *seats = clew_json_add_array (rules, "seats");

  for (guint seat = 0; seat < CLEW_MAX_SEATS; seat++)
    {
      json_array_add_object_element (seats, write_duelist (&duel->setup.seats[seat]));
      json_object_set_int_member (state, WINS_KEYS[seat], duel->seats[seat].wins);
    }
  json_object_set_member (state, "position_2", clew_cell_to_json (game->maze, game->mice[1].cell));

  if (duel->setup.own_level != NULL)
    clew_maze_write_json (game->maze, clew_json_add_object (level, "maze"));
  else
    json_object_set_int_member (level, "seed", duel->setup.seed);
  clew_json_set_shape (level, duel->setup.shape);
}

static ClewDuelist
read_duelist (ClewFields fields)
{
  const char *typed = clew_fields_optional_string (fields, "name");
  const char *solver = clew_fields_optional_string (fields, "solver");
  g_autofree char *name =
    typed != NULL ? clew_name_clean (typed, CLEW_MAX_NAME_LENGTH, NULL) : NULL;
  ClewDuelist who = { g_intern_string (name),
                      .solver = solver != NULL ? clew_explorer_find_solver (solver) : NULL };

  clew_fields_check (fields, "name", (typed == NULL) == (name == NULL));
  clew_fields_check (fields, "solver", (solver == NULL) == (who.solver == NULL));
  who.colour = clew_fields_choice (fields, "colour", clew_avatar_colours);
  who.head_start = clew_fields_int (fields, "head_start", 0, CLEW_DUEL_MAX_HANDICAP);
  who.slowness = clew_fields_int (fields, "slowness", 0, CLEW_DUEL_MAX_HANDICAP);
  return who;
}

static ClewGame *
read_setup (ClewFields rules, ClewFields level)
{
  g_autoptr (ClewLevel) own =
    clew_fields_has (level, "maze") ? clew_classic_read_level (level) : NULL;
  ClewDuelSetup setup = { .shape = clew_fields_shape (level), .own_level = own };

  if (own != NULL)
    clew_fields_check (level, "maze", clew_duel_check_maze (own->maze, NULL));
  else
    setup.seed = clew_fields_int (level, "seed", 0, G_MAXUINT32);

  clew_fields_check (rules, "seats", clew_fields_length (rules, "seats") == CLEW_MAX_SEATS);
  for (guint seat = 0; seat < CLEW_MAX_SEATS && clew_fields_ok (rules); seat++)
    setup.seats[seat] = read_duelist (
      clew_fields_from_node (clew_fields_element (rules, "seats", seat), "seats", rules.error));
  return clew_fields_ok (rules) ? clew_duel_new (&setup) : NULL;
}

static void
read_state (ClewFields state, ClewGame *game)
{
  const ClewDuel *duel = clew_game_as_duel (game);

  for (guint seat = 0; seat < CLEW_MAX_SEATS; seat++)
    clew_fields_int (state, WINS_KEYS[seat], duel->seats[seat].wins, duel->seats[seat].wins);
  clew_fields_check (state, "position_2",
                     clew_fields_cell (state, "position_2", game->maze) == game->mice[1].cell);
}

const ClewModeJson clew_duel_json = { &clew_duel_mode, write_duel, read_setup, read_state };
