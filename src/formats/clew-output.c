/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* As many as Linux follows. */
#define MAX_LINKS 40
#define EXIT_NOT_WRITTEN 2

static gboolean
fail (GError **error, int code)
{
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "%s.", g_strerror (code));
  return FALSE;
}

/* -1 unless @path itself is an entry of /proc/self/fd. */
static int
descriptor_at (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = realpath (folder, NULL);
  g_autofree char *descriptors = realpath ("/proc/self/fd", NULL);
  guint64 number;

  if (descriptors == NULL || g_strcmp0 (real_folder, descriptors) != 0 ||
      !g_ascii_string_to_unsigned (name, 10, 0, G_MAXINT, &number, NULL))
    return -1;
  return (int) number;
}

/* Unlike realpath(), stops at a descriptor, and reaches a file that is not there yet. */
static char *
follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (guint i = 0; i < MAX_LINKS && descriptor_at (current) < 0; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (target == NULL)
        break;
      g_free (current);
      current =
        g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }
  return current;
}

static gboolean
write_all (int fd, GBytes *bytes, GError **error)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  for (gsize done = 0; done < length;)
    {
      const gssize written = write (fd, data + done, length - done);

      if (written < 0 && errno != EINTR)
        return fail (error, errno);
      done += MAX (written, 0);
    }
  return TRUE;
}

/* As far as this user may: only root can give a file away, and some disks have no modes. */
static void
copy_permissions (int fd, const GStatBuf *old)
{
  const gboolean same_group =
    fchown (fd, old->st_uid, old->st_gid) == 0 || fchown (fd, (uid_t) -1, old->st_gid) == 0;
  const mode_t others_as_group = (old->st_mode & S_IRWXO) << 3;

  fchmod (fd, old->st_mode & (S_IRWXU | S_IRWXO | (same_group ? S_IRWXG : others_as_group)));
}

/* g_file_replace_contents() leaves half a file when the disk fills up. g_file_set_contents()
 * applies the umask to an old file's mode, and needs room for a longer name. */
static gboolean
replace (const char *path, const GStatBuf *old, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary =
    g_build_filename (folder, CLEW_OUTPUT_TEMPORARY_PREFIX "XXXXXX", NULL);
  const int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);

  if (fd < 0 && errno == ENOENT)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("Its folder does not exist."));
      return FALSE;
    }
  if (fd < 0)
    return fail (error, errno);
  if (old != NULL)
    copy_permissions (fd, old);

  const gboolean written =
    write_all (fd, bytes, error) && (g_fsync (fd) == 0 || errno == EINVAL || fail (error, errno));
  const gboolean closed = close (fd) == 0;

  if (written && ((closed && g_rename (temporary, path) == 0) || fail (error, errno)))
    return TRUE;
  g_unlink (temporary);
  return FALSE;
}

gboolean
clew_output_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = follow_links (path);
  const int descriptor = descriptor_at (target);
  GStatBuf old;

  if (descriptor >= 0)
    return write_all (descriptor, bytes, error);
  /* By @path, so that the system can refuse a link that another user left in /tmp. */
  if (g_stat (path, &old) != 0)
    return errno == ENOENT ? replace (target, NULL, bytes, error) : fail (error, errno);
  if (S_ISREG (old.st_mode) && g_access (target, W_OK) == 0)
    return replace (target, &old, bytes, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                       _ ("It is read-only, or is not an ordinary file."));
  return FALSE;
}

gboolean
clew_output_is_descriptor (const char *path)
{
  g_autofree char *target = follow_links (path);

  return descriptor_at (target) >= 0;
}

static void
check_standard_output (void)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return;

  g_printerr ("%s: %s\n", g_get_prgname (), _ ("Could not write the output."));
  _exit (EXIT_NOT_WRITTEN);
}

void
clew_output_check_at_exit (void)
{
  atexit (check_standard_output);
}
