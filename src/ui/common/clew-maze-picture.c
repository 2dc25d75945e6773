/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-maze-picture.h"

#include "common/clew-widgets.h"

struct _ClewMazePicture
{
  GtkDrawingArea parent_instance;
  ClewGame *game;
  ClewMarks *marks;
};

G_DEFINE_FINAL_TYPE (ClewMazePicture, clew_maze_picture, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const ClewMazePicture *self = CLEW_MAZE_PICTURE (area);

  if (self->game == NULL && self->marks == NULL)
    return;

  const double scale = clew_use_device_pixels (GTK_WIDGET (area), cr);
  const ClewGameView view = { .marks = self->marks, .thread = TRUE };
  const ClewScene scene = self->game != NULL ? clew_scene_of_game (self->game, &view)
                                             : clew_scene_of_maze (self->marks->maze, self->marks);
  const ClewViewport viewport =
    clew_viewport_fit (scene.maze, (int) (width * scale), (int) (height * scale));

  clew_scene_draw (&scene, cr, &viewport, scale, clew_current_palette ());
}

void
clew_maze_picture_show_game (ClewMazePicture *self, const ClewGame *game)
{
  g_clear_pointer (&self->game, clew_game_free);
  self->game = clew_game_copy (game);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
clew_maze_picture_take_marks (ClewMazePicture *self, ClewMarks *marks)
{
  g_clear_pointer (&self->marks, clew_marks_free);
  self->marks = marks;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static GtkSizeRequestMode
clew_maze_picture_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
clew_maze_picture_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  GTK_WIDGET_CLASS (clew_maze_picture_parent_class)
    ->measure (widget, orientation, for_size, minimum, natural, minimum_baseline, natural_baseline);
  if (orientation == GTK_ORIENTATION_VERTICAL && *natural == 0)
    *minimum = *natural = MAX (for_size, 0);
}

static void
clew_maze_picture_finalize (GObject *object)
{
  ClewMazePicture *self = CLEW_MAZE_PICTURE (object);

  g_clear_pointer (&self->game, clew_game_free);
  g_clear_pointer (&self->marks, clew_marks_free);
  G_OBJECT_CLASS (clew_maze_picture_parent_class)->finalize (object);
}

static void
clew_maze_picture_class_init (ClewMazePictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_maze_picture_finalize;
  GTK_WIDGET_CLASS (klass)->get_request_mode = clew_maze_picture_get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = clew_maze_picture_measure;
  /* The text beside a picture says what it shows. */
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
clew_maze_picture_init (ClewMazePicture *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  clew_redraw_on_style_change (GTK_WIDGET (self));
}

GtkWidget *
clew_maze_picture_new (int size)
{
  return g_object_new (CLEW_TYPE_MAZE_PICTURE, "content-width", size, "content-height", size,
                       "valign", GTK_ALIGN_CENTER, NULL);
}
