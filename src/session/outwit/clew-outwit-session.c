/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-error.h"
#include "clew-journey-progress.h"
#include "clew-puzzle-file.h"
#include "clew-session-private.h"
#include "outwit/clew-puzzle-daily.h"

#include <glib/gi18n.h>

/* Finds its par. This blocks. */
static ClewGame *
new_planned_game (ClewPuzzle *puzzle, GCancellable *cancellable, GError **error)
{
  g_autoptr (ClewPuzzlePlan) plan = clew_puzzle_plan (puzzle, NULL, cancellable, error);

  if (plan != NULL && plan->moves == NULL)
    g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID, _ ("This level cannot be won."));
  return plan != NULL && plan->moves != NULL ? clew_outwit_new (puzzle, plan->par) : NULL;
}

static ClewGame *
read_level (GBytes *contents, const char *name, GCancellable *cancellable, GError **error)
{
  g_autoptr (ClewPuzzle) puzzle = clew_puzzle_file_open_bytes (contents, name, error);

  if (puzzle == NULL)
    return NULL;

  ClewGame *game = new_planned_game (puzzle, cancellable, error);

  if (game == NULL)
    g_prefix_error (error, "%s: ", name);
  return game;
}

static void
make_daily_in_thread (GTask *task, gpointer unused, gpointer day, GCancellable *cancellable)
{
  const GDate date = clew_date_of (GPOINTER_TO_UINT (day));
  GError *error = NULL;
  g_autoptr (ClewPuzzle) puzzle = clew_puzzle_new_daily (&date, cancellable, &error);
  ClewGame *game = puzzle != NULL ? new_planned_game (puzzle, cancellable, &error) : NULL;

  if (game != NULL)
    g_task_return_pointer (task, game, (GDestroyNotify) clew_game_free);
  else
    g_task_return_error (task, error);
}

static void
on_daily_ready (GObject *unused, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewSession) session = user_data;
  g_autoptr (GError) error = NULL;
  ClewGame *game = g_task_propagate_pointer (G_TASK (result), &error);

  if (game != NULL)
    clew_session_begin (session, game, NULL);
  else if (session->phase != CLEW_PHASE_CLOSED)
    g_signal_emit_by_name (session, "failed", error->message);
}

static ClewSession *
new_daily (const ClewHost *host, ClewTable table)
{
  const char *id = clew_table_get_id (table);
  ClewSession *session = clew_session_new (
    host, &clew_outwit_mode, id, clew_ranking_for_day (clew_store_get_player (host->store), id));
  g_autoptr (GTask) task =
    g_task_new (NULL, session->cancellable, on_daily_ready, g_object_ref (session));

  g_task_set_task_data (task, GUINT_TO_POINTER (table.variant), NULL);
  g_task_run_in_thread (task, make_daily_in_thread);
  return session;
}

/* NULL if no game for @table was left open. */
static ClewSession *
take_up (const ClewHost *host, const char *table)
{
  GListModel *saves =
    clew_shelf_get_saves (clew_profile_get_shelf (clew_store_get_player (host->store)));

  for (guint i = 0; i < g_list_model_get_n_items (saves); i++)
    {
      g_autoptr (ClewSave) save = g_list_model_get_item (saves, i);

      if (clew_save_get_name (save) == NULL &&
          g_strcmp0 (clew_save_get_summary (save)->table, table) == 0)
        return clew_session_new_from_save (host, save);
    }
  return NULL;
}

static ClewSession *
new_for_level (const ClewHost *host, const ClewJourneyLevel *level)
{
  const char *table = clew_journey_level_get_table (level);
  ClewSession *session = take_up (host, table);

  if (session != NULL)
    return session;

  g_autoptr (ClewPuzzle) puzzle = clew_journey_level_load (level);

  session = clew_session_new (host, &clew_outwit_mode, table, CLEW_RANKED);
  clew_session_begin (session, clew_outwit_new (puzzle, level->par), NULL);
  return session;
}

static ClewSession *
new_preferred (const ClewHost *host)
{
  const ClewJourneyLevel *next =
    clew_journey_find_next (clew_profile_get_scores (clew_store_get_player (host->store)));

  return new_for_level (host, next != NULL ? next : clew_journey_levels);
}

static ClewSession *
new_for_table (const ClewHost *host, ClewTable table)
{
  const char *id = clew_table_get_id (table);
  const ClewJourneyLevel *level = clew_journey_find_for_table (id);

  if (!clew_table_kind_is_daily (table.kind))
    return level != NULL ? new_for_level (host, level) : new_preferred (host);

  ClewSession *begun = take_up (host, id);

  return begun != NULL ? begun : new_daily (host, table);
}

static void
plan_in_thread (GTask *task, gpointer unused, gpointer game, GCancellable *cancellable)
{
  const ClewOutwit *outwit = clew_game_as_outwit (game);
  ClewPuzzlePosition *played = g_new (ClewPuzzlePosition, outwit->n_moves + 1);
  GError *error = NULL;

  for (guint i = 0; i <= outwit->n_moves; i++)
    played[i] = clew_outwit_get_position_at (outwit, i);

  ClewPuzzlePlan *plan =
    clew_puzzle_plan_from_last (outwit->puzzle, played, outwit->n_moves + 1, cancellable, &error);

  g_free (played);
  if (plan != NULL)
    g_task_return_pointer (task, plan, (GDestroyNotify) clew_puzzle_plan_free);
  else
    g_task_return_error (task, error);
}

static gboolean
has_only_asked_since (const ClewGame *game, const ClewGame *earlier)
{
  for (guint i = earlier->log->len; i < game->log->len; i++)
    if (g_array_index (game->log, ClewAction, i).kind != CLEW_OUTWIT_HINT)
      return FALSE;
  return TRUE;
}

static void
on_plan_ready (GObject *unused, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewSession) session = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ClewPuzzlePlan) plan = g_task_propagate_pointer (G_TASK (result), &error);

  /* Someone who has moved on has no use for it, and should not pay for it. */
  if (!clew_session_catch_up (session) ||
      !has_only_asked_since (session->match->game, g_task_get_task_data (G_TASK (result))))
    return;

  if (plan == NULL)
    {
      g_signal_emit_by_name (session, "message", error->message);
      return;
    }

  clew_outwit_take_hint (clew_game_as_outwit (session->match->game), plan);
  clew_session_autosave (session);
  clew_session_report (session);
}

static void
hint (ClewSession *session)
{
  g_autoptr (GTask) task =
    g_task_new (NULL, session->cancellable, on_plan_ready, g_object_ref (session));

  g_task_set_task_data (task, clew_game_copy (session->match->game),
                        (GDestroyNotify) clew_game_free);
  g_task_run_in_thread (task, plan_in_thread);
}

static void
go_back (ClewSession *session)
{
  ClewGame *game = session->match->game;
  const ClewTip tip = clew_game_as_outwit (game)->tip;

  if (tip.kind != CLEW_TIP_LOST)
    return;

  for (guint i = 1; i < tip.n_undos; i++)
    clew_game_act (game, CLEW_OUTWIT_UNDO);
  clew_session_act (session, CLEW_OUTWIT_UNDO);
}

const ClewModeSession clew_outwit_session = {
  .mode = &clew_outwit_mode,
  .new_preferred = new_preferred,
  .new_for_table = new_for_table,
  .recognize_level = clew_puzzle_file_recognize,
  .read_level = read_level,
  .seen_key = "outwit-daily-seen",
  .hint = hint,
  .go_back = go_back,
};
