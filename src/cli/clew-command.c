/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-command.h"

#include <glib/gi18n.h>

gboolean
clew_options_parse (GOptionContext *context,
                    const GOptionEntry *entries,
                    GStrv *args,
                    GError **error)
{
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse_strv (context, args, error))
    return FALSE;
  if ((*args)[1] == NULL)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Unexpected argument “%s”."),
               (*args)[1]);
  return FALSE;
}

static gboolean
is_given (const char *text, const char *option, GError **error)
{
  if (text == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("The option %s is required."),
                 option);
  return text != NULL;
}

gboolean
clew_option_size (const char *text, int max_side, ClewRecipe *recipe, GError **error)
{
  if (!is_given (text, "--size", error))
    return FALSE;

  g_auto (GStrv) sides = g_strsplit_set (text, "xX", -1);
  guint64 width;
  guint64 height;

  if (g_strv_length (sides) != 2 ||
      !g_ascii_string_to_unsigned (sides[0], 10, CLEW_RECIPE_MIN_SIDE, max_side, &width, NULL) ||
      !g_ascii_string_to_unsigned (sides[1], 10, CLEW_RECIPE_MIN_SIDE, max_side, &height, NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--size takes a width and a height from %d to %d, such as 25x25, not “%s”."),
                   CLEW_RECIPE_MIN_SIDE, max_side, text);
      return FALSE;
    }

  recipe->width = width;
  recipe->height = height;
  return TRUE;
}

gboolean
clew_option_seed (const char *text, ClewRecipe *recipe, GError **error)
{
  guint64 seed;

  if (!is_given (text, "--seed", error))
    return FALSE;
  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &seed, NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--seed takes a whole number from 0 to %u, not “%s”."), G_MAXUINT32, text);
      return FALSE;
    }

  recipe->seed = seed;
  return TRUE;
}

gboolean
clew_option_energy (const char *text, ClewRecipe *recipe, GError **error)
{
  if (!is_given (text, "--energy", error))
    return FALSE;

  recipe->energy = clew_energy_level_from_id (text);
  if (recipe->energy == CLEW_ENERGY_OFF)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 /* Translators: leave the three values in English. */
                 _ ("--energy takes relaxed, normal or tight, not “%s”."), text);
  return recipe->energy != CLEW_ENERGY_OFF;
}
