/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One line beside a Chase maze: the round, what to make for, ghost mode's countdown and the time.
 */

#pragma once

#include "chase/clew-chase.h"

#include <adwaita.h>

#define CLEW_TYPE_CHASE_HUD (clew_chase_hud_get_type ())
G_DECLARE_FINAL_TYPE (ClewChaseHud, clew_chase_hud, CLEW, CHASE_HUD, AdwBin)

/* May be called on every frame: only what has changed is laid out or drawn again. */
void clew_chase_hud_update (ClewChaseHud *self, const ClewChase *chase, gboolean waiting);
