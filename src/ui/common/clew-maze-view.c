/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-maze-view.h"

#include "clew-bearing.h"
#include "common/clew-widgets.h"
#include "compat/clew-scale.h"

#include <math.h>

/* In logical pixels. */
#define MIN_PLAYABLE_CELL 15
#define CLOSE_CELL 32
#define MAX_CELL 120
#define SWIPE_DISTANCE 28
#define PAN_STEP 80
#define CLICK_SLACK 6

/* A swipe that is more than tan 22.5° off a direction is in two, as two keys are. */
#define SLANT 0.414

#define ZOOM_PER_WHEEL_CLICK 1.2

struct _ClewMazeView
{
  GtkDrawingArea parent_instance;
  ClewScene scene;
  ClewCamera camera;
  double chosen_zoom[2]; /* for watching and for playing; negative until the player chooses */
  guint follow_callback;
  gint64 followed_at;
  ClewPoint pointer;
  gboolean has_pointer;
  ClewPoint pressed;
  ClewPoint dragged; /* the part of the drag that has been acted on */
  ClewDirection swiped;
  ClewDirection swiped_too;
  double pinched;
  gboolean drawn_on;
  gboolean in_stroke;
  gboolean gripped;
};

G_DEFINE_FINAL_TYPE (ClewMazeView, clew_maze_view, GTK_TYPE_DRAWING_AREA)

static guint pointed_signal;
static guint gripped_signal;
static guint dragged_signal;
static guint hovered_signal;
static guint swiped_signal;
static guint stroked_signal;
static guint camera_moved_signal;

static double
scale_of (ClewMazeView *self)
{
  return clew_widget_get_scale (GTK_WIDGET (self));
}

static gboolean
is_steered (const ClewScene *scene)
{
  return scene->framing != CLEW_FRAMING_FREE;
}

static void
fit_camera (ClewMazeView *self)
{
  ClewCamera *camera = &self->camera;
  const double scale = scale_of (self);

  if (self->scene.maze == NULL)
    return;

  camera->maze_width = clew_maze_measure (self->scene.maze).x;
  camera->maze_height = clew_maze_measure (self->scene.maze).y;
  camera->margin = self->scene.margin;
  camera->width = (int) (gtk_widget_get_width (GTK_WIDGET (self)) * scale);
  camera->height = (int) (gtk_widget_get_height (GTK_WIDGET (self)) * scale);
  camera->zoom = self->chosen_zoom[is_steered (&self->scene)];
  if (camera->zoom < 0)
    camera->zoom = self->scene.framing == CLEW_FRAMING_FOLLOW &&
                       clew_camera_get_fit (camera) < MIN_PLAYABLE_CELL * scale
                     ? CLOSE_CELL * scale
                     : 0;
  if (is_steered (&self->scene))
    clew_camera_follow (camera, self->scene.focus, INFINITY);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  ClewMazeView *self = CLEW_MAZE_VIEW (area);

  if (self->scene.maze == NULL)
    return;

  const double scale = clew_use_device_pixels (GTK_WIDGET (area), cr);
  const ClewViewport viewport = clew_camera_get_viewport (&self->camera);

  clew_scene_draw (&self->scene, cr, &viewport, scale, clew_current_palette ());
  if (!clew_camera_shows_all (&self->camera))
    clew_scene_draw_minimap (&self->scene, cr, &viewport, scale, clew_current_palette ());
}

static gboolean
follow (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  ClewMazeView *self = CLEW_MAZE_VIEW (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const double seconds = clew_motion_is_welcome ()
                           ? (double) MAX (now - self->followed_at, 0) / G_USEC_PER_SEC
                           : INFINITY;

  self->followed_at = now;
  gtk_widget_queue_draw (widget);
  if (is_steered (&self->scene) && clew_camera_follow (&self->camera, self->scene.focus, seconds))
    return G_SOURCE_CONTINUE;

  self->follow_callback = 0;
  return G_SOURCE_REMOVE;
}

void
clew_maze_view_set_scene (ClewMazeView *self, const ClewScene *scene)
{
  const ClewScene before = self->scene;

  self->scene = scene != NULL ? *scene : (ClewScene){ .maze = NULL };
  /* A new maze may lie at the address of the last. */
  if (!is_steered (&self->scene) || !is_steered (&before) || self->scene.maze != before.maze)
    fit_camera (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (is_steered (&self->scene) && self->follow_callback == 0 &&
      !clew_camera_shows_all (&self->camera))
    {
      self->followed_at = g_get_monotonic_time ();
      self->follow_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), follow, NULL, NULL);
    }
}

void
clew_maze_view_reset_camera (ClewMazeView *self)
{
  self->chosen_zoom[FALSE] = self->chosen_zoom[TRUE] = -1;
  fit_camera (self);
}

static void
zoom_at (ClewMazeView *self, double factor, ClewPoint anchor)
{
  const double scale = scale_of (self);

  if (self->scene.maze == NULL)
    return;

  clew_camera_zoom (&self->camera, factor, MAX_CELL * scale, anchor.x * scale, anchor.y * scale);
  self->chosen_zoom[is_steered (&self->scene)] = self->camera.zoom;
  fit_camera (self);
  g_signal_emit (self, camera_moved_signal, 0);
}

void
clew_maze_view_zoom (ClewMazeView *self, double factor)
{
  if (self->scene.maze == NULL)
    return;

  zoom_at (self, factor,
           (ClewPoint){ self->camera.width / scale_of (self) / 2,
                        self->camera.height / scale_of (self) / 2 });
  clew_camera_follow (&self->camera, self->scene.focus, INFINITY);
  g_signal_emit (self, camera_moved_signal, 0);
}

void
clew_maze_view_reveal_focus (ClewMazeView *self)
{
  const ClewViewport viewport = clew_camera_get_viewport (&self->camera);

  if (!clew_viewport_shows (&viewport, self->scene.focus, -1))
    clew_maze_view_zoom (self, 1);
}

void
clew_maze_view_copy_camera (ClewMazeView *self, ClewMazeView *model)
{
  self->chosen_zoom[FALSE] = model->chosen_zoom[FALSE];
  self->camera.centre = model->camera.centre;
  fit_camera (self);
}

double
clew_maze_view_get_cell_size (ClewMazeView *self)
{
  return clew_camera_get_viewport (&self->camera).cell / scale_of (self);
}

ClewScope
clew_maze_view_get_scope (ClewMazeView *self, const ClewMaze *maze)
{
  const ClewViewport viewport = clew_camera_get_viewport (&self->camera);

  return clew_board_scope (maze, &viewport, scale_of (self), 0);
}

void
clew_maze_view_set_drawn_on (ClewMazeView *self, gboolean drawn_on)
{
  if (drawn_on != self->drawn_on)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), drawn_on ? "crosshair" : NULL);
  self->drawn_on = drawn_on;
}

void
clew_maze_view_toggle_fit (ClewMazeView *self)
{
  self->camera.zoom = clew_camera_shows_all (&self->camera) ? CLOSE_CELL * scale_of (self) : 0;
  clew_maze_view_zoom (self, 1);
}

static void
pan (ClewMazeView *self, double dx, double dy)
{
  if (self->scene.maze == NULL)
    return;

  clew_camera_pan (&self->camera, dx * scale_of (self), dy * scale_of (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, camera_moved_signal, 0);
}

void
clew_maze_view_pan (ClewMazeView *self, ClewDirection direction)
{
  pan (self, PAN_STEP * ((direction == CLEW_EAST) - (direction == CLEW_WEST)),
       PAN_STEP * ((direction == CLEW_SOUTH) - (direction == CLEW_NORTH)));
}

/* In cells, for a point this far from where the drag began. */
static ClewPoint
locate (ClewMazeView *self, double dx, double dy)
{
  const ClewViewport viewport = clew_camera_get_viewport (&self->camera);

  return clew_viewport_to_cells (&viewport, (self->pressed.x + dx) * scale_of (self),
                                 (self->pressed.y + dy) * scale_of (self));
}

static void
emit_stroke (ClewMazeView *self, ClewStrokePhase phase, double dx, double dy)
{
  const ClewPoint point = locate (self, dx, dy);

  g_signal_emit (self, stroked_signal, 0, phase, point.x, point.y);
}

static void
on_drag_begin (ClewMazeView *self, double x, double y, GtkGestureSingle *gesture)
{
  self->pointer = self->pressed = (ClewPoint){ x, y };
  self->dragged = (ClewPoint){ 0, 0 };
  self->swiped = CLEW_NO_DIRECTION;
  self->in_stroke = self->drawn_on && gtk_gesture_single_get_button (gesture) == GDK_BUTTON_PRIMARY;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->gripped = FALSE;
  if (is_steered (&self->scene))
    {
      const ClewPoint point = locate (self, 0, 0);

      g_signal_emit (self, gripped_signal, 0, point.x, point.y, &self->gripped);
    }
  if (!self->in_stroke)
    return;

  /* Or a finger would scroll the page as it draws. */
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  emit_stroke (self, CLEW_STROKE_BEGIN, 0, 0);
}

static void
on_drag_update (ClewMazeView *self, double x, double y)
{
  const double dx = x - self->dragged.x;
  const double dy = y - self->dragged.y;
  const ClewDirection across = dx > 0 ? CLEW_EAST : CLEW_WEST;
  const ClewDirection along = dy > 0 ? CLEW_SOUTH : CLEW_NORTH;
  const ClewDirection direction = fabs (dx) > fabs (dy) ? across : along;
  const gboolean slants = self->scene.maze != NULL &&
                          clew_maze_is_steered_by_angle (self->scene.maze) &&
                          MIN (fabs (dx), fabs (dy)) > SLANT * MAX (fabs (dx), fabs (dy));
  const ClewDirection second = !slants ? CLEW_NO_DIRECTION : direction == across ? along : across;

  if (self->gripped && is_steered (&self->scene))
    {
      const ClewPoint point = locate (self, x, y);

      self->dragged = (ClewPoint){ x, y };
      g_signal_emit (self, dragged_signal, 0, point.x, point.y);
      return;
    }
  if (is_steered (&self->scene) && hypot (dx, dy) < SWIPE_DISTANCE)
    return;

  self->dragged = (ClewPoint){ x, y };
  if (self->in_stroke)
    {
      emit_stroke (self, CLEW_STROKE_MOVE, x, y);
    }
  else if (!is_steered (&self->scene))
    {
      pan (self, -dx, -dy);
    }
  else if (direction != self->swiped || second != self->swiped_too)
    {
      /* A finger that changes course without lifting swipes again. */
      self->swiped = direction;
      self->swiped_too = second;
      g_signal_emit (self, swiped_signal, 0, direction);
      if (slants)
        g_signal_emit (self, swiped_signal, 0, second);
    }
}

static void
on_drag_end (ClewMazeView *self, double x, double y)
{
  if (self->scene.maze == NULL)
    return;

  const gboolean panned =
    (!is_steered (&self->scene) || self->gripped) && hypot (x, y) > CLICK_SLACK;
  const ClewPoint point = locate (self, x, y);

  if (self->in_stroke)
    emit_stroke (self, CLEW_STROKE_END, x, y);
  else if (!panned && self->swiped == CLEW_NO_DIRECTION && self->pinched == 0)
    g_signal_emit (self, pointed_signal, 0, point.x, point.y);
}

static void
on_motion (ClewMazeView *self, double x, double y)
{
  /* GTK also reports a pointer that rests while the window changes under it. */
  const gboolean moved = self->has_pointer && (x != self->pointer.x || y != self->pointer.y);

  self->pointer = (ClewPoint){ x, y };
  self->has_pointer = TRUE;
  if (!moved || self->scene.maze == NULL)
    return;

  const ClewPoint point = locate (self, x - self->pressed.x, y - self->pressed.y);

  g_signal_emit (self, hovered_signal, 0, point.x, point.y);
}

static void
on_leave (ClewMazeView *self)
{
  self->has_pointer = FALSE;
  g_signal_emit (self, hovered_signal, 0, -1.0, -1.0);
}

static gboolean
on_scroll (ClewMazeView *self, double dx, double dy)
{
  zoom_at (self, pow (ZOOM_PER_WHEEL_CLICK, -dy), self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (ClewMazeView *self)
{
  self->pinched = 1;
}

static void
on_pinch (ClewMazeView *self, double scale, GtkGesture *gesture)
{
  ClewPoint between = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &between.x, &between.y);
  zoom_at (self, scale / self->pinched, between);
  self->pinched = scale;
}

static void
on_pinch_end (ClewMazeView *self)
{
  self->pinched = 0;
}

static void
clew_maze_view_resize (GtkDrawingArea *area, int width, int height)
{
  fit_camera (CLEW_MAZE_VIEW (area));
}

static void
clew_maze_view_class_init (ClewMazeViewClass *klass)
{
  GTK_DRAWING_AREA_CLASS (klass)->resize = clew_maze_view_resize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);

  pointed_signal = g_signal_new ("pointed", CLEW_TYPE_MAZE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  gripped_signal = g_signal_new ("gripped", CLEW_TYPE_MAZE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_BOOLEAN, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  dragged_signal = g_signal_new ("dragged", CLEW_TYPE_MAZE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  hovered_signal = g_signal_new ("hovered", CLEW_TYPE_MAZE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  swiped_signal = g_signal_new ("swiped", CLEW_TYPE_MAZE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  stroked_signal = g_signal_new ("stroked", CLEW_TYPE_MAZE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 3, G_TYPE_UINT, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  camera_moved_signal = g_signal_new ("camera-moved", CLEW_TYPE_MAZE_VIEW, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
add_drag (ClewMazeView *self, guint button)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), button);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

static void
clew_maze_view_init (ClewMazeView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (
    GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  clew_redraw_on_style_change (widget);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (fit_camera), NULL);

  add_drag (self, GDK_BUTTON_PRIMARY);
  add_drag (self, GDK_BUTTON_MIDDLE);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (pinch, "end", G_CALLBACK (on_pinch_end), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
}
