/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stored run of Arcade: one of Chase, with an "arcade" object in its rules and in its state. See
 * docs/storage.md. */

#include "arcade/clew-arcade.h"
#include "chase/clew-chase-json.h"
#include "clew-maze-json.h"

/* Loading plays every tick, so a game that claims to go on with no moves must soon end. */
#define MAX_LIVES 9
#define MAX_WAIT_TICKS (60 * CLEW_TICKS_PER_SECOND)

#define MAX_COUNT (CLEW_ARENA_MAX_SIDE * CLEW_ARENA_MAX_SIDE)
#define MAX_POINTS 100000
#define RULE(member, min, max)                                                                     \
  {                                                                                                \
#member, G_STRUCT_OFFSET(ClewArcadeTuning, member), min, max                                   \
  }

static const ClewStoredRule RULES[] = {
  RULE (n_mice, 1, CLEW_MAX_SEATS),
  RULE (lives, 1, MAX_LIVES),
  RULE (max_lives, 1, MAX_LIVES),
  RULE (crumbs, 0, MAX_COUNT),
  RULE (crumbs_for_key, 0, MAX_COUNT),
  RULE (bells, 0, MAX_COUNT),
  RULE (safe_ticks, 1, MAX_WAIT_TICKS),
  RULE (trap_ticks, 1, MAX_WAIT_TICKS),
  RULE (fright_ticks, 1, MAX_WAIT_TICKS),
  RULE (nap_ticks, 1, MAX_WAIT_TICKS),
  RULE (daring_steps, 0, MAX_COUNT),
  RULE (crumb_points, 1, MAX_POINTS),
  RULE (daring_points, 1, MAX_POINTS),
  RULE (sweep_points, 1, MAX_POINTS),
  RULE (tag_points, 1, MAX_POINTS),
  RULE (rescue_points, 1, MAX_POINTS),
  RULE (round_points, 1, MAX_POINTS),
  RULE (life_points, 1, MAX_POINTS),
  { NULL },
};

static void
write_state (const ClewArcade *self, JsonObject *state)
{
  const ClewGame *game = &self->chase.game;
  JsonArray *mice = clew_json_add_array (state, "mice");

  json_object_set_int_member (state, "lives", self->lives);
  json_object_set_int_member (state, "banked", self->banked);
  json_object_set_int_member (state, "points", self->round.points);
  json_object_set_int_member (state, "crumbs_left", self->round.crumbs_left);
  json_object_set_int_member (state, "fright_ticks_left", self->round.fright_ticks_left);
  for (guint seat = 0; seat < game->n_seats; seat++)
    {
      JsonObject *mouse = json_object_new ();

      json_object_set_member (mouse, "position",
                              clew_cell_to_json (game->maze, game->mice[seat].cell));
      json_object_set_int_member (mouse, "safe_ticks_left", self->round.mice[seat].safe_ticks_left);
      json_object_set_int_member (mouse, "trap_ticks_left", self->round.mice[seat].trap_ticks_left);
      json_array_add_object_element (mice, mouse);
    }
}

static void
write_arcade (const ClewGame *game, JsonObject *rules, JsonObject *level, JsonObject *state)
{
  const ClewArcade *self = clew_game_as_arcade (game);

  clew_chase_write_json (game, rules, level, state);
  clew_stored_rules_write (RULES, &self->tuning, clew_json_add_object (rules, "arcade"));
  write_state (self, clew_json_add_object (state, "arcade"));
}

static ClewGame *
read_setup (ClewFields rules, ClewFields level)
{
  ClewArcadeTuning tuning = { 0 };
  ClewChaseTuning pace;
  guint64 seed;

  clew_stored_rules_read (RULES, clew_fields_object (rules, "arcade"), &tuning);

  g_autoptr (GArray) arenas = clew_chase_read_setup (rules, level, &pace, &seed);

  if (arenas == NULL || !clew_fields_check (rules, "max_chocolates", pace.max_chocolates == 0))
    return NULL;
  return clew_arcade_new_in_arenas (seed, &pace, &tuning, arenas);
}

static void
check_state (ClewFields state, ClewGame *game)
{
  g_autoptr (JsonObject) replayed = json_object_new ();

  clew_chase_check_state (state, game);
  write_state (clew_game_as_arcade (game), replayed);
  clew_fields_check_members (clew_fields_object (state, "arcade"), replayed);
}

const ClewModeJson clew_arcade_json = { &clew_arcade_mode, write_arcade, read_setup, check_state };
