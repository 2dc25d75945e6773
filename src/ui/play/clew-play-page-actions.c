/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The "play" actions. */

#include "common/clew-widgets.h"
#include "play/clew-play-page-private.h"

#define ZOOM_STEP 1.4

static const struct
{
  const char *name;
  void (*call) (ClewPlay *play);
} COMMANDS[] = {
  { "hint", clew_play_hint },
  { "pause", clew_play_pause },
  { "resume", clew_play_resume },
  { "skip", clew_play_skip },
  { "watch-catch", clew_play_watch_catch },
  { "dismiss-briefing", clew_play_dismiss_briefing },
  { "toggle-show", clew_play_toggle_show },
  { "stop-watching", clew_play_stop_watching },
};

static void
on_command (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  for (guint i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    if (g_str_equal (COMMANDS[i].name, g_action_get_name (G_ACTION (action))))
      COMMANDS[i].call (CLEW_PLAY_PAGE (self)->play);
}

static void
on_watch (GSimpleAction *action, GVariant *id, gpointer self)
{
  clew_play_watch (CLEW_PLAY_PAGE (self)->play, g_variant_get_string (id, NULL));
}

static void
on_overlay (GSimpleAction *action, GVariant *shown, gpointer user_data)
{
  ClewPlayPage *self = user_data;
  const ClewMode mode = clew_play_get_mode (self->play);

  self->overlays[mode] = g_variant_get_boolean (shown);
  g_simple_action_set_state (action, shown);
  gtk_widget_set_visible (self->xray_legend, mode == CLEW_MODE_CHASE && self->overlays[mode]);
  clew_play_set_overlay (self->play, self->overlays[mode]);
}

static void
on_zoom_in (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_maze_view_zoom (CLEW_PLAY_PAGE (self)->view, ZOOM_STEP);
}

static void
on_zoom_out (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_maze_view_zoom (CLEW_PLAY_PAGE (self)->view, 1 / ZOOM_STEP);
}

static void
on_zoom_fit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_maze_view_toggle_fit (CLEW_PLAY_PAGE (self)->view);
}

GActionGroup *
clew_play_page_get_actions (ClewPlayPage *self)
{
  return G_ACTION_GROUP (self->actions);
}

void
clew_play_page_update_actions (ClewPlayPage *self, ClewPhase phase)
{
  const gboolean watching = phase == CLEW_PHASE_WATCHING;
  const gboolean playing = phase == CLEW_PHASE_PLAYING;

  clew_enable_action (self->actions, "hint", playing);
  clew_enable_action (self->actions, "pause", playing);
  clew_enable_action (self->actions, "overlay", playing);
  clew_enable_action (self->actions, "dismiss-briefing", phase == CLEW_PHASE_BRIEFING);
  clew_enable_action (self->actions, "resume", phase == CLEW_PHASE_PAUSED);
  clew_enable_action (self->actions, "watch", playing || watching || phase == CLEW_PHASE_ENDED);
  clew_enable_action (self->actions, "skip", watching || phase == CLEW_PHASE_CARVING);
  clew_enable_action (self->actions, "toggle-show", watching);
  clew_enable_action (self->actions, "watch-catch", phase == CLEW_PHASE_ENDED);
  clew_enable_action (self->actions, "stop-watching", watching);
}

void
clew_play_page_add_actions (ClewPlayPage *self)
{
  static const GActionEntry actions[] = {
    { "watch", on_watch, "s" },  { "overlay", NULL, NULL, "false", on_overlay },
    { "zoom-in", on_zoom_in },   { "zoom-out", on_zoom_out },
    { "zoom-fit", on_zoom_fit },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  for (guint i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self->actions),
                                     &(GActionEntry){ COMMANDS[i].name, on_command }, 1, self);
}
