/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The options that describe a maze to be made. */

#pragma once

#include "clew-recipe.h"

/* --size, which is required, for the shape of @recipe. */
gboolean clew_option_size (const char *text, int max_side, ClewRecipe *recipe, GError **error);

typedef struct
{
  char *size;
  char *shape;
  char *mask;
  char *mask_text;
  char *generator;
  char *loops;
  char *rough;
  char *seed;
} ClewRecipeFlags;

void clew_recipe_flags_add (ClewRecipeFlags *flags, GOptionContext *context);
gboolean clew_recipe_flags_read (const ClewRecipeFlags *flags,
                                 int max_side,
                                 ClewRecipe *recipe,
                                 GError **error);
void clew_recipe_flags_clear (ClewRecipeFlags *flags);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ClewRecipeFlags, clew_recipe_flags_clear)
