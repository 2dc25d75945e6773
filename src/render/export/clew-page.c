/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/clew-page.h"

#include "clew-palette.h"

#define SHRINKAGE 0.9
#define MAX_SHRINKINGS 20

cairo_rectangle_t
clew_page_write (cairo_t *cr,
                 const char *text,
                 const char *font,
                 PangoAlignment alignment,
                 cairo_rectangle_t box)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (font);
  PangoRectangle used;

  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_width (layout, pango_units_from_double (box.width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, alignment);
  pango_layout_set_text (layout, text, -1);
  for (guint i = 0; i <= MAX_SHRINKINGS; i++)
    {
      pango_layout_set_font_description (layout, description);
      pango_layout_get_pixel_extents (layout, NULL, &used);
      if (used.height <= box.height)
        break;
      pango_font_description_set_absolute_size (
        description, SHRINKAGE * pango_font_description_get_size (description));
    }
  clew_set_colour (cr, clew_palette_get_paper ()->ink, 1);
  cairo_move_to (cr, box.x, box.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return (cairo_rectangle_t){ box.x + used.x, box.y, used.width, used.height };
}

void
clew_page_flow (cairo_t *cr,
                const char *text,
                const char *font,
                double max_height,
                double gap,
                cairo_rectangle_t *box)
{
  if (text == NULL || text[0] == '\0')
    return;

  const cairo_rectangle_t room = { box->x, box->y, box->width, max_height };
  const double height = gap + clew_page_write (cr, text, font, PANGO_ALIGN_LEFT, room).height;

  box->y += height;
  box->height -= height;
}

void
clew_page_rule (cairo_t *cr, double x, double y, double width, double height)
{
  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, width, height);
  cairo_set_line_width (cr, 0.5);
  clew_set_colour (cr, clew_palette_get_paper ()->ink, 1);
  cairo_stroke (cr);
}
