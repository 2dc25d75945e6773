/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli plan: an Energy level and its best plan. */

#include "clew-command.h"
#include "clew-level.h"
#include "clew-maze-json.h"
#include "clew-maze-text.h"
#include "clew-options.h"
#include "clew-recipe-flags.h"
#include "clew-terminal.h"

#include <glib/gi18n.h>

/* The widest value that fits inside a cell of the drawing. */
#define MAX_DRAWN_VALUE 999

static void
add_orbs (const ClewLevel *level, JsonArray *array)
{
  for (guint i = 0; i < level->orbs.len; i++)
    {
      JsonObject *orb = json_object_new ();

      json_object_set_int_member (orb, "x", clew_maze_x (level->maze, level->orbs.at[i].cell));
      json_object_set_int_member (orb, "y", clew_maze_y (level->maze, level->orbs.at[i].cell));
      json_object_set_int_member (orb, "value", level->orbs.at[i].value);
      json_array_add_object_element (array, orb);
    }
}

static void
print_json (const ClewLevel *level, GString *out)
{
  const ClewMaze *maze = level->maze;
  g_autoptr (GString) drawing = clew_maze_write_text (maze);
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "code", level->code);
  json_object_set_string_member (object, "maze", drawing->str);
  json_object_set_member (object, "start", clew_cell_to_json (maze, maze->start));
  json_object_set_member (object, "goal",
                          clew_cell_to_json (maze, clew_route_get (maze->goals, 0)));
  json_object_set_int_member (object, "energy", level->energy);
  add_orbs (level, clew_json_add_array (object, "orbs"));
  json_object_set_int_member (object, "par", level->par);

  JsonArray *path = clew_json_add_array (object, "path");
  for (guint i = 0; i < level->plan->len; i++)
    json_array_add_element (path, clew_cell_to_json (maze, clew_route_get (level->plan, i)));

  clew_print_json (out, object);
}

static void
print_drawing (const ClewLevel *level, GString *out)
{
  const ClewMaze *maze = level->maze;
  g_autoptr (GString) drawing = clew_maze_write_text (maze);

  for (guint i = 1; i < level->par; i++)
    if (clew_route_get (level->plan, i) != maze->start)
      g_string_overwrite (drawing, clew_maze_text_offset (maze, clew_route_get (level->plan, i)),
                          " . ");

  for (guint i = 0; i < level->orbs.len; i++)
    {
      const ClewOrb orb = level->orbs.at[i];
      g_autofree char *label =
        orb.value <= MAX_DRAWN_VALUE ? g_strdup_printf ("%2u", orb.value) : g_strdup ("***");

      g_string_overwrite (drawing, clew_maze_text_offset (maze, orb.cell), label);
    }
  g_string_append (out, drawing->str);
}

static void
print_orb (const ClewLevel *level, ClewOrb orb, GString *out)
{
  g_string_append_printf (out, "  %2d,%-2d %+5d", clew_maze_x (level->maze, orb.cell),
                          clew_maze_y (level->maze, orb.cell), (int) orb.value);
}

static void
print_orbs (const ClewLevel *level, GString *out)
{
  const ClewOrbs *orbs = &level->orbs;
  ClewOrbSet taken = 0;
  guint budget = level->energy;

  g_string_append_printf (out, "\n%s\n", _ ("Orbs in the best plan:"));
  for (guint step = 1; step < level->par; step++)
    {
      const int orb = clew_orbs_find (orbs, taken, clew_route_get (level->plan, step));

      if (orb == CLEW_NO_ORB)
        continue;
      taken |= 1U << orb;
      budget += orbs->at[orb].value;
      print_orb (level, orbs->at[orb], out);
      g_string_append (out, "  ");
      g_string_append_printf (out, _ ("at step %u, bringing the energy to %u\n"), step,
                              budget - step);
    }

  if (taken != (1U << orbs->len) - 1)
    g_string_append_printf (out, "\n%s\n", _ ("Orbs that it leaves:"));
  for (guint i = 0; i < orbs->len; i++)
    if (!clew_orb_set_has (taken, i))
      {
        print_orb (level, orbs->at[i], out);
        g_string_append_c (out, '\n');
      }
}

static void
print_text (const ClewLevel *level, GString *out)
{
  print_drawing (level, out);
  g_string_append_printf (out, "%s\n\n", _ ("Numbers are orbs, and dots are the best plan."));
  g_string_append_printf (out, _ ("Maze code: %s\n"), level->code);
  g_string_append_printf (out, _ ("Starting energy: %u\n"), level->energy);
  g_string_append_printf (out, _ ("Shortest route: %u\n"), level->shortest);
  g_string_append_printf (out, _ ("Par: %u\n"), level->par);
  print_orbs (level, out);
}

static gboolean
read_energy (const char *text, ClewRecipe *recipe, GError **error)
{
  if (!clew_options_require ("--energy", text, error))
    return FALSE;

  recipe->energy = clew_energy_level_from_id (text);
  return recipe->energy != CLEW_ENERGY_OFF ||
         /* Translators: leave the three values in English. */
         clew_options_fail (error, _ ("--energy takes relaxed, normal or tight, not “%s”."), text);
}

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  g_autofree char *size = NULL;
  g_autofree char *energy = NULL;
  g_autofree char *seed = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, _ ("Width and height, each from 2 to 100"),
      _ ("WxH") },
    { "energy", 0, 0, G_OPTION_ARG_STRING, &energy, _ ("How scarce energy is"),
      "relaxed|normal|tight" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, _ ("Which maze, from 0 to 4294967295"), _ ("N") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, _ ("Print one JSON object") },
    G_OPTION_ENTRY_NULL,
  };
  ClewRecipe recipe = { 0 };

  if (!clew_options_parse (context, entries, args, 0, error) ||
      !clew_option_size (size, CLEW_ENERGY_MAX_SIDE, &recipe, error) ||
      !read_energy (energy, &recipe, error) || !clew_options_require ("--seed", seed, error) ||
      !clew_option_number ("--seed", seed, 0, G_MAXUINT32, &recipe.seed, error))
    return CLEW_EXIT_ERROR;

  g_autoptr (ClewLevel) level = clew_level_generate (&recipe, CLEW_SEED_EXACT, error);

  if (level == NULL)
    return CLEW_EXIT_ERROR;
  if (json)
    print_json (level, out);
  else
    print_text (level, out);
  return CLEW_EXIT_OK;
}

const ClewCommand clew_plan_command = {
  .id = "plan",
  .summary = N_ ("Print an Energy level and its best plan"),
  .example = "--size 25x25 --energy normal --seed 7",
  .run = run,
};
