/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-match.h"

#define TICK_US (CLEW_TICK_MS * G_TIME_SPAN_MILLISECOND)

ClewMatch *
clew_match_new (ClewGame *game, const ClewGame *ghost)
{
  ClewMatch *match = g_new0 (ClewMatch, 1);

  match->game = game;
  match->ghost = ghost != NULL ? clew_replay_new (ghost, ghost->log) : NULL;
  clew_match_let_go (match);
  /* What a loaded game did on its way here is old news. */
  clew_game_take_news (game);
  return match;
}

void
clew_match_free (ClewMatch *match)
{
  clew_game_free (match->game);
  g_clear_pointer (&match->ghost, clew_replay_free);
  g_free (match);
}

static gboolean
is_running (const ClewMatch *match)
{
  return match->game->mode->runs_by_itself && !clew_game_is_waiting (match->game);
}

void
clew_match_input (ClewMatch *match, ClewInput input)
{
  g_return_if_fail (input.seat < match->game->n_seats && input.direction < CLEW_MAX_SIDES);

  ClewSteering *steering = &match->seats[input.seat];

  if (!input.pressed)
    clew_steering_release (steering, input.direction);
  else if (input.intent == CLEW_INTENT_AIM)
    clew_steering_run_by_side (steering, input.direction);
  else if (input.intent == CLEW_INTENT_RUN)
    clew_steering_run (steering, input.direction);
  else
    clew_steering_press (steering, input.direction);
  clew_steering_steer (steering, match->game);
}

ClewNews
clew_match_advance (ClewMatch *match, gint64 elapsed_us)
{
  const gint64 max_gap_ms = is_running (match) ? CLEW_MAX_RUNNING_GAP_MS : CLEW_MAX_GAP_MS;

  match->spare_us += CLAMP (elapsed_us, 0, max_gap_ms * G_TIME_SPAN_MILLISECOND);
  for (; match->spare_us >= TICK_US; match->spare_us -= TICK_US)
    clew_steering_tick (match->seats, match->game);

  if (match->ghost != NULL && match->game->steps > 0)
    clew_replay_seek (match->ghost, match->game->ticks);
  return clew_game_take_news (match->game);
}

double
clew_match_get_tick_fraction (const ClewMatch *match)
{
  return match->game->outcome == CLEW_OUTCOME_OPEN ? (double) match->spare_us / TICK_US : 0;
}

gboolean
clew_match_is_moving (const ClewMatch *match)
{
  const ClewMode *mode = match->game->mode;

  if (match->game->outcome != CLEW_OUTCOME_OPEN)
    return FALSE;
  if (is_running (match) || (mode->is_busy != NULL && mode->is_busy (match->game)))
    return TRUE;
  if (match->ghost != NULL && clew_game_is_under_way (match->ghost->game))
    return TRUE;
  for (guint seat = 0; seat < match->game->n_seats; seat++)
    if (match->game->mice[seat].ticks_left > 0 || !clew_steering_is_idle (&match->seats[seat]))
      return TRUE;
  return FALSE;
}

void
clew_match_let_go (ClewMatch *match)
{
  for (guint seat = 0; seat < CLEW_MAX_SEATS; seat++)
    match->seats[seat] = (ClewSteering){ .seat = seat };
}
