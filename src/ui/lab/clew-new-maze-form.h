/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The dialog that asks for a new maze. */

#pragma once

#include "lab/clew-race-page.h"

#define CLEW_TYPE_NEW_MAZE_FORM (clew_new_maze_form_get_type ())
G_DECLARE_FINAL_TYPE (ClewNewMazeForm, clew_new_maze_form, CLEW, NEW_MAZE_FORM, AdwBin)

void clew_new_maze_form_present (ClewRacePage *page, const ClewRecipe *recipe);
