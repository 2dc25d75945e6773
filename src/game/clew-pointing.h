/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What pointing at the maze means. It never goes by a wall that the player may not know of. */

#pragma once

#include "clew-game.h"

/* Further than this, a way with a choice in it is the player's to find. */
#define CLEW_PLAIN_WAY_STEPS 8

/* The first step to @target, if the way is plain: straight, short, or along one corridor.
 * Otherwise CLEW_NO_DIRECTION. */
ClewDirection
clew_pointing_find_way (const ClewGame *game, const ClewWalker *mouse, ClewCell target);

/* The way to run for a click at @x, @y, in cells, that has no plain way to it. CLEW_NO_DIRECTION if
 * walls are in the way. */
ClewDirection clew_pointing_aim (const ClewGame *game, guint seat, double x, double y);

/* Where a run of @mouse goes on, or CLEW_NO_DIRECTION where it ends. */
ClewDirection clew_corridor_ahead (const ClewGame *game, const ClewWalker *mouse);
