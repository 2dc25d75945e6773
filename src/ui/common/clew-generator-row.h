/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A row that offers the generators that suit a shape.
 *
 * The property "generator" is the id of the last one that the user chose. Where that does not suit,
 * the backtracker stands in. */

#pragma once

#include "clew-recipe.h"

#include <adwaita.h>

#define CLEW_TYPE_GENERATOR_ROW (clew_generator_row_get_type ())
G_DECLARE_FINAL_TYPE (ClewGeneratorRow, clew_generator_row, CLEW, GENERATOR_ROW, AdwComboRow)

/* For the shape and the mask of @recipe. */
void clew_generator_row_suit (ClewGeneratorRow *self, const ClewRecipe *recipe);
void clew_generator_row_offer_empty_grid (ClewGeneratorRow *self);

/* CLEW_N_GENERATORS for the empty grid. */
ClewGeneratorId clew_generator_row_get (ClewGeneratorRow *self);
