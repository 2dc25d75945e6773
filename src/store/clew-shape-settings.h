/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The shape and the outline in a player's settings. */

#pragma once

#include "clew-recipe.h"

#include <gio/gio.h>

/* Of a word or a picture: settings are no place for much. */
#define CLEW_SETTINGS_MAX_DOTS (200 * 200)

/* Sets the shape and the mask of @recipe. A word or picture that is yet to be given is no mask. */
void clew_settings_get_shape (GSettings *settings, ClewRecipe *recipe);
void clew_settings_set_mask (GSettings *settings, const ClewMask *mask);

/* Sets the size and the generator of @recipe, to suit the shape and the mask that it has. */
void clew_settings_get_size (GSettings *settings, ClewRecipe *recipe);
