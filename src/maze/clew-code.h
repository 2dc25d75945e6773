/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Maze codes: a recipe as a short string that can be read aloud. See docs/storage.md. */

#pragma once

#include "clew-recipe.h"

/* NULL if it has none: it is too large, or its mask is a word or a picture. */
char *clew_code_format (const ClewRecipe *recipe);

/* Ignores letter case, spaces and punctuation, and reads O as 0, and I and L as 1. */
gboolean clew_code_parse (const char *text, ClewRecipe *recipe, GError **error);
