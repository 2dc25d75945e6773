/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's actions that start a game. */

#include "clew-code.h"
#include "clew-window-private.h"
#include "dialogs/clew-prompt.h"

#include <glib/gi18n.h>

/* Takes @play, a new game. */
static void
start (ClewWindow *self, ClewPlay *play)
{
  clew_window_show_play (self, play);

  ClewSave *displaced =
    clew_shelf_get_autosave (clew_window_get_shelf (self), clew_play_get_mode (play));

  if (displaced != NULL && clew_play_is_fresh (play))
    clew_window_toast (self, _ ("Your unfinished game is in Saved Games"));
}

static void
on_classic (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start (self, clew_play_new_random (CLEW_WINDOW (self)->store));
}

static void
on_chase (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const gboolean gentle =
    g_settings_get_enum (clew_profile_get_settings (clew_window_get_player (self)), "chase-pace");

  start (self, clew_play_new_for_table (CLEW_WINDOW (self)->store,
                                        (ClewTable){ CLEW_TABLE_CHASE, .gentle = gentle }));
}

/* Another of what is being played. */
static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ClewPlay *play = CLEW_WINDOW (self)->play;

  if (play != NULL && clew_play_get_mode (play) == CLEW_MODE_CHASE)
    on_chase (action, parameter, self);
  else
    on_classic (action, parameter, self);
}

static void
on_saves_settled (GObject *disk, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewWindow) self = user_data;

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    start (self, clew_play_new_for_table (self->store, (ClewTable){ CLEW_TABLE_DAILY }));
}

/* The daily maze is picked up from its save, which may be the open game, or not yet read. */
static void
on_daily (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_window_interrupt (self);
  clew_disk_flush_async (clew_store_get_disk (CLEW_WINDOW (self)->store), on_saves_settled,
                         g_object_ref (self));
}

static void
on_play_table (GSimpleAction *action, GVariant *id, gpointer self)
{
  const ClewTable table = clew_table_from_id (g_variant_get_string (id, NULL));

  if (table.kind == CLEW_TABLE_DAILY)
    on_daily (action, NULL, self);
  else if (table.kind != CLEW_TABLE_UNKNOWN)
    start (self, clew_play_new_for_table (CLEW_WINDOW (self)->store, table));
}

static gboolean
play_code (GtkWidget *window, const char *code, gpointer subject, GError **error)
{
  ClewWindow *self = CLEW_WINDOW (window);
  ClewRecipe recipe;

  if (!clew_code_parse (code, &recipe, error))
    return FALSE;

  start (self, clew_play_new_from_code (self->store, &recipe));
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
  start (self, clew_play_new_from_level (self->store, level));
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

static void
on_copy_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *code = clew_play_get_code (CLEW_WINDOW (self)->play);
  g_autofree char *message = g_strdup_printf (_ ("Copied %s"), code);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), code);
  clew_window_toast (self, message);
}

static void
on_resume_save (GSimpleAction *action, GVariant *id, gpointer self)
{
  /* The open game may be the one to resume, so its latest state goes on the shelf first. */
  clew_window_interrupt (self);

  ClewSave *save = clew_shelf_find (clew_window_get_shelf (self), g_variant_get_string (id, NULL));

  if (save != NULL)
    clew_window_show_play (self, clew_play_new_from_save (CLEW_WINDOW (self)->store, save));
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start (self, clew_play_new_retry (CLEW_WINDOW (self)->play));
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
    clew_window_toast (self, error->message);
  else if (request->race && clew_game_as_classic (clew_save_get_game (replay)) != NULL)
    start (self, clew_play_new_race (self->store, clew_save_get_game (replay)));
  else
    clew_window_show_play (self,
                           clew_play_new_replay (self->store, clew_save_get_game (replay),
                                                 clew_profile_get_name (CLEW_PROFILE (source))));
}

static void
on_open_run (GSimpleAction *action, GVariant *run, gpointer self)
{
  const char *profile_id;
  const char *run_id;

  g_variant_get (run, "(&s&s)", &profile_id, &run_id);

  ClewProfile *profile = clew_store_find (CLEW_WINDOW (self)->store, profile_id);

  if (profile == NULL || !clew_profile_has_run (profile, run_id))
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
    { "classic", on_classic },
    { "chase", on_chase },
    { "new-game", on_new_game },
    { "play-table", on_play_table, "s" },
    { "daily", on_daily },
    { "enter-code", on_enter_code },
    { "play-code", on_play_code, "s" },
    { "copy-code", on_copy_code },
    { "resume-save", on_resume_save, "s" },
    { "restart", on_restart },
    { "watch-run", on_open_run, "(ss)" },
    { "race-run", on_open_run, "(ss)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
