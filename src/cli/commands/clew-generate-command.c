/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli generate: a new maze. */

#include "clew-code.h"
#include "clew-command.h"
#include "clew-options.h"
#include "clew-paths.h"
#include "clew-recipe-flags.h"
#include "clew-terminal.h"

#include <glib/gi18n.h>

/* A perfect maze has about as many passages as cells, and about as many inner walls. */
typedef struct
{
  guint n_changed;
  guint n_cells;
} Tally;

static gboolean
count_walls (const ClewEvent *events, guint n_events, gpointer user_data)
{
  Tally *tally = user_data;

  for (guint i = 0; i < n_events; i++)
    tally->n_changed += events[i].kind == CLEW_EVENT_CARVE || events[i].kind == CLEW_EVENT_BUILD;
  clew_show_progress (tally->n_changed, tally->n_cells, NULL);
  return TRUE;
}

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  g_auto (ClewRecipeFlags) flags = { 0 };
  g_autofree char *output = NULL;
  g_autofree char *format_id = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      _ ("Write to this file, in the format of its extension"), _ ("FILE") },
    { "format", 0, 0, G_OPTION_ARG_STRING, &format_id,
      _ ("Write in this format, whatever the extension"), _ ("ID") },
    G_OPTION_ENTRY_NULL,
  };
  ClewRecipe recipe = { .seed = g_random_int () };

  clew_recipe_flags_add (&flags, context);
  if (!clew_options_parse (context, entries, args, 0, error) ||
      !clew_recipe_flags_read (&flags, CLEW_MAZE_MAX_SIDE, &recipe, error))
    return CLEW_EXIT_ERROR;

  const char *path = output != NULL ? output : "-";
  const ClewFormat *format = clew_path_choose_format (path, format_id, error);

  if (format == NULL)
    return CLEW_EXIT_ERROR;

  Tally tally = { 0, recipe.width * recipe.height };
  ClewTrace trace = { .deliver = count_walls, .user_data = &tally };
  g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, clew_is_watched () ? &trace : NULL);

  if (!clew_path_save (path, maze, clew_path_suit_format (path, format_id, format, maze), out,
                       error))
    return CLEW_EXIT_ERROR;

  g_autofree char *code = clew_code_format (&recipe);

  if (clew_is_watched () && code != NULL)
    clew_say (_ ("Seed %u, maze code %s"), recipe.seed, code);
  return CLEW_EXIT_OK;
}

const ClewCommand clew_generate_command = {
  .id = "generate",
  .summary = N_ ("Make a maze"),
  .example = "--size 20x10 --generator wilson --loops 10 --seed 7 --output maze.txt",
  .run = run,
};
