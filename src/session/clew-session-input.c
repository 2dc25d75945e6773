/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keys, swipes and clicks that move a mouse, and the request for a hint. */

#include "clew-session-private.h"

/* How near to a mouse a drag must begin, in cells. */
#define GRIP 1.5

static void
steer (ClewSession *self, ClewInput input)
{
  if (input.direction == CLEW_NO_DIRECTION || !clew_session_catch_up (self))
    return;

  self->still &= !input.pressed;
  clew_match_input (self->match, input);
  g_signal_emit_by_name (self, "scene-changed");
}

void
clew_session_press (ClewSession *self, guint seat, ClewDirection direction)
{
  /* The keyboard's own repeats are not presses. */
  if (self->held_keys[seat] >> direction & 1)
    return;

  if (self->phase == CLEW_PHASE_BRIEFING && !self->mode->is_race &&
      self->host.get_monotonic_time () - self->phase_began_at >
        CLEW_START_DELAY_MS * G_TIME_SPAN_MILLISECOND)
    {
      clew_session_dismiss_briefing (self);
      /* This key has uncovered the board, and it takes another press to set things going. */
      self->held_keys[seat] |= 1U << direction;
      if (self->still)
        return;
    }

  const ClewIntent intent =
    clew_session_prefers (self, "run-to-junction") ? CLEW_INTENT_RUN : CLEW_INTENT_WALK;

  self->keyed_seats |= 1U << seat;
  self->held_keys[seat] |= 1U << direction;
  steer (self, (ClewInput){ seat, intent, direction, TRUE });
}

void
clew_session_release (ClewSession *self, guint seat, ClewDirection direction)
{
  self->held_keys[seat] &= ~(1U << direction);
  steer (self, (ClewInput){ seat, CLEW_INTENT_WALK, direction, FALSE });
}

void
clew_session_run (ClewSession *self, guint seat, ClewDirection direction)
{
  steer (self, (ClewInput){ seat, CLEW_INTENT_RUN, direction, TRUE });
}

static gboolean
go_to (ClewSession *self, guint seat, double x, double y)
{
  ClewGame *game = self->match->game;
  ClewSteering *steering = &self->match->seats[seat];

  if (!clew_steering_go_to (steering, game, clew_maze_cell_at (game->maze, x, y)))
    return FALSE;

  self->still = FALSE;
  clew_steering_steer (steering, game);
  g_signal_emit_by_name (self, "scene-changed");
  return TRUE;
}

void
clew_session_point (ClewSession *self, guint seat, double x, double y)
{
  if (self->phase == CLEW_PHASE_CARVING)
    clew_session_skip (self);
  else if (clew_session_catch_up (self) && !go_to (self, seat, x, y))
    steer (self, (ClewInput){ seat, CLEW_INTENT_AIM,
                              clew_pointing_aim (self->match->game, seat, x, y), TRUE });
}

void
clew_session_drag (ClewSession *self, guint seat, double x, double y)
{
  if (clew_session_catch_up (self))
    go_to (self, seat, x, y);
}

static double
distance_to_mouse (const ClewGame *game, guint seat, double x, double y)
{
  const ClewPoint centre = clew_cell_centre (game->maze, game->mice[seat].cell);

  return MAX (ABS (x - centre.x), ABS (y - centre.y));
}

gboolean
clew_session_can_drag (ClewSession *self, guint seat, double x, double y)
{
  return self->phase == CLEW_PHASE_PLAYING &&
         distance_to_mouse (self->match->game, seat, x, y) <= GRIP;
}

guint
clew_session_find_seat (ClewSession *self, double x, double y)
{
  const ClewGame *game = clew_session_get_game (self);

  if (game == NULL || game->n_seats == 1)
    return 0;

  const gboolean only_one_has_keys = self->keyed_seats == 1 || self->keyed_seats == 2;

  return clew_game_find_steered_seat (game, only_one_has_keys
                                              ? self->keyed_seats == 1
                                              : distance_to_mouse (game, 1, x, y) <
                                                  distance_to_mouse (game, 0, x, y));
}

gboolean
clew_session_act (ClewSession *self, guint kind)
{
  if (!clew_session_catch_up (self) || !clew_game_act (self->match->game, kind))
    return FALSE;

  self->still = FALSE;
  clew_match_let_go (self->match);
  clew_session_autosave (self);
  clew_session_report (self);
  return TRUE;
}

static void
ask_mode (ClewSession *self, void (*request) (ClewSession *session))
{
  if (request != NULL && clew_session_catch_up (self))
    request (self);
}

void
clew_session_hint (ClewSession *self)
{
  ask_mode (self, clew_mode_get_session (self->mode)->hint);
}

void
clew_session_undo (ClewSession *self)
{
  ask_mode (self, clew_mode_get_session (self->mode)->undo);
}

void
clew_session_redo (ClewSession *self)
{
  ask_mode (self, clew_mode_get_session (self->mode)->redo);
}

void
clew_session_go_back (ClewSession *self)
{
  const ClewModeSession *part = clew_mode_get_session (self->mode);

  /* A game that is lost can be gone back from too. */
  if (part->go_back != NULL && self->match != NULL && self->runner == NULL)
    part->go_back (self);
}
