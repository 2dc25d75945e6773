/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-page-preview.h"

#include "common/clew-widgets.h"

#include <glib/gi18n.h>

#define PIXELS_A_POINT 0.8

typedef struct
{
  ClewWorksheet worksheet;
  ClewPaper paper;
} Order;

struct _ClewPagePreview
{
  GtkDrawingArea parent_instance;
  cairo_surface_t *page;
  Order *waiting; /* for the worker to be free; or NULL */
  gboolean is_busy;
};

G_DEFINE_FINAL_TYPE (ClewPagePreview, clew_page_preview, GTK_TYPE_DRAWING_AREA)

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  cairo_surface_t *page =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (order->paper.width * PIXELS_A_POINT),
                                (int) (order->paper.height * PIXELS_A_POINT));
  cairo_t *cr = cairo_create (page);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, PIXELS_A_POINT, PIXELS_A_POINT);
  clew_worksheet_draw_page (&order->worksheet, cr, 0, order->paper);
  cairo_destroy (cr);
  g_task_return_pointer (task, page, (GDestroyNotify) cairo_surface_destroy);
}

static void take_next (ClewPagePreview *self);

static void
on_drawn (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ClewPagePreview *self = CLEW_PAGE_PREVIEW (source);

  g_clear_pointer (&self->page, cairo_surface_destroy);
  self->page = g_task_propagate_pointer (G_TASK (result), NULL);
  self->is_busy = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  take_next (self);
}

static void
take_next (ClewPagePreview *self)
{
  if (self->is_busy || self->waiting == NULL)
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_drawn, NULL);

  self->is_busy = TRUE;
  g_task_set_task_data (task, g_steal_pointer (&self->waiting), g_free);
  g_task_run_in_thread (task, draw_in_thread);
}

void
clew_page_preview_show (ClewPagePreview *self, const ClewWorksheet *worksheet, ClewPaper paper)
{
  g_free (self->waiting);
  self->waiting = g_memdup2 (&(Order){ *worksheet, paper }, sizeof (Order));
  take_next (self);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  cairo_surface_t *page = CLEW_PAGE_PREVIEW (area)->page;

  if (page == NULL)
    return;

  const double page_width = cairo_image_surface_get_width (page);
  const double page_height = cairo_image_surface_get_height (page);
  const double fit = MIN ((width - 2) / page_width, (height - 2) / page_height);

  cairo_translate (cr, (width - fit * page_width) / 2, (height - fit * page_height) / 2);
  cairo_scale (cr, fit, fit);
  cairo_rectangle (cr, 0, 0, page_width, page_height);
  cairo_set_source_surface (cr, page, 0, 0);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.6);
  cairo_set_line_width (cr, 1 / fit);
  cairo_stroke (cr);
}

static void
clew_page_preview_finalize (GObject *object)
{
  ClewPagePreview *self = CLEW_PAGE_PREVIEW (object);

  g_clear_pointer (&self->page, cairo_surface_destroy);
  g_free (self->waiting);
  G_OBJECT_CLASS (clew_page_preview_parent_class)->finalize (object);
}

static void
clew_page_preview_class_init (ClewPagePreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_page_preview_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
clew_page_preview_init (ClewPagePreview *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Preview of the first page"), -1);
}
