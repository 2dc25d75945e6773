/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-controls.h"

#include "play/clew-movement-keys.h"

#define SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

gboolean
clew_controls_ignore_repeat (ClewPlay *play, guint keyval, guint keycode)
{
  const ClewPhase phase = clew_play_get_phase (play);

  /* The key that ended a game or a round is often still down. */
  if (clew_direction_for_key (clew_play_get_settings (play), keyval, keycode) != CLEW_NO_DIRECTION)
    return phase == CLEW_PHASE_BRIEFING || phase == CLEW_PHASE_ENDED;
  return keyval == GDK_KEY_Escape || keyval == GDK_KEY_Pause || keyval == GDK_KEY_space ||
         clew_key_is_overlay (keycode);
}

static gboolean
press_while_playing (ClewPlay *play,
                     ClewMazeView *view,
                     guint keyval,
                     guint keycode,
                     gboolean maze_has_focus)
{
  const ClewDirection direction =
    clew_direction_for_key (clew_play_get_settings (play), keyval, keycode);
  if (direction != CLEW_NO_DIRECTION)
    clew_play_press (play, direction);
  else if (keyval == GDK_KEY_Escape || keyval == GDK_KEY_Pause)
    clew_play_pause (play);
  else if (keyval == GDK_KEY_space && maze_has_focus)
    clew_play_hint (play);
  else if (clew_key_is_overlay (keycode))
    gtk_widget_activate_action (GTK_WIDGET (view), "play.overlay", NULL);
  else
    return FALSE;
  return TRUE;
}

static gboolean
press_while_watching (ClewPlay *play,
                      ClewMazeView *view,
                      guint keyval,
                      ClewDirection direction,
                      gboolean maze_has_focus)
{
  if (keyval == GDK_KEY_Escape)
    clew_play_stop_watching (play);
  else if (keyval == GDK_KEY_space && maze_has_focus)
    clew_play_toggle_show (play);
  else if (keyval == GDK_KEY_End && maze_has_focus)
    clew_play_skip (play);
  else if (direction != CLEW_NO_DIRECTION && maze_has_focus)
    clew_maze_view_pan (view, direction);
  else
    return FALSE;
  return TRUE;
}

gboolean
clew_controls_press (ClewPlay *play,
                     ClewMazeView *view,
                     guint keyval,
                     guint keycode,
                     GdkModifierType state)
{
  const ClewDirection direction =
    clew_direction_for_key (clew_play_get_settings (play), keyval, keycode);
  const gboolean maze_has_focus = gtk_widget_is_focus (GTK_WIDGET (view));

  if ((state & SHORTCUT_MODIFIERS) != 0)
    return FALSE;

  switch (clew_play_get_phase (play))
    {
    case CLEW_PHASE_CARVING:
      clew_play_skip (play);
      return TRUE;
    case CLEW_PHASE_BRIEFING:
      if (direction == CLEW_NO_DIRECTION || clew_play_get_mode (play) != CLEW_MODE_CHASE)
        return FALSE;
      clew_play_press (play, direction);
      return TRUE;
    case CLEW_PHASE_PLAYING:
      return press_while_playing (play, view, keyval, keycode, maze_has_focus);
    case CLEW_PHASE_WATCHING:
      return press_while_watching (play, view, keyval, direction, maze_has_focus);
    case CLEW_PHASE_PAUSED:
      if (keyval != GDK_KEY_Escape && keyval != GDK_KEY_Pause)
        return FALSE;
      clew_play_resume (play);
      return TRUE;
    default:
      return direction != CLEW_NO_DIRECTION && maze_has_focus;
    }
}

void
clew_controls_release (ClewPlay *play, guint keyval, guint keycode)
{
  const ClewDirection direction =
    clew_direction_for_key (clew_play_get_settings (play), keyval, keycode);

  if (direction != CLEW_NO_DIRECTION)
    clew_play_release (play, direction);
}
