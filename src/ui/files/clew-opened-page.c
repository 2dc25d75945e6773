/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-opened-page.h"

#include "clew-level.h"
#include "common/clew-maze-picture.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

struct _ClewOpenedPage
{
  AdwBin parent_instance;
  ClewMaze *maze;
  gboolean preparing_level;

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
on_level_ready (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewOpenedPage) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ClewLevel) level = clew_level_finish (result, &error);

  self->preparing_level = FALSE;
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (level != NULL)
    g_signal_emit_by_name (self, "play-level", level);
  else
    g_signal_emit_by_name (self, "failed", error->message);
}

static void
on_play (ClewOpenedPage *self)
{
  if (self->preparing_level)
    return;

  self->preparing_level = TRUE;
  clew_level_new_async (self->maze, NULL, on_level_ready, g_object_ref (self));
}

static void
on_study (ClewOpenedPage *self)
{
  g_signal_emit_by_name (self, "study");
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
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_study);

  g_signal_new ("play-level", CLEW_TYPE_OPENED_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("failed", CLEW_TYPE_OPENED_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("study", CLEW_TYPE_OPENED_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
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
  clew_label_set_or_hide (self->note_label, note);
  return GTK_WIDGET (self);
}
