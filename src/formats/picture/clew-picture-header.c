/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-picture-header.h"

#define TIFF_WIDTH_TAG 256
#define TIFF_HEIGHT_TAG 257
#define TIFF_SHORT 3
#define TIFF_ENTRY_BYTES 12
#define BMP_OLD_HEADER_BYTES 12
#define HEIF_SEARCHED_BYTES 4096
#define TEXT_SEARCHED_BYTES 4096
#define XPM_SIZE_PATTERN "{.*?\"\\s*(\\d+)\\s+(\\d+)"
#define XBM_SIZE_PATTERN "width (\\d+).*?height (\\d+)"

typedef struct
{
  const guint8 *data;
  gsize length;
  gboolean little_endian;
} Header;

static gboolean
has (const Header *header, gsize offset, const char *text)
{
  return offset + strlen (text) <= header->length &&
         memcmp (header->data + offset, text, strlen (text)) == 0;
}

/* 0 past the end. */
static guint32
number (const Header *header, guint64 offset, guint n_bytes)
{
  guint32 value = 0;

  for (guint i = 0; i < n_bytes && offset + n_bytes <= header->length; i++)
    value = value << 8 | header->data[offset + (header->little_endian ? n_bytes - 1 - i : i)];
  return value;
}

static ClewPictureSize
size_of (gint64 width, gint64 height)
{
  return (ClewPictureSize){ MIN (ABS (width), G_MAXINT), MIN (ABS (height), G_MAXINT) };
}

/* A width and then a height, of @n_bytes each. */
static ClewPictureSize
size_at (const Header *header, gsize offset, guint n_bytes)
{
  return size_of (number (header, offset, n_bytes), number (header, offset + n_bytes, n_bytes));
}

static ClewPictureSize
read_jpeg (const Header *header)
{
  for (gsize at = 2; at + 1 < header->length;)
    {
      const guint marker = header->data[at + 1];

      /* Decoders step over padding and stray bytes, and these markers have no length. */
      if (header->data[at] != 0xff || marker == 0xff || marker < 0xc0 ||
          (marker >= 0xd0 && marker <= 0xd9))
        at++;
      /* A frame begins with any of C0 to CF, but for three that are tables. */
      else if (marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
        return size_of (number (header, at + 7, 2), number (header, at + 5, 2));
      else
        at += 2 + number (header, at + 2, 2);
    }
  return size_of (0, 0);
}

static ClewPictureSize
read_bmp (const Header *header)
{
  if (number (header, 14, 4) == BMP_OLD_HEADER_BYTES)
    return size_at (header, 18, 2);
  return size_of ((gint32) number (header, 18, 4), (gint32) number (header, 22, 4));
}

static ClewPictureSize
read_webp (const Header *header)
{
  const guint32 side_mask = (1 << 14) - 1;

  if (has (header, 12, "VP8X"))
    return size_of (number (header, 24, 3) + 1, number (header, 27, 3) + 1);
  if (has (header, 12, "VP8L"))
    return size_of ((number (header, 21, 4) & side_mask) + 1,
                    (number (header, 21, 4) >> 14 & side_mask) + 1);
  return size_of (number (header, 26, 2) & side_mask, number (header, 28, 2) & side_mask);
}

static guint32
read_tiff_tag (const Header *header, guint tag)
{
  const guint64 directory = number (header, 4, 4);

  for (guint64 i = 0; i < number (header, directory, 2); i++)
    {
      const guint64 entry = directory + 2 + i * TIFF_ENTRY_BYTES;

      if (number (header, entry, 2) == tag)
        return number (header, entry + 8, number (header, entry + 2, 2) == TIFF_SHORT ? 2 : 4);
    }
  return 0;
}

/* Tiles and thumbnails have sizes too, so the largest is the picture's. */
static ClewPictureSize
read_heif (const Header *header)
{
  ClewPictureSize largest = { 0 };

  for (gsize at = 4; at < MIN (header->length, HEIF_SEARCHED_BYTES); at++)
    if (has (header, at, "ispe") && number (header, at - 4, 4) == 20)
      {
        const ClewPictureSize size = size_at (header, at + 8, 4);

        largest = size_of (MAX (largest.width, size.width), MAX (largest.height, size.height));
      }
  return largest;
}

/* @pattern captures a width and a height. */
static ClewPictureSize
read_text (const Header *header, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match_full (regex, (const char *) header->data,
                           MIN (header->length, TEXT_SEARCHED_BYTES), 0, 0, &match, NULL))
    return size_of (0, 0);

  g_auto (GStrv) parts = g_match_info_fetch_all (match);

  return size_of (g_ascii_strtoll (parts[1], NULL, 10), g_ascii_strtoll (parts[2], NULL, 10));
}

ClewPictureSize
clew_picture_header_get_size (GBytes *picture)
{
  const Header big = { g_bytes_get_data (picture, NULL), g_bytes_get_size (picture), FALSE };
  const Header little = { big.data, big.length, TRUE };
  const Header *tiff = has (&big, 0, "II") ? &little : &big;

  if (has (&big, 0, "\x89PNG") && has (&big, 12, "IHDR"))
    return size_at (&big, 16, 4);
  if (has (&big, 0, "\xff\xd8\xff"))
    return read_jpeg (&big);
  if (has (&big, 0, "GIF8"))
    return size_at (&little, 6, 2);
  if (has (&big, 0, "BM"))
    return read_bmp (&little);
  if (has (&big, 0, "RIFF") && has (&big, 8, "WEBP"))
    return read_webp (&little);
  if (has (&big, 0, "/* XPM */"))
    return read_text (&big, XPM_SIZE_PATTERN);
  if (has (&big, 0, "#define "))
    return read_text (&big, XBM_SIZE_PATTERN);
  if (has (&big, 0, "qoif"))
    return size_at (&big, 4, 4);
  if (has (&big, 4, "ftyp"))
    return read_heif (&big);
  if ((has (&big, 0, "II") || has (&big, 0, "MM")) && number (tiff, 2, 2) == 42)
    return size_of (read_tiff_tag (tiff, TIFF_WIDTH_TAG), read_tiff_tag (tiff, TIFF_HEIGHT_TAG));
  return size_of (0, 0);
}
