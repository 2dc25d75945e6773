/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keys, swipes and clicks that move a mouse, and the request for a hint. */

#include "clew-session-private.h"

static void
steer (ClewSession *self, ClewInput input)
{
  if (input.direction >= CLEW_N_DIRECTIONS || !clew_session_catch_up (self))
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

  if (self->phase == CLEW_PHASE_BRIEFING &&
      self->host.get_monotonic_time () - self->phase_began_at >
        CLEW_START_DELAY_MS * G_TIME_SPAN_MILLISECOND)
    clew_session_dismiss_briefing (self);

  const ClewIntent intent =
    clew_session_prefers (self, "run-to-junction") ? CLEW_INTENT_RUN : CLEW_INTENT_WALK;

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

void
clew_session_point (ClewSession *self, guint seat, double x, double y)
{
  if (self->phase == CLEW_PHASE_CARVING)
    clew_session_skip (self);
  else if (clew_session_catch_up (self))
    clew_session_run (self, seat, clew_steering_aim (self->match->game, seat, x, y));
}

gboolean
clew_session_act (ClewSession *self, guint kind)
{
  if (!clew_session_catch_up (self) || !clew_game_act (self->match->game, kind))
    return FALSE;

  clew_session_autosave (self);
  clew_session_report (self);
  return TRUE;
}

void
clew_session_hint (ClewSession *self)
{
  const ClewModeSession *part = clew_mode_get_session (self->mode);

  if (part->hint != NULL && clew_session_catch_up (self))
    part->hint (self);
}
