/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One line beside a Chase maze: the round, what to make for, ghost mode's countdown and the time.
 */

#pragma once

#include "play/clew-mode-screens.h"

#define CLEW_TYPE_CHASE_HUD (clew_chase_hud_get_type ())
G_DECLARE_FINAL_TYPE (ClewChaseHud, clew_chase_hud, CLEW, CHASE_HUD, AdwBin)

GtkWidget *clew_chase_hud_new (ClewSession *session);
