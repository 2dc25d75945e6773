/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-lettering.h"

/* Text is laid out this many pixels high and then scaled, as tiny fonts are measured coarsely. */
#define LAYOUT_SIZE 64

PangoLayout *
clew_lettering_new (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
  PangoLayout *layout = pango_layout_new (context);

  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  g_object_unref (context);
  return layout;
}

void
clew_lettering_trace (cairo_t *cr,
                      PangoLayout *layout,
                      const char *text,
                      double width,
                      double height)
{
  PangoRectangle ink;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  const double scale = MIN (width / MAX (1, ink.width), height / MAX (1, ink.height));

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  cairo_restore (cr);
}
