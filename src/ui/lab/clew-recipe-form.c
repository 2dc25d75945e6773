/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-recipe-form.h"

#include "clew-config.h"

#include <glib/gi18n.h>

/* It comes after the generators. */
#define EMPTY_GRID_CHOICE CLEW_N_GENERATORS

struct _ClewRecipeForm
{
  AdwPreferencesGroup parent_instance;
  AdwComboRow *generator_row;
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
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->generator_row)),
                          _ ("Empty Grid"));
}

void
clew_recipe_form_set (ClewRecipeForm *self, const ClewRecipe *recipe)
{
  const gboolean empty = recipe->loop_percent == CLEW_EMPTY_GRID;

  adw_combo_row_set_selected (self->generator_row, recipe->generator);
  gtk_spin_button_set_value (self->width_spin, recipe->width);
  gtk_spin_button_set_value (self->height_spin, recipe->height);
  gtk_spin_button_set_value (self->loops_spin, empty ? 0 : recipe->loop_percent);
  gtk_spin_button_set_value (self->rough_spin, recipe->rough_percent);
  gtk_spin_button_set_value (self->seed_spin, recipe->seed);
}

ClewRecipe
clew_recipe_form_get (ClewRecipeForm *self)
{
  const guint choice = adw_combo_row_get_selected (self->generator_row);
  const gboolean empty = choice >= EMPTY_GRID_CHOICE;

  return (ClewRecipe){
    .generator = empty ? CLEW_GENERATOR_BACKTRACKER : choice,
    .width = (int) clew_spin_button_read (self->width_spin),
    .height = (int) clew_spin_button_read (self->height_spin),
    .loop_percent = empty ? CLEW_EMPTY_GRID : (guint) clew_spin_button_read (self->loops_spin),
    .rough_percent = (guint) clew_spin_button_read (self->rough_spin),
    .seed = (guint32) clew_spin_button_read (self->seed_spin),
  };
}

static void
on_generator_changed (ClewRecipeForm *self)
{
  const guint choice = adw_combo_row_get_selected (self->generator_row);

  adw_preferences_group_set_description (
    ADW_PREFERENCES_GROUP (self),
    choice < EMPTY_GRID_CHOICE ? _ (clew_generators[choice].description) : _ ("No inner walls."));
  gtk_widget_set_sensitive (self->loops_row, choice < EMPTY_GRID_CHOICE);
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

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-recipe-form.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, generator_row);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, loops_row);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, width_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, height_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, loops_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, rough_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewRecipeForm, seed_spin);
  gtk_widget_class_bind_template_callback (widget_class, on_generator_changed);
}

static void
clew_recipe_form_init (ClewRecipeForm *self)
{
  g_autoptr (GtkStringList) generators = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (ClewGeneratorId id = 0; id < CLEW_N_GENERATORS; id++)
    gtk_string_list_append (generators, _ (clew_generators[id].name));
  adw_combo_row_set_model (self->generator_row, G_LIST_MODEL (generators));

  set_range (self->width_spin, CLEW_RECIPE_MIN_SIDE, CLEW_RECIPE_MAX_SIDE, 1);
  set_range (self->height_spin, CLEW_RECIPE_MIN_SIDE, CLEW_RECIPE_MAX_SIDE, 1);
  set_range (self->loops_spin, 0, CLEW_EMPTY_GRID - 1, 5);
  set_range (self->rough_spin, 0, CLEW_MAX_ROUGH_PERCENT, 5);
  set_range (self->seed_spin, 0, G_MAXUINT32, 1);
}
