/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A picture that is too large never reaches a decoder, for which a function here stands in. */

#include "clew-maze-file.h"
#include "clew-test.h"
#include "picture/clew-picture-header.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static gsize n_bytes_decoded;

gboolean
gdk_pixbuf_loader_write (GdkPixbufLoader *loader, const guchar *buf, gsize count, GError **error)
{
  n_bytes_decoded += count;
  return TRUE;
}

static gboolean
can_encode (const char *type)
{
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (const GSList *link = formats; link != NULL; link = link->next)
    {
      g_autofree char *name = gdk_pixbuf_format_get_name (link->data);

      if (g_str_equal (name, type))
        return gdk_pixbuf_format_is_writable (link->data);
    }
  return FALSE;
}

static GBytes *
encode (const char *type, int width, int height)
{
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  char *data;
  gsize length;

  gdk_pixbuf_fill (picture, 0);
  g_assert_true (gdk_pixbuf_save_to_buffer (picture, &data, &length, type, NULL, NULL));
  return g_bytes_new_take (data, length);
}

static void
assert_refused_unread (GBytes *picture, const char *size)
{
  g_autoptr (GError) error = NULL;

  n_bytes_decoded = 0;
  g_assert_null (clew_maze_file_open_bytes (picture, "picture", NULL, &error));
  g_assert_cmpuint (n_bytes_decoded, ==, 0);
  g_assert_nonnull (strstr (error->message, size));
}

/* Each is a copy of just that length, so that the sanitizer sees a read past its end. */
static void
read_every_beginning (GBytes *picture)
{
  for (gsize length = 0; length < MIN (g_bytes_get_size (picture), 1000); length++)
    {
      g_autoptr (GBytes) part = g_bytes_new (g_bytes_get_data (picture, NULL), length);
      const ClewPictureSize size = clew_picture_header_get_size (part);

      g_assert_true (size.width >= 0 && size.height >= 0);
    }
}

static void
test_as_encoders_write_them (gconstpointer type)
{
  if (!can_encode (type))
    {
      g_test_skip ("This GdkPixbuf cannot write the type");
      return;
    }

  g_autoptr (GBytes) small = encode (type, 301, 7);
  g_autoptr (GBytes) wide = encode (type, 32768, 3);
  const ClewPictureSize size = clew_picture_header_get_size (small);

  g_assert_cmpint (size.width, ==, 301);
  g_assert_cmpint (size.height, ==, 7);
  assert_refused_unread (wide, "32768 × 3");
  read_every_beginning (small);

  g_assert_null (clew_maze_file_open_bytes (small, "picture", NULL, NULL));
  g_assert_cmpuint (n_bytes_decoded, ==, g_bytes_get_size (small));
}

/* Each claims 16000 (0x3e80) by 12000 (0x2ee0). */
static void
test_other_headers (void)
{
  static const char HEADERS[][56] = {
    "GIF89a\x80\x3e\xe0\x2e",
    "qoif\0\0\x3e\x80\0\0\x2e\xe0",
    "RIFF\0\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x7f\x3e\0\xdf\x2e\0",
    "RIFF\0\0\0\0WEBPVP8L\0\0\0\0\x2f\x7f\xfe\xb7\x0b",
    "RIFF\0\0\0\0WEBPVP8 \0\0\0\0\0\0\0\x9d\x01\x2a\x80\x3e\xe0\x2e",
    /* From the top down, and as OS/2 wrote it. */
    "BM\0\0\0\0\0\0\0\0\0\0\0\0\x28\0\0\0\x80\x3e\0\0\x20\xd1\xff\xff",
    "BM\0\0\0\0\0\0\0\0\0\0\0\0\x0c\0\0\0\x80\x3e\xe0\x2e",
    /* Big-endian, with a short and a long. */
    "MM\0\x2a\0\0\0\x08\0\x02\x01\0\0\x03\0\0\0\x01\x3e\x80\0\0\x01\x01\0\x04\0\0\0\x01\0\0\x2e\xe0",
    /* Progressive, after a thumbnail of 1 by 1. */
    "\xff\xd8\xff\xe1\0\x0b\xff\xc0\0\x11\x08\0\x01\0\x01\xff\xc2\0\x11\x08\x2e\xe0\x3e\x80",
    "\0\0\0\020ftypavif\0\0\0\0\0\0\0\x14ispe\0\0\0\0\0\0\x3e\x80\0\0\x2e\xe0",
  };

  for (guint i = 0; i < G_N_ELEMENTS (HEADERS); i++)
    {
      g_autoptr (GBytes) picture = g_bytes_new_static (HEADERS[i], sizeof HEADERS[i]);

      assert_refused_unread (picture, "16000 × 12000");
      read_every_beginning (picture);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/picture-header/png", "png", test_as_encoders_write_them);
  g_test_add_data_func ("/picture-header/jpeg", "jpeg", test_as_encoders_write_them);
  g_test_add_data_func ("/picture-header/bmp", "bmp", test_as_encoders_write_them);
  g_test_add_data_func ("/picture-header/tiff", "tiff", test_as_encoders_write_them);
  g_test_add_func ("/picture-header/others", test_other_headers);
  return g_test_run ();
}
