/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the rewards look on a mouse. */

#pragma once

#include "clew-palette.h"
#include "clew-rewards.h"

/* Zeroed, it is a bare mouse with a red thread. */
typedef struct
{
  ClewRewardId worn[CLEW_N_SLOTS];
} ClewOutfit;

/* @palette, with the thread of @outfit. */
ClewPalette clew_outfit_tint (ClewOutfit outfit, const ClewPalette *palette);

/* Upright, with the middle of its brim at the origin, where one unit is one cell. */
void clew_outfit_draw_hat (ClewOutfit outfit, cairo_t *cr, const ClewPalette *palette);
