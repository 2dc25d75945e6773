/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rows that choose what kind of maze comes next. */

#pragma once

#include "clew-recipe.h"

#include <adwaita.h>

#define CLEW_TYPE_MAZE_OPTIONS (clew_maze_options_get_type ())
G_DECLARE_FINAL_TYPE (ClewMazeOptions, clew_maze_options, CLEW, MAZE_OPTIONS, AdwPreferencesGroup)

/* To the shape and the mask of @recipe. */
void clew_maze_options_suit (ClewMazeOptions *self, const ClewRecipe *recipe);

AdwPreferencesGroup *clew_maze_options_new (GSettings *settings);
