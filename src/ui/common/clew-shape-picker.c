/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-shape-picker.h"

#include "clew-recipe.h"
#include "clew-scene.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 46

struct _ClewShapePicker
{
  GtkBox parent_instance;
  GtkToggleButton *buttons[CLEW_N_SHAPES];
  ClewShapeId selected;
};

G_DEFINE_FINAL_TYPE (ClewShapePicker, clew_shape_picker, GTK_TYPE_BOX)

static GParamSpec *selected_property;

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer maze)
{
  const double scale = clew_use_device_pixels (GTK_WIDGET (area), cr);
  const ClewViewport viewport =
    clew_viewport_fit (maze, (int) (width * scale), (int) (height * scale));

  clew_scene_draw (&(ClewScene){ .maze = maze }, cr, &viewport, scale, clew_current_palette ());
}

static GtkWidget *
new_sample (ClewShapeId shape)
{
  static const struct
  {
    int width;
    int height;
    guint32 seed;
  } SAMPLES[CLEW_N_SHAPES] = { { 4, 4, 1 }, { 3, 4, 1 }, { 5, 3, 1 }, { 3, 3, 1 }, { 3, 3, 2 } };
  const ClewRecipe recipe = { CLEW_GENERATOR_KRUSKAL, SAMPLES[shape].width, SAMPLES[shape].height,
                              .seed = SAMPLES[shape].seed, .shape = shape };
  GtkWidget *area =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE, "content-height",
                  PICTURE_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_sample,
                                  clew_recipe_build (&recipe, NULL),
                                  (GDestroyNotify) clew_maze_unref);
  clew_redraw_on_style_change (area);
  return area;
}

static void
on_toggled (ClewShapePicker *self, GtkToggleButton *button)
{
  for (ClewShapeId shape = 0; shape < CLEW_N_SHAPES; shape++)
    if (self->buttons[shape] == button && gtk_toggle_button_get_active (button) &&
        shape != self->selected)
      {
        self->selected = shape;
        g_object_notify_by_pspec (G_OBJECT (self), selected_property);
      }
}

ClewShapeId
clew_shape_picker_get_selected (ClewShapePicker *self)
{
  return self->selected;
}

void
clew_shape_picker_set_selected (ClewShapePicker *self, ClewShapeId shape)
{
  gtk_toggle_button_set_active (self->buttons[shape], TRUE);
}

static void
clew_shape_picker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, CLEW_SHAPE_PICKER (object)->selected);
}

static void
clew_shape_picker_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  clew_shape_picker_set_selected (CLEW_SHAPE_PICKER (object), g_value_get_uint (value));
}

static void
clew_shape_picker_class_init (ClewShapePickerClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = clew_shape_picker_get_property;
  G_OBJECT_CLASS (klass)->set_property = clew_shape_picker_set_property;
  selected_property =
    g_param_spec_uint ("selected", NULL, NULL, 0, CLEW_N_SHAPES - 1, 0,
                       G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, selected_property);
}

static void
clew_shape_picker_init (ClewShapePicker *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_box_set_spacing (GTK_BOX (self), 3);
  gtk_widget_add_css_class (GTK_WIDGET (self), "shape-picker");
  for (ClewShapeId shape = 0; shape < CLEW_N_SHAPES; shape++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (clew_shapes[shape]->name),
                                       "ellipsize", PANGO_ELLIPSIZE_END, NULL);

      gtk_widget_add_css_class (label, "caption");
      gtk_box_append (GTK_BOX (box), new_sample (shape));
      gtk_box_append (GTK_BOX (box), label);
      self->buttons[shape] =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, "active",
                      shape == 0, "group", shape > 0 ? self->buttons[0] : NULL, NULL);
      clew_name_control (self->buttons[shape], _ (clew_shapes[shape]->name));
      g_signal_connect_swapped (self->buttons[shape], "toggled", G_CALLBACK (on_toggled), self);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->buttons[shape]));
    }
}

GtkWidget *
clew_shape_picker_new (void)
{
  return g_object_new (CLEW_TYPE_SHAPE_PICKER, NULL);
}

void
clew_name_height_row (gpointer row, GtkSpinButton *spin, gboolean is_circle)
{
  adw_preferences_row_set_title (row, is_circle ? _ ("_Rings") : _ ("_Height"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (spin), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  is_circle ? _ ("Rings") : _ ("Height"), -1);
}
