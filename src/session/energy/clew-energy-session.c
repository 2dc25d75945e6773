/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "energy/clew-energy-session.h"

#include "classic/clew-classic-session.h"
#include "energy/clew-advice.h"

#include <glib/gi18n.h>

/* A plan is walked in about this long, as far as the limits on a step allow. */
#define PLAN_TICKS (20 * CLEW_TICKS_PER_SECOND)
#define MIN_PLAN_STEP_TICKS 3
#define MAX_PLAN_STEP_TICKS 16

static ClewSession *
new_preferred (const ClewHost *host)
{
  GSettings *settings = clew_profile_get_settings (clew_store_get_player (host->store));

  return clew_classic_new_preferred (
    host, &clew_energy_mode, MAX (g_settings_get_enum (settings, "energy"), CLEW_ENERGY_RELAXED),
    clew_energy_table_for);
}

static ClewSession *
new_for_table (const ClewHost *host, ClewTable table)
{
  const ClewRecipe recipe = clew_energy_recipe_for (table, g_random_int ());

  return clew_session_new_from_recipe (host, &recipe, clew_table_get_id (table), CLEW_RANKED);
}

static void
on_plan_ready (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewSession) session = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) plan = clew_energy_plan_finish (result, &error);

  if (!clew_session_catch_up (session))
    return;

  if (plan == NULL)
    {
      g_signal_emit_by_name (session, "stuck", error->message);
      return;
    }

  ClewEnergyGame *energy = clew_game_as_energy (session->match->game);
  g_autoptr (GArray) route = clew_energy_cut_hint (energy, plan);

  /* The mouse has left the plan while it was being made. */
  if (route->len == 0 && energy->classic.game.mouse.cell != clew_route_get (plan, 0))
    clew_session_hint (session);
  else if (clew_classic_take_hint (&energy->classic, route))
    g_signal_emit_by_name (session, "scene-changed");
}

static void
hint (ClewSession *session)
{
  clew_energy_plan_async (clew_game_as_energy (session->match->game), session->cancellable,
                          on_plan_ready, g_object_ref (session));
}

static void
undo (ClewSession *session)
{
  clew_session_act (session, CLEW_CLASSIC_UNDO);
}

static void
redo (ClewSession *session)
{
  ClewGame *game = session->match->game;

  /* Quick presses need not wait for the mouse, but the clock pays for the step. */
  if (clew_energy_game_get_redo (clew_game_as_energy (game)) == CLEW_NO_DIRECTION)
    return;
  clew_game_advance (game, game->mouse.ticks_left);
  clew_session_act (session, clew_energy_game_get_redo (clew_game_as_energy (game)));
}

static void
find_last_chance (GTask *task, gpointer unused, gpointer game, GCancellable *cancellable)
{
  g_task_return_int (task, clew_energy_find_last_chance (clew_game_as_energy (game), cancellable));
}

static void
on_last_chance_found (GObject *unused, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewSession) session = user_data;
  const ClewGame *asked = g_task_get_task_data (G_TASK (result));
  const gssize steps = g_task_propagate_int (G_TASK (result), NULL);

  if (steps < 0 || !clew_session_catch_up (session))
    return;

  ClewGame *game = session->match->game;

  if (game->log->len != asked->log->len)
    {
      clew_session_go_back (session);
      return;
    }

  while (game->steps > steps + 1)
    clew_game_act (game, CLEW_CLASSIC_UNDO);
  if (game->steps > steps)
    undo (session);
}

static void
go_back (ClewSession *session)
{
  if (session->match->game->outcome == CLEW_OUTCOME_LOST)
    {
      g_autoptr (ClewMatch) lost = session->match;

      session->match = clew_match_new (clew_energy_game_new_revived (lost->game), session->ghost);
      session->finale_us = 0;
      clew_session_autosave (session);
      clew_session_return_to_game (session);
    }

  g_autoptr (GTask) task =
    g_task_new (NULL, session->cancellable, on_last_chance_found, g_object_ref (session));

  g_task_set_task_data (task, clew_game_copy (session->match->game),
                        (GDestroyNotify) clew_game_free);
  g_task_run_in_thread (task, find_last_chance);
}

static char *
tell_of_bfs (const ClewGame *rival)
{
  if (rival->outcome != CLEW_OUTCOME_LOST)
    return NULL;
  return g_strdup_printf (ngettext ("The shortest route ran dry after %'u step",
                                    "The shortest route ran dry after %'u steps", rival->steps),
                          rival->steps);
}

static ClewShow *
new_show (const ClewGame *game, const char *id)
{
  ClewLevel *level = clew_game_as_energy (game)->classic.level;

  if (!g_str_equal (id, CLEW_SHOW_PLAN) && !g_str_equal (id, CLEW_SHOW_PLAN_AND_BFS))
    return clew_show_new (level, id);

  const ClewClassicTuning tuning = { CLAMP (PLAN_TICKS / level->par, MIN_PLAN_STEP_TICKS,
                                            MAX_PLAN_STEP_TICKS) };
  g_autoptr (ClewGame) best =
    clew_classic_follow (clew_energy_game_new (level, &tuning), level->plan);

  if (g_str_equal (id, CLEW_SHOW_PLAN))
    return clew_show_new_replay (best, NULL, _ ("The Best Plan"),
                                 _ ("No way of winning takes fewer steps."));

  g_autoptr (GArray) shortest = clew_level_find_shortest_route (level);
  g_autoptr (ClewGame) plain =
    clew_classic_follow (clew_energy_game_new (level, &tuning), shortest);
  ClewShow *show = clew_show_new_replay (
    best, plain, _ ("Shortest Route Against Best Plan"),
    _ ("The pale mouse follows breadth-first search, which knows nothing of energy."));

  show->tell_of_rival = tell_of_bfs;
  return show;
}

const ClewModeSession clew_energy_session = {
  .mode = &clew_energy_mode,
  .new_preferred = new_preferred,
  .new_for_table = new_for_table,
  .explained_key = "energy-explained",
  .hint = hint,
  .undo = undo,
  .redo = redo,
  .go_back = go_back,
  .new_show = new_show,
};
