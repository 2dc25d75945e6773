/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli compare: solvers over many seeded mazes. */

#include "clew-command.h"
#include "clew-comparison.h"
#include "clew-json.h"
#include "clew-options.h"
#include "clew-recipe-flags.h"
#include "clew-terminal.h"

#include <glib/gi18n.h>

#define MAX_MAZES 1000000

/* Each item of @list is a solver, and perhaps a colon and a heuristic of its own. */
static gboolean
add_solvers (ClewComparison *comparison,
             const char *list,
             const ClewSolverOptions *shared,
             GError **error)
{
  g_auto (GStrv) items = g_strsplit (list, ",", -1);

  if (items[0] == NULL)
    return clew_option_solver (list, &(const ClewSolver *){ NULL }, error);

  for (guint i = 0; items[i] != NULL; i++)
    {
      char *colon = strchr (g_strstrip (items[i]), ':');
      ClewSolverOptions options = *shared;
      const ClewSolver *solver = NULL;

      if (colon != NULL)
        *colon = '\0';
      if (!clew_option_solver (items[i], &solver, error) ||
          !clew_option_heuristic (colon != NULL ? colon + 1 : NULL, &options, error))
        return FALSE;
      clew_comparison_add_solver (comparison, solver, &options);
    }
  return TRUE;
}

static void
add_spread (JsonObject *parent, const char *key, ClewSpread spread)
{
  if (spread.n_samples == 0)
    {
      json_object_set_null_member (parent, key);
      return;
    }

  JsonObject *object = clew_json_add_object (parent, key);

  json_object_set_double_member (object, "mean", spread.mean);
  json_object_set_double_member (object, "sd", spread.deviation);
  json_object_set_double_member (object, "min", spread.min);
  json_object_set_double_member (object, "max", spread.max);
}

static JsonObject *
row_to_json (const ClewComparisonRow *row)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "solver", row->solver->id);
  if (row->solver->uses_heuristic)
    {
      json_object_set_string_member (
        object, "heuristic", clew_solver_options_get_heuristic (&row->options, row->shape)->id);
      json_object_set_double_member (object, "weight",
                                     clew_solver_options_get_weight (&row->options));
    }
  json_object_set_boolean_member (object, "diagonal", row->options.diagonal);
  json_object_set_int_member (object, "mazes", row->n_mazes);
  json_object_set_int_member (object, "found", row->n_found);
  json_object_set_int_member (object, "best", row->n_best);
  for (ClewMeasureId id = 0; id < CLEW_N_MEASURES; id++)
    add_spread (object, clew_measures[id].id, row->measures[id]);
  return object;
}

static void
print_json (const ClewComparison *comparison, const ClewRecipe *recipe, guint n_mazes, GString *out)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "shape", clew_shapes[recipe->shape]->id);
  json_object_set_string_member (object, "outline", clew_mask_get_id (&recipe->mask));
  json_object_set_int_member (object, "width", recipe->width);
  json_object_set_int_member (object, "height", recipe->height);
  json_object_set_string_member (object, "generator", clew_generators[recipe->generator].id);
  json_object_set_int_member (object, "loops", recipe->loop_percent);
  json_object_set_int_member (object, "rough", recipe->rough_percent);
  json_object_set_int_member (object, "seed", recipe->seed);
  json_object_set_int_member (object, "mazes", n_mazes);

  JsonArray *rows = clew_json_add_array (object, "solvers");

  for (guint i = 0; i < clew_comparison_get_n_solvers (comparison); i++)
    json_array_add_object_element (rows, row_to_json (clew_comparison_get_row (comparison, 0, i)));
  clew_print_json (out, object);
}

static char *
format_spread (ClewSpread spread, int decimals, double unit)
{
  if (spread.n_samples == 0)
    return g_strdup ("-");
  return g_strdup_printf ("%.*f ± %.*f", decimals, unit * spread.mean, decimals,
                          unit * spread.deviation);
}

static void
print_text (const ClewComparison *comparison, GString *out)
{
  const char *const headings[] = { _ ("Solver"),        _ ("Expanded"),     _ ("Steps"),
                                   _ ("Peak frontier"), _ ("Milliseconds"), _ ("Best route") };
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    g_ptr_array_add (cells, g_strdup (headings[i]));
  for (guint i = 0; i < clew_comparison_get_n_solvers (comparison); i++)
    {
      const ClewComparisonRow *row = clew_comparison_get_row (comparison, 0, i);
      const ClewHeuristic *heuristic = row->solver->uses_heuristic ? row->options.heuristic : NULL;

      g_ptr_array_add (
        cells, g_strjoin (":", row->solver->id, heuristic != NULL ? heuristic->id : NULL, NULL));
      g_ptr_array_add (cells, format_spread (row->measures[CLEW_MEASURE_EXPANDED], 0, 1));
      g_ptr_array_add (cells, format_spread (row->measures[CLEW_MEASURE_STEPS], 1, 1));
      g_ptr_array_add (cells, format_spread (row->measures[CLEW_MEASURE_PEAK_FRONTIER], 0, 1));
      g_ptr_array_add (cells, format_spread (row->measures[CLEW_MEASURE_SECONDS], 3, 1000));
      g_ptr_array_add (cells, g_strdup_printf ("%u/%u", row->n_best, row->n_mazes));
    }
  clew_print_table (out, cells, G_N_ELEMENTS (headings));
  g_string_append_printf (out, "\n%s\n", _ ("Each figure is a mean, with its standard deviation."));

  /* Every maze that is generated has a route. */
  for (guint i = 0; i < clew_comparison_get_n_solvers (comparison); i++)
    {
      const ClewComparisonRow *row = clew_comparison_get_row (comparison, 0, i);

      if (row->n_found < row->n_mazes)
        g_string_append_printf (
          out,
          /* Translators: %s is the name of an algorithm. */
          ngettext ("%s gave up in %u of %u maze. Steps count only where it found a route.\n",
                    "%s gave up in %u of %u mazes. Steps count only where it found a route.\n",
                    row->n_mazes),
          _ (row->solver->name), row->n_mazes - row->n_found, row->n_mazes);
    }
}

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  g_auto (ClewRecipeFlags) recipe_flags = { 0 };
  g_auto (ClewSearchFlags) search_flags = { 0 };
  g_autofree char *mazes = NULL;
  g_autofree char *solvers = NULL;
  ClewLayoutFlags layout = { 0 };
  const GOptionEntry entries[] = {
    { "mazes", 0, 0, G_OPTION_ARG_STRING, &mazes, _ ("How many mazes, each with the next seed"),
      _ ("N") },
    { "solvers", 0, 0, G_OPTION_ARG_STRING, &solvers,
      _ ("Which solvers (default: dfs,bfs,astar,dijkstra,greedy)"), _ ("ID,ID:HEURISTIC") },
    G_OPTION_ENTRY_NULL,
  };
  ClewRecipe recipe = { .seed = 1 };
  ClewSolverOptions options = { 0 };
  guint n_mazes = 0;

  clew_recipe_flags_add (&recipe_flags, context);
  clew_search_flags_add (&search_flags, context);
  clew_layout_flags_add (&layout, context);
  if (!clew_options_parse (context, entries, args, 0, error) ||
      !clew_recipe_flags_read (&recipe_flags, CLEW_MAZE_MAX_SIDE, &recipe, error) ||
      !clew_search_flags_read (&search_flags, &options, error) ||
      !clew_options_require ("--mazes", mazes, error) ||
      !clew_option_number ("--mazes", mazes, 1, MAX_MAZES, &n_mazes, error) ||
      !clew_layout_flags_check (&layout, error))
    return CLEW_EXIT_ERROR;

  g_autoptr (ClewComparison) comparison = clew_comparison_new (&recipe, n_mazes);

  if (!add_solvers (comparison, solvers != NULL ? solvers : "dfs,bfs,astar,dijkstra,greedy",
                    &options, error) ||
      !clew_comparison_run (comparison, NULL, clew_show_progress, NULL, error))
    return CLEW_EXIT_ERROR;

  for (guint i = 0; i < clew_comparison_get_n_solvers (comparison); i++)
    if (clew_comparison_get_row (comparison, 0, i)->refusal != NULL)
      clew_say ("%s", clew_comparison_get_row (comparison, 0, i)->refusal);

  g_autofree char *table = layout.csv ? clew_comparison_to_csv (comparison) : NULL;

  if (layout.csv)
    g_string_append (out, table);
  else if (layout.json)
    print_json (comparison, &recipe, n_mazes, out);
  else
    print_text (comparison, out);
  return CLEW_EXIT_OK;
}

const ClewCommand clew_compare_command = {
  .id = "compare",
  .summary = N_ ("Measure solvers over many mazes"),
  .example = "--size 100x100 --mazes 500 --loops 25 --solvers bfs,astar,astar:squared-euclidean",
  .run = run,
};
