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

/* As it looks on white paper. */
static guint
lightness_at (GdkPixbuf *picture, int x, int y)
{
  const guint8 *pixel = gdk_pixbuf_read_pixels (picture) +
                        (gsize) y * gdk_pixbuf_get_rowstride (picture) +
                        x * gdk_pixbuf_get_n_channels (picture);
  const guint alpha = gdk_pixbuf_get_has_alpha (picture) ? pixel[3] : 255;

  return 255 - alpha + alpha * (3 * pixel[0] + 6 * pixel[1] + pixel[2]) / 2550;
}

/* Lower is dark. */
static guint
find_threshold (GdkPixbuf *picture)
{
  guint darkest = 255;
  guint lightest = 0;

  for (int y = 0; y < gdk_pixbuf_get_height (picture); y++)
    for (int x = 0; x < gdk_pixbuf_get_width (picture); x++)
      {
        darkest = MIN (darkest, lightness_at (picture, x, y));
        lightest = MAX (lightest, lightness_at (picture, x, y));
      }
  return lightest - darkest < LEAST_CONTRAST ? 128 : (darkest + lightest + 1) / 2;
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

  g_autoptr (GdkPixbuf) picture = shrink (whole, max_dots);
  const guint threshold = find_threshold (picture);
  gboolean has_dark = FALSE;

  *mask = (ClewMask){ CLEW_MASK_PICTURE, gdk_pixbuf_get_width (picture),
                      gdk_pixbuf_get_height (picture) };
  for (int y = 0; y < mask->height; y++)
    for (int x = 0; x < mask->width; x++)
      if (lightness_at (picture, x, y) < threshold)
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
