/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Watching an algorithm, a plan or a replay in the middle of a game or after it. */

#include "common/clew-text.h"
#include "play/clew-play-private.h"

void
clew_play_watch (ClewPlay *self, const char *id)
{
  clew_play_catch_up (self);

  ClewGame *game = self->match != NULL ? self->match->game : NULL;
  ClewShow *show = game != NULL && self->mode != CLEW_MODE_CHASE
                     ? clew_show_new (clew_game_as_classic (game), id)
                     : NULL;

  if (show == NULL)
    return;

  if (game->outcome == CLEW_OUTCOME_OPEN && game->ranking == CLEW_RANKED)
    {
      clew_game_unrank (game, CLEW_UNRANKED_WATCHED);
      clew_shelf_unrank_run (clew_profile_get_shelf (self->player), game->run_id, game->ranking);
      g_signal_emit_by_name (self, "message", clew_explain_ranking (game->ranking));
    }
  clew_play_autosave (self);

  clew_play_present_show (self, show, CLEW_PHASE_WATCHING);
}

void
clew_play_watch_catch (ClewPlay *self)
{
  if (self->phase == CLEW_PHASE_ENDED && self->mode == CLEW_MODE_CHASE)
    clew_play_present_show (self, clew_show_new_catch (self->match->game), CLEW_PHASE_WATCHING);
}

void
clew_play_toggle_show (ClewPlay *self)
{
  if (self->phase != CLEW_PHASE_WATCHING)
    return;

  self->show->paused = !self->show->paused;
  self->advanced_at = g_get_monotonic_time ();
  g_signal_emit_by_name (self, "scene-changed");
}

void
clew_play_seek (ClewPlay *self, double ticks)
{
  if (self->phase != CLEW_PHASE_WATCHING)
    return;

  clew_show_seek (self->show, ticks);
  self->advanced_at = g_get_monotonic_time ();
  g_signal_emit_by_name (self, "scene-changed");
}

void
clew_play_skip (ClewPlay *self)
{
  if (self->phase == CLEW_PHASE_WATCHING)
    {
      clew_show_skip (self->show);
      g_signal_emit_by_name (self, "scene-changed");
    }
  else if (self->phase == CLEW_PHASE_CARVING || self->phase == CLEW_PHASE_FINALE)
    {
      clew_play_return_to_game (self);
    }
}

void
clew_play_stop_watching (ClewPlay *self)
{
  if (self->phase == CLEW_PHASE_WATCHING)
    clew_play_return_to_game (self);
}
