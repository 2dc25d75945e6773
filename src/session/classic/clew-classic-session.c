/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic-session.h"

#include "classic/clew-classic.h"
#include "clew-shape-settings.h"
#include "lantern/clew-lantern.h"

#include <glib/gi18n.h>

/* Of the preferred size. */
static ClewSession *
new_unranked (const ClewHost *host, const ClewMode *mode, ClewRecipe *recipe)
{
  GSettings *settings = clew_profile_get_settings (clew_store_get_player (host->store));

  clew_settings_get_size (settings, recipe);
  recipe->seed = g_random_int ();
  return clew_session_new_for_mode (host, mode, recipe, NULL, CLEW_UNRANKED_CUSTOM);
}

ClewSession *
clew_classic_new_preferred (const ClewHost *host,
                            const ClewMode *mode,
                            ClewEnergyLevel energy,
                            ClewTable (*table_for) (ClewSize, ClewEnergyLevel))
{
  GSettings *settings = clew_profile_get_settings (clew_store_get_player (host->store));
  const ClewSize size = g_settings_get_enum (settings, "grid-size");

  if (size != CLEW_SIZE_CUSTOM)
    return clew_session_new_for_table (host, table_for (size, energy));
  return new_unranked (host, mode, &(ClewRecipe){ .energy = energy });
}

static ClewTable
classic_table_for (ClewSize size, ClewEnergyLevel energy)
{
  return (ClewTable){ &clew_classic_tables, size };
}

/* The "energy" setting says whether a new maze has any, and so whose game it is. */
static ClewSession *
new_preferred (const ClewHost *host)
{
  GSettings *settings = clew_profile_get_settings (clew_store_get_player (host->store));
  ClewRecipe wanted = { .energy = g_settings_get_enum (settings, "energy") };

  if (wanted.energy != CLEW_ENERGY_OFF)
    return clew_session_new_preferred (host, clew_mode_for_recipe (&wanted));

  clew_settings_get_shape (settings, &wanted);
  if (!clew_recipe_is_plain (&wanted))
    return new_unranked (host, &clew_classic_mode, &wanted);
  if (g_settings_get_boolean (settings, "lantern"))
    return clew_session_new_preferred (host, &clew_lantern_mode);
  return clew_classic_new_preferred (host, &clew_classic_mode, CLEW_ENERGY_OFF, classic_table_for);
}

static ClewSession *
new_for_table (const ClewHost *host, ClewTable table)
{
  const char *id = clew_table_get_id (table);
  const gboolean daily = clew_table_kind_is_daily (table.kind);
  const ClewRecipe recipe = daily ? clew_recipe_for_day (table.variant)
                                  : clew_recipe_for_preset (table.variant, g_random_int ());

  return clew_session_new_from_recipe (
    host, &recipe, id,
    daily ? clew_ranking_for_day (clew_store_get_player (host->store), id) : CLEW_RANKED);
}

void
clew_classic_hint (ClewSession *session)
{
  ClewClassic *classic = clew_game_as_classic (session->match->game);
  g_autoptr (GArray) route = clew_classic_find_hint (classic);

  if (clew_classic_take_hint (classic, route))
    g_signal_emit_by_name (session, "scene-changed");
}

static ClewShow *
new_show (const ClewGame *game, const char *id)
{
  if (g_str_equal (id, CLEW_SHOW_REPLAY))
    return game->outcome == CLEW_OUTCOME_WON
             ? clew_show_new_replay (game, NULL, _ (game->mode->name), "")
             : NULL;
  return clew_show_new (clew_game_as_classic (game)->level, id);
}

const ClewModeSession clew_classic_session = {
  .mode = &clew_classic_mode,
  .new_preferred = new_preferred,
  .new_for_table = new_for_table,
  .seen_key = "daily-seen",
  .hint = clew_classic_hint,
  .new_show = new_show,
};
