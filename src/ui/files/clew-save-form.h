/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks in which format to save a maze, and says what each would lose.
 *
 * Signal "output-chosen" (const ClewOutput *, as G_TYPE_POINTER): the handler takes the job. */

#pragma once

#include "clew-maze.h"

#include <adwaita.h>

#define CLEW_TYPE_SAVE_FORM (clew_save_form_get_type ())
G_DECLARE_FINAL_TYPE (ClewSaveForm, clew_save_form, CLEW, SAVE_FORM, AdwBin)

/* Copies @maze. */
ClewSaveForm *clew_save_form_present (GtkWindow *window, const ClewMaze *maze);
