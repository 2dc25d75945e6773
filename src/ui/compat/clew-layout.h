/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The keyboard layout that is active. Before GTK 4.18 only key events tell of it, so it is the
 * layout of the last key that was pressed or released in one of Clew's windows. */

#pragma once

#include <gtk/gtk.h>

void clew_layout_watch (GtkWindow *window);

/* What the key types without modifiers; or a question mark. */
guint clew_layout_get_keyval (guint keycode);
