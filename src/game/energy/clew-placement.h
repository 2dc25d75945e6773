/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Scatters the orbs of an Energy level, and sets its starting energy. See docs/rules.md.
 *
 * Maze codes depend on every number and every draw in this module, so neither ever changes. */

#pragma once

#include "clew-level.h"

/* Fills in the Energy fields of a @level that was just built from @recipe and is not yet shared.
 * It is then winnable, and not on its starting energy alone. Returns whether it also keeps the
 * promise of Normal and Tight: that no shortest route wins, and that some orb is a trap. */
gboolean clew_place_orbs (ClewLevel *level, const ClewRecipe *recipe);
