/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-lab-window.h"

#include "common/clew-maze-view.h"
#include "common/clew-widgets.h"

struct _ClewLabWindow
{
  AdwApplicationWindow parent_instance;
  ClewMaze *maze;
  AdwToastOverlay *toasts;
  ClewMazeView *view;
};

G_DEFINE_FINAL_TYPE (ClewLabWindow, clew_lab_window, ADW_TYPE_APPLICATION_WINDOW)

void
clew_lab_window_set_maze (ClewLabWindow *self, ClewMaze *maze, const char *name)
{
  g_autoptr (ClewMaze) before = self->maze;

  self->maze = clew_maze_ref (maze);
  clew_maze_view_set_scene (self->view, &(ClewScene){ maze });
}

ClewScene
clew_lab_window_get_scene (ClewLabWindow *self)
{
  return (ClewScene){ self->maze };
}

void
clew_lab_window_toast (ClewLabWindow *self, const char *message)
{
  clew_show_toast (self->toasts, message);
}

static void
clew_lab_window_class_init (ClewLabWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CLEW_TYPE_MAZE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-lab-window.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewLabWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, ClewLabWindow, view);
  ;
  g_signal_new ("play-maze", CLEW_TYPE_LAB_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
clew_lab_window_init (ClewLabWindow *self)
{
  const ClewRecipe recipe = clew_recipe_for_preset (CLEW_SIZE_MEDIUM, g_random_int ());
  g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  clew_lab_window_set_maze (self, maze, NULL);
}

ClewLabWindow *
clew_lab_window_new (GtkApplication *application, ClewStore *store)
{
  return g_object_new (CLEW_TYPE_LAB_WINDOW, "application", application, NULL);
}
