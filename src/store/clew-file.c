/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-file.h"

#include "clew-error.h"
#include "clew-output.h"
#include "clew-unread.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define TWIN_SUFFIX ".bak"
#define KEPT_SUFFIX ".kept-"

/* What g_file_set_contents() and clew_io_write() call a file until it is whole. A person's own
 * copy, named with a date or a word, is spared. */
#define TEMPORARY_PATTERN                                                                          \
  "(\\.json(\\.bak)?\\.(?![0-9]{6}|BACKUP)|^\\Q" CLEW_OUTPUT_TEMPORARY_PREFIX "\\E)[A-Z0-9]{6}$"

static gboolean
fail_with_errno (GError **error)
{
  const int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static char *
kept_name (const char *path, guint number)
{
  return g_strdup_printf ("%s" KEPT_SUFFIX "%u", path, number);
}

static guint
count_kept (const char *path)
{
  for (guint count = 0;; count++)
    {
      g_autofree char *next = kept_name (path, count + 1);

      if (!g_file_test (next, G_FILE_TEST_EXISTS))
        return count;
    }
}

static char *
unused_name_beside (const char *path)
{
  return kept_name (path, count_kept (path) + 1);
}

/* Damaged files that could not be moved aside, as a list keyed by path. GLib locks it. */
static GData *stuck_files;

static void
set_stuck (const char *path, gboolean stuck)
{
  if (stuck)
    g_datalist_set_data (&stuck_files, path, &stuck_files);
  else
    g_datalist_remove_data (&stuck_files, path);
}

/* A damaged file must be moved aside before anything takes its place. */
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

GBytes *
clew_file_print (const ClewFileFormat *format, gpointer value)
{
  if (format->print != NULL)
    return format->print (value);

  g_autoptr (JsonObject) document = clew_json_new_document (format->name, format->version);

  format->write (value, document);
  return clew_json_print (document);
}

gpointer
clew_file_parse (const ClewFileFormat *format,
                 GBytes *bytes,
                 const ClewReading *reading,
                 GError **error)
{
  if (format->parse != NULL)
    return format->parse (bytes, reading, error);

  g_autoptr (JsonObject) document = clew_json_parse (bytes, format->name, format->version, error);

  return document != NULL ? format->read ((ClewFields){ document, error }, reading) : NULL;
}

gboolean
clew_file_store (const char *path, const ClewFileFormat *format, gpointer value, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *twin = g_strconcat (path, TWIN_SUFFIX, NULL);

  if (clew_unread_contains (path))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_ACCES,
                           /* Translators: the cause in "Could not update “%s”: %s." */
                           _ ("it has to be read first"));
      return FALSE;
    }

  g_autoptr (GBytes) bytes = clew_file_print (format, value);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail_with_errno (error);
  return check_size (g_bytes_get_size (bytes), error) && write_bytes (path, bytes, error) &&
         write_bytes (twin, bytes, error);
}

/* What was found at one path. All empty if nothing is there. */
typedef struct
{
  const char *path;
  const ClewFileFormat *format;
  gpointer value; /* with @damage, the part that could be read */
  char *damage;
  GError *failure; /* the system's, which says nothing of the contents */
} Copy;

static void
copy_clear (Copy *copy)
{
  if (copy->value != NULL)
    copy->format->free (copy->value);
  g_free (copy->damage);
  g_clear_error (&copy->failure);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Copy, copy_clear)

static GBytes *
read_bytes (Copy *copy, GError **damage)
{
  GStatBuf status;
  char *contents;
  gsize length;

  if (g_stat (copy->path, &status) != 0)
    {
      if (errno != ENOENT && errno != ENOTDIR)
        fail_with_errno (&copy->failure);
      return NULL;
    }
  if (!S_ISREG (status.st_mode))
    {
      g_set_error_literal (damage, CLEW_ERROR, CLEW_ERROR_INVALID, _ ("The file is not JSON."));
      return NULL;
    }
  if (!check_size (status.st_size, damage) ||
      !g_file_get_contents (copy->path, &contents, &length, &copy->failure))
    return NULL;
  return g_bytes_new_take (contents, length);
}

static Copy
read_copy (const char *path, const ClewFileFormat *format)
{
  Copy copy = { path, format };
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = read_bytes (&copy, &error);

  if (bytes != NULL)
    copy.value = clew_file_parse (format, bytes, &(ClewReading){ path, &copy.damage }, &error);
  if (error != NULL && copy.damage == NULL)
    copy.damage = g_strdup (error->message);
  return copy;
}

static gboolean
is_whole (const Copy *copy)
{
  return copy->value != NULL && copy->damage == NULL;
}

gpointer
clew_file_peek (const char *path, const ClewFileFormat *format)
{
  g_auto (Copy) copy = read_copy (path, format);

  return is_whole (&copy) ? g_steal_pointer (&copy.value) : NULL;
}

static void
leave_unread (const char *path, const char *obstacle, const GError *failure, GPtrArray *problems)
{
  g_autofree char *name = g_filename_display_name (obstacle);
  /* GLib's own messages name the file again. */
  const char *cause = failure->code == G_FILE_ERROR_ACCES ? g_strerror (EACCES) : failure->message;

  clew_unread_set (path, obstacle);
  g_ptr_array_add (
    problems,
    g_strdup_printf (
      /* Translators: a file or a folder, and the system's own error message. */
      _ ("Could not read “%s”: %s. It is untouched, and will be back once it can be read."), name,
      cause));
}

static void
keep_aside_if_damaged (const Copy *copy, GPtrArray *problems)
{
  if (copy->damage == NULL)
    return;

  g_autofree char *kept = unused_name_beside (copy->path);
  g_autofree char *name = g_filename_display_name (copy->path);
  g_autofree char *new_name = g_filename_display_basename (kept);
  const gboolean moved = g_rename (copy->path, kept) == 0;

  set_stuck (copy->path, !moved);
  g_ptr_array_add (
    problems,
    moved
      /* Translators: a file, its new name, and a sentence that gives the cause. */
      ? g_strdup_printf (_ ("Could not read “%s”. It has been kept as “%s”. %s"), name, new_name,
                         copy->damage)
      /* Translators: a file, its new name, and a sentence that gives the cause. */
      : g_strdup_printf (
          _ ("Could not read “%s”. Before Clew writes in its place, it will be kept as “%s”. %s"),
          name, new_name, copy->damage));
}

/* Version 0.1.0 kept a file aside when it merely could not read it. Only the latest may come back:
 * an earlier one could be a profile from before it had a password. */
static gpointer
bring_back_kept (const char *path, const ClewFileFormat *format)
{
  g_autofree char *kept = kept_name (path, count_kept (path));
  gpointer value = clew_file_peek (kept, format);

  if (value != NULL && g_rename (kept, path) != 0)
    g_clear_pointer (&value, format->free);
  return value;
}

/* When @file is missing or damaged, and @twin could be looked at. */
static gpointer
recover (Copy *file, Copy *twin, GPtrArray *problems)
{
  g_autofree char *name = g_filename_display_basename (file->path);
  Copy *best = is_whole (twin) || file->value == NULL ? twin : file;

  if (file->damage == NULL && twin->damage == NULL && twin->value == NULL)
    return bring_back_kept (file->path, file->format);

  keep_aside_if_damaged (file, problems);
  keep_aside_if_damaged (twin, problems);
  if (best->value == NULL)
    return NULL;

  g_ptr_array_add (problems,
                   is_whole (best)
                     ? g_strdup_printf (_ ("“%s” has been restored from its last good copy."), name)
                     : g_strdup_printf (_ ("The rest of “%s” has been restored."), name));

  /* If this fails, what was read is still in the twin or the kept file. */
  if (!g_file_test (file->path, G_FILE_TEST_EXISTS))
    clew_file_store (file->path, file->format, best->value, NULL);
  return g_steal_pointer (&best->value);
}

gpointer
clew_file_load (const char *path, const ClewFileFormat *format, GPtrArray *problems)
{
  g_auto (Copy) file = read_copy (path, format);

  set_stuck (path, FALSE);
  clew_unread_set (path, NULL);
  if (is_whole (&file))
    return g_steal_pointer (&file.value);

  g_autofree char *twin_path = g_strconcat (path, TWIN_SUFFIX, NULL);
  g_auto (Copy) twin = read_copy (twin_path, format);
  const Copy *unread = file.failure != NULL ? &file : &twin;

  set_stuck (twin_path, FALSE);
  if (unread->failure == NULL)
    return recover (&file, &twin, problems);

  leave_unread (path, unread->path, unread->failure, problems);
  return is_whole (&twin) ? g_steal_pointer (&twin.value) : NULL;
}

GStrv
clew_file_list_kept (const char *path)
{
  const guint count = count_kept (path);
  GStrv paths = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    paths[i] = kept_name (path, i + 1);
  return paths;
}

static gboolean
remove_if_present (const char *path, GError **error)
{
  return g_remove (path) == 0 || errno == ENOENT || errno == ENOTDIR || fail_with_errno (error);
}

/* @path and all that is under it, each folder ahead of its contents. */
static GPtrArray *
list_tree (const char *path)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (paths, g_strdup (path));
  for (guint i = 0; i < paths->len; i++)
    {
      const char *folder = paths->pdata[i];
      g_autoptr (GDir) dir =
        g_file_test (folder, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (folder, 0, NULL);
      const char *name;

      while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
        g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
    }
  return paths;
}

void
clew_file_tidy (const char *folder)
{
  g_autoptr (GRegex) temporary = g_regex_new (TEMPORARY_PATTERN, G_REGEX_RAW, 0, NULL);
  /* With the separator, the folder itself may be a link. */
  g_autofree char *inside = g_strconcat (folder, G_DIR_SEPARATOR_S, NULL);
  g_autoptr (GPtrArray) paths = list_tree (inside);

  for (guint i = 1; i < paths->len; i++)
    if (g_regex_match (temporary, strrchr (paths->pdata[i], G_DIR_SEPARATOR) + 1, 0, NULL))
      g_unlink (paths->pdata[i]);
}

gboolean
clew_file_delete (const char *path, GError **error)
{
  g_autoptr (GPtrArray) doomed = list_tree (path);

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

  if (dir == NULL && error->code != G_FILE_ERROR_NOENT)
    leave_unread (folder, folder, error, problems);

  while (dir != NULL && (entry = g_dir_read_name (dir)) != NULL)
    {
      const char *end =
        g_str_has_suffix (entry, TWIN_SUFFIX) ? strrchr (entry, '.') : strstr (entry, KEPT_SUFFIX);
      g_autofree char *name = end != NULL ? g_strndup (entry, end - entry) : g_strdup (entry);

      if (g_str_has_suffix (name, suffix))
        g_hash_table_add (names, g_steal_pointer (&name));
    }

  g_autofree gpointer *keys = g_hash_table_get_keys_as_array (names, NULL);
  return g_strdupv ((char **) keys);
}
