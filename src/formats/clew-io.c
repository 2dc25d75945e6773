/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-io.h"

#include "clew-error.h"
#include "clew-output.h"

#include <glib/gi18n.h>

#define CHUNK_BYTES (64 << 10)

gboolean
clew_io_check_size (guint64 size, GError **error)
{
  if (size > CLEW_IO_MAX_BYTES)
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                 _ ("The file is larger than the limit of %d GiB."), CLEW_IO_MAX_BYTES >> 30);
  return size <= CLEW_IO_MAX_BYTES;
}

GBytes *
clew_io_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  g_autofree guint8 *chunk = g_malloc (CHUNK_BYTES);
  gssize length;

  while ((length = g_input_stream_read (stream, chunk, CHUNK_BYTES, cancellable, error)) > 0)
    {
      if (!clew_io_check_size (contents->len + length, error))
        return NULL;
      g_byte_array_append (contents, chunk, length);
    }
  return length == 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&contents)) : NULL;
}

GBytes *
clew_io_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;

  g_autoptr (GFileInfo) info =
    g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);

  if (info != NULL &&
      !clew_io_check_size (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                           error))
    return NULL;
  return clew_io_read_stream (G_INPUT_STREAM (stream), cancellable, error);
}

gboolean
clew_io_write (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  gsize length;
  const char *contents = g_bytes_get_data (bytes, &length);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (g_file_is_native (file))
    return clew_output_write (g_file_peek_path (file), bytes, error);
  return g_file_replace_contents (file, contents, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                  cancellable, error);
}

char *
clew_io_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

static void
replace_message (GError *error, char *message)
{
  g_free (error->message);
  error->message = message;
}

void
clew_io_blame_reading (GError **error, const char *name)
{
  if (error != NULL)
    replace_message (*error,
                     /* Translators: a file, and a sentence that gives the cause. */
                     g_strdup_printf (_ ("Could not read “%s”. %s"), name, (*error)->message));
}

void
clew_io_blame_writing (GError **error, const char *name)
{
  if (error != NULL)
    replace_message (*error,
                     /* Translators: a file, and a sentence that gives the cause. */
                     g_strdup_printf (_ ("Could not write “%s”. %s"), name, (*error)->message));
}

gboolean
clew_io_save (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  if (bytes != NULL && clew_io_write (file, bytes, cancellable, error))
    return TRUE;

  g_autofree char *name = clew_io_name (file);

  clew_io_blame_writing (error, name);
  return FALSE;
}
