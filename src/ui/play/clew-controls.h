/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the keyboard means in each phase of a game. */

#pragma once

#include "common/clew-maze-view.h"
#include "play/clew-play.h"

/* Arrows, and the keys that are WASD and HJKL on a US keyboard, whatever they are called here. */
ClewDirection clew_direction_for_key (guint keyval, guint keycode);

/* Whether the keyboard's own repeats of this key are to be dropped. */
gboolean clew_controls_ignore_repeat (ClewPlay *play, guint keyval, guint keycode);

/* Returns whether the key was used. */
gboolean clew_controls_press (ClewPlay *play,
                              ClewMazeView *view,
                              guint keyval,
                              guint keycode,
                              GdkModifierType state);
void clew_controls_release (ClewPlay *play, guint keyval, guint keycode);
