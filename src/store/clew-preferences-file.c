/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-preferences-file.h"

#include "clew-unread.h"

#define FILE_NAME "preferences.json"

/* Values are held as tables from a key to its value in GVariant's text format. */
struct _ClewPreferencesFile
{
  GObject parent_instance;
  ClewDisk *disk;
  char *path;
  GSettings *settings; /* NULL once closed */
  GHashTable *written; /* NULL until the file has been read */
};

G_DEFINE_FINAL_TYPE (ClewPreferencesFile, clew_preferences_file, G_TYPE_OBJECT)

static GHashTable *
new_values (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static gpointer
read_values (ClewFields fields, const ClewReading *reading)
{
  const ClewFields object = clew_fields_object (fields, "values");

  if (!clew_fields_ok (fields))
    return NULL;

  g_autoptr (GList) keys = json_object_get_members (object.object);
  g_autoptr (GHashTable) values = new_values ();

  for (const GList *key = keys; key != NULL; key = key->next)
    g_hash_table_insert (values, g_strdup (key->data),
                         g_strdup (clew_fields_string (object, key->data)));
  return clew_fields_ok (fields) ? g_steal_pointer (&values) : NULL;
}

static void
write_value (gpointer key, gpointer text, gpointer object)
{
  json_object_set_string_member (object, key, text);
}

static void
write_values (gpointer values, JsonObject *document)
{
  g_hash_table_foreach (values, write_value, clew_json_add_object (document, "values"));
}

static const ClewFileFormat FORMAT = { "clew-preferences", 1, read_values, write_values,
                                       (GDestroyNotify) g_hash_table_unref };

static GSettingsSchema *
get_schema (ClewPreferencesFile *self)
{
  GSettingsSchema *schema;

  g_object_get (self->settings, "settings-schema", &schema, NULL);
  return schema;
}

static void
write_if_changed (ClewPreferencesFile *self)
{
  if (self->written == NULL || g_settings_get_has_unapplied (self->settings))
    return;

  g_autoptr (GSettingsSchema) schema = get_schema (self);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  g_autoptr (GHashTable) values = new_values ();
  gboolean differs = FALSE;

  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (self->settings, keys[i]);
      char *text = value != NULL ? g_variant_print (value, FALSE) : NULL;

      differs |= g_strcmp0 (text, g_hash_table_lookup (self->written, keys[i])) != 0;
      if (text != NULL)
        g_hash_table_insert (values, g_strdup (keys[i]), text);
    }
  if (!differs)
    return;

  g_hash_table_unref (self->written);
  self->written = g_hash_table_ref (values);
  clew_disk_write (self->disk, self->path, &FORMAT, g_steal_pointer (&values));
}

/* Another release may have other keys and choices, which are passed over. */
static void
adopt (gpointer name, gpointer text, gpointer user_data)
{
  ClewPreferencesFile *self = user_data;
  g_autoptr (GSettingsSchema) schema = get_schema (self);

  if (!g_settings_schema_has_key (schema, name))
    return;

  g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, name);
  g_autoptr (GVariant) own = g_settings_get_user_value (self->settings, name);
  g_autoptr (GVariant) value =
    g_variant_parse (g_settings_schema_key_get_value_type (key), text, NULL, NULL, NULL);

  if (own == NULL && value != NULL && g_settings_schema_key_range_check (key, value))
    g_settings_set_value (self->settings, name, value);
}

/* NULL if there is a file that cannot be read for now. */
static gpointer
read_file (const char *path, GPtrArray *problems)
{
  GHashTable *values = clew_file_load (path, &FORMAT, problems);

  if (clew_unread_contains (path))
    g_clear_pointer (&values, g_hash_table_unref);
  else if (values == NULL)
    values = new_values ();
  return values;
}

static void
on_loaded (GObject *owner, gpointer value)
{
  ClewPreferencesFile *self = CLEW_PREFERENCES_FILE (owner);
  g_autoptr (GHashTable) values = value;

  if (values == NULL || self->settings == NULL || self->written != NULL)
    return;

  g_hash_table_foreach (values, adopt, self);
  g_settings_apply (self->settings);
  self->written = g_steal_pointer (&values);
  write_if_changed (self);
}

static void
load (ClewPreferencesFile *self)
{
  if (self->settings != NULL && self->written == NULL)
    clew_disk_read (self->disk, self->path, read_file, on_loaded, self);
}

void
clew_preferences_file_close (ClewPreferencesFile *self)
{
  if (self->settings != NULL)
    g_signal_handlers_disconnect_by_data (self->settings, self);
  g_clear_object (&self->settings);
}

static void
clew_preferences_file_finalize (GObject *object)
{
  ClewPreferencesFile *self = CLEW_PREFERENCES_FILE (object);

  clew_preferences_file_close (self);
  g_clear_pointer (&self->written, g_hash_table_unref);
  g_object_unref (self->disk);
  g_free (self->path);
  G_OBJECT_CLASS (clew_preferences_file_parent_class)->finalize (object);
}

static void
clew_preferences_file_class_init (ClewPreferencesFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_preferences_file_finalize;
}

static void
clew_preferences_file_init (ClewPreferencesFile *self)
{
}

ClewPreferencesFile *
clew_preferences_file_new (ClewDisk *disk, const char *folder, GSettings *settings)
{
  ClewPreferencesFile *self = g_object_new (CLEW_TYPE_PREFERENCES_FILE, NULL);

  self->disk = g_object_ref (disk);
  self->path = g_build_filename (folder, FILE_NAME, NULL);
  self->settings = g_object_ref (settings);
  g_signal_connect_swapped (settings, "notify::has-unapplied", G_CALLBACK (write_if_changed), self);
  g_signal_connect_object (disk, "readable", G_CALLBACK (load), self, G_CONNECT_SWAPPED);
  load (self);
  return self;
}
