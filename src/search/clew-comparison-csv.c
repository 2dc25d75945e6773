/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-comparison.h"

/* Every field is an id or a number, so none needs quoting. A figure with no samples is empty. */
static void
append_number (GString *csv, gboolean known, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_c (csv, ',');
  if (known)
    g_string_append (csv, g_ascii_formatd (text, sizeof text, "%.10g", value));
}

static void
append_header (GString *csv, const ClewRecipe *recipe)
{
  g_string_append (
    csv,
    "solver,heuristic,weight,diagonal,width,height,generator,loops,rough,seed,mazes,found,best");
  for (ClewMeasureId id = 0; id < CLEW_N_MEASURES; id++)
    {
      const char *name = clew_measures[id].id;

      g_string_append_printf (csv, ",%s_mean,%s_sd,%s_min,%s_max", name, name, name, name);
    }
  if (!clew_recipe_is_plain (recipe))
    g_string_append (csv, ",shape,outline");
  g_string_append_c (csv, '\n');
}

static void
append_row (GString *csv, const ClewRecipe *recipe, const ClewComparisonRow *row)
{
  const gboolean guided = row->solver->uses_heuristic;

  g_string_append_printf (csv, "%s,%s", row->solver->id,
                          guided ? clew_solver_options_get_heuristic (&row->options, row->shape)->id
                                 : "");
  append_number (csv, guided, clew_solver_options_get_weight (&row->options));
  g_string_append_printf (csv, ",%s,%d,%d", row->options.diagonal ? "true" : "false", row->width,
                          row->height);
  g_string_append_printf (csv, ",%s,%d,%d,%u", clew_generators[recipe->generator].id,
                          recipe->loop_percent, recipe->rough_percent, recipe->seed);
  g_string_append_printf (csv, ",%u,%u,%u", row->n_mazes, row->n_found, row->n_best);
  for (ClewMeasureId id = 0; id < CLEW_N_MEASURES; id++)
    {
      const ClewSpread *spread = &row->measures[id];

      append_number (csv, spread->n_samples > 0, spread->mean);
      append_number (csv, spread->n_samples > 1, spread->deviation);
      append_number (csv, spread->n_samples > 0, spread->min);
      append_number (csv, spread->n_samples > 0, spread->max);
    }
  if (!clew_recipe_is_plain (recipe))
    g_string_append_printf (csv, ",%s,%s", clew_shapes[recipe->shape]->id,
                            clew_mask_get_id (&recipe->mask));
  g_string_append_c (csv, '\n');
}

char *
clew_comparison_to_csv (const ClewComparison *comparison)
{
  GString *csv = g_string_new (NULL);

  append_header (csv, clew_comparison_get_recipe (comparison));
  for (guint size = 0; size < clew_comparison_get_n_sizes (comparison); size++)
    for (guint solver = 0; solver < clew_comparison_get_n_solvers (comparison); solver++)
      append_row (csv, clew_comparison_get_recipe (comparison),
                  clew_comparison_get_row (comparison, size, solver));
  return g_string_free (csv, FALSE);
}
