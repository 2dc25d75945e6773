/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Outwit's tables: one for each level, one of all their stars, and one for each day's puzzle. */

#include "outwit/clew-outwit.h"

#include "clew-rewards.h"

#include <glib/gi18n.h>

static guint
get_stars (const ClewScore *total)
{
  return clew_score_get_figure (total, CLEW_FIGURE_STARS);
}

static int
compare_stars (const ClewScore *a, const ClewScore *b)
{
  return CLEW_COMPARE (get_stars (b), get_stars (a));
}

static char *
caption_tally (const char *player)
{
  /* Translators: the caption of a chart. %s is a player's name. */
  return g_strdup_printf (_ ("%s: moves over par, day by day"), player);
}

const ClewTableKind clew_outwit_level_tables = {
  .mode = &clew_outwit_mode,
  .name = N_ ("Outwit"),
  .prefix = "outwit-level-",
  .is_per_level = TRUE,
  .compare = clew_score_compare_plan,
  .get_tally = clew_score_get_steps_over_par,
};

const ClewTableKind clew_outwit_star_table = {
  .mode = &clew_outwit_mode,
  .name = N_ ("Outwit"),
  .prefix = "outwit-stars",
  .totals = &clew_outwit_level_tables,
  .compare = compare_stars,
  .get_tally = get_stars,
  .tally_name = N_ ("Stars"),
};

const ClewTableKind clew_daily_puzzle_tables = {
  .mode = &clew_outwit_mode,
  .name = N_ ("Daily Puzzle"),
  .prefix = "outwit-daily-",
  .compare = clew_score_compare_plan,
  .get_tally = clew_score_get_steps_over_par,
  .tally_name = N_ ("Moves"),
  .tally_is_excess = TRUE,
  .counts_hints = TRUE,
  .blurb = N_ ("A new cat to outwit each day"),
  .caption_tally = caption_tally,
};
