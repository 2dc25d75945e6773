/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Energy's tables: one for each preset size and level. */

#include "energy/clew-energy-game.h"

#include <glib/gi18n.h>

#define N_LEVELS (CLEW_N_ENERGY_LEVELS - CLEW_ENERGY_RELAXED)

static const ClewPreset *
preset_of (guint variant)
{
  return &clew_presets[variant / N_LEVELS];
}

static ClewEnergyLevel
level_of (guint variant)
{
  return CLEW_ENERGY_RELAXED + variant % N_LEVELS;
}

ClewTable
clew_energy_table_for (ClewSize size, ClewEnergyLevel level)
{
  return (ClewTable){ &clew_energy_tables, size * N_LEVELS + level - CLEW_ENERGY_RELAXED };
}

ClewRecipe
clew_energy_recipe_for (ClewTable table, guint32 seed)
{
  ClewRecipe recipe = clew_recipe_for_preset (table.variant / N_LEVELS, seed);

  recipe.energy = level_of (table.variant);
  return recipe;
}

const char *
clew_name_energy (ClewEnergyLevel level)
{
  return g_dpgettext2 (NULL, "energy level", clew_energy_levels[level].name);
}

char *
clew_name_energy_setup (int width, int height, ClewEnergyLevel level)
{
  g_autofree char *size = clew_name_size (width, height);

  return g_strjoin (" · ", size, clew_name_energy (level), NULL);
}

static char *
spell_variant (guint variant)
{
  return g_strjoin ("-", preset_of (variant)->id, clew_energy_levels[level_of (variant)].id, NULL);
}

static char *
name_variant (guint variant)
{
  return clew_name_energy_setup (preset_of (variant)->side, preset_of (variant)->side,
                                 level_of (variant));
}

static char *
caption_tally (const char *player)
{
  /* Translators: the caption of a chart. %s is a player's name. */
  return g_strdup_printf (_ ("%s: steps over par, run by run"), player);
}

const ClewTableKind clew_energy_tables = {
  .mode = &clew_energy_mode,
  .name = N_ ("Energy"),
  .prefix = "energy-",
  .n_variants = CLEW_SIZE_CUSTOM * N_LEVELS,
  .spell_variant = spell_variant,
  .name_variant = name_variant,
  .compare = clew_score_compare_plan,
  .get_tally = clew_score_get_steps_over_par,
  .tally_name = N_ ("Steps"),
  .tally_is_excess = TRUE,
  .counts_hints = TRUE,
  .caption_tally = caption_tally,
};
