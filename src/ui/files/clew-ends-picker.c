/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-ends-picker.h"

#include "clew-scene.h"
#include "common/clew-widgets.h"
#include "play/clew-movement-keys.h"

#include <glib/gi18n.h>

#define MIN_HEIGHT 120
#define MIN_CURSOR_SIDE 12
#define LONG_STEP 10

struct _ClewEndsPicker
{
  GtkDrawingArea parent_instance;
  ClewMaze *maze;
  ClewCell cursor; /* CLEW_NO_CELL unless an end is being picked */
  ClewViewport viewport;
  double scale;
};

G_DEFINE_FINAL_TYPE (ClewEndsPicker, clew_ends_picker, GTK_TYPE_DRAWING_AREA)

/* Dark on light, to show on wall and floor in either style. */
static void
draw_cursor (const ClewEndsPicker *self, cairo_t *cr)
{
  const ClewPoint centre = clew_cell_centre (self->maze, self->cursor);
  const double side = MAX (self->viewport.cell, MIN_CURSOR_SIDE * self->scale);

  cairo_rectangle (cr, self->viewport.left + centre.x * self->viewport.cell - side / 2,
                   self->viewport.top + centre.y * self->viewport.cell - side / 2, side, side);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 6 * self->scale);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0.11, 0.44, 0.85);
  cairo_set_line_width (cr, 3 * self->scale);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  ClewEndsPicker *self = CLEW_ENDS_PICKER (area);
  const ClewScene scene = clew_scene_of_maze (self->maze, NULL);

  self->scale = clew_use_device_pixels (GTK_WIDGET (area), cr);
  self->viewport =
    clew_viewport_fit (self->maze, (int) (width * self->scale), (int) (height * self->scale));
  clew_scene_draw (&scene, cr, &self->viewport, self->scale, clew_current_palette ());
  if (self->cursor != CLEW_NO_CELL)
    draw_cursor (self, cr);
}

static gboolean
is_on_wall (const ClewEndsPicker *self)
{
  return clew_maze_terrain (self->maze, self->cursor) == CLEW_TERRAIN_SOLID;
}

static void
move_cursor (ClewEndsPicker *self, ClewCell cell)
{
  self->cursor = cell;

  g_autofree char *place =
    g_strdup_printf (is_on_wall (self) ? _ ("Wall at %d,%d") : _ ("Floor at %d,%d"),
                     clew_maze_x (self->maze, cell), clew_maze_y (self->maze, cell));

  clew_announce (GTK_WIDGET (self), place);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pick (ClewEndsPicker *self)
{
  if (is_on_wall (self))
    gtk_widget_error_bell (GTK_WIDGET (self));
  else
    g_signal_emit_by_name (self, "picked", self->cursor);
}

static void
on_pressed (ClewEndsPicker *self, int n_presses, double x, double y)
{
  if (self->cursor == CLEW_NO_CELL || self->scale == 0)
    return;

  const ClewPoint point =
    clew_viewport_to_cells (&self->viewport, x * self->scale, y * self->scale);

  const ClewCell cell = clew_maze_cell_at (self->maze, point.x, point.y);

  if (cell == CLEW_NO_CELL)
    return;
  move_cursor (self, cell);
  pick (self);
}

static gboolean
on_key_pressed (ClewEndsPicker *self, guint key, guint code, GdkModifierType state)
{
  const int step = state & GDK_SHIFT_MASK ? LONG_STEP : 1;
  const ClewDirection arrow = clew_direction_for_arrow (key);

  if (self->cursor == CLEW_NO_CELL || (state & (GDK_ALT_MASK | GDK_CONTROL_MASK)))
    return GDK_EVENT_PROPAGATE;

  if (arrow != CLEW_NO_DIRECTION)
    {
      ClewCell cell = self->cursor;

      for (int i = 0; i < step; i++)
        cell = clew_maze_move_cursor (self->maze, cell, arrow);
      move_cursor (self, cell);
    }
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    pick (self);
  else if (key == GDK_KEY_Escape)
    g_signal_emit_by_name (self, "picked", CLEW_NO_CELL);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
clew_ends_picker_show (ClewEndsPicker *self, ClewMaze *maze, ClewEnds end)
{
  clew_maze_ref (maze);
  g_clear_pointer (&self->maze, clew_maze_unref);
  self->maze = maze;
  self->cursor = end == 0                ? CLEW_NO_CELL
                 : end == CLEW_END_START ? maze->start
                                         : clew_route_get (maze->goals, 0);

  clew_set_accessible_name (self, end == 0                ? _ ("The maze as it was read")
                                  : end == CLEW_END_START ? _ ("Place of the start")
                                                          : _ ("Place of the goal"));
  gtk_widget_set_focusable (GTK_WIDGET (self), end != 0);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), end != 0 ? "crosshair" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
clew_ends_picker_finalize (GObject *object)
{
  g_clear_pointer (&CLEW_ENDS_PICKER (object)->maze, clew_maze_unref);
  G_OBJECT_CLASS (clew_ends_picker_parent_class)->finalize (object);
}

static void
clew_ends_picker_class_init (ClewEndsPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_ends_picker_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("picked", CLEW_TYPE_ENDS_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
clew_ends_picker_init (ClewEndsPicker *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), MIN_HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  clew_redraw_on_style_change (GTK_WIDGET (self));
}
