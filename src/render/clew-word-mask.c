/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-word-mask.h"

#include "clew-error.h"
#include "clew-lettering.h"

#include <glib/gi18n.h>

/* In dots. */
#define HEIGHT 40
#define WIDEST 1024
#define EMBOLDENING 1.5

/* In the units of the layout: keeps letters from running together once they are bolder. */
#define LETTER_SPACING (4 * PANGO_SCALE)

#define LEAST_ROWS 5

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID, message);
  return FALSE;
}

static void
take_dots (ClewMask *mask, PangoLayout *layout)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_A8, mask->width, mask->height);
  cairo_t *cr = cairo_create (surface);
  g_autofree char *text = g_strdup (pango_layout_get_text (layout));

  cairo_translate (cr, mask->width / 2.0, mask->height / 2.0);
  clew_lettering_trace (cr, layout, text, mask->width, mask->height);
  cairo_set_line_width (cr, EMBOLDENING);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  const guint8 *ink = cairo_image_surface_get_data (surface);
  const int stride = cairo_image_surface_get_stride (surface);

  for (int y = 0; y < mask->height; y++)
    for (int x = 0; x < mask->width; x++)
      if (ink[y * stride + x] > G_MAXUINT8 / 2)
        clew_mask_add_dot (mask, x, y);
  cairo_surface_destroy (surface);
}

gboolean
clew_mask_set_word (ClewMask *mask, const char *word, GError **error)
{
  if (!g_utf8_validate (word, -1, NULL))
    return refuse (error, _ ("The word is not in UTF-8."));
  if (g_utf8_strlen (word, -1) > CLEW_MASK_MAX_LETTERS)
    {
      g_set_error (error, CLEW_ERROR, CLEW_ERROR_LIMIT, _ ("The word can have at most %d letters."),
                   CLEW_MASK_MAX_LETTERS);
      return FALSE;
    }

  g_autoptr (PangoLayout) layout = clew_lettering_new ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoRectangle ink;

  pango_attr_list_insert (attributes, pango_attr_letter_spacing_new (LETTER_SPACING));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, word, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  if (ink.width <= 0 || ink.height <= 0)
    return refuse (error, _ ("The word has no letters, so it leaves nothing of the maze."));
  if (pango_layout_get_unknown_glyphs_count (layout) > 0)
    return refuse (error, _ ("No font on this computer has all the letters of the word."));

  *mask = (ClewMask){ CLEW_MASK_WORD, CLAMP (HEIGHT * ink.width / ink.height, 1, WIDEST), HEIGHT,
                      LEAST_ROWS };
  take_dots (mask, layout);
  return TRUE;
}
