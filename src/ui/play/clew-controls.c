/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-controls.h"

#include "play/clew-movement-keys.h"

#define SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

gboolean
clew_controls_ignore_repeat (ClewSession *session, guint keyval, guint keycode)
{
  const ClewPhase phase = clew_session_get_phase (session);

  /* The key that ended a game or a round is often still down. */
  if (clew_direction_for_key (clew_session_get_settings (session), keyval, keycode) !=
      CLEW_NO_DIRECTION)
    return phase == CLEW_PHASE_BRIEFING || phase == CLEW_PHASE_ENDED;
  return keyval == GDK_KEY_Escape || keyval == GDK_KEY_Pause || keyval == GDK_KEY_space ||
         clew_key_is_overlay (keycode);
}

/* The arrows belong to the last seat, and the letters to the first. */
static guint
seat_for_key (ClewSession *session, guint keyval)
{
  const ClewGame *game = clew_session_get_game (session);

  if (game == NULL)
    return 0;
  return clew_game_find_steered_seat (
    game, keyval >= GDK_KEY_Left && keyval <= GDK_KEY_KP_9 ? game->n_seats - 1 : 0);
}

static gboolean
press_history_key (ClewSession *session, guint keyval)
{
  if (gdk_keyval_to_lower (keyval) == GDK_KEY_z || keyval == GDK_KEY_BackSpace)
    clew_session_undo (session);
  else if (gdk_keyval_to_lower (keyval) == GDK_KEY_y)
    clew_session_redo (session);
  else
    return FALSE;
  return TRUE;
}

static gboolean
press_while_playing (ClewSession *session,
                     ClewMazeView *view,
                     guint keyval,
                     guint keycode,
                     gboolean maze_has_focus)
{
  const ClewDirection direction =
    clew_direction_for_key (clew_session_get_settings (session), keyval, keycode);
  if (direction != CLEW_NO_DIRECTION)
    clew_session_press (session, seat_for_key (session, keyval), direction);
  else if (keyval == GDK_KEY_Escape || keyval == GDK_KEY_Pause)
    clew_session_pause (session);
  else if (keyval == GDK_KEY_space && maze_has_focus)
    clew_session_hint (session);
  else if (clew_key_is_overlay (keycode))
    gtk_widget_activate_action (GTK_WIDGET (view), "play.aid", NULL);
  else
    return press_history_key (session, keyval);
  return TRUE;
}

static gboolean
press_while_watching (ClewSession *session,
                      ClewMazeView *view,
                      guint keyval,
                      ClewDirection direction,
                      gboolean maze_has_focus)
{
  if (keyval == GDK_KEY_Escape)
    clew_session_stop_watching (session);
  else if (keyval == GDK_KEY_space && maze_has_focus)
    clew_session_toggle_show (session);
  else if (keyval == GDK_KEY_End && maze_has_focus)
    clew_session_skip (session);
  else if (direction != CLEW_NO_DIRECTION && maze_has_focus)
    clew_maze_view_pan (view, direction);
  else
    return FALSE;
  return TRUE;
}

gboolean
clew_controls_press (ClewSession *session,
                     ClewMazeView *view,
                     guint keyval,
                     guint keycode,
                     GdkModifierType state)
{
  const ClewDirection direction =
    clew_direction_for_key (clew_session_get_settings (session), keyval, keycode);
  const gboolean maze_has_focus = gtk_widget_is_focus (GTK_WIDGET (view));

  if ((state & GDK_CONTROL_MASK) != 0 && gdk_keyval_to_lower (keyval) == GDK_KEY_z)
    return press_history_key (session, (state & GDK_SHIFT_MASK) != 0 ? GDK_KEY_y : keyval);
  if ((state & SHORTCUT_MODIFIERS) != 0)
    return FALSE;

  switch (clew_session_get_phase (session))
    {
    case CLEW_PHASE_CARVING:
      clew_session_skip (session);
      return TRUE;
    case CLEW_PHASE_BRIEFING:
      if (direction == CLEW_NO_DIRECTION || !clew_game_is_waiting (clew_session_get_game (session)))
        return FALSE;
      clew_session_press (session, seat_for_key (session, keyval), direction);
      return TRUE;
    case CLEW_PHASE_PLAYING:
      return press_while_playing (session, view, keyval, keycode, maze_has_focus);
    case CLEW_PHASE_WATCHING:
      return press_while_watching (session, view, keyval, direction, maze_has_focus);
    case CLEW_PHASE_PAUSED:
      if (keyval != GDK_KEY_Escape && keyval != GDK_KEY_Pause)
        return FALSE;
      clew_session_resume (session);
      return TRUE;
    default:
      /* Whoever lost a race is still steering. */
      return direction != CLEW_NO_DIRECTION &&
             (maze_has_focus || clew_session_get_mode (session)->is_race);
    }
}

void
clew_controls_release (ClewSession *session, guint keyval, guint keycode)
{
  const ClewDirection direction =
    clew_direction_for_key (clew_session_get_settings (session), keyval, keycode);

  if (direction != CLEW_NO_DIRECTION)
    clew_session_release (session, seat_for_key (session, keyval), direction);
}
