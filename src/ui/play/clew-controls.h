/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the keyboard means in each phase of a game. */

#pragma once

#include "common/clew-maze-view.h"
#include "play/clew-play.h"

/* Whether the keyboard's own repeats of this key are to be dropped. */
gboolean clew_controls_ignore_repeat (ClewPlay *play, guint keyval, guint keycode);

/* Returns whether the key was used. */
gboolean clew_controls_press (ClewPlay *play,
                              ClewMazeView *view,
                              guint keyval,
                              guint keycode,
                              GdkModifierType state);
void clew_controls_release (ClewPlay *play, guint keyval, guint keycode);
