/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-file.h"

#include "clew-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define TWIN_SUFFIX ".bak"

static gboolean
fail_with_errno (GError **error)
{
  const int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static char *
unused_name_beside (const char *path)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *candidate = g_strdup_printf ("%s.kept-%u", path, number);

      if (!g_file_test (candidate, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&candidate);
    }
}

/* Files that could be neither read nor moved aside, as a list keyed by path. GLib locks it. */
static GData *stuck_files;

static void
set_stuck (const char *path, gboolean stuck)
{
  if (stuck)
    g_datalist_set_data (&stuck_files, path, &stuck_files);
  else
    g_datalist_remove_data (&stuck_files, path);
}

/* A file that was never read must be moved aside before anything takes its place. */
static gboolean
make_way (const char *path, GError **error)
{
  if (g_datalist_get_data (&stuck_files, path) == NULL)
    return TRUE;

  g_autofree char *kept = unused_name_beside (path);

  if (g_rename (path, kept) != 0 && errno != ENOENT)
    return fail_with_errno (error);
  set_stuck (path, FALSE);
  return TRUE;
}

static gboolean
write_bytes (const char *path, GBytes *bytes, GError **error)
{
  return make_way (path, error) &&
         g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0600, error);
}

static gboolean
check_size (gsize size, GError **error)
{
  if (size > CLEW_FILE_MAX_BYTES)
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                 _ ("The file is larger than the limit of %d MiB."), CLEW_FILE_MAX_BYTES >> 20);
  return size <= CLEW_FILE_MAX_BYTES;
}

gboolean
clew_file_store (const char *path, const ClewFileFormat *format, gpointer value, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *twin = g_strconcat (path, TWIN_SUFFIX, NULL);
  g_autoptr (JsonObject) document = clew_json_new_document (format->name, format->version);

  format->write (value, document);

  g_autoptr (GBytes) bytes = clew_json_print (document);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail_with_errno (error);
  return check_size (g_bytes_get_size (bytes), error) && write_bytes (path, bytes, error) &&
         write_bytes (twin, bytes, error);
}

/* NULL with no error if the file is not there. */
static gpointer
read_value (const char *path, const ClewFileFormat *format, char **flaw, GError **error)
{
  const ClewReading reading = { path, flaw };
  GStatBuf status;
  char *contents;
  gsize length;

  if (g_stat (path, &status) != 0)
    {
      if (errno != ENOENT && errno != ENOTDIR)
        fail_with_errno (error);
      return NULL;
    }
  if (!check_size (status.st_size, error) || !g_file_get_contents (path, &contents, &length, error))
    return NULL;

  g_autoptr (GBytes) bytes = g_bytes_new_take (contents, length);
  g_autoptr (JsonObject) document = clew_json_parse (bytes, format->name, format->version, error);

  return document != NULL ? format->read ((ClewFields){ document, error }, &reading) : NULL;
}

static void
report_kept (GPtrArray *problems,
             const char *path,
             const char *cause,
             const char *kept,
             gboolean moved)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *kept_name = g_filename_display_basename (kept);

  g_ptr_array_add (
    problems,
    moved
      /* Translators: a file, its new name, and a sentence that gives the cause. */
      ? g_strdup_printf (_ ("Could not read “%s”. It has been kept as “%s”. %s"), name, kept_name,
                         cause)
      /* Translators: a file, its new name, and a sentence that gives the cause. */
      : g_strdup_printf (
          _ ("Could not read “%s”. Before Clew writes in its place, it will be kept as “%s”. %s"),
          name, kept_name, cause));
}

/* Returns the value if it is whole. Otherwise leaves what could be read in *@part, if that is
 * empty. */
static gpointer
read_or_keep_aside (const char *path,
                    const ClewFileFormat *format,
                    GPtrArray *problems,
                    gpointer *part)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *flaw = NULL;
  gpointer value = read_value (path, format, &flaw, &error);

  set_stuck (path, FALSE);
  if (error == NULL && flaw == NULL)
    return value;

  g_autofree char *kept = unused_name_beside (path);
  const gboolean moved = g_rename (path, kept) == 0;

  set_stuck (path, !moved);
  report_kept (problems, path, error != NULL ? error->message : flaw, kept, moved);
  if (*part == NULL)
    *part = value;
  else if (value != NULL)
    format->free (value);
  return NULL;
}

gpointer
clew_file_load (const char *path, const ClewFileFormat *format, GPtrArray *problems)
{
  g_autofree char *twin = g_strconcat (path, TWIN_SUFFIX, NULL);
  g_autofree char *name = g_filename_display_basename (path);
  gpointer part = NULL;
  gpointer value = read_or_keep_aside (path, format, problems, &part);

  if (value != NULL)
    return value;

  value = read_or_keep_aside (twin, format, problems, &part);
  if (value != NULL)
    {
      g_clear_pointer (&part, format->free);
      g_ptr_array_add (
        problems, g_strdup_printf (_ ("“%s” has been restored from its last good copy."), name));
    }
  else if (part != NULL)
    {
      value = part;
      g_ptr_array_add (problems, g_strdup_printf (_ ("The rest of “%s” has been restored."), name));
    }

  /* If this fails, what was read is still in the twin or the kept file. */
  if (value != NULL && !g_file_test (path, G_FILE_TEST_EXISTS))
    clew_file_store (path, format, value, NULL);
  return value;
}

static gboolean
remove_if_present (const char *path, GError **error)
{
  return g_remove (path) == 0 || errno == ENOENT || errno == ENOTDIR || fail_with_errno (error);
}

gboolean
clew_file_delete (const char *path, GError **error)
{
  g_autoptr (GPtrArray) doomed = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (doomed, g_strdup (path));
  for (guint i = 0; i < doomed->len; i++)
    {
      const char *folder = doomed->pdata[i];
      g_autoptr (GDir) dir =
        g_file_test (folder, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (folder, 0, NULL);
      const char *name;

      while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
        g_ptr_array_add (doomed, g_build_filename (folder, name, NULL));
    }

  /* Backwards: the twin goes first, or it would bring the file back, and a folder goes last. */
  g_ptr_array_add (doomed, g_strconcat (path, TWIN_SUFFIX, NULL));
  for (guint i = doomed->len; i > 0; i--)
    if (!remove_if_present (doomed->pdata[i - 1], error))
      return FALSE;
  return TRUE;
}

GStrv
clew_file_list (const char *folder, const char *suffix, GPtrArray *problems)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &error);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *entry;

  if (dir == NULL && !g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    g_ptr_array_add (problems, g_strdup (error->message));

  while (dir != NULL && (entry = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *name = g_strndup (
        entry, strlen (entry) - (g_str_has_suffix (entry, TWIN_SUFFIX) ? strlen (TWIN_SUFFIX) : 0));

      if (g_str_has_suffix (name, suffix))
        g_hash_table_add (names, g_steal_pointer (&name));
    }

  g_autofree gpointer *keys = g_hash_table_get_keys_as_array (names, NULL);
  return g_strdupv ((char **) keys);
}
