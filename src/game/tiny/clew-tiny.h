/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tiny: Classic for the youngest. Hints are free, nothing is timed or compared, and each win earns
 * a star and a larger maze. */

#pragma once

#include "classic/clew-classic.h"

#define CLEW_TINY_FIRST_SIDE 5
#define CLEW_TINY_LAST_SIDE 11

extern const ClewMode clew_tiny_mode;
extern const ClewTableKind clew_tiny_table;

ClewGame *clew_tiny_new (ClewLevel *level, const ClewClassicTuning *tuning);

/* For the player with these @scores, which are ClewScore. */
ClewRecipe clew_tiny_recipe_for (const GArray *scores, guint32 seed);
