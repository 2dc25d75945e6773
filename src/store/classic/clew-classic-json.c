/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic-json.h"

#include "clew-maze-json.h"

static const char STEPS[] = CLEW_SIDE_LETTERS;

char *
clew_classic_spell_route (const ClewMaze *maze, ClewCell from, const GArray *route, guint first)
{
  GString *letters = g_string_new (NULL);

  for (guint i = first; i < route->len; i++)
    {
      g_string_append_c (
        letters, STEPS[clew_maze_direction_between (maze, from, clew_route_get (route, i))]);
      from = clew_route_get (route, i);
    }
  return g_string_free (letters, FALSE);
}

void
clew_classic_read_route (ClewFields fields,
                         const char *key,
                         const ClewMaze *maze,
                         ClewCell cell,
                         GArray *route)
{
  for (const char *letter = clew_fields_string (fields, key); *letter != '\0'; letter++)
    {
      const char *found = strchr (STEPS, *letter);

      if (!clew_fields_check (fields, key,
                              found != NULL && clew_maze_is_open (maze, cell, found - STEPS)))
        break;
      cell = clew_maze_neighbour (maze, cell, found - STEPS);
      g_array_append_val (route, cell);
    }
}

void
clew_classic_write_json (const ClewGame *game,
                         JsonObject *rules,
                         JsonObject *level,
                         JsonObject *state)
{
  const ClewClassic *classic = clew_game_as_classic (game);
  g_autofree char *thread =
    clew_classic_spell_route (game->maze, game->maze->start, classic->thread, 1);
  g_autofree char *hint = clew_classic_spell_route (game->maze, game->mouse.cell, classic->hint, 0);

  json_object_set_int_member (rules, "step_ticks", classic->tuning.step_ticks);
  json_object_set_int_member (rules, "hint_penalty_ticks", classic->tuning.hint_penalty_ticks);

  json_object_set_string_member (level, "code", classic->level->code);
  clew_maze_write_json (game->maze, clew_json_add_object (level, "maze"));

  json_object_set_int_member (state, "hints", classic->hints);
  json_object_set_string_member (state, "thread", thread);
  json_object_set_string_member (state, "hint", hint);
}

ClewClassicTuning
clew_classic_read_tuning (ClewFields rules)
{
  ClewClassicTuning tuning;

  tuning.step_ticks = clew_fields_int (rules, "step_ticks", 1, CLEW_MAX_RULE_TICKS);
  tuning.hint_penalty_ticks = clew_fields_int (rules, "hint_penalty_ticks", 0, CLEW_MAX_RULE_TICKS);
  return tuning;
}

ClewLevel *
clew_classic_read_level (ClewFields fields)
{
  const char *code = clew_fields_optional_string (fields, "code");
  g_autoptr (ClewMaze) maze = clew_maze_read_json (clew_fields_object (fields, "maze"));

  return maze != NULL ? clew_level_new (maze, code, fields.error) : NULL;
}

ClewGame *
clew_classic_read_setup (ClewFields rules,
                         ClewFields level_fields,
                         ClewGame *(*new_game) (ClewLevel *, const ClewClassicTuning *) )
{
  const ClewClassicTuning tuning = clew_classic_read_tuning (rules);
  g_autoptr (ClewLevel) level = clew_classic_read_level (level_fields);

  return level != NULL ? new_game (level, &tuning) : NULL;
}

static ClewGame *
read_classic_setup (ClewFields rules, ClewFields level)
{
  return clew_classic_read_setup (rules, level, clew_classic_new);
}

void
clew_classic_read_state (ClewFields state, ClewGame *game)
{
  ClewClassic *classic = clew_game_as_classic (game);
  const ClewMaze *maze = classic->game.maze;
  g_autofree char *thread = clew_classic_spell_route (maze, maze->start, classic->thread, 1);

  clew_fields_int (state, "hints", classic->hints, classic->hints);
  clew_fields_check (state, "thread", g_str_equal (clew_fields_string (state, "thread"), thread));

  /* The log says when hints were taken, but not what they showed. */
  clew_classic_read_route (state, "hint", maze, game->mouse.cell, classic->hint);
}

const ClewModeJson clew_classic_json = { &clew_classic_mode, clew_classic_write_json,
                                         read_classic_setup, clew_classic_read_state };
