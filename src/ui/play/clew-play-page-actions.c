/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The "play" actions. */

#include "common/clew-widgets.h"
#include "play/clew-play-page-private.h"
#include "play/clew-unranking.h"

#define ZOOM_STEP 1.4

static const struct
{
  const char *name;
  void (*call) (ClewSession *session);
} COMMANDS[] = {
  { "hint", clew_session_hint },
  { "undo", clew_session_undo },
  { "redo", clew_session_redo },
  { "go-back", clew_session_go_back },
  { "pause", clew_session_pause },
  { "resume", clew_session_resume },
  { "skip", clew_session_skip },
  { "dismiss-briefing", clew_session_dismiss_briefing },
  { "toggle-show", clew_session_toggle_show },
  { "stop-watching", clew_session_stop_watching },
};

static void
on_command (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  for (guint i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    if (g_str_equal (COMMANDS[i].name, g_action_get_name (G_ACTION (action))))
      COMMANDS[i].call (CLEW_PLAY_PAGE (self)->session);
}

static void
watch (gpointer page, gpointer id)
{
  ClewPlayPage *self = page;

  if (self->session != NULL)
    clew_session_watch (self->session, gtk_string_object_get_string (id));
}

static void
on_watch (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ClewPlayPage *self = user_data;
  const char *name = g_variant_get_string (parameter, NULL);
  g_autoptr (GObject) id = G_OBJECT (gtk_string_object_new (name));
  const gboolean at_stake = clew_session_is_at_stake (self->session);

  if (at_stake && !clew_session_can_watch (self->session, name))
    return;
  if (at_stake)
    clew_session_interrupt (self->session);
  clew_confirm_unranking (self, at_stake, CLEW_UNRANKED_WATCHED, watch, id);
}

static void
on_aid (GSimpleAction *action, GVariant *shown, gpointer user_data)
{
  ClewPlayPage *self = user_data;
  gpointer mode = (gpointer) clew_session_get_mode (self->session);

  if (g_variant_get_boolean (shown))
    g_hash_table_add (self->aided_modes, mode);
  else
    g_hash_table_remove (self->aided_modes, mode);
  g_simple_action_set_state (action, shown);
  g_object_set (self->session, "aid", g_variant_get_boolean (shown), NULL);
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
  clew_enable_action (self->actions, "undo", playing);
  clew_enable_action (self->actions, "redo", playing);
  clew_enable_action (self->actions, "go-back", playing || phase == CLEW_PHASE_ENDED);
  clew_enable_action (self->actions, "pause", playing);
  clew_enable_action (self->actions, "aid", playing);
  clew_enable_action (self->actions, "dismiss-briefing", phase == CLEW_PHASE_BRIEFING);
  clew_enable_action (self->actions, "resume", phase == CLEW_PHASE_PAUSED);
  clew_enable_action (self->actions, "watch", playing || watching || phase == CLEW_PHASE_ENDED);
  clew_enable_action (self->actions, "skip", watching || phase == CLEW_PHASE_CARVING);
  clew_enable_action (self->actions, "toggle-show", watching);
  clew_enable_action (self->actions, "stop-watching", watching);
}

void
clew_play_page_add_actions (ClewPlayPage *self)
{
  static const GActionEntry actions[] = {
    { "watch", on_watch, "s" },  { "aid", NULL, NULL, "false", on_aid },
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
