/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the user types or chooses a command, and runs it.
 *
 * Signal: "run" (a ClewHomework). */

#pragma once

#include "clew-homework.h"

#include <adwaita.h>

#define CLEW_TYPE_COMMAND_BAR (clew_command_bar_get_type ())
G_DECLARE_FINAL_TYPE (ClewCommandBar, clew_command_bar, CLEW, COMMAND_BAR, AdwBin)

/* Offers the command of @homework again. It may be NULL, or a log. */
void clew_command_bar_offer (ClewCommandBar *self, const ClewHomework *homework);

/* As its button does. */
void clew_command_bar_run (ClewCommandBar *self);
