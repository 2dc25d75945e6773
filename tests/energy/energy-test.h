/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the Energy tests and measurements share. */

#pragma once

#include "clew-test.h"
#include "energy/clew-energy-game.h"

ClewLevel *
test_preset_level (ClewSize size, ClewEnergyLevel energy, guint32 seed, ClewSeedUse seed_use);

/* A corridor with one side passage. It starts with 3 energy, and its par is 10.
 *
 *   S . . . . 1 G
 *     .
 *     6
 */
ClewLevel *test_corridor_level (void);

/* Walks the directions that @letters spell, from "NESW". */
void test_walk_letters (ClewGame *game, const char *letters);

/* Takes one whole step, if the rules allow it. */
void test_walk (ClewGame *game, ClewDirection direction);

/* Plays @level with a bot that knows the maze and never takes a wrong turn. It heads for the goal
 * as soon as it has the energy, and until then for the nearest orb. */
gboolean test_nearest_orb_bot_wins (ClewLevel *level);
