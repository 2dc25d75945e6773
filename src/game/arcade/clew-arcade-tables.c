/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Arcade's tables: one for a mouse alone, and one for two. */

#include "arcade/clew-arcade.h"

#include <glib/gi18n.h>

static char *
spell_team (guint team)
{
  return g_strdup (team == CLEW_TEAM_PAIR ? "pair" : "solo");
}

static char *
name_team (guint team)
{
  return g_strdup (team == CLEW_TEAM_PAIR ? _ ("Two Mice") : _ ("One Mouse"));
}

static guint
get_points (const ClewScore *score)
{
  return clew_score_get_figure (score, CLEW_ARCADE_POINTS);
}

static int
compare (const ClewScore *a, const ClewScore *b)
{
  const int order = CLEW_COMPARE (get_points (b), get_points (a));

  return order != 0 ? order : clew_score_compare_time (a, b);
}

static char *
caption_tally (const char *player)
{
  /* Translators: the caption of a chart. %s is a player's name. */
  return g_strdup_printf (_ ("%s: points, run by run"), player);
}

const ClewTableKind clew_arcade_tables = {
  .mode = &clew_arcade_mode,
  .name = N_ ("Arcade"),
  .prefix = "arcade-",
  .n_variants = CLEW_N_TEAMS,
  .spell_variant = spell_team,
  .name_variant = name_team,
  .compare = compare,
  .get_tally = get_points,
  .tally_name = N_ ("Points"),
  .csv_figure = CLEW_ARCADE_POINTS,
  .caption_tally = caption_tally,
};
