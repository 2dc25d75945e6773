/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-shape-settings.h"

static gsize
count_bytes (gint64 width, gint64 height)
{
  return (width * height + 7) / 8;
}

static void
read_dots (GSettings *settings, ClewMask *mask)
{
  g_autoptr (GVariant) dots = NULL;
  gsize length;

  g_settings_get (settings, "outline-dots", "(iii@ay)", &mask->width, &mask->height,
                  &mask->least_rows, &dots);

  const guint8 *bytes = g_variant_get_fixed_array (dots, &length, 1);

  if (MIN (mask->width, mask->height) > 0 && mask->least_rows >= 0 &&
      mask->least_rows <= mask->height && length == count_bytes (mask->width, mask->height) &&
      length <= sizeof mask->dots)
    memcpy (mask->dots, bytes, length);
  else
    *mask = (ClewMask){ CLEW_MASK_NONE };
}

void
clew_settings_get_shape (GSettings *settings, ClewRecipe *recipe)
{
  recipe->shape = g_settings_get_enum (settings, "shape");
  recipe->mask = (ClewMask){ g_settings_get_enum (settings, "outline") };
  if (recipe->mask.id >= CLEW_N_BUILT_IN_MASKS)
    read_dots (settings, &recipe->mask);
}

void
clew_settings_set_mask (GSettings *settings, const ClewMask *mask)
{
  g_settings_set (settings, "outline-dots", "(iii@ay)", mask->width, mask->height, mask->least_rows,
                  g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, mask->dots,
                                             count_bytes (mask->width, mask->height), 1));
  g_settings_set_enum (settings, "outline", mask->id);
}
