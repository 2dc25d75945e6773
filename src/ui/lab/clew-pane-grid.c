/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-pane-grid.h"

#define GAP 6

struct _ClewPaneGrid
{
  GtkWidget parent_instance;
  GtkWidget *panes[CLEW_MAX_LANES];
  int n_panes;
  double maze_width;
  double maze_height;
};

G_DEFINE_FINAL_TYPE (ClewPaneGrid, clew_pane_grid, GTK_TYPE_WIDGET)

ClewPane *
clew_pane_grid_get_pane (ClewPaneGrid *self, guint index)
{
  return CLEW_PANE (self->panes[index]);
}

static ClewMazeView *
view_of (ClewPaneGrid *self, guint index)
{
  return clew_pane_get_view (clew_pane_grid_get_pane (self, index));
}

gboolean
clew_pane_grid_fit (ClewPaneGrid *self, const ClewRace *race)
{
  const ClewPoint size = clew_maze_measure (race->maze);
  const gboolean resized = size.x != self->maze_width || size.y != self->maze_height;

  self->n_panes = race->n_lanes;
  self->maze_width = size.x;
  self->maze_height = size.y;
  for (guint i = 0; i < CLEW_MAX_LANES; i++)
    {
      gtk_widget_set_visible (self->panes[i], i < race->n_lanes);
      if (resized)
        clew_maze_view_reset_camera (view_of (self, i));
    }
  if (resized)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  return resized;
}

static void
share_camera (ClewPaneGrid *self, ClewMazeView *moved)
{
  for (guint i = 0; i < CLEW_MAX_LANES; i++)
    clew_maze_view_copy_camera (view_of (self, i), moved);
}

static int
smallest_pane (ClewPaneGrid *self, GtkOrientation orientation)
{
  int smallest = 0;

  for (int i = 0; i < self->n_panes; i++)
    {
      int minimum;

      gtk_widget_measure (self->panes[i], orientation, -1, &minimum, NULL, NULL, NULL);
      smallest = MAX (smallest, minimum);
    }
  return smallest;
}

static int
most_columns (ClewPaneGrid *self, int width)
{
  const int fitting = (width + GAP) / (smallest_pane (self, GTK_ORIENTATION_HORIZONTAL) + GAP);

  return MAX (MIN (fitting, self->n_panes), 1);
}

static int
rows_for (ClewPaneGrid *self, int columns)
{
  return (self->n_panes + columns - 1) / columns;
}

/* Four panes go two and two, not three and one. */
static int
even_out (ClewPaneGrid *self, int columns)
{
  return rows_for (self, rows_for (self, columns));
}

static int
share_of (int length, int n_shares)
{
  return (length + GAP) / n_shares - GAP;
}

static void
clew_pane_grid_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  ClewPaneGrid *self = CLEW_PANE_GRID (widget);
  const int count = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0
                      ? rows_for (self, most_columns (self, for_size))
                      : 1;

  *minimum = *natural = count * (smallest_pane (self, orientation) + GAP) - GAP;
}

static void
clew_pane_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ClewPaneGrid *self = CLEW_PANE_GRID (widget);
  const int least_height = smallest_pane (self, GTK_ORIENTATION_VERTICAL);
  const int trim = least_height - CLEW_PANE_MIN_VIEW_HEIGHT;
  const int most = most_columns (self, width);
  int columns = even_out (self, most);
  double largest_cell = 0;

  for (int n = 1; n <= most; n++)
    {
      const int row_height = share_of (height, rows_for (self, n));
      const double cell = MIN ((double) share_of (width, n) / self->maze_width,
                               (double) (row_height - trim) / self->maze_height);

      if (row_height >= least_height && cell >= largest_cell)
        {
          largest_cell = cell;
          columns = even_out (self, n);
        }
    }

  /* A pane is no taller than its maze needs, so that its figures stay beside the picture. */
  const int rows = rows_for (self, columns);
  const int pane_width = share_of (width, columns);
  const int snug =
    trim + (int) (pane_width * MAX (self->maze_width, self->maze_height) / self->maze_width);
  const int pane_height = MAX (least_height, MIN (share_of (height, rows), snug));
  const int top = MAX (0, height + GAP - rows * (pane_height + GAP)) / 2;

  for (int i = 0; i < self->n_panes; i++)
    {
      const int x = i % columns * (pane_width + GAP);

      gtk_widget_size_allocate (
        self->panes[i],
        &(GtkAllocation){
          gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? width - x - pane_width : x,
          top + i / columns * (pane_height + GAP), pane_width, pane_height },
        -1);
    }
}

static GtkSizeRequestMode
clew_pane_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
clew_pane_grid_dispose (GObject *object)
{
  for (guint i = 0; i < CLEW_MAX_LANES; i++)
    g_clear_pointer (&CLEW_PANE_GRID (object)->panes[i], gtk_widget_unparent);
  G_OBJECT_CLASS (clew_pane_grid_parent_class)->dispose (object);
}

static void
clew_pane_grid_class_init (ClewPaneGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_pane_grid_dispose;
  widget_class->measure = clew_pane_grid_measure;
  widget_class->size_allocate = clew_pane_grid_size_allocate;
  widget_class->get_request_mode = clew_pane_grid_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
clew_pane_grid_init (ClewPaneGrid *self)
{
  self->n_panes = CLEW_MAX_LANES;
  self->maze_width = self->maze_height = 1;
  for (guint i = 0; i < CLEW_MAX_LANES; i++)
    {
      self->panes[i] = clew_pane_new (i);
      gtk_widget_set_parent (self->panes[i], GTK_WIDGET (self));
      g_signal_connect_swapped (view_of (self, i), "camera-moved", G_CALLBACK (share_camera), self);
    }
}
