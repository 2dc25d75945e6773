/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns a file into pixels, with whatever loaders GdkPixbuf has. */

#include "clew-picture-decode.h"

#include "clew-codecs.h"
#include "clew-error.h"
#include "clew-picture-header.h"
#include "clew-png.h"

#include <glib/gi18n.h>

#define PNG_SIGNATURE "\x89PNG"
#define SNIFFED_BYTES 64
#define SNIFFED_TEXT_BYTES 4096
#define SVG_TYPE "image/svg+xml"
#define PNM_TYPE "image/x-portable-anymap"

#define SVG_PATTERN "^(<\\?xml[^>]*>\\s*)?(<!(--.*?--|DOCTYPE svg[^>]*)>\\s*)*<svg[\\s>]"
#define PNM_PATTERN "^P[1-6]((\\s|#[^\\n]*\\n)++\\d+){2}\\s"
#define XPM_PATTERN "^/\\* XPM \\*/"
#define XBM_PATTERN "^#define \\S*width \\d+\\s+#define \\S*height \\d+\\s.*?bits\\s*\\["

/* A drawing is enlarged to about this, so that its finest lines are whole pixels. */
#define SVG_SIDE 2000

#define CHUNK_BYTES (16 << 10)

/* Deflate packs at most 1032 bytes into one, and a byte holds at most 8 pixels. */
#define MAX_PIXELS_PER_BYTE (1032 * 8)

typedef struct
{
  gsize n_bytes;
  gboolean is_svg;
  int n_rows_decoded;
  GError *refusal;
} Decoding;

/* A type of picture that is written as text, and may have a title above it. */
typedef struct
{
  const char *mime_type; /* the names of loaders change between versions */
  const char *pattern;
} TextType;

static const TextType TEXT_TYPES[] = {
  { SVG_TYPE, SVG_PATTERN },
  { PNM_TYPE, PNM_PATTERN },
  { "image/x-xpixmap", XPM_PATTERN },
  { "image/x-xbitmap", XBM_PATTERN },
};

/* Where a picture that is written as text begins, below any title. NULL if there is none. */
static const char *
find_in_text (GBytes *bytes, const char *pattern)
{
  g_autoptr (GRegex) regex =
    g_regex_new (pattern, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_CASELESS, 0, NULL);
  ClewLines lines = clew_lines_begin (bytes);
  ClewLine line;

  for (int i = 0; i <= CLEW_MAX_TITLE_LINES && clew_lines_next (&lines, &line); i++)
    {
      const char *text = line.text + line.indent;

      if (g_regex_match_full (regex, text, MIN (lines.end - text, SNIFFED_TEXT_BYTES), 0, 0, NULL,
                              NULL))
        return text;
      /* An SVG inside a web page is not the file. */
      if (text[0] == '<')
        break;
    }
  return NULL;
}

/* Its MIME type, or NULL with @begin untouched. */
static const char *
find_text_type (GBytes *bytes, const guchar **begin)
{
  for (guint i = 0; i < G_N_ELEMENTS (TEXT_TYPES); i++)
    {
      const char *text = find_in_text (bytes, TEXT_TYPES[i].pattern);

      if (text != NULL)
        {
          *begin = (const guchar *) text;
          return TEXT_TYPES[i].mime_type;
        }
    }
  return NULL;
}

gboolean
clew_picture_recognize (GBytes *bytes)
{
  gsize length;
  const guchar *data = g_bytes_get_data (bytes, &length);

  /* The header of a picture has a zero in it, and text has none. */
  return length >= strlen (PNG_SIGNATURE) &&
         (memcmp (data, PNG_SIGNATURE, strlen (PNG_SIGNATURE)) == 0 ||
          memchr (data, 0, MIN (length, SNIFFED_BYTES)) != NULL ||
          find_text_type (bytes, &data) != NULL);
}

static void
fail_cut_off (GError **error)
{
  g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                       _ ("The picture is cut off: it holds less than its header promises."));
}

static void
check_claim (int width, int height, Decoding *decoding)
{
  if (decoding->refusal == NULL && clew_picture_check_size (width, height, &decoding->refusal) &&
      (gsize) width * height > decoding->n_bytes * MAX_PIXELS_PER_BYTE)
    fail_cut_off (&decoding->refusal);
}

/* For the rarer types, whose headers Clew does not read. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  check_claim (width, height, decoding);

  /* This stops most loaders before they allocate anything. */
  if (decoding->refusal != NULL)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (decoding->is_svg)
    {
      const int scale = MAX (SVG_SIDE / MAX (MAX (width, height), 1), 1);

      gdk_pixbuf_loader_set_size (loader, scale * width, scale * height);
    }
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Decoding *decoding)
{
  decoding->n_rows_decoded = MAX (decoding->n_rows_decoded, y + height);
}

static void
explain (const GError *fault, GError **error)
{
  if (g_error_matches (fault, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
    g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                         _ ("The file is neither a picture nor text in UTF-8."));
  else
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                 _ ("The picture is damaged or cut off (%s)."), fault->message);
}

/* GdkPixbuf takes half a PNG for a whole one, even when every row has been started. */
static gboolean
is_unfinished_png (const guchar *data, gsize length)
{
  if (memcmp (data, PNG_SIGNATURE, strlen (PNG_SIGNATURE)) != 0)
    return FALSE;
  while (length >= 4 && memcmp (data + length - 4, "IEND", 4) != 0)
    length--;
  return length < 4;
}

GdkPixbuf *
clew_picture_decode (const ClewSource *source, GError **error)
{
  const guchar *file = g_bytes_get_data (source->bytes, NULL);
  const guchar *data = file;
  const char *type = find_text_type (source->bytes, &data);
  Decoding decoding = { g_bytes_get_size (source->bytes) - (data - file),
                        g_strcmp0 (type, SVG_TYPE) == 0 };
  const gboolean is_pnm = g_strcmp0 (type, PNM_TYPE) == 0;
  /* Asked for by type, the loader of PNM fails on a short file without saying why. */
  g_autoptr (GdkPixbufLoader) loader = type != NULL && !is_pnm
                                         ? gdk_pixbuf_loader_new_with_mime_type (type, error)
                                         : gdk_pixbuf_loader_new ();
  g_autoptr (GBytes) picture =
    g_bytes_new_from_bytes (source->bytes, data - file, decoding.n_bytes);
  const ClewPictureSize claim = clew_picture_header_get_size (picture);
  g_autoptr (GError) fault = NULL;

  if (loader == NULL)
    return NULL;

  check_claim (claim.width, claim.height, &decoding);
  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &decoding);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &decoding);
  for (gsize offset = 0; offset < decoding.n_bytes && fault == NULL && decoding.refusal == NULL;
       offset += CHUNK_BYTES)
    if (!g_cancellable_set_error_if_cancelled (source->cancellable, &decoding.refusal))
      gdk_pixbuf_loader_write (loader, data + offset, MIN (CHUNK_BYTES, decoding.n_bytes - offset),
                               &fault);
  /* The loader waits for a space after the last number. */
  if (is_pnm && data[1] <= '3' && fault == NULL && decoding.refusal == NULL)
    gdk_pixbuf_loader_write (loader, (const guchar *) "\n", 1, &fault);
  gdk_pixbuf_loader_close (loader, fault == NULL ? &fault : NULL);

  GdkPixbuf *pixbuf =
    fault == NULL && decoding.refusal == NULL ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;

  if (decoding.refusal != NULL)
    g_propagate_error (error, decoding.refusal);
  else if (fault != NULL)
    explain (fault, error);
  else if (pixbuf == NULL || decoding.n_rows_decoded < gdk_pixbuf_get_height (pixbuf) ||
           is_unfinished_png (data, decoding.n_bytes))
    fail_cut_off (error);
  else
    return gdk_pixbuf_apply_embedded_orientation (pixbuf);
  return NULL;
}
