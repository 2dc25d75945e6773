/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-sprite-picture.h"

#include "common/clew-widgets.h"

/* In cells: ears, hats and tails reach out of theirs. */
#define SPAN 1.3

typedef struct
{
  ClewSpriteFunc draw;
  gconstpointer subject;
} Sprite;

static void
draw_sprite (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Sprite *sprite = data;
  const double cell = MIN (width, height) / SPAN;

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, cell, cell);
  sprite->draw (cr, clew_current_palette (), sprite->subject);
}

GtkWidget *
clew_sprite_picture_new (int size, ClewSpriteFunc draw, gconstpointer subject)
{
  GtkWidget *area =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "valign",
                  GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_sprite,
                                  g_memdup2 (&(Sprite){ draw, subject }, sizeof (Sprite)), g_free);
  clew_redraw_on_style_change (area);
  return area;
}
