/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli list: the ids that the other commands take. */

#include "clew-command.h"
#include "clew-graph.h"
#include "clew-maze-file.h"
#include "clew-options.h"

#include <glib/gi18n.h>

static void
print_entry (GString *out, const char *id, const char *name, const char *description)
{
  g_string_append_printf (out, "  %-20s %s. %s\n", id, _ (name), description);
}

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  if (!clew_options_parse (context, &(GOptionEntry) G_OPTION_ENTRY_NULL, args, 0, error))
    return CLEW_EXIT_ERROR;

  g_string_append_printf (out, "%s\n", _ ("Generators:"));
  for (guint i = 0; i < CLEW_N_GENERATORS; i++)
    print_entry (out, clew_generators[i].id, clew_generators[i].name,
                 _ (clew_generators[i].description));

  g_string_append_printf (out, "\n%s\n", _ ("Shapes:"));
  for (ClewShapeId shape = 0; shape < CLEW_N_SHAPES; shape++)
    g_string_append_printf (out, "  %-20s %s\n", clew_shapes[shape]->id,
                            _ (clew_shapes[shape]->name));

  g_string_append_printf (out, "\n%s\n", _ ("Outlines:"));
  for (ClewMaskId mask = CLEW_MASK_NONE + 1; mask < CLEW_N_BUILT_IN_MASKS; mask++)
    g_string_append_printf (out, "  %-20s %s\n", clew_masks[mask].id,
                            g_dpgettext2 (NULL, "outline", clew_masks[mask].name));

  g_string_append_printf (out, "\n%s\n", _ ("Solvers:"));
  for (guint i = 0; i < CLEW_N_SOLVERS; i++)
    print_entry (out, clew_solvers[i].id, clew_solvers[i].name, _ (clew_solvers[i].description));

  g_string_append_printf (out, "\n%s\n", _ ("Heuristics:"));
  for (guint i = 0; i < CLEW_N_HEURISTICS; i++)
    print_entry (out, clew_heuristics[i].id, clew_heuristics[i].name,
                 _ (clew_heuristics[i].description));

  g_string_append_printf (out, "\n%s\n", _ ("Formats:"));
  for (guint i = 0; i <= CLEW_N_FORMATS; i++)
    {
      const ClewFormat *format = i < CLEW_N_FORMATS ? &clew_formats[i] : &clew_graph_format;

      g_string_append_printf (out, "  %-20s %s (.%s)\n", format->id, _ (format->name),
                              format->extensions[0]);
    }
  return CLEW_EXIT_OK;
}

const ClewCommand clew_list_command = {
  .id = "list",
  .summary = N_ ("Name the generators, shapes, outlines, solvers, heuristics and formats"),
  .example = "",
  .run = run,
};
