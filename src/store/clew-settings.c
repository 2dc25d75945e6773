/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-settings.h"

#include "clew-config.h"

#define STILL_MS 500

/* Those with a number that is not written yet. */
static GSList *unwritten;
static guint still_source;

void
clew_settings_flush (void)
{
  g_autoslist (GSettings) due = g_steal_pointer (&unwritten);

  g_clear_handle_id (&still_source, g_source_remove);
  for (const GSList *link = due; link != NULL; link = link->next)
    g_settings_apply (link->data);
}

static void
on_still (gpointer unused)
{
  still_source = 0;
  clew_settings_flush ();
}

static void
on_changed (GSettings *settings, const char *key)
{
  if (!g_settings_get_has_unapplied (settings))
    return;

  g_autoptr (GVariant) value = g_settings_get_value (settings, key);

  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_INT32))
    {
      g_settings_apply (settings);
      return;
    }

  if (g_slist_find (unwritten, settings) == NULL)
    unwritten = g_slist_prepend (unwritten, g_object_ref (settings));
  g_clear_handle_id (&still_source, g_source_remove);
  still_source = g_timeout_add_once (STILL_MS, on_still, NULL);
}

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

  /* The new object has to find what others have been told. */
  clew_settings_flush ();

  GSettings *settings = g_settings_new_full (schema, NULL, path);

  g_settings_delay (settings);
  g_signal_connect (settings, "changed", G_CALLBACK (on_changed), NULL);
  return settings;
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
  g_settings_apply (to);
}

void
clew_settings_reset_key (GSettings *settings, const char *key)
{
  g_autoptr (GVariant) value = g_settings_get_default_value (settings, key);

  /* A delayed reset tells nobody of the change. */
  g_settings_set_value (settings, key, value);
  g_settings_reset (settings, key);
  g_settings_apply (settings);
}

void
clew_settings_reset (GSettings *settings)
{
  g_auto (GStrv) keys = list_keys (settings);

  for (guint i = 0; keys[i] != NULL; i++)
    g_settings_reset (settings, keys[i]);
  g_settings_apply (settings);
}
