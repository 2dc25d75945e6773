/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "picture/clew-picture-mask.h"

#include "clew-codecs.h"
#include "clew-error.h"
#include "clew-io.h"
#include "picture/clew-picture-decode.h"

#include <glib/gi18n.h>
#include <math.h>

/* Out of 255. With less between its darkest and its lightest, a picture is all one tone. */
#define LEAST_CONTRAST 24

/* No longer than this, a picture may be meant dot for cell, and so keeps its margins. */
#define LONGEST_PLAN 100

/* How a picture's dark part is told from the rest. */
typedef struct
{
  gboolean is_stencil; /* all that is opaque counts as black */
  guint threshold;     /* lower is dark */
} Ink;

/* As it looks on white paper. */
static guint
lightness_at (GdkPixbuf *picture, Ink ink, int x, int y)
{
  const guint8 *pixel = gdk_pixbuf_read_pixels (picture) +
                        (gsize) y * gdk_pixbuf_get_rowstride (picture) +
                        x * gdk_pixbuf_get_n_channels (picture);
  const guint alpha = gdk_pixbuf_get_has_alpha (picture) ? pixel[3] : 255;

  return 255 - alpha +
         (ink.is_stencil ? 0 : alpha * (3 * pixel[0] + 6 * pixel[1] + pixel[2]) / 2550);
}

static gboolean
is_dark (GdkPixbuf *picture, Ink ink, int x, int y)
{
  return lightness_at (picture, ink, x, y) < ink.threshold;
}

/* By Otsu's method, which weighs tones by their area: a yellow fish is not reduced to its black
 * eye. Zero if the picture is all one tone. */
static guint
find_threshold (GdkPixbuf *picture, Ink ink)
{
  const double n_dots = (double) gdk_pixbuf_get_width (picture) * gdk_pixbuf_get_height (picture);
  guint counts[G_MAXUINT8 + 1] = { 0 };
  double sum = 0;

  for (int y = 0; y < gdk_pixbuf_get_height (picture); y++)
    for (int x = 0; x < gdk_pixbuf_get_width (picture); x++)
      {
        const guint tone = lightness_at (picture, ink, x, y);

        counts[tone]++;
        sum += tone;
      }

  double n_dark = 0;
  double dark_sum = 0;
  double widest = 0;
  guint threshold = 0;

  for (guint tone = 0; tone < G_MAXUINT8; tone++)
    {
      n_dark += counts[tone];
      dark_sum += (double) tone * counts[tone];
      if (n_dark == 0 || n_dark == n_dots)
        continue;

      const double dark = dark_sum / n_dark;
      const double light = (sum - dark_sum) / (n_dots - n_dark);
      const double spread = n_dark * (n_dots - n_dark) * (light - dark) * (light - dark);

      if (light - dark >= LEAST_CONTRAST && spread > widest)
        {
          widest = spread;
          threshold = (guint) ceil ((dark + light) / 2);
        }
    }
  return threshold;
}

/* A white figure on nothing, as icons are drawn, shows only as a stencil. */
static Ink
find_ink (GdkPixbuf *picture)
{
  for (Ink ink = { FALSE }; ink.is_stencil <= TRUE; ink.is_stencil++)
    {
      ink.threshold = find_threshold (picture, ink);
      if (ink.threshold > 0)
        return ink;
    }
  return (Ink){ .threshold = 128 };
}

static GdkPixbuf *
shrink (GdkPixbuf *picture, int max_dots)
{
  const double width = gdk_pixbuf_get_width (picture);
  const double height = gdk_pixbuf_get_height (picture);
  const double scale = sqrt (max_dots / (width * height));

  if (scale >= 1)
    return g_object_ref (picture);
  return gdk_pixbuf_scale_simple (picture, (int) CLAMP (width * scale, 1, max_dots),
                                  (int) CLAMP (height * scale, 1, max_dots), GDK_INTERP_TILES);
}

/* The part of @whole that holds all that is dark in @small, its shrunken copy. */
static GdkPixbuf *
trim (GdkPixbuf *whole, GdkPixbuf *small, Ink ink)
{
  const gint64 whole_width = gdk_pixbuf_get_width (whole);
  const gint64 whole_height = gdk_pixbuf_get_height (whole);
  const int width = gdk_pixbuf_get_width (small);
  const int height = gdk_pixbuf_get_height (small);
  int left = width;
  int top = height;
  int right = 0;
  int bottom = 0;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (is_dark (small, ink, x, y))
        {
          left = MIN (left, x);
          top = MIN (top, y);
          right = MAX (right, x + 1);
          bottom = y + 1;
        }
  if (right == 0 || MAX (whole_width, whole_height) <= LONGEST_PLAN)
    return g_object_ref (whole);
  return gdk_pixbuf_new_subpixbuf (
    whole, (int) (left * whole_width / width), (int) (top * whole_height / height),
    (int) ((right - left) * whole_width / width), (int) ((bottom - top) * whole_height / height));
}

static gboolean
take_dots (ClewMask *mask, GBytes *bytes, int max_dots, GCancellable *cancellable, GError **error)
{
  if (!clew_picture_recognize (bytes))
    {
      g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID, _ ("This is not a picture."));
      return FALSE;
    }

  g_autoptr (GdkPixbuf) whole =
    clew_picture_decode (&(ClewSource){ bytes, .cancellable = cancellable }, error);

  if (whole == NULL)
    return FALSE;

  g_autoptr (GdkPixbuf) small = shrink (whole, max_dots);
  const Ink ink = find_ink (small);
  g_autoptr (GdkPixbuf) figure = trim (whole, small, ink);
  g_autoptr (GdkPixbuf) picture = shrink (figure, max_dots);
  gboolean has_dark = FALSE;

  *mask = (ClewMask){ CLEW_MASK_PICTURE, gdk_pixbuf_get_width (picture),
                      gdk_pixbuf_get_height (picture) };
  for (int y = 0; y < mask->height; y++)
    for (int x = 0; x < mask->width; x++)
      if (is_dark (picture, ink, x, y))
        {
          clew_mask_add_dot (mask, x, y);
          has_dark = TRUE;
        }
  if (!has_dark)
    g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                         _ ("The picture has no dark part, so it leaves nothing of the maze."));
  return has_dark;
}

gboolean
clew_mask_load_picture (ClewMask *mask,
                        GFile *file,
                        int max_dots,
                        GCancellable *cancellable,
                        GError **error)
{
  g_autofree char *name = clew_io_name (file);
  g_autoptr (GBytes) bytes = clew_io_read (file, cancellable, error);

  if (bytes != NULL &&
      take_dots (mask, bytes, MIN (max_dots, CLEW_MASK_MAX_DOTS), cancellable, error))
    return TRUE;

  clew_io_blame_reading (error, name);
  return FALSE;
}
