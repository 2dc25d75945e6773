/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-mode.h"

const ClewMode *
clew_mode_find (const char *id)
{
  const ClewMode *const *mode = clew_modes;

  while (*mode != NULL && !g_str_equal ((*mode)->id, id))
    mode++;
  return *mode;
}

const ClewMode *
clew_mode_for_recipe (const ClewRecipe *recipe)
{
  for (const ClewMode *const *mode = clew_modes; *mode != NULL; mode++)
    if ((*mode)->plays_recipe != NULL && (*mode)->plays_recipe (recipe))
      return *mode;
  g_assert_not_reached ();
}

gboolean
clew_mode_belongs_to (const ClewMode *mode, const ClewMode *head)
{
  return mode == head || mode->parent == head;
}
