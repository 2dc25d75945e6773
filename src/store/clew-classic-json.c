/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-classic.h"
#include "clew-maze-json.h"
#include "clew-mode-json.h"
#include "energy/clew-planner.h"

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

/* Appends the cells that the letters under @key lead through, after @cell. */
static void
read_route (ClewFields fields, const char *key, const ClewMaze *maze, ClewCell cell, GArray *route)
{
  for (const char *letter = clew_fields_string (fields, key); *letter != '\0'; letter++)
    {
      const char *found = memchr (clew_action_letters, *letter, CLEW_N_DIRECTIONS);

      if (!clew_fields_check (fields, key,
                              found != NULL &&
                                clew_maze_is_open (maze, cell, found - clew_action_letters)))
        break;
      cell = clew_maze_neighbour (maze, cell, found - clew_action_letters);
      g_array_append_val (route, cell);
    }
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

static ClewClassicTuning
read_tuning (ClewFields rules)
{
  ClewClassicTuning tuning;

  tuning.step_ticks = clew_fields_int (rules, "step_ticks", 1, CLEW_MAX_RULE_TICKS);
  tuning.hint_penalty_ticks = clew_fields_int (rules, "hint_penalty_ticks", 0, CLEW_MAX_RULE_TICKS);
  return tuning;
}

static ClewLevel *
read_level (ClewFields fields)
{
  const char *code = clew_fields_optional_string (fields, "code");
  g_autoptr (ClewMaze) maze = clew_maze_read_json (clew_fields_object (fields, "maze"));

  return maze != NULL ? clew_level_new (maze, code, fields.error) : NULL;
}

static ClewGame *
read_classic_setup (ClewFields rules, ClewFields level_fields)
{
  const ClewClassicTuning tuning = read_tuning (rules);
  g_autoptr (ClewLevel) level = read_level (level_fields);

  return level != NULL ? clew_classic_new (level, &tuning) : NULL;
}

static void
read_classic_state (ClewFields state, ClewGame *game)
{
  ClewClassic *classic = clew_game_as_classic (game);
  const ClewMaze *maze = classic->game.maze;
  g_autofree char *thread = spell_route (maze, maze->start, classic->thread, 1);

  clew_fields_int (state, "hints", classic->hints, classic->hints);
  clew_fields_check (state, "thread", g_str_equal (clew_fields_string (state, "thread"), thread));

  /* The log says when hints were taken, but not what they showed. */
  read_route (state, "hint", maze, game->mouse.cell, classic->hint);
}

const ClewModeJson clew_classic_json = { "classic", write_classic, read_classic_setup,
                                         read_classic_state };

static void
write_orbs (const ClewLevel *level, JsonArray *array)
{
  for (guint i = 0; i < level->orbs.len; i++)
    {
      JsonObject *orb = json_object_new ();

      json_object_set_member (orb, "position",
                              clew_cell_to_json (level->maze, level->orbs.at[i].cell));
      json_object_set_int_member (orb, "value", level->orbs.at[i].value);
      json_array_add_object_element (array, orb);
    }
}

static void
write_energy (const ClewGame *game, JsonObject *rules, JsonObject *level_object, JsonObject *state)
{
  const ClewClassic *classic = clew_game_as_classic (game);
  const ClewLevel *level = classic->level;
  g_autofree char *plan = spell_route (game->maze, game->maze->start, level->plan, 1);

  write_classic (game, rules, level_object, state);

  json_object_set_string_member (level_object, "energy_level",
                                 clew_energy_levels[level->energy_level].id);
  json_object_set_int_member (level_object, "energy", level->energy);
  write_orbs (level, clew_json_add_array (level_object, "orbs"));
  json_object_set_int_member (level_object, "par", level->par);
  json_object_set_string_member (level_object, "plan", plan);

  json_object_set_int_member (state, "energy", classic->energy);
  json_object_set_int_member (state, "orbs_taken", classic->orbs_taken);
}

static void
read_orbs (ClewFields fields, const ClewMaze *maze, ClewOrbs *orbs)
{
  const guint n_orbs = clew_fields_length (fields, "orbs");

  clew_fields_check (fields, "orbs", n_orbs <= CLEW_MAX_ORBS);
  for (guint i = 0; i < n_orbs && clew_fields_ok (fields); i++)
    {
      const ClewFields orb =
        clew_fields_from_node (clew_fields_element (fields, "orbs", i), "orbs", fields.error);
      const ClewCell cell = clew_fields_cell (orb, "position", maze);
      const guint value = clew_fields_int (orb, "value", 1, CLEW_MAX_ORB_VALUE);

      clew_fields_check (orb, "position",
                         cell != maze->start && !clew_maze_is_goal (maze, cell) &&
                           clew_orbs_find (orbs, 0, cell) == CLEW_NO_ORB);
      orbs->at[orbs->len++] = (ClewOrb){ cell, value };
    }
}

/* Stars and scores are counted from par, so the plan must win, and no plan may be shorter. */
static void
read_plan (ClewFields fields, ClewLevel *level)
{
  ClewEnergyState state = clew_level_get_start (level);

  level->plan = clew_route_new ();
  g_array_append_val (level->plan, state.cell);
  read_route (fields, "plan", level->maze, state.cell, level->plan);
  if (!clew_fields_check (fields, "plan",
                          clew_energy_walk (&state, level->maze, &level->orbs, level->plan)))
    return;

  g_autoptr (GArray) best = clew_plan_find (level, clew_level_get_start (level), NULL);

  clew_fields_check (fields, "plan", level->plan->len == best->len);
  level->par = clew_fields_int (fields, "par", best->len - 1, best->len - 1);
}

static ClewGame *
read_energy_setup (ClewFields rules, ClewFields fields)
{
  const ClewClassicTuning tuning = read_tuning (rules);
  g_autoptr (ClewLevel) level = read_level (fields);

  if (level == NULL)
    return NULL;

  clew_fields_check (fields, "maze",
                     MAX (level->maze->width, level->maze->height) <= CLEW_ENERGY_MAX_SIDE);
  level->energy_level = clew_energy_level_from_id (clew_fields_string (fields, "energy_level"));
  clew_fields_check (fields, "energy_level", level->energy_level != CLEW_ENERGY_OFF);
  level->energy = clew_fields_int (fields, "energy", 1, level->shortest - 1);
  read_orbs (fields, level->maze, &level->orbs);
  read_plan (fields, level);

  return clew_fields_ok (fields) ? clew_classic_new (level, &tuning) : NULL;
}

static void
read_energy_state (ClewFields state, ClewGame *game)
{
  const ClewClassic *classic = clew_game_as_classic (game);

  read_classic_state (state, game);
  clew_fields_int (state, "energy", classic->energy, classic->energy);
  clew_fields_int (state, "orbs_taken", classic->orbs_taken, classic->orbs_taken);
}

const ClewModeJson clew_energy_json = { "energy", write_energy, read_energy_setup,
                                        read_energy_state };
