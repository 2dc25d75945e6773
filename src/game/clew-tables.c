/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-tables.h"

char *
clew_table_id_for_recipe (const ClewRecipe *recipe)
{
  const ClewSize size = clew_size_from_sides (recipe->width, recipe->height);

  if (size == CLEW_SIZE_CUSTOM || recipe->loop_percent > 0)
    return NULL;
  return g_strconcat ("classic-", clew_presets[size].id, NULL);
}
