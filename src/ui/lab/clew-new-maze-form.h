/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks what maze to make.
 *
 * Signal "recipe-chosen" (const ClewRecipe *, as G_TYPE_POINTER; whether to watch it grow). */

#pragma once

#include "clew-recipe.h"

#include <adwaita.h>

#define CLEW_TYPE_NEW_MAZE_FORM (clew_new_maze_form_get_type ())
G_DECLARE_FINAL_TYPE (ClewNewMazeForm, clew_new_maze_form, CLEW, NEW_MAZE_FORM, AdwBin)

ClewNewMazeForm *clew_new_maze_form_present (GtkWidget *parent, const ClewRecipe *recipe);
