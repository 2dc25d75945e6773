/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic-session.h"
#include "tiny/clew-tiny.h"

static ClewSession *
new_for_table (const ClewHost *host, ClewTable table)
{
  const ClewRecipe recipe = clew_tiny_recipe_for (
    clew_profile_get_scores (clew_store_get_player (host->store)), g_random_int ());

  return clew_session_new_for_mode (host, &clew_tiny_mode, &recipe, clew_table_get_id (table),
                                    CLEW_RANKED);
}

static ClewSession *
new_preferred (const ClewHost *host)
{
  return new_for_table (host, (ClewTable){ &clew_tiny_table });
}

const ClewModeSession clew_tiny_session = {
  .mode = &clew_tiny_mode,
  .new_preferred = new_preferred,
  .new_for_table = new_for_table,
  .hint = clew_classic_hint,
};
