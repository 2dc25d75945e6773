/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Arcade's part of a session. */

#include "arcade/clew-arcade.h"
#include "chase/clew-chase-session.h"

#include <glib/gi18n.h>

#define TEAM_KEY "arcade-team"

static ClewSession *
new_for_table (const ClewHost *host, ClewTable table)
{
  const ClewChaseTuning pace = clew_chase_fit_tuning (&clew_chase_arcade_tuning, host);
  ClewSession *session =
    clew_session_new (host, &clew_arcade_mode, clew_table_get_id (table), CLEW_RANKED);

  /* For Play Again. */
  g_settings_set_enum (clew_session_get_settings (session), TEAM_KEY, (int) table.variant);
  clew_session_begin (
    session, clew_arcade_new (clew_chase_draw_seed (), &pace, &clew_arcade_tunings[table.variant]),
    NULL);
  return session;
}

static ClewSession *
new_preferred (const ClewHost *host)
{
  GSettings *settings = clew_profile_get_settings (clew_store_get_player (host->store));

  return new_for_table (
    host, (ClewTable){ &clew_arcade_tables, g_settings_get_enum (settings, TEAM_KEY) });
}

const ClewModeSession clew_arcade_session = {
  .mode = &clew_arcade_mode,
  .new_preferred = new_preferred,
  .new_for_table = new_for_table,
  .no_score_note = N_ ("Clear a round to get on the leaderboard"),
  .new_show = clew_chase_new_show,
};
