/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One line beside an Arcade maze: the lives, what to make for, and the points. */

#pragma once

#include "play/clew-mode-screens.h"

#define CLEW_TYPE_ARCADE_HUD (clew_arcade_hud_get_type ())
G_DECLARE_FINAL_TYPE (ClewArcadeHud, clew_arcade_hud, CLEW, ARCADE_HUD, AdwBin)

GtkWidget *clew_arcade_hud_new (ClewSession *session);
