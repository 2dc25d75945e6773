/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-match.h"

#include "chase/clew-chase.h"

#define TICK_US (CLEW_TICK_MS * G_TIME_SPAN_MILLISECOND)

ClewMatch *
clew_match_new (ClewGame *game, const ClewGame *ghost)
{
  ClewMatch *match = g_new0 (ClewMatch, 1);

  match->game = game;
  match->ghost = ghost != NULL ? clew_replay_new (ghost, ghost->log) : NULL;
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
is_hunted (const ClewMatch *match)
{
  const ClewChase *chase = clew_game_as_chase (match->game);

  return chase != NULL && !chase->waiting;
}

void
clew_match_advance (ClewMatch *match, gint64 elapsed_us)
{
  const gint64 max_gap_ms = is_hunted (match) ? CLEW_MAX_HUNTED_GAP_MS : CLEW_MAX_GAP_MS;

  match->spare_us += CLAMP (elapsed_us, 0, max_gap_ms * G_TIME_SPAN_MILLISECOND);
  for (; match->spare_us >= TICK_US; match->spare_us -= TICK_US)
    clew_steering_tick (&match->steering, match->game);

  if (match->ghost != NULL && match->game->steps > 0)
    clew_replay_seek (match->ghost, match->game->ticks);
}

double
clew_match_get_tick_fraction (const ClewMatch *match)
{
  return match->game->outcome == CLEW_OUTCOME_OPEN ? (double) match->spare_us / TICK_US : 0;
}

gboolean
clew_match_is_moving (const ClewMatch *match)
{
  if (match->game->outcome != CLEW_OUTCOME_OPEN)
    return FALSE;
  if (is_hunted (match))
    return TRUE;
  if (match->ghost != NULL && clew_game_is_under_way (match->ghost->game))
    return TRUE;
  return match->game->mouse.ticks_left > 0 || !clew_steering_is_idle (&match->steering);
}

void
clew_match_let_go (ClewMatch *match)
{
  match->steering = (ClewSteering){ 0 };
}
