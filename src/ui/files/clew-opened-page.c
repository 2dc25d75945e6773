/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-opened-page.h"

#include "clew-level.h"
#include "common/clew-widgets.h"
#include "files/clew-ends-picker.h"

#include <glib/gi18n.h>

struct _ClewOpenedPage
{
  AdwBin parent_instance;
  ClewOpened opened;
  ClewMazeFile *other; /* with wall and floor swapped, once that was asked for */
  gboolean is_busy;

  ClewEndsPicker *picker;
  GtkToggleButton *start_button;
  GtkToggleButton *goal_button;
  GtkWidget *swap_button;
  GtkLabel *name_label;
  GtkLabel *size_label;
  GtkLabel *ends_label;
  GtkLabel *note_label;
};

G_DEFINE_FINAL_TYPE (ClewOpenedPage, clew_opened_page, ADW_TYPE_BIN)

ClewMaze *
clew_opened_page_get_maze (ClewOpenedPage *self)
{
  return self->opened.file->maze;
}

const char *
clew_opened_page_get_name (ClewOpenedPage *self)
{
  return gtk_label_get_text (self->name_label);
}

/* The end that is being moved, or 0. */
static ClewEnds
get_moving_end (ClewOpenedPage *self)
{
  if (gtk_toggle_button_get_active (self->start_button))
    return CLEW_END_START;
  return gtk_toggle_button_get_active (self->goal_button) ? CLEW_END_GOAL : 0;
}

static void
update (ClewOpenedPage *self)
{
  const ClewMazeFile *file = self->opened.file;
  const ClewMaze *maze = file->maze;
  const ClewCell goal = clew_route_get (maze->goals, 0);
  const ClewEnds end = get_moving_end (self);
  g_autofree char *ends =
    maze->goals->len == 1
      ? g_strdup_printf (_ ("Start %d,%d · Goal %d,%d"), clew_maze_x (maze, maze->start),
                         clew_maze_y (maze, maze->start), clew_maze_x (maze, goal),
                         clew_maze_y (maze, goal))
      : g_strdup_printf (
          ngettext ("Start %d,%d · %u goal", "Start %d,%d · %u goals", maze->goals->len),
          clew_maze_x (maze, maze->start), clew_maze_y (maze, maze->start), maze->goals->len);

  g_autofree char *size = clew_maze_name_size (maze);

  clew_ends_picker_show (self->picker, file->maze, end);
  if (clew_maze_is_plain (maze))
    clew_label_printf (self->size_label, _ ("%d × %d cells"), maze->width, maze->height);
  else
    gtk_label_set_text (self->size_label, size);
  gtk_label_set_text (self->ends_label, ends);
  clew_label_set_or_hide (self->note_label,
                          end != 0 ? _ ("Click a cell, or use the arrow keys and then Enter.")
                                   : file->note);
}

static void
on_end_toggled (ClewOpenedPage *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    gtk_toggle_button_set_active (
      button == self->start_button ? self->goal_button : self->start_button, FALSE);
  update (self);
  gtk_widget_grab_focus (gtk_toggle_button_get_active (button) ? GTK_WIDGET (self->picker)
                                                               : GTK_WIDGET (button));
}

static void
on_picked (ClewOpenedPage *self, ClewCell cell)
{
  const ClewEnds end = get_moving_end (self);

  if (cell != CLEW_NO_CELL)
    clew_maze_file_move_end (self->opened.file, end, cell);
  gtk_toggle_button_set_active (end == CLEW_END_START ? self->start_button : self->goal_button,
                                FALSE);
}

static void
show_other (ClewOpenedPage *self)
{
  ClewMazeFile *shown = self->opened.file;

  self->opened.file = self->other;
  self->other = shown;
  update (self);
}

static void
on_swapped (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewOpenedPage) self = user_data;
  g_autoptr (GError) error = NULL;

  self->is_busy = FALSE;
  self->other = clew_opened_swap_finish (result, &error);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (self->other != NULL)
    show_other (self);
  else
    g_signal_emit_by_name (self, "failed", _ ("Swapped, wall and floor make no maze"));
}

static void
on_swap (ClewOpenedPage *self)
{
  if (self->is_busy)
    return;

  self->is_busy = self->other == NULL;
  if (self->other != NULL)
    show_other (self);
  else
    clew_opened_swap_async (&self->opened, clew_opened_page_get_name (self), on_swapped,
                            g_object_ref (self));
}

static void
on_level_ready (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewOpenedPage) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ClewLevel) level = clew_level_finish (result, &error);

  self->is_busy = FALSE;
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
  if (self->is_busy)
    return;

  self->is_busy = TRUE;
  clew_level_new_async (self->opened.file->maze, NULL, on_level_ready, g_object_ref (self));
}

static void
on_study (ClewOpenedPage *self)
{
  g_signal_emit_by_name (self, "study");
}

static void
clew_opened_page_finalize (GObject *object)
{
  ClewOpenedPage *self = CLEW_OPENED_PAGE (object);

  g_clear_pointer (&self->opened.file, clew_maze_file_free);
  g_clear_pointer (&self->opened.bytes, g_bytes_unref);
  g_clear_pointer (&self->other, clew_maze_file_free);
  G_OBJECT_CLASS (clew_opened_page_parent_class)->finalize (object);
}

static void
clew_opened_page_class_init (ClewOpenedPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = clew_opened_page_finalize;
  g_type_ensure (CLEW_TYPE_ENDS_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/files/clew-opened-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewOpenedPage, picker);
  gtk_widget_class_bind_template_child (widget_class, ClewOpenedPage, start_button);
  gtk_widget_class_bind_template_child (widget_class, ClewOpenedPage, goal_button);
  gtk_widget_class_bind_template_child (widget_class, ClewOpenedPage, swap_button);
  gtk_widget_class_bind_template_child (widget_class, ClewOpenedPage, name_label);
  gtk_widget_class_bind_template_child (widget_class, ClewOpenedPage, size_label);
  gtk_widget_class_bind_template_child (widget_class, ClewOpenedPage, note_label);
  gtk_widget_class_bind_template_child (widget_class, ClewOpenedPage, ends_label);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_study);
  gtk_widget_class_bind_template_callback (widget_class, on_end_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_swap);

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
clew_opened_page_new (const ClewOpened *opened, const char *name)
{
  ClewOpenedPage *self = g_object_new (CLEW_TYPE_OPENED_PAGE, NULL);

  self->opened.file = clew_maze_file_copy (opened->file);
  self->opened.bytes = opened->bytes != NULL ? g_bytes_ref (opened->bytes) : NULL;
  gtk_label_set_text (self->name_label, name);
  gtk_widget_set_visible (self->swap_button, opened->bytes != NULL);
  clew_let_buttons_shrink (gtk_widget_get_parent (self->swap_button));
  update (self);
  return GTK_WIDGET (self);
}
