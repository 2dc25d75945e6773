/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-entrant-row.h"

#include "clew-config.h"
#include "clew-narration.h"
#include "lab/clew-recipe-form.h"

#include <glib/gi18n.h>

struct _ClewEntrantRow
{
  AdwExpanderRow parent_instance;
  AdwComboRow *solver_row;
  AdwComboRow *heuristic_row;
  GtkWidget *weight_row;
  GtkSpinButton *weight_spin;
};

G_DEFINE_FINAL_TYPE (ClewEntrantRow, clew_entrant_row, ADW_TYPE_EXPANDER_ROW)

ClewEntrant
clew_entrant_row_get (ClewEntrantRow *self)
{
  const ClewSolver *solver = &clew_solvers[adw_combo_row_get_selected (self->solver_row)];
  const guint heuristic = adw_combo_row_get_selected (self->heuristic_row);

  if (!solver->uses_heuristic)
    return (ClewEntrant){ solver };
  return (ClewEntrant){ solver,
                        { heuristic > 0 ? &clew_heuristics[heuristic - 1] : NULL,
                          clew_spin_button_read (self->weight_spin) } };
}

static void
on_changed (ClewEntrantRow *self)
{
  const ClewEntrant entrant = clew_entrant_row_get (self);
  g_autofree char *name = clew_name_entrant (entrant.solver, &entrant.options, CLEW_N_SHAPES);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), name);
  gtk_widget_set_visible (GTK_WIDGET (self->heuristic_row), entrant.solver->uses_heuristic);
  gtk_widget_set_visible (self->weight_row, entrant.solver->uses_heuristic);
}

static void
on_remove (ClewEntrantRow *self)
{
  g_signal_emit_by_name (self, "remove");
}

static void
clew_entrant_row_class_init (ClewEntrantRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-entrant-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewEntrantRow, solver_row);
  gtk_widget_class_bind_template_child (widget_class, ClewEntrantRow, heuristic_row);
  gtk_widget_class_bind_template_child (widget_class, ClewEntrantRow, weight_row);
  gtk_widget_class_bind_template_child (widget_class, ClewEntrantRow, weight_spin);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  g_signal_new ("remove", CLEW_TYPE_ENTRANT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
clew_entrant_row_init (ClewEntrantRow *self)
{
  g_autoptr (GtkStringList) solvers = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) heuristics = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (ClewSolverId id = 0; id < CLEW_N_SOLVERS; id++)
    gtk_string_list_append (solvers, _ (clew_solvers[id].name));
  gtk_string_list_append (heuristics, C_ ("heuristic", "Automatic"));
  for (guint i = 0; i < CLEW_N_HEURISTICS; i++)
    gtk_string_list_append (heuristics, _ (clew_heuristics[i].name));
  adw_combo_row_set_model (self->solver_row, G_LIST_MODEL (solvers));
  adw_combo_row_set_model (self->heuristic_row, G_LIST_MODEL (heuristics));
  gtk_spin_button_set_adjustment (self->weight_spin,
                                  gtk_adjustment_new (1, 0.1, CLEW_MAX_WEIGHT, 0.1, 1, 0));
}

GtkWidget *
clew_entrant_row_new (ClewSolverId solver)
{
  ClewEntrantRow *self = g_object_new (CLEW_TYPE_ENTRANT_ROW, NULL);

  adw_combo_row_set_selected (self->solver_row, solver);
  g_signal_connect_swapped (self->solver_row, "notify::selected", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->heuristic_row, "notify::selected", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->weight_spin, "value-changed", G_CALLBACK (on_changed), self);
  on_changed (self);
  return GTK_WIDGET (self);
}
