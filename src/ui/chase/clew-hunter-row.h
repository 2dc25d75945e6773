/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One cat on the Chase card: its portrait and name, with either its character or its effort. */

#pragma once

#include "chase/clew-cats.h"

#include <adwaita.h>

#define CLEW_TYPE_HUNTER_ROW (clew_hunter_row_get_type ())
G_DECLARE_FINAL_TYPE (ClewHunterRow, clew_hunter_row, CLEW, HUNTER_ROW, AdwBin)

ClewHunterRow *clew_hunter_row_new (ClewHunterId id);

void clew_hunter_row_introduce (ClewHunterRow *self);

/* Compares its own among the @efforts of all the hunters. */
void clew_hunter_row_show_effort (ClewHunterRow *self, const ClewEffort *efforts, ClewCatMood mood);
