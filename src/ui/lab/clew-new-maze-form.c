/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-new-maze-form.h"

#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"
#include "lab/clew-recipe-form.h"
#include "lab/clew-wrap-box.h"

#include <glib/gi18n.h>

struct _ClewNewMazeForm
{
  AdwBin parent_instance;
  ClewRecipeForm *recipe_form;
};

G_DEFINE_FINAL_TYPE (ClewNewMazeForm, clew_new_maze_form, ADW_TYPE_BIN)

static void
on_create (GtkWidget *widget, const char *action, GVariant *watch)
{
  g_autoptr (ClewNewMazeForm) self = g_object_ref (CLEW_NEW_MAZE_FORM (widget));
  ClewRecipe recipe = clew_recipe_form_get (self->recipe_form);

  if (g_str_equal (action, "form.empty-grid"))
    recipe = (ClewRecipe){ .width = recipe.width,
                           .height = recipe.height,
                           .loop_percent = CLEW_EMPTY_GRID,
                           .shape = recipe.shape };
  clew_dialog_close (widget);
  g_signal_emit_by_name (self, "recipe-chosen", &recipe,
                         watch != NULL && g_variant_get_boolean (watch));
}

static void
clew_new_maze_form_class_init (ClewNewMazeFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CLEW_TYPE_RECIPE_FORM);
  g_type_ensure (CLEW_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-new-maze-form.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewNewMazeForm, recipe_form);
  gtk_widget_class_install_action (widget_class, "form.create", "b", on_create);
  gtk_widget_class_install_action (widget_class, "form.empty-grid", NULL, on_create);
  g_signal_new ("recipe-chosen", CLEW_TYPE_NEW_MAZE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void
clew_new_maze_form_init (ClewNewMazeForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

ClewNewMazeForm *
clew_new_maze_form_present (GtkWidget *parent, const ClewRecipe *recipe)
{
  ClewNewMazeForm *self = g_object_new (CLEW_TYPE_NEW_MAZE_FORM, NULL);

  clew_recipe_form_set (self->recipe_form, recipe);
  clew_dialog_present (parent, _ ("New Maze"), GTK_WIDGET (self), 520, 620);
  return self;
}
