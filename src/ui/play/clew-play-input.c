/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keys, swipes and clicks that move the mouse. */

#include "play/clew-play-private.h"

static void
steer (ClewPlay *self, void (*input) (ClewSteering *, ClewDirection), ClewDirection direction)
{
  if (direction >= CLEW_N_DIRECTIONS || !clew_play_catch_up (self))
    return;

  self->still &= input == clew_steering_release;
  input (&self->match->steering, direction);
  clew_steering_steer (&self->match->steering, self->match->game);
  g_signal_emit_by_name (self, "scene-changed");
}

void
clew_play_press (ClewPlay *self, ClewDirection direction)
{
  /* The keyboard's own repeats are not presses. */
  if (self->held_keys >> direction & 1)
    return;

  if (self->phase == CLEW_PHASE_BRIEFING && g_get_monotonic_time () - self->phase_began_at >
                                              CLEW_START_DELAY_MS * G_TIME_SPAN_MILLISECOND)
    clew_play_dismiss_briefing (self);

  self->held_keys |= 1U << direction;
  steer (self,
         clew_play_prefers (self, "run-to-junction") ? clew_steering_run : clew_steering_press,
         direction);
}

void
clew_play_release (ClewPlay *self, ClewDirection direction)
{
  self->held_keys &= ~(1U << direction);
  steer (self, clew_steering_release, direction);
}

void
clew_play_run (ClewPlay *self, ClewDirection direction)
{
  steer (self, clew_steering_run, direction);
}

void
clew_play_point (ClewPlay *self, double x, double y)
{
  if (self->phase == CLEW_PHASE_CARVING)
    clew_play_skip (self);
  else if (clew_play_catch_up (self))
    clew_play_run (self, clew_steering_aim (self->match->game, x, y));
}
