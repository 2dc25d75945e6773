/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-recipe-form.h"

#include "clew-config.h"
#include "common/clew-generator-row.h"
#include "common/clew-shape-picker.h"

#include <glib/gi18n.h>

struct _ClewRecipeForm
{
  AdwPreferencesGroup parent_instance;
  ClewShapePicker *shape_picker;
  ClewGeneratorRow *generator_row;
  GtkWidget *width_row;
  GtkWidget *height_row;
  GtkWidget *loops_row;
  GtkSpinButton *width_spin;
  GtkSpinButton *height_spin;
  GtkSpinButton *loops_spin;
  GtkSpinButton *rough_spin;
  GtkSpinButton *seed_spin;
};

G_DEFINE_FINAL_TYPE (ClewRecipeForm, clew_recipe_form, ADW_TYPE_PREFERENCES_GROUP)

double
clew_spin_button_read (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value (spin);
}

void
clew_recipe_form_offer_empty_grid (ClewRecipeForm *self)
{
  clew_generator_row_offer_empty_grid (self->generator_row);
}

static void
on_generator_changed (ClewRecipeForm *self)
{
  const guint choice = clew_generator_row_get (self->generator_row);

  adw_preferences_group_set_description (
    ADW_PREFERENCES_GROUP (self),
    choice < CLEW_N_GENERATORS ? _ (clew_generators[choice].description) : _ ("No inner walls."));
  gtk_widget_set_sensitive (self->loops_row, choice < CLEW_N_GENERATORS);
}

static void
on_shape_changed (ClewRecipeForm *self)
{
  const ClewRecipe recipe = { .shape = clew_shape_picker_get_selected (self->shape_picker) };

  clew_generator_row_suit (self->generator_row, &recipe);
  gtk_widget_set_visible (self->width_row, recipe.shape != CLEW_SHAPE_CIRCLE);
  clew_name_height_row (self->height_row, self->height_spin, recipe.shape == CLEW_SHAPE_CIRCLE);
  on_generator_changed (self);
  g_signal_emit_by_name (self, "shape-changed", recipe.shape);
}

void
clew_recipe_form_set (ClewRecipeForm *self, const ClewRecipe *recipe)
{
  const gboolean empty = recipe->loop_percent == CLEW_EMPTY_GRID;

  clew_shape_picker_set_selected (self->shape_picker, recipe->shape);
  g_object_set (self->generator_row, "generator", clew_generators[recipe->generator].id, NULL);
  on_generator_changed (self);
  gtk_spin_button_set_value (self->width_spin, recipe->width);
  gtk_spin_button_set_value (self->height_spin, recipe->height);
  gtk_spin_button_set_value (self->loops_spin, empty ? 0 : recipe->loop_percent);
  gtk_spin_button_set_value (self->rough_spin, recipe->rough_percent);
  gtk_spin_button_set_value (self->seed_spin, recipe->seed);
}

ClewRecipe
clew_recipe_form_get (ClewRecipeForm *self)
{
  const guint choice = clew_generator_row_get (self->generator_row);
  const ClewShapeId shape = clew_shape_picker_get_selected (self->shape_picker);
  const gboolean empty = choice >= CLEW_N_GENERATORS;

  return (ClewRecipe){
    .generator = empty ? CLEW_GENERATOR_BACKTRACKER : choice,
    .shape = shape,
    .width = (int) clew_spin_button_read (shape == CLEW_SHAPE_CIRCLE ? self->height_spin
                                                                     : self->width_spin),
    .height = (int) clew_spin_button_read (self->height_spin),
    .loop_percent = empty ? CLEW_EMPTY_GRID : (guint) clew_spin_button_read (self->loops_spin),
    .rough_percent = (guint) clew_spin_button_read (self->rough_spin),
    .seed = (guint32) clew_spin_button_read (self->seed_spin),
  };
}

static void
set_range (GtkSpinButton *spin, double lowest, double highest, double step)
{
  gtk_spin_button_set_adjustment (spin,
                                  gtk_adjustment_new (lowest, lowest, highest, step, 10 * step, 0));
}

static void
clew_recipe_form_class_init (ClewRecipeFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CLEW_TYPE_GENERATOR_ROW);
  g_type_ensure (CLEW_TYPE_SHAPE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-recipe-form.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, generator_row);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, loops_row);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, width_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, height_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, loops_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, rough_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, seed_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, shape_picker);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, width_row);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, height_row);
  gtk_widget_class_bind_template_callback (widget_class, on_generator_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_shape_changed);
  g_signal_new ("shape-changed", CLEW_TYPE_RECIPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
clew_recipe_form_init (ClewRecipeForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_range (self->width_spin, CLEW_RECIPE_MIN_SIDE, CLEW_RECIPE_MAX_SIDE, 1);
  set_range (self->height_spin, CLEW_RECIPE_MIN_SIDE, CLEW_RECIPE_MAX_SIDE, 1);
  set_range (self->loops_spin, 0, CLEW_EMPTY_GRID - 1, 5);
  set_range (self->rough_spin, 0, CLEW_MAX_ROUGH_PERCENT, 5);
  set_range (self->seed_spin, 0, G_MAXUINT32, 1);
  on_generator_changed (self);
}
