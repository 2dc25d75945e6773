/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Lab, in a window of its own.
 *
 * Signal: "play-level" (a borrowed ClewLevel *, as G_TYPE_POINTER) asks for a game of Classic. */

#pragma once

#include "clew-lab-setup.h"
#include "clew-store.h"

#include <adwaita.h>

#define CLEW_TYPE_LAB_WINDOW (clew_lab_window_get_type ())
G_DECLARE_FINAL_TYPE (ClewLabWindow, clew_lab_window, CLEW, LAB_WINDOW, AdwApplicationWindow)

/* It opens with the draft in @store, if there is one. */
ClewLabWindow *clew_lab_window_new (GtkApplication *application, ClewStore *store);

/* Copies @setup. If that has no panes, the Lab keeps those that it has. */
void clew_lab_window_set_up (ClewLabWindow *self, const ClewLabSetup *setup);

void clew_lab_window_open_file (ClewLabWindow *self, GFile *file);
