/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps, the time and the hints, above the maze. */

#pragma once

#include "play/clew-mode-screens.h"

#define CLEW_TYPE_CLASSIC_HUD (clew_classic_hud_get_type ())
G_DECLARE_FINAL_TYPE (ClewClassicHud, clew_classic_hud, CLEW, CLASSIC_HUD, GtkBox)

GtkWidget *clew_classic_hud_new (ClewSession *session);
