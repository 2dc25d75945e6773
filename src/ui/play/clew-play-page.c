/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-play-page-private.h"

#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "compat/clew-access.h"
#include "compat/clew-dialog.h"
#include "home/clew-wardrobe.h"
#include "play/clew-controls.h"
#include "play/clew-session-scene.h"
#include "play/clew-sound.h"
#include "play/clew-speech.h"

#include <glib/gi18n.h>

#define CLOCK_INTERVAL_MS 200
#define REWARD_SIZE 56

G_DEFINE_FINAL_TYPE (ClewPlayPage, clew_play_page, ADW_TYPE_BIN)

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  ClewPlayPage *self = CLEW_PLAY_PAGE (widget);

  if (self->session != NULL)
    clew_session_advance (self->session, gdk_frame_clock_get_frame_time (clock));
  if (self->session != NULL && clew_session_is_moving (self->session))
    return G_SOURCE_CONTINUE;

  self->frame_callback = 0;
  return G_SOURCE_REMOVE;
}

static void
announce_surroundings (ClewPlayPage *self, const ClewGame *game)
{
  const ClewModeScreens *screens = clew_mode_get_screens (game->mode);
  g_autofree char *surroundings = clew_describe_surroundings (game, game->mouse.cell);
  g_autoptr (GString) text = g_string_new (surroundings);

  if (screens->speak != NULL)
    screens->speak (game, text);
  if (g_strcmp0 (text->str, self->announced) == 0)
    return;

  clew_announce (GTK_WIDGET (self->view), text->str);
  g_free (self->announced);
  self->announced = g_strdup (text->str);
}

static void
update_view (ClewPlayPage *self)
{
  const ClewScene scene = clew_scene_of_session (self->session, NULL);
  const ClewShow *show = clew_session_get_show (self->session);

  clew_maze_view_set_scene (self->view, &scene);
  if (show != NULL)
    clew_watch_bar_update (self->watch_bar, show);
  if (scene.framing != CLEW_FRAMING_FREE)
    announce_surroundings (self, show != NULL ? show->replay->game
                                              : clew_session_get_game (self->session));
}

static void
update_scene (ClewPlayPage *self)
{
  if (self->board == NULL)
    update_view (self);
  if (self->frame_callback == 0 && clew_session_is_moving (self->session))
    self->frame_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}

static void
show_maze (ClewPlayPage *self, ClewPhase phase)
{
  const ClewShow *show = clew_session_get_show (self->session);

  if (show != NULL)
    {
      gtk_label_set_label (self->show_title, show->title);
      gtk_label_set_label (self->show_description, show->description);
    }
  gtk_stack_set_visible_child_name (self->headings, show != NULL ? "show" : "game");
  gtk_stack_set_visible_child_name (self->bars, phase == CLEW_PHASE_WATCHING  ? "watch"
                                                : phase == CLEW_PHASE_CARVING ? "carving"
                                                                              : "play");
  gtk_stack_set_visible_child_name (self->screens, "maze");
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
show_pause (ClewPlayPage *self)
{
  g_autofree char *progress = clew_describe_progress (clew_session_get_game (self->session));

  adw_status_page_set_description (self->paused_page, progress);
  gtk_stack_set_visible_child_name (self->screens, "paused");
  gtk_widget_grab_focus (self->resume_button);
}

static void
show_reward (ClewPlayPage *self, const ClewReward *reward)
{
  gtk_widget_set_visible (self->reward_bar, reward != NULL);
  if (reward == NULL)
    return;

  adw_bin_set_child (self->reward_picture, clew_reward_picture_new (reward, REWARD_SIZE));
  /* Translators: %s is something for the mouse to wear. */
  clew_label_printf (self->reward_label, _ ("Unlocked: %s"), _ (reward->name));
}

static void
on_wear (ClewPlayPage *self)
{
  const ClewReward *reward = self->session != NULL ? clew_session_get_reward (self->session) : NULL;

  /* A button that is pressed by key clicks a moment later, and the game may be gone by then. */
  if (reward == NULL)
    return;

  g_settings_set_string (clew_session_get_settings (self->session), clew_slot_keys[reward->slot],
                         reward->id);
  gtk_widget_grab_focus (adw_bin_get_child (self->card));
  show_reward (self, NULL);
}

static void
show_card (ClewPlayPage *self, GtkWidget *card)
{
  show_reward (self, card != self->board ? clew_session_get_reward (self->session) : NULL);
  clew_let_buttons_shrink (card);
  /* Or the focus would be left in the card that goes. */
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  adw_bin_set_child (self->card, card);
  gtk_stack_set_visible_child_name (self->screens, "card");
  if (!gtk_widget_grab_focus (card))
    gtk_widget_child_focus (card, GTK_DIR_TAB_FORWARD);
}

static void
add_parts (ClewPlayPage *self, const ClewModeScreens *screens)
{
  adw_bin_set_child (self->heading, screens->new_heading (self->session));
  adw_bin_set_child (self->tools, screens->new_tools (self->session));
  clew_let_buttons_shrink (self->tools);
  self->has_parts = TRUE;

  const char *runner;
  const ClewGame *ghost = clew_session_get_ghost (self->session, &runner);

  gtk_widget_set_visible (GTK_WIDGET (self->ghost_label), ghost != NULL);
  if (ghost != NULL)
    {
      g_autofree char *time = clew_format_time (clew_score_from_game (ghost, 0).ticks);

      /* Translators: a player, and the time to beat. */
      clew_label_printf (self->ghost_label, _ ("Racing the ghost of %s · %s"), runner, time);
    }
}

static gboolean
on_clock (gpointer self)
{
  clew_session_advance (CLEW_PLAY_PAGE (self)->session, g_get_monotonic_time ());
  return G_SOURCE_CONTINUE;
}

static void
update_phase (ClewPlayPage *self)
{
  const ClewPhase phase = clew_session_get_phase (self->session);
  const ClewModeScreens *screens = clew_mode_get_screens (clew_session_get_mode (self->session));

  g_clear_handle_id (&self->clock_source, g_source_remove);
  if (phase == CLEW_PHASE_PLAYING && !screens->mode->in_turns)
    self->clock_source = g_timeout_add (CLOCK_INTERVAL_MS, on_clock, self);
  if (screens->new_board == NULL && !self->has_parts &&
      clew_session_get_game (self->session) != NULL)
    add_parts (self, screens);
  if (screens->new_board == NULL || (phase != CLEW_PHASE_PLAYING && phase != CLEW_PHASE_FINALE))
    self->board = NULL;
  else if (self->board == NULL)
    show_card (self, self->board = screens->new_board (self->session));
  clew_play_page_update_actions (self, phase);
  update_scene (self);

  if (phase == CLEW_PHASE_BUILDING || phase == CLEW_PHASE_CLOSED)
    gtk_stack_set_visible_child_name (self->screens, "empty");
  else if (phase == CLEW_PHASE_BRIEFING)
    show_card (self, screens->new_briefing (self->session));
  else if (phase == CLEW_PHASE_ENDED)
    show_card (self, screens->new_result (self->session));
  else if (phase == CLEW_PHASE_PAUSED)
    show_pause (self);
  else if (self->board == NULL)
    show_maze (self, phase);
}

static void
play_sounds (ClewPlayPage *self, ClewNews news)
{
  const ClewCue *cue = clew_mode_get_screens (clew_session_get_mode (self->session))->cues;

  for (; cue->news != 0; cue++)
    if ((news & cue->news) != 0 &&
        g_settings_get_boolean (clew_session_get_settings (self->session), "sound"))
      clew_sound_play (cue->sound);
}

void
clew_play_page_set_session (ClewPlayPage *self, ClewSession *session)
{
  g_clear_handle_id (&self->clock_source, g_source_remove);
  clew_maze_view_set_scene (self->view, NULL);
  clew_play_page_update_actions (self, CLEW_PHASE_CLOSED);
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  self->board = NULL;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->card)) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  adw_bin_set_child (self->card, NULL);
  g_set_object (&self->session, session);
  if (session == NULL)
    return;

  self->has_parts = FALSE;
  self->pointer_seat = 0;
  clew_sound_prepare ();
  clew_maze_view_reset_camera (self->view);
  g_action_group_change_action_state (G_ACTION_GROUP (self->actions), "aid",
                                      g_variant_new_boolean (g_hash_table_contains (
                                        self->aided_modes, clew_session_get_mode (session))));
  g_signal_connect_object (session, "phase-changed", G_CALLBACK (update_phase), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "scene-changed", G_CALLBACK (update_scene), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "news", G_CALLBACK (play_sounds), self, G_CONNECT_SWAPPED);
  clew_watch_bar_bind (self->watch_bar, clew_session_get_settings (session));
  update_phase (self);
}

static void
on_pointed (ClewPlayPage *self, double x, double y)
{
  clew_session_point (self->session, self->pointer_seat, x, y);
}

static gboolean
on_gripped (ClewPlayPage *self, double x, double y)
{
  self->pointer_seat = clew_session_find_seat (self->session, x, y);
  return clew_session_can_drag (self->session, self->pointer_seat, x, y);
}

static void
on_dragged (ClewPlayPage *self, double x, double y)
{
  clew_session_drag (self->session, self->pointer_seat, x, y);
}

static void
on_sought (ClewPlayPage *self, double ticks)
{
  clew_session_seek (self->session, ticks);
}

static void
on_swiped (ClewPlayPage *self, ClewDirection direction)
{
  clew_session_run (self->session, self->pointer_seat, direction);
}

static gboolean
on_key_pressed (ClewPlayPage *self, guint keyval, guint keycode, GdkModifierType state)
{
  const gboolean is_repeat = !g_hash_table_add (self->keys_down, GUINT_TO_POINTER (keycode));

  if (self->session == NULL || clew_focus_is_in_popup (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  if (self->board != NULL)
    return clew_mode_get_screens (clew_session_get_mode (self->session))
      ->press_key (self->board, &(ClewKeyPress){ keyval, keycode, state, is_repeat });
  if (is_repeat && clew_controls_ignore_repeat (self->session, keyval, keycode))
    return GDK_EVENT_STOP;
  return clew_controls_press (self->session, self->view, keyval, keycode, state);
}

static void
on_key_released (ClewPlayPage *self, guint keyval, guint keycode)
{
  g_hash_table_remove (self->keys_down, GUINT_TO_POINTER (keycode));
  if (self->session != NULL && self->board == NULL)
    clew_controls_release (self->session, keyval, keycode);
}

/* Their releases may go to another window. */
static void
forget_keys (ClewPlayPage *self)
{
  g_hash_table_remove_all (self->keys_down);
}

/* A menu hands the focus back to its button, where Space would open it again. */
static void
on_focus_moved (ClewPlayPage *self)
{
  const gboolean was_in_popup = self->focus_in_popup;
  GtkWidget *maze = self->board != NULL ? self->board : GTK_WIDGET (self->view);

  self->focus_in_popup = clew_focus_is_in_popup (GTK_WIDGET (self));
  if (self->focus_in_popup && self->session != NULL)
    clew_session_hold_still (self->session);
  if (was_in_popup && !self->focus_in_popup && gtk_widget_get_mapped (maze))
    gtk_widget_grab_focus (maze);
}

/* Keys are heard on the window, so that they move the mouse wherever the focus has got to. */
static void
clew_play_page_map (GtkWidget *widget)
{
  ClewPlayPage *self = CLEW_PLAY_PAGE (widget);

  GTK_WIDGET_CLASS (clew_play_page_parent_class)->map (widget);

  forget_keys (self);
  self->keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->keys, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (self->keys, GTK_LIMIT_NONE);
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (self->keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->keys);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::focus-widget",
                            G_CALLBACK (on_focus_moved), self);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active",
                            G_CALLBACK (forget_keys), self);
}

static void
clew_play_page_unmap (GtkWidget *widget)
{
  ClewPlayPage *self = CLEW_PLAY_PAGE (widget);

  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), self);
  gtk_widget_remove_controller (GTK_WIDGET (gtk_widget_get_root (widget)),
                                g_steal_pointer (&self->keys));
  GTK_WIDGET_CLASS (clew_play_page_parent_class)->unmap (widget);
}

static void
clew_play_page_dispose (GObject *object)
{
  ClewPlayPage *self = CLEW_PLAY_PAGE (object);

  g_clear_object (&self->session);
  g_clear_object (&self->actions);
  g_clear_handle_id (&self->clock_source, g_source_remove);
  g_clear_pointer (&self->keys_down, g_hash_table_unref);
  g_clear_pointer (&self->aided_modes, g_hash_table_unref);
  g_clear_pointer (&self->announced, g_free);
  G_OBJECT_CLASS (clew_play_page_parent_class)->dispose (object);
}

static void
clew_play_page_class_init (ClewPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_play_page_dispose;
  widget_class->map = clew_play_page_map;
  widget_class->unmap = clew_play_page_unmap;

  g_type_ensure (CLEW_TYPE_MAZE_VIEW);
  g_type_ensure (CLEW_TYPE_WATCH_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/play/clew-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, screens);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, headings);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, bars);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, view);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, ghost_label);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, heading);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, tools);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, card);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, reward_bar);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, reward_picture);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, reward_label);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, show_title);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, show_description);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, watch_bar);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, paused_page);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, resume_button);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_gripped);
  gtk_widget_class_bind_template_callback (widget_class, on_dragged);
  gtk_widget_class_bind_template_callback (widget_class, on_swiped);
  gtk_widget_class_bind_template_callback (widget_class, on_sought);
  gtk_widget_class_bind_template_callback (widget_class, on_wear);
}

static void
clew_play_page_init (ClewPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  clew_let_buttons_shrink (self);
  clew_stack_hide_other_pages (self->screens);
  clew_stack_hide_other_pages (self->headings);
  clew_stack_hide_other_pages (self->bars);
  clew_play_page_add_actions (self);
  self->keys_down = g_hash_table_new (NULL, NULL);
  self->aided_modes = g_hash_table_new (NULL, NULL);
}
