/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stored game of Energy. See docs/storage.md. */

#include "classic/clew-classic-json.h"
#include "clew-maze-json.h"
#include "energy/clew-energy-game.h"
#include "energy/clew-planner.h"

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
  const ClewEnergyGame *self = clew_game_as_energy (game);
  const ClewLevel *level = self->classic.level;
  g_autofree char *plan = clew_classic_spell_route (game->maze, game->maze->start, level->plan, 1);

  clew_classic_write_json (game, rules, level_object, state);

  json_object_set_string_member (level_object, "energy_level",
                                 clew_energy_levels[level->energy_level].id);
  json_object_set_int_member (level_object, "energy", level->energy);
  write_orbs (level, clew_json_add_array (level_object, "orbs"));
  json_object_set_int_member (level_object, "par", level->par);
  json_object_set_string_member (level_object, "plan", plan);

  json_object_set_int_member (state, "energy", self->energy);
  json_object_set_int_member (state, "orbs_taken", self->orbs_taken);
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
  clew_classic_read_route (fields, "plan", level->maze, state.cell, level->plan);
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
  const ClewClassicTuning tuning = clew_classic_read_tuning (rules);
  g_autoptr (ClewLevel) level = clew_classic_read_level (fields);

  if (level == NULL)
    return NULL;

  clew_fields_check (fields, "maze",
                     MAX (level->maze->width, level->maze->height) <= CLEW_ENERGY_MAX_SIDE);
  level->energy_level = clew_energy_level_from_id (clew_fields_string (fields, "energy_level"));
  clew_fields_check (fields, "energy_level", level->energy_level != CLEW_ENERGY_OFF);
  level->energy = clew_fields_int (fields, "energy", 1, level->shortest - 1);
  read_orbs (fields, level->maze, &level->orbs);
  read_plan (fields, level);

  return clew_fields_ok (fields) ? clew_energy_game_new (level, &tuning) : NULL;
}

static void
read_energy_state (ClewFields state, ClewGame *game)
{
  const ClewEnergyGame *self = clew_game_as_energy (game);

  clew_classic_read_state (state, game);
  clew_fields_int (state, "energy", self->energy, self->energy);
  clew_fields_int (state, "orbs_taken", self->orbs_taken, self->orbs_taken);
}

const ClewModeJson clew_energy_json = { &clew_energy_mode, write_energy, read_energy_setup,
                                        read_energy_state };
