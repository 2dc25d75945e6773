/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-inspector.h"

#include "common/clew-widgets.h"
#include "lab/clew-frontier-table.h"
#include "lab/clew-lab-text.h"

#include <glib/gi18n.h>

#define INDENT 12
#define WIDTH 320

struct _ClewInspector
{
  AdwBin parent_instance;
  const ClewSolver *solver; /* whose pseudocode is on show */
  GtkLabel *name_label;
  GtkLabel *description_label;
  GtkLabel *heuristic_label;
  GtkImage *guarantee_icon;
  GtkLabel *guarantee_label;
  GtkWidget *search_box;
  GtkBox *code_box;
  GtkWidget *hint_label;
  GtkLabel *figures_label;
  GtkLabel *history_label;
  ClewFrontierTable *start_table;
  ClewFrontierTable *goal_table;
  GtkWidget *summary_box;
  GtkWidget *cell_box;
  AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE (ClewInspector, clew_inspector, ADW_TYPE_BIN)

static void
update_summary (ClewInspector *self, const ClewLane *lane)
{
  const ClewSolver *solver = lane->entrant.solver;
  const ClewHeuristic *heuristic =
    clew_solver_options_get_heuristic (&lane->entrant.options, lane->shape);
  const gboolean is_sure = lane->refusal == NULL && lane->is_sure;
  const char *icon = is_sure ? "object-select-symbolic" : "dialog-warning-symbolic";
  g_autofree char *name = clew_name_lane (lane);

  gtk_label_set_label (self->name_label, name);
  gtk_label_set_label (self->description_label, _ (solver->description));
  /* Translators: a heuristic's name, and then a sentence about it. */
  clew_label_printf (self->heuristic_label, _ ("%s heuristic: %s"), _ (heuristic->name),
                     _ (heuristic->description));
  gtk_widget_set_visible (GTK_WIDGET (self->heuristic_label), solver->uses_heuristic);
  gtk_label_set_label (self->guarantee_label,
                       lane->refusal != NULL ? lane->refusal : lane->guarantee);
  if (g_strcmp0 (icon, gtk_image_get_icon_name (self->guarantee_icon)) != 0)
    gtk_image_set_from_icon_name (self->guarantee_icon, icon);
  clew_set_style_class (self->guarantee_icon, "success", is_sure);
  clew_set_style_class (self->guarantee_icon, "warning", !is_sure);
}

static void
write_code (ClewInspector *self, const ClewSolver *solver)
{
  self->solver = solver;
  clew_box_clear (self->code_box);
  for (const ClewCodeLine *line = solver->pseudocode; line->text != NULL; line++)
    {
      GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

      gtk_box_append (GTK_BOX (row), clew_decoration_new ("pan-end-symbolic"));
      gtk_box_append (GTK_BOX (row),
                      g_object_new (GTK_TYPE_LABEL, "label", _ (line->text), "wrap", TRUE,
                                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0F,
                                    "margin-start", INDENT * line->depth, NULL));
      gtk_box_append (self->code_box, row);
    }
}

static void
update_code (ClewInspector *self, const ClewSnapshot *snapshot)
{
  /* Translators: read aloud, before lines of pseudocode. */
  g_autoptr (GString) name = g_string_new (_ ("This step ran:"));
  guint line = 0;

  if (self->solver != snapshot->solver)
    write_code (self, snapshot->solver);
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->code_box)); row != NULL;
       row = gtk_widget_get_next_sibling (row), line++)
    {
      clew_set_style_class (row, "present", snapshot->lines >> line & 1);
      if (snapshot->lines >> line & 1)
        g_string_append_printf (name, " %s.", _ (self->solver->pseudocode[line].text));
    }
  clew_set_accessible_name (self->code_box, name->str);
}

static void
update_cell (ClewInspector *self, const ClewSnapshot *snapshot, ClewCell selection)
{
  const gboolean selected = selection != CLEW_NO_CELL;

  gtk_widget_set_visible (self->hint_label, !selected);
  gtk_widget_set_visible (GTK_WIDGET (self->figures_label), selected);
  gtk_widget_set_visible (GTK_WIDGET (self->history_label), selected);
  if (!selected)
    return;

  const ClewNode *node = clew_snapshot_get_node (snapshot, selection);
  g_autofree char *cell = clew_format_cell (snapshot->marks->maze, selection);
  g_autofree char *figures = node != NULL ? clew_format_figures (node, snapshot->quantities)
                                          : g_strdup (_ ("Not discovered"));
  g_autofree char *parent =
    clew_format_cell (snapshot->marks->maze, node != NULL ? node->parent : CLEW_NO_CELL);
  g_autofree char *order =
    clew_format_number (node != NULL && node->order > 0 ? (double) node->order : NAN);

  clew_label_printf (self->figures_label, "%s%s%s", cell, figures[0] != '\0' ? " · " : "", figures);
  /* Translators: the cell from which this one was reached, and its place in the order of visits. */
  clew_label_printf (self->history_label, _ ("Parent: %s · Visiting order: %s"), parent, order);
}

ClewScope
clew_inspector_get_scope (ClewInspector *self, const ClewLab *lab)
{
  const ClewMaze *maze = lab->race->maze;
  ClewScope scope = { 0 };

  if (lab->selection != CLEW_NO_CELL)
    scope =
      (ClewScope){ clew_maze_x (maze, lab->selection), clew_maze_y (maze, lab->selection), 1, 1 };
  /* Only the whole of two frontiers tells how long each is. */
  scope.max_waiting = lab->race->lanes[lab->focus].entrant.solver->from_both_ends
                        ? G_MAXUINT
                        : clew_frontier_table_get_reach (self->start_table);
  return scope;
}

void
clew_inspector_update (ClewInspector *self, const ClewLab *lab, const ClewSnapshot *snapshot)
{
  update_summary (self, &lab->race->lanes[lab->focus]);
  gtk_widget_set_visible (self->search_box, snapshot != NULL);
  if (snapshot == NULL)
    return;

  update_code (self, snapshot);
  update_cell (self, snapshot, lab->selection);
  clew_frontier_table_update (self->start_table, snapshot, CLEW_FROM_START, lab->selection);
  clew_frontier_table_update (self->goal_table, snapshot, CLEW_FROM_GOAL, lab->selection);

  /* Its order would give the prediction away. */
  if (clew_lab_awaits_prediction (lab))
    gtk_widget_set_visible (GTK_WIDGET (self->start_table), FALSE);
}

void
clew_inspector_present (ClewInspector *self, int width)
{
  gtk_widget_set_visible (self->summary_box, width == 0);
  gtk_widget_set_visible (self->cell_box, width == 0);
  adw_clamp_set_maximum_size (self->clamp, width > 0 ? width : WIDTH);
  adw_clamp_set_tightening_threshold (self->clamp, width > 0 ? width : WIDTH);
}

static void
clew_inspector_class_init (ClewInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CLEW_TYPE_FRONTIER_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, name_label);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, description_label);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, heuristic_label);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, guarantee_icon);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, guarantee_label);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, search_box);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, code_box);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, hint_label);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, figures_label);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, history_label);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, start_table);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, goal_table);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, summary_box);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, cell_box);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, clamp);
}

static void
clew_inspector_init (ClewInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
