/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the keyboard means in each phase of a game. */

#pragma once

#include "clew-session.h"
#include "common/clew-maze-view.h"

/* Whether the keyboard's own repeats of this key are to be dropped. */
gboolean clew_controls_ignore_repeat (ClewSession *session, guint keyval, guint keycode);

/* Returns whether the key was used. */
gboolean clew_controls_press (ClewSession *session,
                              ClewMazeView *view,
                              guint keyval,
                              guint keycode,
                              GdkModifierType state);
void clew_controls_release (ClewSession *session, guint keyval, guint keycode);
