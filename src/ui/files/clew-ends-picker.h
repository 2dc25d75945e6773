/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A picture of a maze, on which a cell can be picked for one of its ends.
 *
 * Signals: "picked" (the ClewCell, which is open, or CLEW_NO_CELL if the user gave up). */

#pragma once

#include "clew-ends.h"

#include <gtk/gtk.h>

#define CLEW_TYPE_ENDS_PICKER (clew_ends_picker_get_type ())
G_DECLARE_FINAL_TYPE (ClewEndsPicker, clew_ends_picker, CLEW, ENDS_PICKER, GtkDrawingArea)

/* With 0 for the @end to be picked, it is only a picture. */
void clew_ends_picker_show (ClewEndsPicker *self, ClewMaze *maze, ClewEnds end);
