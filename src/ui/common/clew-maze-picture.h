/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A still picture of a whole maze. */

#pragma once

#include "clew-game-scene.h"

#include <gtk/gtk.h>

#define CLEW_TYPE_MAZE_PICTURE (clew_maze_picture_get_type ())
G_DECLARE_FINAL_TYPE (ClewMazePicture, clew_maze_picture, CLEW, MAZE_PICTURE, GtkDrawingArea)

/* A square. A @size of 0 makes it as large as the width that it is given. */
GtkWidget *clew_maze_picture_new (int size);

/* Copies @game. */
void clew_maze_picture_show_game (ClewMazePicture *self, const ClewGame *game);

/* Takes @marks. They are shown under the game, if there is one. */
void clew_maze_picture_take_marks (ClewMazePicture *self, ClewMarks *marks);
