/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-recipe-flags.h"

#include "clew-options.h"
#include "clew-terminal.h"
#include "clew-word-mask.h"
#include "picture/clew-picture-mask.h"

#include <glib/gi18n.h>

static gboolean
read_rings (const char *text, int most, ClewRecipe *recipe, GError **error)
{
  guint64 rings;

  if (!g_ascii_string_to_unsigned (text, 10, CLEW_RECIPE_MIN_SIDE, most, &rings, NULL))
    return clew_options_fail (
      error,
      _ ("For a circle, --size takes a number of rings from %d to %d, such as 12, not “%s”."),
      CLEW_RECIPE_MIN_SIDE, most, text);

  recipe->width = recipe->height = rings;
  return TRUE;
}

gboolean
clew_option_size (const char *text, int max_side, ClewRecipe *recipe, GError **error)
{
  if (!clew_options_require ("--size", text, error))
    return FALSE;
  if (recipe->shape != CLEW_SHAPE_SQUARE)
    max_side = MIN (max_side, CLEW_SHAPED_MAX_SIDE);
  if (recipe->shape == CLEW_SHAPE_CIRCLE)
    return read_rings (text, max_side, recipe, error);

  g_auto (GStrv) sides = g_strsplit_set (text, "xX", -1);
  guint64 width;
  guint64 height;

  if (g_strv_length (sides) != 2 ||
      !g_ascii_string_to_unsigned (sides[0], 10, CLEW_RECIPE_MIN_SIDE, max_side, &width, NULL) ||
      !g_ascii_string_to_unsigned (sides[1], 10, CLEW_RECIPE_MIN_SIDE, max_side, &height, NULL))
    return clew_options_fail (
      error, _ ("--size takes a width and a height from %d to %d, such as 25x25, not “%s”."),
      CLEW_RECIPE_MIN_SIDE, max_side, text);

  recipe->width = width;
  recipe->height = height;
  return TRUE;
}

static gboolean
read_shape (const char *text, ClewRecipe *recipe, GError **error)
{
  recipe->shape = text != NULL ? clew_shape_find (text) : CLEW_SHAPE_SQUARE;
  return recipe->shape < CLEW_N_SHAPES ||
         clew_options_fail (error, _ ("There is no shape “%s”. “clew-cli list” names them."), text);
}

static gboolean
read_mask (const ClewRecipeFlags *flags, ClewMask *mask, GError **error)
{
  if (flags->mask != NULL && flags->mask_text != NULL)
    return clew_options_fail (error, _ ("Choose either --mask or --mask-text."));
  if (flags->mask_text != NULL)
    return clew_mask_set_word (mask, flags->mask_text, error);
  if (flags->mask == NULL || g_ascii_strcasecmp (flags->mask, clew_masks[CLEW_MASK_NONE].id) == 0)
    return TRUE;

  g_autoptr (GFile) file = g_file_new_for_path (flags->mask);

  mask->id = clew_mask_find (flags->mask);
  if (mask->id != CLEW_MASK_NONE)
    return TRUE;
  if (strpbrk (flags->mask, "./") == NULL && !g_file_query_exists (file, NULL))
    return clew_options_fail (
      error, _ ("There is no outline or file “%s”. “clew-cli list” names the outlines."),
      flags->mask);
  return clew_mask_load_picture (mask, file, CLEW_MASK_MAX_DOTS, NULL, error);
}

static gboolean
check (const ClewRecipe *recipe, GError **error)
{
  g_autofree char *note = NULL;

  if (!clew_recipe_check (recipe, &note, error))
    return FALSE;
  if (note != NULL)
    clew_say ("%s", note);
  return TRUE;
}

void
clew_recipe_flags_add (ClewRecipeFlags *flags, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &flags->size,
      _ ("Width and height in cells, or the rings of a circle"), _ ("WxH|RINGS") },
    { "shape", 0, 0, G_OPTION_ARG_STRING, &flags->shape,
      _ ("The shape of the cells (default: square)"), "square|hexagon|triangle|circle|weave" },
    { "mask", 0, 0, G_OPTION_ARG_FILENAME, &flags->mask,
      _ ("Keep to a built-in outline, or to the dark part of a picture"), _ ("NAME|FILE") },
    /* As bytes, which are UTF-8 whatever the locale. */
    { "mask-text", 0, 0, G_OPTION_ARG_FILENAME, &flags->mask_text,
      _ ("Keep to the letters of a word"), _ ("WORD") },
    { "generator", 0, 0, G_OPTION_ARG_STRING, &flags->generator,
      _ ("How the maze is made (default: backtracker)"), _ ("ID") },
    { "loops", 0, 0, G_OPTION_ARG_STRING, &flags->loops,
      _ ("How many of the walls to remove; 100 gives an empty grid"), _ ("PERCENT") },
    { "rough", 0, 0, G_OPTION_ARG_STRING, &flags->rough,
      _ ("How much of the floor is rough ground"), _ ("PERCENT") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &flags->seed, _ ("Which maze, from 0 to 4294967295"),
      _ ("N") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

gboolean
clew_recipe_flags_read (const ClewRecipeFlags *flags,
                        int max_side,
                        ClewRecipe *recipe,
                        GError **error)
{
  const ClewGenerator *generator =
    flags->generator != NULL ? clew_generator_find (flags->generator) : clew_generators;

  if (generator == NULL)
    return clew_options_fail (error, _ ("There is no generator “%s”. “clew-cli list” names them."),
                              flags->generator);

  recipe->generator = generator - clew_generators;
  return read_shape (flags->shape, recipe, error) &&
         clew_option_size (flags->size, max_side, recipe, error) &&
         clew_option_number ("--loops", flags->loops, 0, CLEW_EMPTY_GRID, &recipe->loop_percent,
                             error) &&
         clew_option_number ("--rough", flags->rough, 0, CLEW_MAX_ROUGH_PERCENT,
                             &recipe->rough_percent, error) &&
         clew_option_number ("--seed", flags->seed, 0, G_MAXUINT32, &recipe->seed, error) &&
         read_mask (flags, &recipe->mask, error) && check (recipe, error);
}

void
clew_recipe_flags_clear (ClewRecipeFlags *flags)
{
  g_free (flags->size);
  g_free (flags->shape);
  g_free (flags->mask);
  g_free (flags->mask_text);
  g_free (flags->generator);
  g_free (flags->loops);
  g_free (flags->rough);
  g_free (flags->seed);
}
