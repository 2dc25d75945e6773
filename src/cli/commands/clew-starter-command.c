/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli starter: a search program for a student to finish. */

#include "clew-command.h"
#include "clew-options.h"
#include "clew-paths.h"
#include "clew-starters.h"

#include <glib/gi18n.h>

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };

  if (!clew_options_parse_up_to (context, entries, args, 1, error))
    return CLEW_EXIT_ERROR;

  g_autoptr (GBytes) source = *args != NULL ? clew_starter_get ((*args)[0]) : NULL;

  if (source == NULL)
    /* Translators: leave "python" and "c" as they are. */
    clew_options_fail (error, _ ("Choose a language: python or c."));
  return clew_path_write ("-", source, out, error) ? CLEW_EXIT_OK : CLEW_EXIT_ERROR;
}

const ClewCommand clew_starter_command = {
  .id = "starter",
  .operands = N_ ("LANGUAGE"),
  .summary = N_ ("Print a search program to finish, in Python or C"),
  .example = "python",
  .run = run,
};
