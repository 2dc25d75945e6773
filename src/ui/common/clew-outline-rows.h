/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rows that choose a mask: a built-in one, a word or a picture. It emits "changed". */

#pragma once

#include "clew-recipe.h"

#include <adwaita.h>

#define CLEW_TYPE_OUTLINE_ROWS (clew_outline_rows_get_type ())
G_DECLARE_FINAL_TYPE (ClewOutlineRows, clew_outline_rows, CLEW, OUTLINE_ROWS, GObject)

/* Adds the rows to @group, which then owns the result. */
ClewOutlineRows *clew_outline_rows_new (AdwPreferencesGroup *group);

/* Keeps the choice in a player's @settings. */
void clew_outline_rows_bind (ClewOutlineRows *self, GSettings *settings);

/* None, while a word or a picture is yet to be given. */
ClewMask clew_outline_rows_get_mask (ClewOutlineRows *self);

/* Whether the word or picture was usable and makes a maze by @recipe. If not, the row says why. */
gboolean clew_outline_rows_check (ClewOutlineRows *self, const ClewRecipe *recipe);
