/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-starters.h"

#include "clew-config.h"
#include "clew-starters-resources.h"

GBytes *
clew_starter_get (const char *language)
{
  g_autofree char *name = g_ascii_strdown (language, -1);
  g_autofree char *path = g_strconcat (CLEW_APP_PATH "/starters/", name, NULL);

  return g_resource_lookup_data (clew_starters_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                 NULL);
}
