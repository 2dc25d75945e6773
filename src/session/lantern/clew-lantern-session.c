/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic-session.h"
#include "lantern/clew-lantern.h"

static ClewTable
table_for (ClewSize size, ClewEnergyLevel energy)
{
  return (ClewTable){ &clew_lantern_tables, size };
}

static ClewSession *
new_preferred (const ClewHost *host)
{
  return clew_classic_new_preferred (host, &clew_lantern_mode, CLEW_ENERGY_OFF, table_for);
}

static ClewSession *
new_for_table (const ClewHost *host, ClewTable table)
{
  const ClewRecipe recipe = clew_recipe_for_preset (table.variant, g_random_int ());

  return clew_session_new_for_mode (host, &clew_lantern_mode, &recipe, clew_table_get_id (table),
                                    CLEW_RANKED);
}

static ClewShow *
new_show (const ClewGame *game, const char *id)
{
  return clew_game_hides_maze (game) ? NULL
                                     : clew_show_new (clew_game_as_classic (game)->level, id);
}

const ClewModeSession clew_lantern_session = {
  .mode = &clew_lantern_mode,
  .new_preferred = new_preferred,
  .new_for_table = new_for_table,
  .hint = clew_classic_hint,
  .new_show = new_show,
};
