/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One row of pictures, to choose a shape by. The property "selected" is a ClewShapeId. */

#pragma once

#include "clew-maze.h"

#include <gtk/gtk.h>

#define CLEW_TYPE_SHAPE_PICKER (clew_shape_picker_get_type ())
G_DECLARE_FINAL_TYPE (ClewShapePicker, clew_shape_picker, CLEW, SHAPE_PICKER, GtkBox)

/* A circle has rings in place of a height. */
void clew_name_height_row (gpointer row, GtkSpinButton *spin, gboolean is_circle);

GtkWidget *clew_shape_picker_new (void);
ClewShapeId clew_shape_picker_get_selected (ClewShapePicker *self);
void clew_shape_picker_set_selected (ClewShapePicker *self, ClewShapeId shape);
