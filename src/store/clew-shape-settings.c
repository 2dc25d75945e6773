/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-shape-settings.h"

#include "clew-level.h"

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

static void
read_custom (GSettings *settings, ClewRecipe *recipe)
{
  g_autofree char *generator_id = g_settings_get_string (settings, "custom-generator");
  const ClewGenerator *generator = clew_generator_find (generator_id);

  if (generator != NULL &&
      clew_generator_suits (generator, recipe->shape, recipe->mask.id != CLEW_MASK_NONE))
    recipe->generator = generator - clew_generators;
  recipe->width = g_settings_get_int (settings, "custom-width");
  recipe->height = g_settings_get_int (settings, "custom-height");
  if (recipe->shape == CLEW_SHAPE_CIRCLE)
    recipe->width = recipe->height = MIN (recipe->height, CLEW_LEVEL_MAX_RINGS);
}

void
clew_settings_get_size (GSettings *settings, ClewRecipe *recipe)
{
  const ClewSize size = g_settings_get_enum (settings, "grid-size");

  if (size == CLEW_SIZE_CUSTOM)
    read_custom (settings, recipe);
  else
    clew_recipe_resize (recipe, clew_presets[size].side);
}
