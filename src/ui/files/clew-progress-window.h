/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows that a file is being written, with a button to cancel. It will not close meanwhile. */

#pragma once

#include <adwaita.h>

#define CLEW_TYPE_PROGRESS_WINDOW (clew_progress_window_get_type ())
G_DECLARE_FINAL_TYPE (ClewProgressWindow, clew_progress_window, CLEW, PROGRESS_WINDOW, AdwWindow)

/* @parent may be NULL. */
ClewProgressWindow *
clew_progress_window_present (GtkWindow *parent, const char *file_name, GCancellable *cancellable);

/* A @percent of 0 is not known. */
void clew_progress_window_pulse (ClewProgressWindow *self, const char *stage, int percent);

/* Shows @message until the user closes the window. */
void clew_progress_window_fail (ClewProgressWindow *self, const char *message);
