/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-settings.h"

#include "clew-config.h"

/* GLib looks for schemas only under the system's data folders, and Clew runs from any prefix. */
static GSettings *
new_settings (const char *schema_id, const char *path)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
    g_getenv ("GSETTINGS_SCHEMA_DIR") == NULL
      ? g_settings_schema_source_new_from_directory (CLEW_SCHEMADIR, system, TRUE, NULL)
      : NULL;
  g_autoptr (GSettingsSchema) schema =
    g_settings_schema_source_lookup (own != NULL ? own : system, schema_id, TRUE);

  if (schema == NULL)
    g_error ("The settings schema %s is not installed in %s", schema_id, CLEW_SCHEMADIR);
  return g_settings_new_full (schema, NULL, path);
}

GSettings *
clew_settings_new_for_app (void)
{
  return new_settings (CLEW_APP_ID, NULL);
}

GSettings *
clew_settings_new_for_profile (const char *profile_id)
{
  g_autofree char *path = g_strconcat (CLEW_APP_PATH "/profiles/", profile_id, "/", NULL);

  return new_settings (CLEW_APP_ID ".Profile", path);
}

static GStrv
list_keys (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  return g_settings_schema_list_keys (schema);
}

void
clew_settings_copy (GSettings *from, GSettings *to)
{
  g_auto (GStrv) keys = list_keys (from);

  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (from, keys[i]);

      if (value != NULL)
        g_settings_set_value (to, keys[i], value);
    }
}

void
clew_settings_reset (GSettings *settings)
{
  g_auto (GStrv) keys = list_keys (settings);

  for (guint i = 0; keys[i] != NULL; i++)
    g_settings_reset (settings, keys[i]);
}
