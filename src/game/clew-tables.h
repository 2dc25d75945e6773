/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The leaderboard's tables. Their ids are stored with saves and scores. */

#pragma once

#include "clew-recipe.h"

/* The table for fair mazes of this kind, or NULL if they have none. */
char *clew_table_id_for_recipe (const ClewRecipe *recipe);
