/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The file chooser, through whichever API this version of GTK has. */

#pragma once

#include <gtk/gtk.h>

/* @file is NULL if the player cancelled, the window has closed, or the chooser failed, of which the
 * player has then been told. */
typedef void (*ClewFileFunc) (gpointer object, GFile *file);

/* Chooses a file to save as @name or, if that is NULL, one to open. Holds @object until then. */
void clew_choose_file (GtkWindow *window,
                       const char *title,
                       const char *name,
                       ClewFileFunc chosen,
                       gpointer object);
