/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chase's part of a session. */

#include "chase/clew-chase.h"
#include "clew-session-private.h"

#include <glib/gi18n.h>

#define SHOW_CATCH "catch"
#define CATCH_TICKS (6 * CLEW_TICKS_PER_SECOND)

static ClewSession *
new_for_table (const ClewHost *host, ClewTable table)
{
  const guint64 high_bits = g_random_int ();
  const ClewChaseTuning *tuning =
    table.variant == CLEW_PACE_GENTLE ? &clew_chase_gentle_tuning : &clew_chase_tuning;
  ClewSession *session =
    clew_session_new (host, &clew_chase_mode, clew_table_get_id (table), CLEW_RANKED);

  clew_session_begin (session, clew_chase_new (high_bits << 32 | g_random_int (), tuning), NULL);
  return session;
}

static ClewSession *
new_preferred (const ClewHost *host)
{
  GSettings *settings = clew_profile_get_settings (clew_store_get_player (host->store));

  return new_for_table (
    host, (ClewTable){ &clew_chase_tables, g_settings_get_enum (settings, "chase-pace") });
}

/* The last seconds of a run that has ended. */
static ClewShow *
new_show (const ClewGame *game, const char *id)
{
  if (!g_str_equal (id, SHOW_CATCH) || game->outcome == CLEW_OUTCOME_OPEN)
    return NULL;

  ClewShow *show = clew_show_new_replay (
    game, NULL, _ ("How You Were Caught"),
    _ ("The marks are the cells that each cat examined, and the line is its plan."));

  show->first = game->ticks - MIN (CATCH_TICKS, clew_game_as_chase (game)->round_ticks);
  clew_show_seek (show, show->first);
  return show;
}

const ClewModeSession clew_chase_session = {
  .mode = &clew_chase_mode,
  .new_preferred = new_preferred,
  .new_for_table = new_for_table,
  .no_score_note = N_ ("Clear a round to get on the leaderboard"),
  .new_show = new_show,
};
