/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-wrap-box.h"

#define SPACING 6

struct _ClewWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (ClewWrapBox, clew_wrap_box, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *end; /* the first child of the next line */
  int width;
  int height;
  int n_expanding;
} Line;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
first_of (GtkWidget *box)
{
  return skip_hidden (gtk_widget_get_first_child (box));
}

static GtkWidget *
next_after (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
width_of (GtkWidget *child, int room)
{
  int minimum;
  int natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return gtk_widget_get_hexpand (child) ? minimum : MAX (minimum, MIN (natural, room));
}

static Line
fill_line (GtkWidget *first, int room)
{
  Line line = { first, -SPACING };

  for (; line.end != NULL; line.end = next_after (line.end))
    {
      const int width = width_of (line.end, room);
      int height;

      if (line.end != first && line.width + SPACING + width > room)
        break;
      gtk_widget_measure (line.end, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
      line.width += SPACING + width;
      line.height = MAX (line.height, height);
      line.n_expanding += gtk_widget_get_hexpand (line.end);
    }
  return line;
}

static void
clew_wrap_box_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  *minimum = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      for (GtkWidget *child = first_of (widget); child != NULL; child = next_after (child))
        *minimum = MAX (*minimum, width_of (child, 0));
      *natural = MAX (*minimum, fill_line (first_of (widget), G_MAXINT).width);
      return;
    }

  for (GtkWidget *child = first_of (widget); child != NULL;)
    {
      const Line line = fill_line (child, for_size < 0 ? G_MAXINT : for_size);

      child = line.end;
      *minimum += line.height + (child != NULL ? SPACING : 0);
    }
  *natural = *minimum;
}

static void
clew_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int y = 0;

  for (GtkWidget *child = first_of (widget); child != NULL;)
    {
      const Line line = fill_line (child, width);
      const int spare = MAX (width - line.width, 0);
      int x = line.n_expanding > 0 ? 0 : spare / 2;

      for (; child != line.end; child = next_after (child))
        {
          const int share =
            width_of (child, width) +
            (gtk_widget_get_hexpand (child) ? spare / MAX (line.n_expanding, 1) : 0);

          gtk_widget_size_allocate (
            child, &(GtkAllocation){ mirrored ? width - x - share : x, y, share, line.height }, -1);
          x += share + SPACING;
        }
      y += line.height + SPACING;
    }
}

static GtkSizeRequestMode
clew_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
clew_wrap_box_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (clew_wrap_box_parent_class)->dispose (object);
}

static void
clew_wrap_box_class_init (ClewWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_wrap_box_dispose;
  widget_class->measure = clew_wrap_box_measure;
  widget_class->size_allocate = clew_wrap_box_size_allocate;
  widget_class->get_request_mode = clew_wrap_box_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
clew_wrap_box_init (ClewWrapBox *self)
{
}
