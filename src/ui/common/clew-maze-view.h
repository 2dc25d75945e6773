/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows a scene through a camera that zooms, follows the mouse, and has a minimap.
 *
 * Signals: "pointed" (x and y, in cells) for a click or tap, and "swiped" (a ClewDirection).
 * Where there is no game to steer, dragging moves the camera instead. */

#pragma once

#include "clew-scene.h"

#include <gtk/gtk.h>

#define CLEW_TYPE_MAZE_VIEW (clew_maze_view_get_type ())
G_DECLARE_FINAL_TYPE (ClewMazeView, clew_maze_view, CLEW, MAZE_VIEW, GtkDrawingArea)

/* Borrows what @scene points to, until the next call. NULL shows nothing. */
void clew_maze_view_set_scene (ClewMazeView *self, const ClewScene *scene);

/* Forgets the player's zoom. Then the whole maze is shown, unless it is too small to play in. */
void clew_maze_view_reset_camera (ClewMazeView *self);

void clew_maze_view_zoom (ClewMazeView *self, double factor);

/* Switches between the whole maze and a view close enough to play in. */
void clew_maze_view_toggle_fit (ClewMazeView *self);
void clew_maze_view_pan (ClewMazeView *self, ClewDirection direction);
