/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-legend.h"

#include "clew-board.h"
#include "clew-practice-maze.h"
#include "common/clew-widgets.h"
#include "lab/clew-lab-text.h"
#include "lab/clew-swatch.h"
#include "lab/clew-wrap-box.h"

#include <glib/gi18n.h>

struct _ClewLegend
{
  AdwBin parent_instance;
  GtkWidget *grounds[CLEW_N_TOOLS]; /* for the tools that lay terrain */
  GtkWidget *visited;
  GtkWidget *heat;
  GtkLabel *numbers;
};

G_DEFINE_FINAL_TYPE (ClewLegend, clew_legend, ADW_TYPE_BIN)

void
clew_legend_update (ClewLegend *self, const ClewLab *lab)
{
  const ClewSurvey *survey = lab->race->survey;
  const ClewEntrant *entrant = &lab->race->lanes[lab->focus].entrant;
  const gboolean may_have_numbers = lab->show_numbers && clew_maze_suits_practice (lab->race->maze);
  g_autofree char *numbers =
    may_have_numbers ? clew_board_explain (entrant->solver, &entrant->options) : NULL;

  clew_label_set_or_hide (self->numbers, numbers);
  gtk_widget_set_visible (self->visited, !lab->show_heat);
  gtk_widget_set_visible (self->heat, lab->show_heat);

  /* The last maze's legend stays until both are done, or the panes would jump at every edit. */
  if (survey == NULL || lab->in_stroke)
    return;

  for (ClewTool tool = CLEW_TOOL_ROUGH; tool <= CLEW_TOOL_SOLID; tool++)
    gtk_widget_set_visible (self->grounds[tool],
                            clew_survey_found (survey, clew_tool_get_terrain (tool)));
  clew_label_printf (GTK_LABEL (gtk_widget_get_last_child (self->heat)),
                     ngettext ("0 to %'u step from the start; deeper where visited",
                               "0 to %'u steps from the start; deeper where visited",
                               survey->farthest),
                     survey->farthest);
}

void
clew_legend_show_numbers (ClewLegend *self, gboolean shown)
{
  gtk_widget_set_opacity (GTK_WIDGET (self->numbers), shown);
}

static GtkWidget *
add (ClewLegend *self, GtkWidget *swatch, const char *name)
{
  GtkWidget *item = clew_swatch_label (swatch, name);

  gtk_widget_set_parent (item, adw_bin_get_child (ADW_BIN (self)));
  return item;
}

static void
clew_legend_class_init (ClewLegendClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "legend");
}

static void
clew_legend_init (ClewLegend *self)
{
  /* Translators: in a legend, as in "Rough (costs 3)". */
  g_autofree char *rough = g_strdup_printf (_ ("Rough (costs %d)"), CLEW_ROUGH_COST);

  adw_bin_set_child (ADW_BIN (self), g_object_new (CLEW_TYPE_WRAP_BOX, NULL));
  clew_set_accessible_name (adw_bin_get_child (ADW_BIN (self)), _ ("Legend"));
  add (self, clew_swatch_new_for_tool (CLEW_TOOL_START), C_ ("maze", "Start"));
  add (self, clew_swatch_new_for_tool (CLEW_TOOL_GOAL), C_ ("maze", "Goal"));
  add (self, clew_swatch_new_for_mark (CLEW_MARK_NONE), C_ ("legend", "Current"));
  add (self, clew_swatch_new_for_mark (CLEW_MARK_FRONTIER), C_ ("legend", "Frontier"));
  self->visited =
    add (self, clew_swatch_new_for_mark (CLEW_MARK_VISITED), C_ ("legend", "Visited"));
  add (self, clew_swatch_new_for_mark (CLEW_MARK_ABANDONED), C_ ("legend", "Backed out"));
  add (self, clew_swatch_new_for_mark (CLEW_MARK_ROUTE), C_ ("legend", "Route"));
  for (ClewTool tool = CLEW_TOOL_ROUGH; tool <= CLEW_TOOL_SOLID; tool++)
    {
      self->grounds[tool] =
        add (self, clew_swatch_new_for_tool (tool),
             tool == CLEW_TOOL_ROUGH ? rough : clew_name_terrain (clew_tool_get_terrain (tool)));
      gtk_widget_set_visible (self->grounds[tool], FALSE);
    }
  self->heat = add (self, clew_swatch_new_for_heat (), "");
  self->numbers = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->numbers), adw_bin_get_child (ADW_BIN (self)));
}
