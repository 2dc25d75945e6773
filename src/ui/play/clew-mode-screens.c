/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-mode-screens.h"

#include <glib/gi18n.h>

const ClewModeScreens *
clew_mode_get_screens (const ClewMode *mode)
{
  const ClewModeScreens *const *screens = clew_modes_screens;

  while ((*screens)->mode != mode)
    screens++;
  return *screens;
}

const char *
clew_name_game (const ClewGame *game)
{
  const ClewTableKind *kind = clew_table_from_id (game->table).kind;

  return _ (clew_table_kind_is_daily (kind) ? kind->name : game->mode->name);
}

char *
clew_describe_setup (const ClewGame *game)
{
  g_autofree char *setup = clew_mode_get_screens (game->mode)->name_setup (game);

  return g_strjoin (" · ", setup, clew_game_is_unranked (game) ? _ ("Unranked") : NULL, NULL);
}

char *
clew_describe_progress (const ClewGame *game)
{
  return clew_mode_get_screens (game->mode)->describe_progress (game);
}

char *
clew_describe_best (const GArray *scores,
                    const ClewMode *mode,
                    char *(*format) (const ClewScore *score))
{
  const ClewScore *latest = clew_find_latest_score (scores, mode);

  if (latest == NULL)
    return NULL;

  const ClewTable table = clew_table_from_id (latest->table);
  g_autofree char *variant = clew_table_name_variant (table);
  g_autofree char *result = format (clew_table_find_best (table, scores));

  /* Translators: a player's best result, and where: "Best: 0:41.20 (Small)". */
  return g_strdup_printf (_ ("Best: %s (%s)"), result, variant);
}
