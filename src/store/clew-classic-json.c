/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-classic.h"
#include "clew-maze-json.h"
#include "clew-mode-json.h"

/* One letter for each step from @from along @route, beginning with its cell @first. */
static char *
spell_route (const ClewMaze *maze, ClewCell from, const GArray *route, guint first)
{
  GString *letters = g_string_new (NULL);

  for (guint i = first; i < route->len; i++)
    {
      g_string_append_c (
        letters,
        clew_action_letters[clew_maze_direction_between (maze, from, clew_route_get (route, i))]);
      from = clew_route_get (route, i);
    }
  return g_string_free (letters, FALSE);
}

static void
write_classic (const ClewGame *game, JsonObject *rules, JsonObject *level, JsonObject *state)
{
  const ClewClassic *classic = clew_game_as_classic (game);
  g_autofree char *thread = spell_route (game->maze, game->maze->start, classic->thread, 1);
  g_autofree char *hint = spell_route (game->maze, game->mouse.cell, classic->hint, 0);

  json_object_set_int_member (rules, "step_ticks", classic->tuning.step_ticks);
  json_object_set_int_member (rules, "hint_penalty_ticks", classic->tuning.hint_penalty_ticks);

  json_object_set_string_member (level, "code", classic->level->code);
  clew_maze_write_json (game->maze, clew_json_add_object (level, "maze"));

  json_object_set_int_member (state, "hints", classic->hints);
  json_object_set_string_member (state, "thread", thread);
  json_object_set_string_member (state, "hint", hint);
}

static ClewGame *
read_classic_setup (ClewFields rules, ClewFields level_fields)
{
  ClewClassicTuning tuning;

  tuning.step_ticks = clew_fields_int (rules, "step_ticks", 1, CLEW_MAX_RULE_TICKS);
  tuning.hint_penalty_ticks = clew_fields_int (rules, "hint_penalty_ticks", 0, CLEW_MAX_RULE_TICKS);

  const char *code = clew_fields_optional_string (level_fields, "code");
  g_autoptr (ClewMaze) maze = clew_maze_read_json (clew_fields_object (level_fields, "maze"));
  g_autoptr (ClewLevel) level =
    maze != NULL ? clew_level_new (maze, code, level_fields.error) : NULL;

  return level != NULL ? clew_classic_new (level, &tuning) : NULL;
}

static void
read_classic_state (ClewFields state, ClewGame *game)
{
  ClewClassic *classic = clew_game_as_classic (game);
  const ClewMaze *maze = classic->game.maze;
  g_autofree char *thread = spell_route (maze, maze->start, classic->thread, 1);
  ClewCell cell = classic->game.mouse.cell;

  clew_fields_int (state, "hints", classic->hints, classic->hints);
  clew_fields_check (state, "thread", g_str_equal (clew_fields_string (state, "thread"), thread));

  /* The log says when hints were taken, but not what they showed. */
  for (const char *letter = clew_fields_string (state, "hint"); *letter != '\0'; letter++)
    {
      const char *found = memchr (clew_action_letters, *letter, CLEW_N_DIRECTIONS);

      if (!clew_fields_check (state, "hint",
                              found != NULL &&
                                clew_maze_is_open (maze, cell, found - clew_action_letters)))
        break;
      cell = clew_maze_neighbour (maze, cell, found - clew_action_letters);
      g_array_append_val (classic->hint, cell);
    }
}

const ClewModeJson clew_classic_json = { "classic", write_classic, read_classic_setup,
                                         read_classic_state };
