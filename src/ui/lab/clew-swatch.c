/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-swatch.h"

#include "clew-drawing.h"
#include "clew-plot.h"
#include "clew-scene.h"
#include "clew-sprites.h"
#include "common/clew-widgets.h"

#define SIZE 18

static GtkWidget *
new_swatch (GtkDrawingAreaDrawFunc draw, guint subject, int width)
{
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                    SIZE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw, GUINT_TO_POINTER (subject),
                                  NULL);
  clew_redraw_on_style_change (swatch);
  return swatch;
}

static void
draw_mark (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer mark)
{
  const double scale = clew_use_device_pixels (GTK_WIDGET (area), cr);

  clew_draw_swatch (cr, GPOINTER_TO_UINT (mark), (int) (SIZE * scale), clew_current_palette ());
}

GtkWidget *
clew_swatch_new_for_mark (ClewMark mark)
{
  return new_swatch (draw_mark, mark, SIZE);
}

static void
draw_wall (cairo_t *cr, const ClewPalette *palette)
{
  clew_line (cr, -0.35, 0.35, -0.35, -0.3);
  cairo_line_to (cr, 0.35, -0.3);
  cairo_line_to (cr, 0.35, 0.05);
  cairo_line_to (cr, 0, 0.05);
  clew_stroke (cr, palette->wall, 0.17);
}

static void
draw_eraser (cairo_t *cr, const ClewPalette *palette)
{
  cairo_rotate (cr, -G_PI / 4);
  cairo_rectangle (cr, -0.05, -0.2, 0.45, 0.4);
  clew_fill (cr, palette->route);
  clew_rounded_rectangle (cr, -0.4, -0.2, 0.8, 0.4, 0.06);
  clew_stroke (cr, palette->ink, 0.08);
}

static void
draw_tool (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static void (*const SPRITES[CLEW_N_TOOLS]) (cairo_t *, const ClewPalette *) = {
    [CLEW_TOOL_WALL] = draw_wall,
    [CLEW_TOOL_ERASE] = draw_eraser,
    [CLEW_TOOL_START] = clew_draw_yarn,
    [CLEW_TOOL_GOAL] = clew_draw_cheese,
  };
  const ClewTool tool = GPOINTER_TO_UINT (data);
  const int size = (int) (SIZE * clew_use_device_pixels (GTK_WIDGET (area), cr));

  if (SPRITES[tool] == NULL)
    {
      clew_draw_terrain_swatch (cr, clew_tool_get_terrain (tool), size, clew_current_palette ());
      return;
    }

  cairo_scale (cr, size, size);
  cairo_translate (cr, 0.5, 0.5);
  SPRITES[tool](cr, clew_current_palette ());
}

GtkWidget *
clew_swatch_new_for_tool (ClewTool tool)
{
  return new_swatch (draw_tool, tool, SIZE);
}

static void
draw_heat (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL;

  for (int x = 0; x < width; x++)
    {
      cairo_rectangle (cr, mirrored ? width - 1 - x : x, 3, 1, height - 6);
      clew_fill (cr, clew_palette_heat (clew_current_palette (), 1 + 254 * x / width));
    }
}

GtkWidget *
clew_swatch_new_for_heat (void)
{
  return new_swatch (draw_heat, 0, 3 * SIZE);
}

static void
draw_series (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer series)
{
  clew_plot_draw_marker (cr, GPOINTER_TO_UINT (series), width / 2.0, height / 2.0,
                         clew_current_palette ());
}

GtkWidget *
clew_swatch_new_for_series (guint series)
{
  return new_swatch (draw_series, series, SIZE);
}

GtkWidget *
clew_swatch_label (GtkWidget *swatch, const char *name)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);

  gtk_box_append (GTK_BOX (box), swatch);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  return box;
}
