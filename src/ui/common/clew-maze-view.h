/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows a scene through a camera that zooms, follows the mouse, and has a minimap.
 *
 * Signals: "pointed" (x and y, in cells) for a click or tap, and "swiped" (a ClewDirection).
 * A press emits "gripped" (x and y); if that returns TRUE, "dragged" (x and y) replaces the swipe.
 * "hovered" (x and y) follows the pointer, and has negative figures when it leaves.
 * Where there is no game to steer, dragging moves the camera instead, and so does dragging with
 * the middle button. "camera-moved" follows every zoom and pan.
 *
 * A view that is drawn on emits "stroked" (a ClewStrokePhase, x and y) for the primary button. */

#pragma once

#include "clew-board.h"

#include <gtk/gtk.h>

typedef enum
{
  CLEW_STROKE_BEGIN,
  CLEW_STROKE_MOVE,
  CLEW_STROKE_END,
} ClewStrokePhase;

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

/* Moves the camera, if the scene's focus is out of sight. */
void clew_maze_view_reveal_focus (ClewMazeView *self);

/* Takes on the zoom and position of @model, and emits nothing. */
void clew_maze_view_copy_camera (ClewMazeView *self, ClewMazeView *model);

/* In logical pixels. */
double clew_maze_view_get_cell_size (ClewMazeView *self);

/* The cells in sight, if they have room for numbers. */
ClewScope clew_maze_view_get_scope (ClewMazeView *self, const ClewMaze *maze);

void clew_maze_view_set_drawn_on (ClewMazeView *self, gboolean drawn_on);
