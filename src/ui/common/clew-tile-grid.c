/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-tile-grid.h"

#define GAP 10

struct _ClewTileGrid
{
  GtkWidget parent_instance;
  int column_width;
  int max_columns;
  int n_children;
};

G_DEFINE_FINAL_TYPE (ClewTileGrid, clew_tile_grid, GTK_TYPE_WIDGET)

enum
{
  PROP_COLUMN_WIDTH = 1,
  PROP_MAX_COLUMNS,
};

typedef struct
{
  int columns;
  int rows;
  int width; /* of a tile */
  int height;
} Plan;

static int
measure_largest (GtkWidget *grid, GtkOrientation orientation, int for_size)
{
  int largest = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (grid); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int minimum;

      gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
      largest = MAX (largest, minimum);
    }
  return largest;
}

static int
least_column (ClewTileGrid *self)
{
  const int widest = measure_largest (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1);

  return MAX (self->column_width, widest);
}

static Plan
make_plan (ClewTileGrid *self, int width)
{
  const int least = least_column (self);
  const int fitting = CLAMP ((width + GAP) / (least + GAP), 1, self->max_columns);
  Plan plan = { .columns = fitting, .rows = (self->n_children + fitting - 1) / fitting };

  /* Eight in two rows are four and four, and not five and three. */
  if (plan.rows > 1)
    plan.columns = (self->n_children + plan.rows - 1) / plan.rows;
  plan.width = MAX (least, (width + GAP) / plan.columns - GAP);
  plan.height = measure_largest (GTK_WIDGET (self), GTK_ORIENTATION_VERTICAL, plan.width);
  return plan;
}

static void
clew_tile_grid_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  ClewTileGrid *self = CLEW_TILE_GRID (widget);
  const int widest = self->max_columns * (least_column (self) + GAP) - GAP;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = least_column (self);
      *natural = widest;
      return;
    }

  const Plan plan = make_plan (self, for_size >= 0 ? for_size : widest);

  *minimum = *natural = MAX (0, plan.rows * (plan.height + GAP) - GAP);
}

static void
clew_tile_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ClewTileGrid *self = CLEW_TILE_GRID (widget);
  const Plan plan = make_plan (self, width);
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int i = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child), i++)
    {
      const int row = i / plan.columns;
      const int in_row = MIN (plan.columns, self->n_children - row * plan.columns);
      const int x =
        (width + GAP - in_row * (plan.width + GAP)) / 2 + i % plan.columns * (plan.width + GAP);

      gtk_widget_size_allocate (child,
                                &(GtkAllocation){ mirrored ? width - x - plan.width : x,
                                                  row * (plan.height + GAP), plan.width,
                                                  plan.height },
                                -1);
    }
}

static GtkSizeRequestMode
clew_tile_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

void
clew_tile_grid_append (ClewTileGrid *self, GtkWidget *child)
{
  self->n_children++;
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

static void
clew_tile_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  ClewTileGrid *self = CLEW_TILE_GRID (object);

  *(id == PROP_COLUMN_WIDTH ? &self->column_width : &self->max_columns) = g_value_get_int (value);
}

static void
clew_tile_grid_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (clew_tile_grid_parent_class)->dispose (object);
}

static void
clew_tile_grid_class_init (ClewTileGridClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = clew_tile_grid_set_property;
  object_class->dispose = clew_tile_grid_dispose;
  widget_class->measure = clew_tile_grid_measure;
  widget_class->size_allocate = clew_tile_grid_size_allocate;
  widget_class->get_request_mode = clew_tile_grid_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_object_class_install_property (
    object_class, PROP_COLUMN_WIDTH,
    g_param_spec_int ("column-width", NULL, NULL, 1, G_MAXINT16, 1, flags));
  g_object_class_install_property (
    object_class, PROP_MAX_COLUMNS,
    g_param_spec_int ("max-columns", NULL, NULL, 1, G_MAXINT16, 1, flags));
}

static void
clew_tile_grid_init (ClewTileGrid *self)
{
}
