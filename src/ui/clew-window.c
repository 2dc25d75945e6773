/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-window.h"

#include "clew-code.h"
#include "clew-settings.h"
#include "common/clew-compat.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "dialogs/clew-code-form.h"
#include "dialogs/clew-preferences.h"
#include "dialogs/clew-shortcuts.h"
#include "home/clew-home-page.h"
#include "play/clew-play-page.h"

#include <glib/gi18n.h>

struct _ClewWindow
{
  AdwApplicationWindow parent_instance;

  ClewStore *store;
  GSettings *settings;
  ClewPlay *play; /* NULL unless the play page is showing */

  AdwWindowTitle *title;
  GtkWidget *back_button;
  GtkWidget *notice;
  GtkLabel *notice_label;
  AdwToastOverlay *toasts;
  GtkStack *pages;
  ClewHomePage *home_page;
  ClewPlayPage *play_page;
};

G_DEFINE_FINAL_TYPE (ClewWindow, clew_window, ADW_TYPE_APPLICATION_WINDOW)

static ClewProfile *
player (ClewWindow *self)
{
  return clew_store_get_player (self->store);
}

static void
update_header (ClewWindow *self)
{
  const ClewGame *game = self->play != NULL ? clew_play_get_game (self->play) : NULL;
  g_autofree char *subtitle = game != NULL ? clew_describe_setup (game) : NULL;

  adw_window_title_set_title (self->title, game != NULL ? clew_name_mode (game->mode) : _ ("Clew"));
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_widget_set_visible (self->back_button, self->play != NULL);

  clew_enable_action (self, "home", self->play != NULL);
  clew_enable_action (self, "restart", game != NULL);
  clew_enable_action (self, "copy-code",
                      self->play != NULL && clew_play_get_code (self->play) != NULL);
}

static void
on_message (ClewWindow *self, const char *message)
{
  clew_show_toast (self->toasts, message);
}

static void
close_play (ClewWindow *self)
{
  if (self->play == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->play, self);
  clew_play_close (self->play);
  g_clear_object (&self->play);
}

/* Takes @play, or goes home if it is NULL. */
static void
show_play (ClewWindow *self, ClewPlay *play)
{
  close_play (self);
  self->play = play;

  gtk_stack_set_visible_child (self->pages, play != NULL ? GTK_WIDGET (self->play_page)
                                                         : GTK_WIDGET (self->home_page));
  clew_play_page_set_play (self->play_page, play);
  if (play != NULL)
    {
      clew_shelf_drop_untouched (clew_profile_get_shelf (player (self)));
      g_signal_connect_swapped (play, "phase-changed", G_CALLBACK (update_header), self);
      g_signal_connect_swapped (play, "message", G_CALLBACK (on_message), self);
    }
  else
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->home_page));
    }
  update_header (self);
}

static void
interrupt_play (ClewWindow *self)
{
  if (self->play != NULL)
    clew_play_interrupt (self->play);
}

static void
on_home (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_play (self, NULL);
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_play (self, clew_play_new_random (player (self)));
}

static void
on_play_code (GSimpleAction *action, GVariant *code, gpointer self)
{
  g_autoptr (GError) error = NULL;
  ClewRecipe recipe;

  if (clew_code_parse (g_variant_get_string (code, NULL), &recipe, &error))
    show_play (self, clew_play_new_from_code (player (self), &recipe));
  else
    on_message (self, error->message);
}

static void
on_resume_save (GSimpleAction *action, GVariant *id, gpointer self)
{
  /* The open game may be the one to resume, so its latest state goes on the shelf first. */
  interrupt_play (self);

  ClewSave *save =
    clew_shelf_find (clew_profile_get_shelf (player (self)), g_variant_get_string (id, NULL));

  if (save != NULL)
    show_play (self, clew_play_new_from_save (player (self), save));
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ClewWindow *self = user_data;

  show_play (self, clew_play_new_retry (player (self), clew_play_get_game (self->play)));
}

static void
on_copy_code (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ClewWindow *self = user_data;
  g_autofree char *message = g_strdup_printf (_ ("Copied %s"), clew_play_get_code (self->play));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          clew_play_get_code (self->play));
  on_message (self, message);
}

static void
on_enter_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  interrupt_play (self);
  clew_code_form_present (self);
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  interrupt_play (self);
  clew_preferences_present (self, clew_profile_get_settings (player (self)));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  interrupt_play (self);
  clew_shortcuts_present (self);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  interrupt_play (self);
  clew_about_present (self);
}

static void
on_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

static void
on_dismiss_notice (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_set_visible (CLEW_WINDOW (self)->notice, FALSE);
}

static void
on_problem (ClewWindow *self, const char *message)
{
  const char *earlier =
    gtk_widget_get_visible (self->notice) ? gtk_label_get_text (self->notice_label) : NULL;
  g_autofree char *text =
    earlier != NULL ? g_strjoin ("\n", earlier, message, NULL) : g_strdup (message);

  gtk_label_set_text (self->notice_label, text);
  gtk_widget_set_visible (self->notice, TRUE);
}

static void
on_active_changed (ClewWindow *self)
{
  if (self->play != NULL && !gtk_window_is_active (GTK_WINDOW (self)))
    clew_play_pause (self->play);
}

static void
on_flushed_for_closing (GObject *disk, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWindow) window = user_data;
  g_autoptr (GError) error = NULL;

  if (clew_disk_flush_finish (CLEW_DISK (disk), result, &error))
    gtk_window_destroy (window);
  else if (gtk_widget_get_visible (GTK_WIDGET (window)))
    clew_confirm_present (GTK_WIDGET (window), _ ("Quit Without Saving?"), error->message,
                          _ ("_Quit Anyway"), G_CALLBACK (gtk_window_destroy), window);
}

static gboolean
clew_window_close_request (GtkWindow *window)
{
  ClewWindow *self = CLEW_WINDOW (window);

  interrupt_play (self);
  clew_disk_flush_async (clew_store_get_disk (self->store), on_flushed_for_closing,
                         g_object_ref (self));
  return GDK_EVENT_STOP;
}

static void
clew_window_unmap (GtkWidget *widget)
{
  interrupt_play (CLEW_WINDOW (widget));
  GTK_WIDGET_CLASS (clew_window_parent_class)->unmap (widget);
}

static void
clew_window_dispose (GObject *object)
{
  ClewWindow *self = CLEW_WINDOW (object);

  close_play (self);
  g_clear_object (&self->store);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (clew_window_parent_class)->dispose (object);
}

static void
clew_window_class_init (ClewWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = clew_window_close_request;
  widget_class->unmap = clew_window_unmap;

  g_type_ensure (CLEW_TYPE_HOME_PAGE);
  g_type_ensure (CLEW_TYPE_PLAY_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, CLEW_APP_PATH "/clew-window.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, title);
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, notice_label);
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, home_page);
  gtk_widget_class_bind_template_child (widget_class, ClewWindow, play_page);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
}

static void
clew_window_init (ClewWindow *self)
{
  static const GActionEntry actions[] = {
    { "home", on_home },
    { "new-game", on_new_game },
    { "play-code", on_play_code, "s" },
    { "resume-save", on_resume_save, "s" },
    { "restart", on_restart },
    { "copy-code", on_copy_code },
    { "enter-code", on_enter_code },
    { "preferences", on_preferences },
    { "shortcuts", on_shortcuts },
    { "about", on_about },
    { "fullscreen", on_fullscreen },
    { "dismiss-notice", on_dismiss_notice },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  clew_stack_hide_other_pages (self->pages);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play",
                                  clew_play_page_get_actions (self->play_page));

  self->settings = clew_settings_new_for_app ();
  g_settings_bind (self->settings, "window-width", self, "default-width",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  g_settings_bind (self->settings, "window-height", self, "default-height",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  g_settings_bind (self->settings, "window-maximized", self, "maximized",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
}

ClewWindow *
clew_window_new (GtkApplication *application, ClewStore *store)
{
  ClewWindow *self = g_object_new (CLEW_TYPE_WINDOW, "application", application, NULL);

  self->store = g_object_ref (store);
  g_signal_connect_object (clew_store_get_disk (store), "problem", G_CALLBACK (on_problem), self,
                           G_CONNECT_SWAPPED);
  clew_home_page_set_player (self->home_page, player (self));
  show_play (self, NULL);
  return self;
}
