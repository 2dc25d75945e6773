/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-window-private.h"
#include "common/clew-memory.h"
#include "common/clew-toasts.h"
#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"
#include "dialogs/clew-preferences.h"
#include "dialogs/clew-shortcuts.h"
#include "files/clew-files.h"
#include "home/clew-wardrobe.h"
#include "play/clew-play-page.h"
#include "profiles/clew-players-page.h"
#include "saves/clew-saves-page.h"

#include <glib/gi18n.h>

/* Long enough for a menu that is opening to have taken the focus. */
#define FOCUS_CHECK_MS 50

G_DEFINE_FINAL_TYPE (ClewWindow, clew_window, ADW_TYPE_APPLICATION_WINDOW)

ClewProfile *
clew_window_get_player (ClewWindow *self)
{
  return clew_store_get_player (self->store);
}

ClewShelf *
clew_window_get_shelf (ClewWindow *self)
{
  return clew_profile_get_shelf (clew_window_get_player (self));
}

typedef struct
{
  ClewWindow *window;
  GAction *action;
  GVariant *id;
} Fetch;

static void
stop_fetching (ClewWindow *self)
{
  g_cancellable_cancel (self->fetching);
  g_clear_object (&self->fetching);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

static void
on_fetched (GObject *shelf, GAsyncResult *result, gpointer user_data)
{
  g_autofree Fetch *fetch = user_data;
  g_autoptr (ClewWindow) self = fetch->window;
  g_autoptr (GVariant) id = fetch->id;

  if (g_task_get_cancellable (G_TASK (result)) != self->fetching)
    return;

  g_clear_object (&self->fetching);
  stop_fetching (self);
  if (clew_shelf_fetch_finish (CLEW_SHELF (shelf), result) &&
      gtk_widget_get_visible (GTK_WIDGET (self)))
    g_action_activate (fetch->action, id);
}

ClewSave *
clew_window_find_save (ClewWindow *self, GSimpleAction *action, GVariant *id)
{
  ClewShelf *shelf = clew_window_get_shelf (self);
  ClewSave *save = clew_shelf_find (shelf, g_variant_get_string (id, NULL));

  stop_fetching (self);
  if (save == NULL || clew_save_get_game (save) != NULL)
    return save;

  const Fetch fetch = { g_object_ref (self), G_ACTION (action), g_variant_ref (id) };

  self->fetching = g_cancellable_new ();
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
  clew_shelf_fetch_async (shelf, save, self->fetching, on_fetched,
                          g_memdup2 (&fetch, sizeof fetch));
  return NULL;
}

void
clew_window_toast (ClewWindow *self, const char *message)
{
  clew_show_toast (self->toasts, message);
}

void
clew_window_interrupt (ClewWindow *self)
{
  if (self->session != NULL)
    clew_session_interrupt (self->session);
}

static void
update_header (ClewWindow *self)
{
  const ClewGame *game = self->session != NULL ? clew_session_get_game (self->session) : NULL;
  GtkWidget *page = adw_bin_get_child (self->page);
  ClewProfile *player = clew_window_get_player (self);
  const gboolean asking = CLEW_IS_PLAYERS_PAGE (page);
  const char *page_title = CLEW_IS_SAVES_PAGE (page) ? _ ("Saved Games")
                           : self->lobby != NULL     ? _ (self->lobby->name)
                                                     : _ ("Clew");
  g_autofree char *subtitle = game != NULL
                                ? clew_describe_setup (game)
                                : g_strdup (asking ? "" : clew_profile_get_name (player));

  adw_window_title_set_title (self->title, game != NULL ? clew_name_game (game) : page_title);
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_widget_set_visible (self->back_button, !CLEW_IS_HOME_PAGE (page) && !asking);

  clew_enable_action (self, "restart",
                      game != NULL &&
                        (game->mode->can_be_retried || game->mode->restart_action != 0));
  clew_enable_action (self, "save-as",
                      game != NULL && game->outcome == CLEW_OUTCOME_OPEN && !game->mode->in_turns &&
                        clew_session_get_runner (self->session) == NULL);
  clew_enable_action (self, "copy-code", game != NULL && clew_game_get_code (game) != NULL);
  clew_enable_action (self->files, "save", clew_window_get_scene (self).maze != NULL);
  clew_enable_action (self->files, "export", clew_window_get_scene (self).maze != NULL);
  clew_enable_action (self, "edit-profile", !clew_profile_is_guest (player));
  clew_enable_action (self, "sign-out", !clew_profile_is_guest (player));
}

static void
close_session (ClewWindow *self)
{
  stop_fetching (self);
  g_signal_emit_by_name (self, "session-changing");
  if (self->session == NULL)
    return;

  clew_withdraw_toast (self->toasts);
  g_signal_handlers_disconnect_by_data (self->session, self);
  clew_play_page_set_session (CLEW_PLAY_PAGE (self->play_page), NULL);
  clew_session_close (self->session);
  g_clear_object (&self->session);
  clew_shelf_drop_untouched (clew_window_get_shelf (self));
  clew_trim_memory ();
}

static void
show_page (ClewWindow *self, GtkWidget *page)
{
  const gboolean playing = page == self->play_page;

  self->lobby = NULL;
  if (!gtk_widget_get_mapped (page))
    gtk_root_set_focus (GTK_ROOT (self), NULL);
  clew_set_style_class (self->toasts, "above-buttons", CLEW_IS_SAVES_PAGE (page));
  clew_set_style_class (self->toasts, "below-board", playing);
  adw_bin_set_child (self->page, playing ? NULL : page);
  gtk_widget_set_visible (GTK_WIDGET (self->page), !playing);
  if (self->play_page != NULL)
    clew_box_show_child (self->page_box, self->play_page, playing);
  if (!gtk_widget_grab_focus (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
  update_header (self);
}

void
clew_window_show_page (ClewWindow *self, GtkWidget *page)
{
  close_session (self);
  show_page (self, page);
}

void
clew_window_show_home (ClewWindow *self)
{
  /* The game goes on the shelf first, so that the page finds it there. */
  close_session (self);
  show_page (self, clew_home_page_new (self->store));
}

void
clew_window_show_lobby (ClewWindow *self, const ClewMode *mode)
{
  close_session (self);
  show_page (self, clew_mode_get_screens (mode)->new_lobby (self->store));
  self->lobby = mode;
  update_header (self);
}

void
clew_window_greet (ClewWindow *self)
{
  if (clew_store_is_unsure_of_player (self->store))
    clew_window_show_page (self, clew_players_page_new (self->store));
}

void
clew_window_show_saves (ClewWindow *self)
{
  close_session (self);
  show_page (self, clew_saves_page_new (clew_window_get_shelf (self)));
}

static void
on_phase_changed (ClewWindow *self)
{
  const ClewPhase phase = clew_session_get_phase (self->session);

  /* A toast would hide the result's buttons, or a corridor with a cat in it. */
  if (phase == CLEW_PHASE_ENDED ||
      (phase == CLEW_PHASE_PLAYING && clew_session_get_mode (self->session)->runs_by_itself))
    clew_hurry_toast (self->toasts);
  update_header (self);
}

static void
on_play_failed (ClewWindow *self, const char *message)
{
  clew_window_show_home (self);
  clew_window_toast (self, message);
}

/* It may say that the run is now unranked. */
static void
on_message (ClewWindow *self, const char *message)
{
  clew_window_toast (self, message);
  update_header (self);
}

static void
on_stuck (ClewWindow *self, const char *message)
{
  clew_show_toast_with_button (self->toasts, message, _ ("Go _Back"), "play.go-back");
}

void
clew_window_show_session (ClewWindow *self, ClewSession *session)
{
  close_session (self);
  clew_shelf_drop_untouched (clew_window_get_shelf (self));

  if (self->play_page == NULL)
    {
      self->play_page =
        g_object_ref_sink (g_object_new (CLEW_TYPE_PLAY_PAGE, "hexpand", TRUE, NULL));
      gtk_widget_insert_action_group (
        GTK_WIDGET (self), "play", clew_play_page_get_actions (CLEW_PLAY_PAGE (self->play_page)));
    }

  self->session = session;
  g_signal_connect_swapped (session, "phase-changed", G_CALLBACK (on_phase_changed), self);
  g_signal_connect_swapped (session, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (session, "stuck", G_CALLBACK (on_stuck), self);
  g_signal_connect_swapped (session, "failed", G_CALLBACK (on_play_failed), self);
  show_page (self, self->play_page);
  clew_play_page_set_session (CLEW_PLAY_PAGE (self->play_page), session);
  on_phase_changed (self);
}

const char *
clew_window_get_table (ClewWindow *self)
{
  const ClewGame *game = self->session != NULL ? clew_session_get_game (self->session) : NULL;

  return game != NULL ? game->table : NULL;
}

static void
on_home (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_window_show_home (self);
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_window_interrupt (self);
  clew_preferences_present (self, clew_profile_get_settings (clew_window_get_player (self)));
}

static void
on_wardrobe (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_wardrobe_present (self, clew_window_get_player (self));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_window_interrupt (self);
  clew_shortcuts_present (self, clew_profile_get_settings (clew_window_get_player (self)));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_window_interrupt (self);
  clew_about_present (self);
}

static gboolean
check_focus (gpointer user_data)
{
  ClewWindow *self = user_data;

  /* On X11 a window stops being active while one of its own menus is open. */
  if (!gtk_window_is_active (GTK_WINDOW (self)) && clew_focus_is_in_popup (GTK_WIDGET (self)))
    return G_SOURCE_CONTINUE;

  if (!gtk_window_is_active (GTK_WINDOW (self)))
    clew_window_interrupt (self);
  self->focus_check = 0;
  return G_SOURCE_REMOVE;
}

static void
on_active_changed (ClewWindow *self)
{
  if (self->session != NULL && self->focus_check == 0)
    self->focus_check = g_timeout_add (FOCUS_CHECK_MS, check_focus, self);
}

/* Another window may keep Clew running, and the next player may open this one again. */
static void
leave (gpointer window, gpointer unused)
{
  ClewWindow *self = window;

  clew_store_leave (self->store);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_flushed_for_closing (GObject *disk, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWindow) window = user_data;
  g_autoptr (GError) error = NULL;

  if (clew_disk_flush_finish (CLEW_DISK (disk), result, &error))
    leave (window, NULL);
  else if (gtk_widget_get_visible (GTK_WIDGET (window)))
    clew_confirm_present (GTK_WIDGET (window), _ ("Quit Without Saving?"), error->message,
                          _ ("_Quit Anyway"), leave, NULL, NULL);
}

static gboolean
clew_window_close_request (GtkWindow *window)
{
  ClewWindow *self = CLEW_WINDOW (window);

  clew_window_interrupt (self);
  clew_disk_flush_async (clew_store_get_disk (self->store), on_flushed_for_closing,
                         g_object_ref (self));
  return GDK_EVENT_STOP;
}

static void
clew_window_unmap (GtkWidget *widget)
{
  clew_window_interrupt (CLEW_WINDOW (widget));
  GTK_WIDGET_CLASS (clew_window_parent_class)->unmap (widget);
}

static void
clew_window_dispose (GObject *object)
{
  ClewWindow *self = CLEW_WINDOW (object);

  g_clear_handle_id (&self->focus_check, g_source_remove);
  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      clew_session_close (self->session);
    }
  if (self->store != NULL)
    g_signal_handlers_disconnect_by_data (self->store, self);
  g_clear_object (&self->session);
  g_clear_object (&self->fetching);
  g_clear_object (&self->play_page);
  g_clear_object (&self->files);
  g_clear_object (&self->store);
  G_OBJECT_CLASS (clew_window_parent_class)->dispose (object);
}

static void
clew_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CLEW_WINDOW (widget)->host.is_upright = height > width;
  GTK_WIDGET_CLASS (clew_window_parent_class)->size_allocate (widget, width, height, baseline);
}

static void
clew_window_class_init (ClewWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->size_allocate = clew_window_size_allocate;
  G_OBJECT_CLASS (klass)->dispose = clew_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = clew_window_close_request;
  widget_class->unmap = clew_window_unmap;

  g_type_ensure (CLEW_TYPE_NOTICE);
  g_type_ensure (CLEW_TYPE_PROFILE_BUTTON);
  g_type_ensure (CLEW_TYPE_TOASTS);
  gtk_widget_class_set_template_from_resource (widget_class, CLEW_APP_PATH "/clew-window.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, title);
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, profile_button);
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, page_box);
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, page);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);

  g_signal_new ("session-changing", CLEW_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("study", CLEW_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
clew_window_init (ClewWindow *self)
{
  static const GActionEntry actions[] = {
    { "home", on_home },         { "preferences", on_preferences },
    { "wardrobe", on_wardrobe }, { "shortcuts", on_shortcuts },
    { "about", on_about },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  clew_window_add_file_actions (self);
  clew_window_add_game_actions (self);
  clew_window_add_player_actions (self);

  clew_remember_size (self, "window");
}

ClewWindow *
clew_window_new (GtkApplication *application, ClewStore *store)
{
  ClewWindow *self = g_object_new (CLEW_TYPE_WINDOW, "application", application, NULL);
  int width;
  int height;

  self->store = g_object_ref (store);
  self->host = (ClewHost){ store, g_get_monotonic_time, g_get_real_time, clew_motion_is_welcome };
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  self->host.is_upright = height > width;
  clew_notice_watch (self->notice, clew_store_get_disk (store));
  clew_profile_button_set_store (self->profile_button, store);
  g_signal_connect_swapped (store, "player-leaving", G_CALLBACK (clew_window_show_home), self);
  g_signal_connect_swapped (store, "player-changed", G_CALLBACK (clew_window_show_home), self);
  g_signal_connect_swapped (store, "changed", G_CALLBACK (update_header), self);
  clew_window_show_home (self);
  return self;
}
