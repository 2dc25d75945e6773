/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays its children out like words in a paragraph. Those that expand share what is left of their
 * line; a line with none is centred. Add children with gtk_widget_set_parent(). */

#pragma once

#include <gtk/gtk.h>

#define CLEW_TYPE_WRAP_BOX (clew_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (ClewWrapBox, clew_wrap_box, CLEW, WRAP_BOX, GtkWidget)
