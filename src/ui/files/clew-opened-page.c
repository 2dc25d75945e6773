/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-opened-page.h"

#include "common/clew-maze-picture.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

struct _ClewOpenedPage
{
  AdwBin parent_instance;
  ClewMaze *maze;

  ClewMazePicture *picture;
  GtkLabel *name_label;
  GtkLabel *size_label;
  GtkLabel *note_label;
};

G_DEFINE_FINAL_TYPE (ClewOpenedPage, clew_opened_page, ADW_TYPE_BIN)

ClewMaze *
clew_opened_page_get_maze (ClewOpenedPage *self)
{
  return self->maze;
}

const char *
clew_opened_page_get_name (ClewOpenedPage *self)
{
  return gtk_label_get_text (self->name_label);
}

static void
clew_opened_page_finalize (GObject *object)
{
  clew_maze_unref (CLEW_OPENED_PAGE (object)->maze);
  G_OBJECT_CLASS (clew_opened_page_parent_class)->finalize (object);
}

static void
clew_opened_page_class_init (ClewOpenedPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = clew_opened_page_finalize;
  g_type_ensure (CLEW_TYPE_MAZE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/files/clew-opened-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewOpenedPage, picture);
  gtk_widget_class_bind_template_child (widget_class, ClewOpenedPage, name_label);
  gtk_widget_class_bind_template_child (widget_class, ClewOpenedPage, size_label);
  gtk_widget_class_bind_template_child (widget_class, ClewOpenedPage, note_label);
}

static void
clew_opened_page_init (ClewOpenedPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
clew_opened_page_new (ClewMaze *maze, const char *name, const char *note)
{
  ClewOpenedPage *self = g_object_new (CLEW_TYPE_OPENED_PAGE, NULL);

  self->maze = clew_maze_ref (maze);
  clew_maze_picture_take_marks (self->picture, clew_marks_new (maze, CLEW_MARK_NONE));
  gtk_label_set_text (self->name_label, name);
  clew_label_printf (self->size_label, _ ("%d × %d cells"), maze->width, maze->height);
  gtk_label_set_text (self->note_label, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note_label), note != NULL);
  return GTK_WIDGET (self);
}
