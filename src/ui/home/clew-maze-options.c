/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "home/clew-maze-options.h"

#include "clew-ranking.h"
#include "common/clew-generator-row.h"
#include "common/clew-shape-picker.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

struct _ClewMazeOptions
{
  AdwPreferencesGroup parent_instance;
  AdwComboRow *size_row;
  ClewGeneratorRow *generator_row;
  GtkWidget *width_row;
  GtkWidget *height_row;
  GtkSpinButton *width_spin;
  GtkSpinButton *height_spin;
  gboolean is_shaped;
  gboolean is_circle;
};

G_DEFINE_FINAL_TYPE (ClewMazeOptions, clew_maze_options, ADW_TYPE_PREFERENCES_GROUP)

static void
on_choice_changed (ClewMazeOptions *self)
{
  const ClewSize size = adw_combo_row_get_selected (self->size_row);
  const gboolean custom = size >= CLEW_SIZE_CUSTOM;
  g_autofree char *subtitle =
    custom || self->is_shaped
      ? g_strdup (clew_explain_ranking (CLEW_UNRANKED_CUSTOM))
      : g_strdup_printf (_ ("%d × %d cells"), clew_presets[size].side, clew_presets[size].side);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->size_row), subtitle);
  gtk_widget_set_visible (self->width_row, custom && !self->is_circle);
  gtk_widget_set_visible (self->height_row, custom);
  gtk_widget_set_visible (GTK_WIDGET (self->generator_row), custom);
}

void
clew_maze_options_suit (ClewMazeOptions *self, const ClewRecipe *recipe)
{
  self->is_shaped = !clew_recipe_is_plain (recipe);
  self->is_circle = recipe->shape == CLEW_SHAPE_CIRCLE;
  clew_generator_row_suit (self->generator_row, recipe);
  gtk_spin_button_set_range (self->height_spin, CLEW_RECIPE_MIN_SIDE,
                             self->is_circle ? CLEW_LEVEL_MAX_RINGS : CLEW_RECIPE_MAX_SIDE);
  clew_name_height_row (self->height_row, self->height_spin, self->is_circle);
  on_choice_changed (self);
}

static void
bind_side (GtkSpinButton *spin, GSettings *settings, const char *key)
{
  GtkAdjustment *adjustment =
    gtk_adjustment_new (CLEW_RECIPE_MIN_SIDE, CLEW_RECIPE_MIN_SIDE, CLEW_RECIPE_MAX_SIDE, 1, 10, 0);

  g_settings_bind (settings, key, adjustment, "value", G_SETTINGS_BIND_DEFAULT);
  gtk_spin_button_set_adjustment (spin, adjustment);
}

static void
bind_settings (ClewMazeOptions *self, GSettings *settings)
{
  clew_bind_choice (settings, "grid-size", self->size_row);
  g_settings_bind (settings, "custom-generator", self->generator_row, "generator",
                   G_SETTINGS_BIND_DEFAULT);
  bind_side (self->width_spin, settings, "custom-width");
  bind_side (self->height_spin, settings, "custom-height");
}

static void
clew_maze_options_class_init (ClewMazeOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CLEW_TYPE_GENERATOR_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/home/clew-maze-options.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewMazeOptions, size_row);
  gtk_widget_class_bind_template_child (widget_class, ClewMazeOptions, generator_row);
  gtk_widget_class_bind_template_child (widget_class, ClewMazeOptions, width_row);
  gtk_widget_class_bind_template_child (widget_class, ClewMazeOptions, height_row);
  gtk_widget_class_bind_template_child (widget_class, ClewMazeOptions, width_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewMazeOptions, height_spin);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
}

static void
clew_maze_options_init (ClewMazeOptions *self)
{
  g_autoptr (GtkStringList) sizes = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (ClewSize size = 0; size < CLEW_SIZE_CUSTOM; size++)
    gtk_string_list_take (sizes, clew_name_size (clew_presets[size].side, clew_presets[size].side));
  gtk_string_list_append (sizes, C_ ("maze size", "Custom"));
  adw_combo_row_set_model (self->size_row, G_LIST_MODEL (sizes));
}

AdwPreferencesGroup *
clew_maze_options_new (GSettings *settings)
{
  ClewMazeOptions *self = g_object_new (CLEW_TYPE_MAZE_OPTIONS, NULL);

  bind_settings (self, settings);
  return ADW_PREFERENCES_GROUP (self);
}
