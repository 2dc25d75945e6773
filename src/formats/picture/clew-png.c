/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-png.h"

#include "clew-codecs.h"
#include "clew-error.h"
#include "clew-io.h"

#include <glib/gi18n.h>

#define CHECKSUM_KEY "tEXt::Clew pixels"
#define PART_KEY "tEXt::Clew maze %u"

/* libpng drops chunks of over 8 MB. */
#define PART_BYTES (3 << 20)

gboolean
clew_picture_check_size (int width, int height, GError **error)
{
  if (MAX (width, height) <= CLEW_PICTURE_MAX_SIDE &&
      (gint64) width * height <= CLEW_PICTURE_MAX_PIXELS)
    return TRUE;

  g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
               _ ("The picture, at %d × %d, is larger than the limit of %d pixels a side and %d "
                  "million in all."),
               width, height, CLEW_PICTURE_MAX_SIDE, CLEW_PICTURE_MAX_PIXELS / 1000000);
  return FALSE;
}

static char *
checksum_pixels (GdkPixbuf *pixbuf)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (gssize y = 0; y < gdk_pixbuf_get_height (pixbuf); y++)
    g_checksum_update (checksum,
                       gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf),
                       gdk_pixbuf_get_width (pixbuf) * gdk_pixbuf_get_n_channels (pixbuf));
  return g_strdup (g_checksum_get_string (checksum));
}

/* Takes the @converter. */
static GBytes *
convert (GBytes *bytes, gpointer converter, GError **error)
{
  g_autoptr (GInputStream) source = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) converted = g_converter_input_stream_new (source, converter);

  g_object_unref (converter);
  return clew_io_read_stream (converted, NULL, error);
}

GBytes *
clew_png_encode (GdkPixbuf *pixbuf, const ClewMaze *maze, GError **error)
{
  g_autoptr (GBytes) document = clew_document_write (maze, NULL);
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (2, g_free, TRUE);
  g_autoptr (GPtrArray) values = g_ptr_array_new_null_terminated (2, g_free, TRUE);
  g_autoptr (GBytes) packed =
    convert (document, g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 4), error);
  char *contents;
  gsize length;

  if (packed == NULL || !clew_io_check_size (g_bytes_get_size (document), error))
    return NULL;

  const guchar *data = g_bytes_get_data (packed, &length);

  for (gsize offset = 0; offset < length; offset += PART_BYTES)
    {
      g_ptr_array_add (keys, g_strdup_printf (PART_KEY, keys->len + 1));
      g_ptr_array_add (values, g_base64_encode (data + offset, MIN (PART_BYTES, length - offset)));
    }
  g_ptr_array_add (keys, g_strdup (CHECKSUM_KEY));
  g_ptr_array_add (values, checksum_pixels (pixbuf));

  if (!gdk_pixbuf_save_to_bufferv (pixbuf, &contents, &length, "png", (char **) keys->pdata,
                                   (char **) values->pdata, error))
    return NULL;
  return g_bytes_new_take (contents, length);
}

GBytes *
clew_png_attach_maze (GBytes *png, const ClewMaze *maze, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_stream (stream, NULL, error);

  return pixbuf != NULL ? clew_png_encode (pixbuf, maze, error) : NULL;
}

static GBytes *
join_parts (GdkPixbuf *pixbuf)
{
  GByteArray *packed = g_byte_array_new ();

  for (guint number = 1;; number++)
    {
      g_autofree char *key = g_strdup_printf (PART_KEY, number);
      const char *text = gdk_pixbuf_get_option (pixbuf, key);
      gsize length;

      if (text == NULL)
        return g_byte_array_free_to_bytes (packed);

      g_autofree guchar *part = g_base64_decode (text, &length);

      g_byte_array_append (packed, part, length);
    }
}

ClewMaze *
clew_png_extract_maze (GdkPixbuf *pixbuf)
{
  const char *expected = gdk_pixbuf_get_option (pixbuf, CHECKSUM_KEY);
  g_autofree char *checksum = expected != NULL ? checksum_pixels (pixbuf) : NULL;

  if (expected == NULL || !g_str_equal (checksum, expected))
    return NULL;

  g_autoptr (GBytes) packed = join_parts (pixbuf);
  g_autoptr (GBytes) document =
    convert (packed, g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB), NULL);
  ClewSource source = { document };

  return document != NULL ? clew_document_read (&source, NULL) : NULL;
}
