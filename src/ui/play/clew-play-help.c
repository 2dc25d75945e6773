/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a player can ask for in the middle of a game: a hint, and the reach of their energy. */

#include "energy/clew-advice.h"
#include "play/clew-play-private.h"

static void
on_plan_ready (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewPlay) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) plan = clew_classic_plan_finish (result, &error);

  if (!clew_play_catch_up (self))
    return;

  if (plan == NULL)
    {
      g_signal_emit_by_name (self, "stuck", error->message);
      return;
    }

  ClewClassic *classic = clew_game_as_classic (self->match->game);
  g_autoptr (GArray) route = clew_classic_cut_hint (classic, plan);

  /* The mouse has left the plan while it was being made. */
  if (route->len == 0 && classic->game.mouse.cell != clew_route_get (plan, 0))
    clew_play_hint (self);
  else if (clew_classic_take_hint (classic, route))
    g_signal_emit_by_name (self, "scene-changed");
}

void
clew_play_hint (ClewPlay *self)
{
  ClewClassic *classic =
    clew_play_catch_up (self) ? clew_game_as_classic (self->match->game) : NULL;

  if (classic == NULL)
    return;

  if (self->mode == CLEW_MODE_ENERGY)
    {
      clew_classic_plan_async (classic, self->cancellable, on_plan_ready, g_object_ref (self));
      return;
    }

  g_autoptr (GArray) route = clew_classic_find_hint (classic);

  if (clew_classic_take_hint (classic, route))
    g_signal_emit_by_name (self, "scene-changed");
}

void
clew_play_set_overlay (ClewPlay *self, gboolean shown)
{
  self->overlay = shown;
  g_signal_emit_by_name (self, "scene-changed");
}

const ClewMarks *
clew_play_mark_reach (ClewPlay *self)
{
  if (!self->overlay || self->mode != CLEW_MODE_ENERGY)
    return NULL;

  const ClewClassic *classic = clew_game_as_classic (self->match->game);
  g_autofree guint8 *reach = clew_classic_find_reach (classic);

  if (self->reach == NULL)
    self->reach = clew_marks_new (classic->game.maze, CLEW_MARK_NONE);
  for (ClewCell cell = 0; cell < clew_maze_n_cells (classic->game.maze); cell++)
    self->reach->cells[cell] = reach[cell] ? CLEW_MARK_VISITED : CLEW_MARK_NONE;
  return self->reach;
}
