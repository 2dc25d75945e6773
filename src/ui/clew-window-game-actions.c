/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's actions that start a game. */

#include "clew-code.h"
#include "clew-scores.h"
#include "clew-window-private.h"
#include "dialogs/clew-prompt.h"
#include "play/clew-unranking.h"

#include <glib/gi18n.h>

/* Takes @session, a new game. */
static void
start (ClewWindow *self, ClewSession *session)
{
  clew_window_show_session (self, session);

  ClewSave *displaced =
    clew_shelf_get_autosave (clew_window_get_shelf (self), clew_session_get_mode (session));

  if (displaced != NULL && clew_session_is_fresh (session) &&
      !clew_session_get_mode (session)->in_turns)
    clew_window_toast (self, _ ("Your unfinished game is in Saved Games"));
}

static void
on_play_mode (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  ClewWindow *self = user_data;
  const ClewMode *mode = clew_mode_find (g_variant_get_string (id, NULL));

  if (mode != NULL)
    start (self, clew_session_new_preferred (&self->host, mode));
}

static void
on_open_mode (GSimpleAction *action, GVariant *id, gpointer self)
{
  const ClewMode *mode = clew_mode_find (g_variant_get_string (id, NULL));

  if (mode != NULL)
    clew_window_show_lobby (self, mode->parent != NULL ? mode->parent : mode);
}

/* Another of what is being played, or else a maze. */
static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ClewWindow *self = user_data;
  const ClewMode *mode = self->session != NULL ? clew_session_get_mode (self->session)
                                               : clew_mode_for_recipe (&(ClewRecipe){ 0 });

  start (self, clew_session_new_preferred (&self->host, mode));
}

typedef struct
{
  ClewWindow *window;
  ClewTable table;
} TableRequest;

static void
on_saves_settled (GObject *disk, GAsyncResult *result, gpointer user_data)
{
  g_autofree TableRequest *request = user_data;
  g_autoptr (ClewWindow) self = request->window;

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    start (self, clew_session_new_for_table (&self->host, request->table));
}

/* A table's game may be picked up from its save, which may be the open game, or not yet read. */
static void
on_play_table (GSimpleAction *action, GVariant *id, gpointer self)
{
  const ClewTable table = clew_table_from_id (g_variant_get_string (id, NULL));

  if (table.kind == NULL)
    return;

  const TableRequest request = { g_object_ref (self), table };

  clew_window_interrupt (self);
  clew_disk_flush_async (clew_store_get_disk (CLEW_WINDOW (self)->store), on_saves_settled,
                         g_memdup2 (&request, sizeof request));
}

static gboolean
play_code (GtkWidget *window, const char *code, gpointer subject, GError **error)
{
  ClewWindow *self = CLEW_WINDOW (window);
  ClewRecipe recipe;

  if (!clew_code_parse (code, &recipe, error))
    return FALSE;

  start (self, clew_session_new_from_code (&self->host, &recipe));
  return TRUE;
}

static void
on_play_code (GSimpleAction *action, GVariant *code, gpointer self)
{
  g_autoptr (GError) error = NULL;

  if (!play_code (self, g_variant_get_string (code, NULL), NULL, &error))
    clew_window_toast (self, error->message);
}

void
clew_window_play_level (ClewWindow *self, ClewLevel *level)
{
  start (self, clew_session_new_from_level (&self->host, level));
}

static void
on_enter_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  static const ClewQuestion question = {
    N_ ("Enter a Maze Code"), N_ ("Everyone who enters the same code gets the same maze."),
    N_ ("Maze code"), N_ ("_Play"), play_code
  };

  clew_window_interrupt (self);
  clew_prompt_present (self, &question, NULL, NULL);
}

/* Asks first, if the open game is ranked. */
static void
confirm_for_game (ClewWindow *self, ClewRanking why, ClewGoOnFunc go_on)
{
  if (clew_session_is_at_stake (self->session))
    clew_window_interrupt (self);
  clew_confirm_unranking (self, clew_session_is_at_stake (self->session), why, go_on,
                          self->session);
}

static void
copy_code (gpointer self, gpointer session)
{
  const char *code = clew_game_get_code (clew_session_get_game (session));
  g_autofree char *message = g_strdup_printf (_ ("Copied %s"), code);

  clew_session_forfeit (session, CLEW_UNRANKED_TAKEN_OUT);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), code);
  clew_window_toast (self, message);
}

static void
on_copy_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  confirm_for_game (self, CLEW_UNRANKED_TAKEN_OUT, copy_code);
}

/* Asks first, if going on would unrank a run of the player's that is on the shelf. */
static void
confirm_for_run (ClewWindow *self, ClewSave *save, ClewRanking why, ClewGoOnFunc go_on)
{
  clew_confirm_unranking (self,
                          clew_ranking_is_at_stake (clew_window_get_player (self),
                                                    clew_save_get_game (save)->run_id,
                                                    g_get_real_time ()),
                          why, go_on, save);
}

static void
resume (gpointer window, gpointer save)
{
  ClewWindow *self = window;
  const gboolean rewinds = clew_ranking_is_rewind (clew_window_get_player (self), save);

  clew_window_show_session (self, clew_session_new_from_save (&self->host, save));
  if (rewinds)
    clew_window_toast (self, clew_explain_ranking (clew_session_get_game (self->session)->ranking));
}

static void
on_resume_save (GSimpleAction *action, GVariant *id, gpointer self)
{
  /* The open game may be the one to resume, so its latest state goes on the shelf first. */
  clew_window_interrupt (self);

  ClewSave *save = clew_window_find_save (self, action, id);

  if (save != NULL && clew_ranking_is_rewind (clew_window_get_player (self), save))
    confirm_for_run (self, save, CLEW_UNRANKED_REWOUND, resume);
  else if (save != NULL)
    resume (self, save);
}

typedef struct
{
  ClewWindow *window;
  ClewSave *replaced;
  ClewSession *retry;
} Restart;

static void
restart_free (gpointer data, GClosure *closure)
{
  g_autofree Restart *restart = data;

  g_object_unref (restart->replaced);
  g_object_unref (restart->retry);
}

static void
undo_restart (AdwToast *toast, const Restart *restart)
{
  ClewWindow *self = restart->window;

  clew_shelf_put (clew_window_get_shelf (self), restart->replaced);
  resume (self, restart->replaced);

  ClewSave *abandoned = clew_session_get_autosave (restart->retry);

  if (abandoned != NULL)
    clew_shelf_remove (clew_window_get_shelf (self), clew_save_get_id (abandoned));
}

/* The new try takes the place of the old one's autosave. */
static void
restart (gpointer window, gpointer session)
{
  ClewWindow *self = window;
  g_autoptr (ClewSession) earlier = g_object_ref (session);

  clew_window_show_session (self, clew_session_new_retry (earlier));

  ClewSave *replaced = clew_session_get_autosave (earlier);

  if (replaced == NULL)
    return;

  const Restart undoable = { self, g_object_ref (replaced), g_object_ref (self->session) };
  AdwToast *toast = clew_offer_undo (self->toasts, _ ("Maze restarted"));

  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (undo_restart),
                         g_memdup2 (&undoable, sizeof undoable), restart_free, 0);
  g_signal_connect_object (self, "session-changing", G_CALLBACK (adw_toast_dismiss), toast,
                           G_CONNECT_SWAPPED);
  clew_shelf_remove (clew_window_get_shelf (self), clew_save_get_id (replaced));
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ClewSession *session = CLEW_WINDOW (self)->session;
  const ClewGame *game = clew_session_get_game (session);

  if (game->mode->restart_action != 0 && game->outcome == CLEW_OUTCOME_OPEN)
    clew_session_act (session, game->mode->restart_action);
  else
    confirm_for_game (self, CLEW_UNRANKED_RESTART, restart);
}

static void
race_run (gpointer window, gpointer replay)
{
  ClewWindow *self = window;

  start (self, clew_session_new_race (&self->host, clew_save_get_game (replay),
                                      clew_save_get_name (replay)));
}

/* The @replay is named after its runner. */
static void
watch_run (gpointer window, gpointer replay)
{
  ClewWindow *self = window;

  clew_window_show_session (self, clew_session_new_replay (&self->host, clew_save_get_game (replay),
                                                           clew_save_get_name (replay)));
}

typedef struct
{
  ClewWindow *window;
  gboolean race;
} RunRequest;

static void
on_replay_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree RunRequest *request = user_data;
  g_autoptr (ClewWindow) self = request->window;
  g_autoptr (GError) error = NULL;
  g_autoptr (ClewSave) replay =
    clew_profile_load_replay_finish (CLEW_PROFILE (source), result, &error);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  /* The open game goes on the shelf first, since seeing this run may unrank it. */
  clew_window_interrupt (self);
  if (replay == NULL)
    {
      clew_window_toast (self, error->message);
      return;
    }

  const ClewGame *game = clew_save_get_game (replay);
  g_autoptr (ClewSave) named =
    clew_save_new (game->run_id, clew_profile_get_name (CLEW_PROFILE (source)), 0, game);

  if (game->outcome == CLEW_OUTCOME_OPEN)
    watch_run (self, named);
  else
    confirm_for_run (self, named, CLEW_UNRANKED_WATCHED,
                     request->race && game->mode->can_be_retried ? race_run : watch_run);
}

static void
on_open_run (GSimpleAction *action, GVariant *run, gpointer self)
{
  const char *profile_id;
  const char *run_id;

  g_variant_get (run, "(&s&s)", &profile_id, &run_id);

  ClewProfile *profile = clew_store_find (CLEW_WINDOW (self)->store, profile_id);

  if (profile == NULL || clew_scores_find (clew_profile_get_scores (profile), run_id) == NULL)
    return;

  const RunRequest request = { g_object_ref (self),
                               g_str_equal (g_action_get_name (G_ACTION (action)), "race-run") };

  clew_profile_load_replay_async (profile, run_id, on_replay_loaded,
                                  g_memdup2 (&request, sizeof request));
}

void
clew_window_add_game_actions (ClewWindow *self)
{
  static const GActionEntry actions[] = {
    { "open-mode", on_open_mode, "s" },  { "play-mode", on_play_mode, "s" },
    { "new-game", on_new_game },         { "play-table", on_play_table, "s" },
    { "enter-code", on_enter_code },     { "play-code", on_play_code, "s" },
    { "copy-code", on_copy_code },       { "resume-save", on_resume_save, "s" },
    { "restart", on_restart },           { "watch-run", on_open_run, "(ss)" },
    { "race-run", on_open_run, "(ss)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
