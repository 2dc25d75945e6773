/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Watching an algorithm, a plan or a replay in the middle of a game or after it. */

#include "clew-session-private.h"

static ClewShow *
new_show (ClewSession *self, const char *id)
{
  const ClewModeSession *part = clew_mode_get_session (self->mode);

  return self->match != NULL && part->new_show != NULL ? part->new_show (self->match->game, id)
                                                       : NULL;
}

gboolean
clew_session_can_watch (ClewSession *self, const char *id)
{
  g_autoptr (ClewShow) show = new_show (self, id);

  return show != NULL;
}

void
clew_session_watch (ClewSession *self, const char *id)
{
  clew_session_catch_up (self);

  ClewShow *show = new_show (self, id);

  if (show == NULL)
    return;

  clew_session_forfeit (self, CLEW_UNRANKED_WATCHED);
  clew_session_autosave (self);
  clew_session_present_show (self, show, CLEW_PHASE_WATCHING);
}

void
clew_session_toggle_show (ClewSession *self)
{
  if (self->phase != CLEW_PHASE_WATCHING)
    return;

  self->show->paused = !self->show->paused;
  self->advanced_at = self->host.get_monotonic_time ();
  g_signal_emit_by_name (self, "scene-changed");
}

void
clew_session_seek (ClewSession *self, double ticks)
{
  if (self->phase != CLEW_PHASE_WATCHING)
    return;

  clew_show_seek (self->show, ticks);
  self->advanced_at = self->host.get_monotonic_time ();
  g_signal_emit_by_name (self, "scene-changed");
}

void
clew_session_skip (ClewSession *self)
{
  if (self->phase == CLEW_PHASE_WATCHING)
    {
      clew_show_skip (self->show);
      g_signal_emit_by_name (self, "scene-changed");
    }
  else if (self->phase == CLEW_PHASE_CARVING || self->phase == CLEW_PHASE_FINALE)
    {
      clew_session_return_to_game (self);
    }
}

void
clew_session_stop_watching (ClewSession *self)
{
  if (self->phase == CLEW_PHASE_WATCHING)
    clew_session_return_to_game (self);
}
