/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-frontier-table.h"

#include "clew-narration.h"
#include "common/clew-pager.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

struct _ClewFrontierTable
{
  GtkBox parent_instance;
  guint first;
  ClewCell cells[CLEW_PAGE_ROWS];
  GtkLabel *heading;
  GtkWidget *header;
  GtkListBox *list;
  ClewPager *pager;
};

G_DEFINE_FINAL_TYPE (ClewFrontierTable, clew_frontier_table, GTK_TYPE_BOX)

guint
clew_frontier_table_get_reach (ClewFrontierTable *self)
{
  return self->first + CLEW_PAGE_ROWS;
}

/* A NULL @node gives the headings. */
static void
fill_line (GtkWidget *line, const ClewSnapshot *snapshot, const ClewNode *node)
{
  GtkWidget *label = gtk_widget_get_first_child (line);
  g_autofree char *cell =
    node != NULL ? clew_format_cell (snapshot->marks->maze, node->cell) : NULL;

  gtk_label_set_label (GTK_LABEL (label), node != NULL ? cell : C_ ("column", "Cell"));
  for (ClewQuantity quantity = 0; quantity < CLEW_N_QUANTITIES; quantity++)
    {
      g_autofree char *figure = node != NULL ? clew_format_number (node->figures[quantity]) : NULL;

      label = gtk_widget_get_next_sibling (label);
      gtk_widget_set_visible (label, snapshot->quantities >> quantity & 1);
      gtk_label_set_label (GTK_LABEL (label),
                           node != NULL ? figure : clew_quantity_get_name (quantity));
    }
}

static void
fill_row (GtkListBoxRow *row, const ClewSnapshot *snapshot, const ClewNode *node)
{
  g_autofree char *cell = clew_format_cell (snapshot->marks->maze, node->cell);
  g_autofree char *figures = clew_format_figures (node, snapshot->quantities);
  /* Translators: read aloud, as in "Cell 3,4: g = 5". */
  g_autofree char *name = g_strdup_printf (_ ("Cell %s: %s"), cell, figures);

  fill_line (gtk_list_box_row_get_child (row), snapshot, node);
  clew_set_accessible_name (row, name);
}

void
clew_frontier_table_update (ClewFrontierTable *self,
                            const ClewSnapshot *snapshot,
                            ClewEnd end,
                            ClewCell selection)
{
  const char *name = clew_solver_name_frontier (snapshot->solver, end);
  const GArray *nodes = snapshot->frontier[end];

  gtk_widget_set_visible (GTK_WIDGET (self), name != NULL);
  if (name == NULL)
    return;

  self->first =
    clew_pager_go_to (self->pager, self->first,
                      snapshot->solver->from_both_ends ? nodes->len : snapshot->moment.frontier);
  gtk_label_set_label (self->heading, name);
  clew_set_accessible_name (self->list, name);
  fill_line (self->header, snapshot, NULL);
  for (guint i = 0; i < CLEW_PAGE_ROWS; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) i);

      gtk_widget_set_visible (GTK_WIDGET (row), self->first + i < nodes->len);
      if (self->first + i >= nodes->len)
        continue;

      const ClewNode *node = &g_array_index (nodes, ClewNode, self->first + i);

      self->cells[i] = node->cell;
      fill_row (row, snapshot, node);
      clew_set_style_class (row, "present", node->cell == selection);
    }
}

static void
on_row_activated (ClewFrontierTable *self, GtkListBoxRow *row)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "lab.select", "u",
                              self->cells[gtk_list_box_row_get_index (row)]);
}

static void
on_turned (ClewFrontierTable *self, guint first)
{
  self->first = first;
  gtk_widget_activate_action (GTK_WIDGET (self), "lab.refresh", NULL);
}

static GtkWidget *
add_columns (GtkWidget *line)
{
  for (guint column = 0; column <= CLEW_N_QUANTITIES; column++)
    gtk_box_append (GTK_BOX (line),
                    g_object_new (GTK_TYPE_LABEL, "xalign", column == 0 ? 0.0F : 1.0F, "ellipsize",
                                  PANGO_ELLIPSIZE_END, NULL));
  return line;
}

static void
clew_frontier_table_class_init (ClewFrontierTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CLEW_TYPE_PAGER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-frontier-table.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewFrontierTable, heading);
  gtk_widget_class_bind_template_child (widget_class, ClewFrontierTable, header);
  gtk_widget_class_bind_template_child (widget_class, ClewFrontierTable, list);
  gtk_widget_class_bind_template_child (widget_class, ClewFrontierTable, pager);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_turned);
}

static void
clew_frontier_table_init (ClewFrontierTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_columns (self->header);
  for (guint i = 0; i < CLEW_PAGE_ROWS; i++)
    {
      GtkWidget *line = add_columns (g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL));

      gtk_list_box_append (self->list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL));
    }
}
