/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How to Play: each mode in a picture and a few words. */

#pragma once

#include <adwaita.h>

#define CLEW_TYPE_HELP (clew_help_get_type ())
G_DECLARE_FINAL_TYPE (ClewHelp, clew_help, CLEW, HELP, AdwBin)

void clew_help_present (GtkWidget *window);
