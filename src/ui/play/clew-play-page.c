/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-play-page-private.h"

#include "clew-classic.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "compat/clew-access.h"
#include "compat/clew-dialog.h"
#include "play/clew-controls.h"
#include "play/clew-speech.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (ClewPlayPage, clew_play_page, ADW_TYPE_BIN)

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  ClewPlayPage *self = CLEW_PLAY_PAGE (widget);

  if (self->play != NULL)
    clew_play_advance (self->play, gdk_frame_clock_get_frame_time (clock));
  if (self->play != NULL && clew_play_is_moving (self->play))
    return G_SOURCE_CONTINUE;

  self->frame_callback = 0;
  return G_SOURCE_REMOVE;
}

static void
update_figures (ClewPlayPage *self)
{
  const ClewClassic *classic = clew_game_as_classic (clew_play_get_game (self->play));

  if (classic == NULL)
    {
      clew_chase_hud_update (self->chase_hud, clew_game_as_chase (clew_play_get_game (self->play)),
                             clew_play_is_still (self->play));
      return;
    }

  g_autofree char *clock = clew_format_clock (clew_classic_get_score_ticks (classic));
  g_autofree char *steps = clew_format_steps (classic->game.steps);

  if (classic->game.mode == CLEW_MODE_ENERGY)
    clew_energy_gauge_update (self->gauge, classic);
  gtk_label_set_label (self->clock_label, clock);
  gtk_label_set_label (self->steps_label, steps);
  clew_label_printf (self->hints_label, ngettext ("%u hint", "%u hints", classic->hints),
                     classic->hints);
}

static void
announce_surroundings (ClewPlayPage *self, const ClewGame *game)
{
  g_autofree char *text = clew_describe_surroundings (game);

  if (g_strcmp0 (text, self->announced) == 0)
    return;

  clew_announce (GTK_WIDGET (self->view), text);
  g_free (self->announced);
  self->announced = g_steal_pointer (&text);
}

static void
update_scene (ClewPlayPage *self)
{
  const ClewScene scene = clew_play_get_scene (self->play);
  const ClewShow *show = clew_play_get_show (self->play);

  clew_maze_view_set_scene (self->view, &scene);
  if (show != NULL)
    clew_watch_bar_update (self->watch_bar, show);
  if (scene.game != NULL)
    {
      update_figures (self);
      announce_surroundings (self, scene.game);
    }
  if (self->frame_callback == 0 && clew_play_is_moving (self->play))
    self->frame_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}

static void
show_maze (ClewPlayPage *self, ClewPhase phase)
{
  const ClewShow *show = clew_play_get_show (self->play);
  const ClewClassic *classic = clew_game_as_classic (clew_play_get_game (self->play));
  const char *figures = classic != NULL ? "figures" : "chase";

  if (classic != NULL)
    {
      g_autofree char *hint = g_strdup_printf (
        /* Translators: the button that gives a hint, with the seconds that it adds to the time. */
        _ ("Hint +%u s"), classic->tuning.hint_penalty_ticks / CLEW_TICKS_PER_SECOND);

      adw_button_content_set_label (self->hint_content, hint);
    }
  if (show != NULL)
    {
      gtk_label_set_label (self->show_title, show->title);
      gtk_label_set_label (self->show_description, show->description);
    }
  gtk_stack_set_visible_child_name (self->headings, show != NULL ? "show" : figures);
  gtk_stack_set_visible_child_name (self->bars, phase == CLEW_PHASE_WATCHING  ? "watch"
                                                : phase == CLEW_PHASE_CARVING ? "carving"
                                                                              : "play");
  gtk_stack_set_visible_child_name (self->screens, "maze");
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
show_pause (ClewPlayPage *self)
{
  g_autofree char *progress = clew_describe_progress (clew_play_get_game (self->play));

  adw_status_page_set_description (self->paused_page, progress);
  gtk_stack_set_visible_child_name (self->screens, "paused");
  gtk_widget_grab_focus (self->resume_button);
}

static void
show_chase_card (ClewPlayPage *self)
{
  clew_chase_card_show (self->chase_card, clew_game_as_chase (clew_play_get_game (self->play)),
                        clew_play_get_standing (self->play));
  gtk_stack_set_visible_child_name (self->screens, "chase");
  gtk_widget_grab_focus (GTK_WIDGET (self->chase_card));
}

static void
update_phase (ClewPlayPage *self)
{
  const ClewPhase phase = clew_play_get_phase (self->play);

  clew_play_page_update_actions (self, phase);
  update_scene (self);

  if (phase == CLEW_PHASE_BUILDING || phase == CLEW_PHASE_CLOSED)
    {
      gtk_stack_set_visible_child_name (self->screens, "empty");
    }
  else if (clew_play_get_mode (self->play) == CLEW_MODE_CHASE &&
           (phase == CLEW_PHASE_BRIEFING || phase == CLEW_PHASE_ENDED))
    {
      show_chase_card (self);
    }
  else if (phase == CLEW_PHASE_BRIEFING)
    {
      gtk_stack_set_visible_child_name (self->screens, "rules");
      gtk_widget_grab_focus (self->rules_button);
    }
  else if (phase == CLEW_PHASE_PAUSED)
    {
      show_pause (self);
    }
  else if (phase == CLEW_PHASE_ENDED)
    {
      clew_result_card_show (self->result_card, self->play);
      gtk_stack_set_visible_child_name (self->screens, "result");
      gtk_widget_grab_focus (GTK_WIDGET (self->result_card));
    }
  else
    {
      show_maze (self, phase);
    }
}

static void
suit_mode (ClewPlayPage *self, ClewMode mode)
{
  g_autoptr (GMenuModel) watch_menu = clew_watch_menu_new (mode);

  gtk_menu_button_set_menu_model (self->watch_button, watch_menu);
  gtk_widget_set_visible (GTK_WIDGET (self->gauge), mode == CLEW_MODE_ENERGY);
  gtk_widget_set_visible (self->reach_button, mode == CLEW_MODE_ENERGY);
  gtk_widget_set_visible (self->hint_button, mode != CLEW_MODE_CHASE);
  gtk_widget_set_visible (GTK_WIDGET (self->watch_button), mode != CLEW_MODE_CHASE);
  gtk_widget_set_visible (self->xray_button, mode == CLEW_MODE_CHASE);
  gtk_widget_set_visible (GTK_WIDGET (self->mute_button), mode == CLEW_MODE_CHASE);

  g_settings_unbind (self->mute_button, "active");
  g_settings_bind (clew_play_get_settings (self->play), "sound", self->mute_button, "active",
                   G_SETTINGS_BIND_INVERT_BOOLEAN);
  /* The aid stays on from one game to the next of its mode. */
  g_action_group_change_action_state (G_ACTION_GROUP (self->actions), "overlay",
                                      g_variant_new_boolean (self->overlays[mode]));
}

static void
on_mute_toggled (ClewPlayPage *self)
{
  gtk_button_set_icon_name (GTK_BUTTON (self->mute_button),
                            gtk_toggle_button_get_active (self->mute_button)
                              ? "audio-volume-muted-symbolic"
                              : "audio-volume-high-symbolic");
}

void
clew_play_page_set_play (ClewPlayPage *self, ClewPlay *play)
{
  clew_maze_view_set_scene (self->view, NULL);
  clew_play_page_update_actions (self, CLEW_PHASE_CLOSED);
  if (self->play != NULL)
    g_signal_handlers_disconnect_by_data (self->play, self);
  g_set_object (&self->play, play);
  if (play == NULL)
    return;

  clew_maze_view_reset_camera (self->view);
  suit_mode (self, clew_play_get_mode (play));
  g_signal_connect_object (play, "phase-changed", G_CALLBACK (update_phase), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (play, "scene-changed", G_CALLBACK (update_scene), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (play, "clock-changed", G_CALLBACK (update_figures), self,
                           G_CONNECT_SWAPPED);
  clew_watch_bar_bind (self->watch_bar, clew_play_get_settings (play));
  update_phase (self);
}

static void
on_pointed (ClewPlayPage *self, double x, double y)
{
  clew_play_point (self->play, x, y);
}

static void
on_sought (ClewPlayPage *self, double ticks)
{
  clew_play_seek (self->play, ticks);
}

static void
on_swiped (ClewPlayPage *self, ClewDirection direction)
{
  clew_play_run (self->play, direction);
}

static gboolean
on_key_pressed (ClewPlayPage *self, guint keyval, guint keycode, GdkModifierType state)
{
  const gboolean is_repeat = keycode == self->key_down;

  self->key_down = keycode;
  if (self->play == NULL || clew_focus_is_in_popup (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  if (is_repeat && clew_controls_ignore_repeat (self->play, keyval, keycode))
    return GDK_EVENT_STOP;
  return clew_controls_press (self->play, self->view, keyval, keycode, state);
}

static void
on_key_released (ClewPlayPage *self, guint keyval, guint keycode)
{
  if (keycode == self->key_down)
    self->key_down = 0;
  if (self->play != NULL)
    clew_controls_release (self->play, keyval, keycode);
}

/* A menu hands the focus back to its button, where Space would open it again. */
static void
on_focus_moved (ClewPlayPage *self)
{
  const gboolean was_in_popup = self->focus_in_popup;

  self->focus_in_popup = clew_focus_is_in_popup (GTK_WIDGET (self));
  if (self->focus_in_popup && self->play != NULL)
    clew_play_hold_still (self->play);
  if (was_in_popup && !self->focus_in_popup && gtk_widget_get_mapped (GTK_WIDGET (self->view)))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

/* Keys are heard on the window, so that they move the mouse wherever the focus has got to. */
static void
clew_play_page_map (GtkWidget *widget)
{
  ClewPlayPage *self = CLEW_PLAY_PAGE (widget);

  GTK_WIDGET_CLASS (clew_play_page_parent_class)->map (widget);

  self->key_down = 0;
  self->keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->keys, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (self->keys, GTK_LIMIT_NONE);
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (self->keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->keys);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::focus-widget",
                            G_CALLBACK (on_focus_moved), self);
}

static void
clew_play_page_unmap (GtkWidget *widget)
{
  ClewPlayPage *self = CLEW_PLAY_PAGE (widget);

  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), on_focus_moved, self);
  gtk_widget_remove_controller (GTK_WIDGET (gtk_widget_get_root (widget)),
                                g_steal_pointer (&self->keys));
  GTK_WIDGET_CLASS (clew_play_page_parent_class)->unmap (widget);
}

static void
clew_play_page_dispose (GObject *object)
{
  ClewPlayPage *self = CLEW_PLAY_PAGE (object);

  g_clear_object (&self->play);
  g_clear_object (&self->actions);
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

  g_type_ensure (CLEW_TYPE_CHASE_CARD);
  g_type_ensure (CLEW_TYPE_CHASE_HUD);
  g_type_ensure (CLEW_TYPE_ENERGY_GAUGE);
  g_type_ensure (CLEW_TYPE_MAZE_VIEW);
  g_type_ensure (CLEW_TYPE_RESULT_CARD);
  g_type_ensure (CLEW_TYPE_WATCH_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/play/clew-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, screens);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, headings);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, bars);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, view);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, clock_label);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, steps_label);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, hints_label);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, show_title);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, show_description);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, hint_content);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, watch_button);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, watch_bar);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, paused_page);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, resume_button);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, result_card);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, gauge);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, reach_button);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, rules_button);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, xray_button);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, mute_button);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, chase_hud);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, chase_card);
  gtk_widget_class_bind_template_child (widget_class, ClewPlayPage, xray_legend);
  gtk_widget_class_bind_template_callback (widget_class, on_mute_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_swiped);
  gtk_widget_class_bind_template_callback (widget_class, on_sought);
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
}
