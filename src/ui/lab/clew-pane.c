/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-pane.h"

#include "clew-board.h"
#include "common/clew-widgets.h"
#include "compat/clew-menu.h"
#include "lab/clew-lab-text.h"

#include <glib/gi18n.h>

/* The most that still fit across the narrowest window, with numbers. */
#define MAX_SIDE_KEPT_LARGE 7

struct _ClewPane
{
  AdwBin parent_instance;
  guint index;
  GtkMenuButton *menu_button;
  GtkLabel *title_label;
  ClewMazeView *view;
  GtkLabel *note_label;
  GtkWidget *counts;
  GtkLabel *expanded_label;
  GtkLabel *frontier_label;
  GtkLabel *cost_label;
  GtkLabel *frontier_caption;
  GtkLabel *cost_caption;
  GtkWidget *verdict_box;
  GtkLabel *place_label;
  GtkImage *verdict_icon;
  GtkLabel *verdict_label;
};

G_DEFINE_FINAL_TYPE (ClewPane, clew_pane, ADW_TYPE_BIN)

ClewMazeView *
clew_pane_get_view (ClewPane *self)
{
  return self->view;
}

static void
update_title (ClewPane *self, const ClewLane *lane)
{
  g_autofree char *name = clew_name_lane (lane);

  if (g_str_equal (name, gtk_label_get_label (self->title_label)))
    return;

  /* Translators: %s is the name of an algorithm. */
  g_autofree char *view_name = g_strdup_printf (_ ("Maze of %s"), name);

  gtk_label_set_label (self->title_label, name);
  clew_name_control (self->menu_button, name);
  clew_set_accessible_name (self->view, view_name);
}

static void
update_counts (ClewPane *self, const ClewLane *lane, const ClewSolution *solution)
{
  static const char *const FRONTIERS[] = {
    /* Translators: these stand under a number of cells. Keep them very short. */
    [CLEW_FRONTIER_NONE] = N_ ("Waiting"),
    [CLEW_FRONTIER_STACK] = N_ ("On Stack"),
    [CLEW_FRONTIER_QUEUE] = N_ ("In Queue"),
    [CLEW_FRONTIER_HEAP] = N_ ("In Heap"),
  };
  const char *holder = _ (FRONTIERS[lane->entrant.solver->frontier]);
  const ClewMoment moment =
    lane->recording != NULL ? clew_recording_get_moment (lane->recording) : (ClewMoment){ 0 };
  const gboolean has_cost =
    lane->recording != NULL && (solution == NULL || solution->outcome == CLEW_SEARCH_FOUND);
  g_autofree char *expanded = clew_format_number (moment.expanded);
  g_autofree char *frontier = clew_format_number (
    lane->entrant.solver->frontier != CLEW_FRONTIER_NONE ? (double) moment.frontier : NAN);
  g_autofree char *cost = clew_format_number (has_cost ? moment.cost : NAN);
  g_autofree char *summary = g_strdup_printf (
    /* Translators: read aloud, as in "A* Search: expanded 9, In Heap 4, route cost 12". */
    solution != NULL ? _ ("%s: expanded %s, %s %s, route cost %s")
                     : _ ("%s: expanded %s, %s %s, cost to here %s"),
    gtk_label_get_label (self->title_label), expanded, holder, frontier, cost);

  gtk_label_set_label (self->frontier_caption, holder);
  /* Translators: these stand under a number. "Here" is the current cell. Keep them very short. */
  gtk_label_set_label (self->cost_caption,
                       solution != NULL ? _ ("Route Cost") : _ ("Cost to Here"));
  gtk_label_set_label (self->expanded_label, expanded);
  gtk_label_set_label (self->frontier_label, frontier);
  gtk_label_set_label (self->cost_label, cost);
  clew_set_accessible_name (self->counts, summary);
}

static void
update_verdict (ClewPane *self, const ClewRace *race, ClewVerdict verdict)
{
  static const char *const PLACES[CLEW_MAX_LANES] = {
    /* Translators: a place in a race. Keep these very short. */
    N_ ("1st"),
    N_ ("2nd"),
    N_ ("3rd"),
    N_ ("4th"),
  };
  const ClewSolution *solution = verdict.solution;
  const gboolean found = solution != NULL && solution->outcome == CLEW_SEARCH_FOUND;
  const gboolean is_running = race->lanes[self->index].is_running;
  const gboolean best = found && verdict.excess == 0;
  const char *note = solution != NULL ? solution->reason : race->lanes[self->index].refusal;
  const char *icon = best    ? "object-select-symbolic"
                     : found ? "dialog-warning-symbolic"
                             : "action-unavailable-symbolic";
  g_autofree char *text = clew_describe_verdict (race, self->index);

  clew_label_set_or_hide (self->note_label, note);
  clew_label_set_or_hide (self->place_label,
                          verdict.place > 0 ? _ (PLACES[verdict.place - 1]) : NULL);
  clew_set_style_class (self->place_label, "first", verdict.place == 1);

  if (g_str_equal (text, gtk_label_get_label (self->verdict_label)))
    return;

  gtk_label_set_label (self->verdict_label, text);
  gtk_widget_set_tooltip_text (self->verdict_box, text);
  gtk_image_set_from_icon_name (self->verdict_icon, icon);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict_icon), text[0] != '\0' && !is_running);
  clew_set_style_class (self->verdict_box, "success", best);
  clew_set_style_class (self->verdict_box, "warning", found && !best);
  clew_set_style_class (self->verdict_box, "error", !found && !is_running);
}

/* A lone pane on a small maze would sooner scroll than lose its numbers. */
static int
least_view_height (const ClewLab *lab)
{
  const ClewMaze *maze = lab->race->maze;

  if (!lab->show_numbers || lab->race->n_lanes > 1 ||
      MAX (clew_maze_measure (maze).x, clew_maze_measure (maze).y) > MAX_SIDE_KEPT_LARGE)
    return CLEW_PANE_MIN_VIEW_HEIGHT;
  return MAX (clew_board_get_least_height (maze), CLEW_PANE_MIN_VIEW_HEIGHT);
}

void
clew_pane_update (ClewPane *self, const ClewLab *lab)
{
  const ClewLane *lane = &lab->race->lanes[self->index];
  const ClewVerdict verdict = clew_race_judge (lab->race, self->index);

  clew_set_style_class (self, "inspected", lab->focus == self->index && lab->race->n_lanes > 1);
  gtk_widget_set_size_request (GTK_WIDGET (self->view), -1, least_view_height (lab));
  update_title (self, lane);
  update_counts (self, lane, verdict.solution);
  update_verdict (self, lab->race, verdict);
}

static void
inspect (ClewPane *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "lab.inspect", "u", self->index);
}

static void
on_menu_toggled (ClewPane *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (self->menu_button))))
    inspect (self);
}

static void
append_choice (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

/* Its actions are for the inspected lane, which this becomes when the menu opens. */
static GMenuModel *
new_menu (void)
{
  static const double WEIGHTS[] = { 0.5, 1, 1.1, 1.25, 1.5, 2, 3, 5, 10 };
  g_autoptr (GMenu) solvers = g_menu_new ();
  g_autoptr (GMenu) heuristics = g_menu_new ();
  g_autoptr (GMenu) weights = g_menu_new ();
  g_autoptr (GMenu) options = g_menu_new ();
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < CLEW_N_SOLVERS; i++)
    append_choice (solvers, _ (clew_solvers[i].name),
                   clew_solvers[i].search != NULL ? "lab.solver" : "lab.square-solver",
                   g_variant_new_string (clew_solvers[i].id));

  g_menu_append (solvers, _ ("_My Program…"), "lab.program");

  append_choice (heuristics, C_ ("heuristic", "Automatic"), "lab.heuristic",
                 g_variant_new_string (""));
  for (guint i = 0; i < CLEW_N_HEURISTICS; i++)
    append_choice (heuristics, _ (clew_heuristics[i].name), "lab.heuristic",
                   g_variant_new_string (clew_heuristics[i].id));

  for (guint i = 0; i < G_N_ELEMENTS (WEIGHTS); i++)
    {
      g_autofree char *label = g_strdup_printf ("× %g", WEIGHTS[i]);

      append_choice (weights, label, "lab.weight", g_variant_new_double (WEIGHTS[i]));
    }

  g_menu_append_submenu (options, _ ("_Heuristic"), G_MENU_MODEL (heuristics));
  /* Translators: a number by which the heuristic is multiplied. */
  g_menu_append_submenu (options, _ ("_Weight"), G_MENU_MODEL (weights));
  g_menu_append (options, _ ("_Remove Pane"), "lab.remove-pane");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (solvers));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (options));
  return G_MENU_MODEL (menu);
}

static void
clew_pane_class_init (ClewPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CLEW_TYPE_MAZE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, CLEW_APP_PATH "/lab/clew-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewPane, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ClewPane, title_label);
  gtk_widget_class_bind_template_child (widget_class, ClewPane, view);
  gtk_widget_class_bind_template_child (widget_class, ClewPane, note_label);
  gtk_widget_class_bind_template_child (widget_class, ClewPane, counts);
  gtk_widget_class_bind_template_child (widget_class, ClewPane, expanded_label);
  gtk_widget_class_bind_template_child (widget_class, ClewPane, frontier_label);
  gtk_widget_class_bind_template_child (widget_class, ClewPane, cost_label);
  gtk_widget_class_bind_template_child (widget_class, ClewPane, frontier_caption);
  gtk_widget_class_bind_template_child (widget_class, ClewPane, cost_caption);
  gtk_widget_class_bind_template_child (widget_class, ClewPane, verdict_box);
  gtk_widget_class_bind_template_child (widget_class, ClewPane, place_label);
  gtk_widget_class_bind_template_child (widget_class, ClewPane, verdict_icon);
  gtk_widget_class_bind_template_child (widget_class, ClewPane, verdict_label);
  gtk_widget_class_bind_template_callback (widget_class, inspect);
}

static void
clew_pane_init (ClewPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_size_request (GTK_WIDGET (self->view), -1, CLEW_PANE_MIN_VIEW_HEIGHT);
  clew_menu_button_make_menu (self->menu_button, new_menu);
  g_signal_connect_swapped (gtk_menu_button_get_popover (self->menu_button), "notify::visible",
                            G_CALLBACK (on_menu_toggled), self);
}

GtkWidget *
clew_pane_new (guint index)
{
  ClewPane *self = g_object_new (CLEW_TYPE_PANE, NULL);

  self->index = index;
  return GTK_WIDGET (self);
}
