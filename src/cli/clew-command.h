/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands of clew-cli, and what they share. See docs/command-line.md. */

#pragma once

#include "clew-recipe.h"

typedef enum
{
  CLEW_EXIT_OK,
  CLEW_EXIT_FAILED,
  CLEW_EXIT_USAGE,
} ClewExit;

typedef struct
{
  const char *id;
  const char *summary; /* to be translated */
  const char *example; /* its options */
  /* Takes its options from @args, and appends what is to be printed to @out. An @error in the
   * domain G_OPTION_ERROR is the user's slip, and gives CLEW_EXIT_USAGE. */
  gboolean (*run) (GOptionContext *context, GStrv *args, GString *out, GError **error);
} ClewCommand;

extern const ClewCommand clew_plan_command;

/* Refuses arguments that are left over. */
gboolean clew_options_parse (GOptionContext *context,
                             const GOptionEntry *entries,
                             GStrv *args,
                             GError **error);

/* Each reads the @text of the option of that name into @recipe. NULL means that it is missing. */
gboolean clew_option_size (const char *text, int max_side, ClewRecipe *recipe, GError **error);
gboolean clew_option_seed (const char *text, ClewRecipe *recipe, GError **error);
gboolean clew_option_energy (const char *text, ClewRecipe *recipe, GError **error);
