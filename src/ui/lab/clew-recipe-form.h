/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rows that choose a recipe. It emits "shape-changed", with the ClewShapeId. */

#pragma once

#include "clew-recipe.h"

#include <adwaita.h>

#define CLEW_TYPE_RECIPE_FORM (clew_recipe_form_get_type ())
G_DECLARE_FINAL_TYPE (ClewRecipeForm, clew_recipe_form, CLEW, RECIPE_FORM, AdwPreferencesGroup)

/* Adds Empty Grid to the generators. */
void clew_recipe_form_offer_empty_grid (ClewRecipeForm *self);

void clew_recipe_form_set (ClewRecipeForm *self, const ClewRecipe *recipe);
ClewRecipe clew_recipe_form_get (ClewRecipeForm *self);

/* What is typed in a spin button, even if the focus has not left it yet. */
double clew_spin_button_read (GtkSpinButton *spin);
