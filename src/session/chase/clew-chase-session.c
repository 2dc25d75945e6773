/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chase's part of a session. */

#include "chase/clew-chase-session.h"

#include <glib/gi18n.h>

#define SHOW_CATCH "catch"
#define CATCH_TICKS (6 * CLEW_TICKS_PER_SECOND)

guint64
clew_chase_draw_seed (void)
{
  const guint64 high_bits = g_random_int ();

  return high_bits << 32 | g_random_int ();
}

ClewChaseTuning
clew_chase_fit_tuning (const ClewChaseTuning *tuning, const ClewHost *host)
{
  ClewChaseTuning fitted = *tuning;

  if (host->is_upright)
    fitted.plan = clew_arena_plan_upright (tuning->plan);
  return fitted;
}

static ClewSession *
new_for_table (const ClewHost *host, ClewTable table)
{
  static const ClewChaseTuning *const tunings[CLEW_N_PACES] = { &clew_chase_tuning,
                                                                &clew_chase_gentle_tuning,
                                                                &clew_chase_kitten_tuning };
  const ClewChaseTuning tuning = clew_chase_fit_tuning (tunings[table.variant], host);
  ClewSession *session =
    clew_session_new (host, &clew_chase_mode, clew_table_get_id (table), CLEW_RANKED);

  clew_session_begin (session, clew_chase_new (clew_chase_draw_seed (), &tuning), NULL);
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
ClewShow *
clew_chase_new_show (const ClewGame *game, const char *id)
{
  if (!g_str_equal (id, SHOW_CATCH) || game->outcome == CLEW_OUTCOME_OPEN)
    return NULL;

  ClewShow *show = clew_show_new_replay (
    game, NULL, _ ("How You Were Caught"),
    _ ("The marks are the cells that each cat visited, and the line is its plan."));

  show->first = game->ticks - MIN (CATCH_TICKS, clew_game_as_chase (game)->round_ticks);
  clew_show_seek (show, show->first);
  return show;
}

const ClewModeSession clew_chase_session = {
  .mode = &clew_chase_mode,
  .new_preferred = new_preferred,
  .new_for_table = new_for_table,
  .no_score_note = N_ ("Clear a round to get on the leaderboard"),
  .new_show = clew_chase_new_show,
};
