/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-inspector.h"

#include "common/clew-widgets.h"
#include "lab/clew-lab-text.h"

#include <glib/gi18n.h>

#define N_ENTRIES 5
#define INDENT 12

/* A table's first row holds the headings. */
enum
{
  COLUMN_CELL,
  COLUMN_G,
  COLUMN_H,
  COLUMN_F,
  N_COLUMNS,
};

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
  GtkGrid *cell_table;
  GtkLabel *history_label;
  GtkLabel *start_heading;
  GtkGrid *start_table;
  GtkLabel *goal_heading;
  GtkGrid *goal_table;
};

G_DEFINE_FINAL_TYPE (ClewInspector, clew_inspector, ADW_TYPE_BIN)

static void
update_summary (ClewInspector *self, const ClewLane *lane)
{
  const ClewSolver *solver = lane->entrant.solver;
  const ClewHeuristic *heuristic = clew_solver_options_get_heuristic (&lane->entrant.options);
  const gboolean is_sure = lane->refusal == NULL && lane->is_sure;
  const char *icon = is_sure ? "object-select-symbolic" : "dialog-warning-symbolic";
  g_autofree char *name = clew_name_entrant (solver, &lane->entrant.options);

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
update_code (ClewInspector *self, const ClewLane *lane)
{
  const guint present = clew_recording_get_moment (lane->recording).line;
  guint line = 0;

  if (self->solver != lane->entrant.solver)
    write_code (self, lane->entrant.solver);
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->code_box)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    clew_set_style_class (row, "present", line++ == present);

  g_autofree char *name = g_strdup_printf (
    /* Translators: read aloud. %s is a line of pseudocode. */
    _ ("Present line: %s"), _ (self->solver->pseudocode[present].text));

  clew_set_accessible_name (self->code_box, name);
}

/* NULL @facts empty the row. */
static void
fill_row (GtkGrid *table, int row, const ClewMaze *maze, const ClewCellFacts *facts)
{
  for (int column = 0; column < N_COLUMNS; column++)
    {
      g_autofree char *text = NULL;

      if (facts != NULL && column == COLUMN_CELL)
        text = clew_format_cell (maze, facts->cell);
      else if (facts != NULL)
        text = clew_format_number (column == COLUMN_G   ? facts->g
                                   : column == COLUMN_H ? facts->h
                                                        : facts->f);
      gtk_label_set_label (GTK_LABEL (gtk_grid_get_child_at (table, column, row)),
                           text != NULL ? text : "");
    }
}

static void
update_cell (ClewInspector *self, const ClewLab *lab, const ClewRecording *recording)
{
  const gboolean selected = lab->selection != CLEW_NO_CELL;

  gtk_widget_set_visible (self->hint_label, !selected);
  gtk_widget_set_visible (GTK_WIDGET (self->cell_table), selected);
  gtk_widget_set_visible (GTK_WIDGET (self->history_label), selected);
  if (!selected)
    return;

  const ClewCellFacts facts = clew_recording_inspect (recording, lab->selection);
  g_autofree char *parent = clew_format_cell (lab->race->maze, facts.parent);
  g_autofree char *order = clew_format_number (facts.order > 0 ? (double) facts.order : NAN);

  fill_row (self->cell_table, 1, lab->race->maze, &facts);
  /* Translators: the cell from which this one was reached, and its place in the order of visits. */
  clew_label_printf (self->history_label, _ ("Parent: %s · Visiting order: %s"), parent, order);
}

static void
update_frontier (const ClewLane *lane, ClewEnd end, GtkLabel *heading, GtkGrid *table)
{
  static const char *const HEADINGS[][CLEW_N_ENDS] = {
    [CLEW_FRONTIER_STACK] = { N_ ("Top of the Stack") },
    [CLEW_FRONTIER_QUEUE] = { N_ ("Front of the Queue"), N_ ("Front of the Goal’s Queue") },
    [CLEW_FRONTIER_HEAP] = { N_ ("Top of the Heap"), N_ ("Top of the Goal’s Heap") },
  };
  const ClewSolver *solver = lane->entrant.solver;
  const char *title =
    end == CLEW_FROM_START || solver->from_both_ends ? HEADINGS[solver->frontier][end] : NULL;
  ClewCellFacts entries[N_ENTRIES];

  gtk_widget_set_visible (GTK_WIDGET (heading), title != NULL);
  gtk_widget_set_visible (GTK_WIDGET (table), title != NULL);
  if (title == NULL)
    return;

  const guint n_entries = clew_recording_list_frontier (lane->recording, end, entries, N_ENTRIES);

  gtk_label_set_label (heading, _ (title));
  for (guint i = 0; i < N_ENTRIES; i++)
    fill_row (table, 1 + i, clew_recording_get_marks (lane->recording)->maze,
              i < n_entries ? &entries[i] : NULL);
}

void
clew_inspector_update (ClewInspector *self, const ClewLab *lab)
{
  const ClewLane *lane = &lab->race->lanes[lab->focus];

  update_summary (self, lane);
  gtk_widget_set_visible (self->search_box, lane->recording != NULL);
  if (lane->recording == NULL)
    return;

  update_code (self, lane);
  update_cell (self, lab, lane->recording);
  update_frontier (lane, CLEW_FROM_START, self->start_heading, self->start_table);
  update_frontier (lane, CLEW_FROM_GOAL, self->goal_heading, self->goal_table);
}

static void
build_table (GtkGrid *table, int n_rows)
{
  const char *const headings[N_COLUMNS] = { C_ ("column", "Cell"), "g", "h", "f" };
  const char *const meanings[N_COLUMNS] = {
    _ ("Column and row, from 0 at the top left"),
    _ ("The cost of the way so far"),
    _ ("The heuristic’s guess at the rest"),
    _ ("What the heap is sorted by"),
  };

  for (int column = 0; column < N_COLUMNS; column++)
    for (int row = 0; row <= n_rows; row++)
      {
        GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", row == 0 ? headings[column] : "", "xalign",
                        column == COLUMN_CELL ? 0.0F : 1.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                        "tooltip-text", meanings[column], NULL);

        clew_set_style_class (label, "dim-label", row == 0);
        gtk_grid_attach (table, label, column, row, 1, 1);
      }
}

static void
clew_inspector_class_init (ClewInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, cell_table);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, history_label);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, start_heading);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, start_table);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, goal_heading);
  gtk_widget_class_bind_template_child (widget_class, ClewInspector, goal_table);
}

static void
clew_inspector_init (ClewInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  build_table (self->cell_table, 1);
  build_table (self->start_table, N_ENTRIES);
  build_table (self->goal_table, N_ENTRIES);
}
