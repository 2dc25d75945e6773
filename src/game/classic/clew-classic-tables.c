/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Classic's tables: one for each preset size, and one for each day's maze. */

#include "classic/clew-classic-rules.h"

#include <glib/gi18n.h>

#define DAILY_SIZE CLEW_SIZE_MEDIUM

char *
clew_spell_preset (guint size)
{
  return g_strdup (clew_presets[size].id);
}

char *
clew_name_preset (guint size)
{
  return clew_name_size (clew_presets[size].side, clew_presets[size].side);
}

static guint
get_steps (const ClewScore *score)
{
  return score->steps;
}

const ClewTableKind clew_classic_tables = {
  .mode = &clew_classic_mode,
  .name = N_ ("Classic"),
  .prefix = "classic-",
  .n_variants = CLEW_SIZE_CUSTOM,
  .spell_variant = clew_spell_preset,
  .name_variant = clew_name_preset,
  .compare = clew_score_compare_time,
  .get_tally = get_steps,
  .tally_name = N_ ("Steps"),
  .counts_hints = TRUE,
};

const ClewTableKind clew_daily_maze_tables = {
  .mode = &clew_classic_mode,
  .name = N_ ("Daily Maze"),
  .prefix = "daily-",
  .blurb = N_ ("The same maze for everyone"),
  .compare = clew_score_compare_time,
  .get_tally = get_steps,
  .tally_name = N_ ("Steps"),
  .counts_hints = TRUE,
};

ClewRecipe
clew_recipe_for_day (guint32 day)
{
  const GDate date = clew_date_of (day);

  return clew_recipe_for_preset (DAILY_SIZE, g_date_get_year (&date) * 10000 +
                                               g_date_get_month (&date) * 100 +
                                               g_date_get_day (&date));
}
