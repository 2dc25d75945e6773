/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps a window's keys alive. GTK can leave the keyboard in a menu that has closed, on a widget
 * that has gone out of sight, or nowhere. */

#pragma once

#include <gtk/gtk.h>

typedef void (*ClewFocusFunc) (gpointer window);

/* Calls @refocus whenever that happens, and after each menu that @window has by now closes. */
void clew_keep_focus (GtkWindow *window, ClewFocusFunc refocus);
