/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-turn-page.h"

#include "clew-practice-maze.h"
#include "clew-turn.h"
#include "common/clew-widgets.h"
#include "lab/clew-lab-text.h"
#include "lab/clew-slate.h"
#include "lab/clew-wrap-box.h"
#include "play/clew-movement-keys.h"

#include <glib/gi18n.h>

#define RESULTS_KEY "turn-results"

/* Clear of rounding. */
#define NUMBERED_CELL (CLEW_MIN_CELL_FOR_NUMBERS + 4)

static const ClewSolverId SOLVERS[] = { CLEW_SOLVER_ASTAR, CLEW_SOLVER_DIJKSTRA, CLEW_SOLVER_GREEDY,
                                        CLEW_SOLVER_BFS, CLEW_SOLVER_DFS };

static const char *const LEVELS[CLEW_N_TURN_LEVELS] = { N_ ("All Figures Shown"),
                                                        N_ ("Only g and h Shown"),
                                                        N_ ("Type the Figures") };

struct _ClewTurnPage
{
  AdwBin parent_instance;
  ClewStore *store;
  GActionGroup *choices; /* "solver", by its id, and "level" */
  ClewMaze *lab_maze;    /* NULL until the page is first shown */
  ClewEntrant lab_entrant;
  ClewMaze *maze; /* the Lab's, or a fresh one */
  ClewTurn *turn; /* NULL if the solver cannot take the maze */
  char *refusal;
  gboolean is_recorded;
  ClewCell selection;
  ClewSlate slate;

  GtkWidget *toolbar;
  GtkMenuButton *solver_button;
  GtkMenuButton *level_button;
  GtkLabel *task_label;
  GtkLabel *remark_label;
  GtkLabel *note_label;
  ClewMazeView *view;
  GtkWidget *typing_box;
  GtkLabel *first_label;
  GtkWidget *first_entry;
  GtkWidget *second_box;
  GtkLabel *second_label;
  GtkWidget *second_entry;
  GtkWidget *again_button;
};

G_DEFINE_FINAL_TYPE (ClewTurnPage, clew_turn_page, ADW_TYPE_BIN)

static gboolean
is_in_phase (ClewTurnPage *self, ClewTurnPhase phase)
{
  return self->turn != NULL && self->turn->phase == phase;
}

static void
redraw (ClewTurnPage *self)
{
  const ClewTurn *turn = self->turn;

  if (self->maze == NULL)
    return;

  self->slate.board = (ClewBoard){ self->maze };
  self->slate.selection = &self->selection;
  if (turn != NULL)
    {
      const gboolean shows_route = turn->phase == CLEW_TURN_TRACING && turn->shown->len == 0;

      self->slate.board = (ClewBoard){ self->maze,
                                       NULL,
                                       clew_turn_get_hidden (turn),
                                       turn->blank,
                                       shows_route ? turn->route : turn->shown,
                                       &turn->wrong };
    }
  clew_slate_show (&self->slate, self->view, turn != NULL ? turn->recording : NULL);
}

/* The whole maze if its cells then have room for numbers, and otherwise the part that has. */
static void
fit_numbers (ClewTurnPage *self)
{
  if (self->maze == NULL)
    return;

  if (clew_maze_view_get_cell_size (self->view) <= NUMBERED_CELL + 1)
    clew_maze_view_reset_camera (self->view);

  const double cell = clew_maze_view_get_cell_size (self->view);

  if (cell > 0 && cell < CLEW_MIN_CELL_FOR_NUMBERS)
    clew_maze_view_zoom (self->view, NUMBERED_CELL / cell);
  redraw (self);
}

/* That of the first or the second entry; or CLEW_N_QUANTITIES. */
static ClewQuantity
quantity_of (ClewTurnPage *self, GtkWidget *entry)
{
  const ClewQuantities typed = self->turn != NULL ? clew_turn_get_typed (self->turn) : 0;
  const int first = g_bit_nth_lsf (typed, -1);
  const int found = entry == self->first_entry ? first : g_bit_nth_lsf (typed, first);

  return found >= 0 ? (ClewQuantity) found : CLEW_N_QUANTITIES;
}

static void
name_entry (ClewTurnPage *self, GtkWidget *entry, GtkLabel *label)
{
  const ClewQuantity quantity = quantity_of (self, entry);

  gtk_widget_set_visible (gtk_widget_get_parent (entry), quantity != CLEW_N_QUANTITIES);
  if (quantity == CLEW_N_QUANTITIES)
    return;

  gtk_label_set_label (label, clew_quantity_get_name (quantity));
  clew_set_accessible_name (entry, clew_quantity_get_name (quantity));
}

/* Keeps the result of a turn that has just ended, and returns the words that stand under the maze.
 */
static char *
keep_result (ClewTurnPage *self)
{
  GSettings *settings = clew_profile_get_settings (clew_store_get_player (self->store));
  const ClewTurnResult *result = &self->turn->result;
  g_autoptr (GVariant) earlier = g_settings_get_value (settings, RESULTS_KEY);

  if (!self->is_recorded)
    g_settings_set_value (settings, RESULTS_KEY,
                          clew_turn_log_append (earlier, result, g_get_real_time ()));
  self->is_recorded = TRUE;

  g_autoptr (GVariant) log = g_settings_get_value (settings, RESULTS_KEY);

  return clew_turn_log_tell (log, result->solver, result->level);
}

static char *
explain_board (const ClewTurn *turn)
{
  const ClewSnapshot *step = turn->step;
  const ClewHeuristic *heuristic =
    clew_solver_options_get_heuristic (&step->options, step->maze->shape);

  if (turn->phase == CLEW_TURN_TYPING && step->solver->uses_heuristic)
    return g_strdup_printf (_ ("%s heuristic: %s"), _ (heuristic->name),
                            _ (heuristic->description));
  if ((clew_turn_get_hidden (turn) & step->quantities) != 0)
    return g_strdup_printf (_ ("The weight is %g."),
                            clew_solver_options_get_weight (&step->options));
  return clew_board_explain (step->solver, &step->options);
}

static gboolean
clew_turn_page_grab_focus (GtkWidget *widget)
{
  ClewTurnPage *self = CLEW_TURN_PAGE (widget);

  return gtk_widget_grab_focus (is_in_phase (self, CLEW_TURN_TYPING) ? self->first_entry
                                                                     : GTK_WIDGET (self->view));
}

static void
refresh (ClewTurnPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const ClewTurn *turn = self->turn;
  const gboolean done = is_in_phase (self, CLEW_TURN_DONE);
  g_autofree char *task = turn != NULL ? clew_turn_tell_task (turn) : g_strdup (self->refusal);
  g_autofree char *note = done ? keep_result (self) : turn != NULL ? explain_board (turn) : NULL;
  const char *remark = turn != NULL && turn->remark != NULL ? turn->remark : "";
  g_autofree char *speech = g_strjoin (" ", remark, task, NULL);

  if (is_in_phase (self, CLEW_TURN_TYPING))
    self->selection = clew_route_get (turn->blank, 0);
  redraw (self);
  clew_maze_view_reveal_focus (self->view);
  gtk_label_set_label (self->task_label, task);
  gtk_label_set_label (self->remark_label, remark);
  gtk_label_set_label (self->note_label, note != NULL ? note : "");
  clew_set_style_class (self->remark_label, "error", turn != NULL && turn->wrong != CLEW_NO_CELL);
  name_entry (self, self->first_entry, self->first_label);
  name_entry (self, self->second_entry, self->second_label);
  gtk_widget_set_visible (self->typing_box, is_in_phase (self, CLEW_TURN_TYPING));
  gtk_widget_set_visible (self->again_button, done);
  gtk_widget_action_set_enabled (widget, "turn.undo", turn != NULL && clew_turn_can_undo (turn));
  gtk_widget_action_set_enabled (widget, "turn.show", turn != NULL && !done);
  gtk_widget_action_set_enabled (widget, "turn.own",
                                 self->maze != self->lab_maze &&
                                   clew_maze_n_cells (self->lab_maze) <= CLEW_RACE_MAX_CELLS);

  gtk_widget_grab_focus (widget);
  clew_announce (is_in_phase (self, CLEW_TURN_TYPING) ? self->first_entry : GTK_WIDGET (self->view),
                 g_strstrip (speech));
}

static void
clear_entries (ClewTurnPage *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->first_entry), "");
  gtk_editable_set_text (GTK_EDITABLE (self->second_entry), "");
}

static void
name_button (GtkMenuButton *button, const char *name)
{
  gtk_menu_button_set_label (button, name);
  clew_set_accessible_name (button, name);
}

/* Takes @maze. */
static void
begin (ClewTurnPage *self, ClewMaze *maze)
{
  g_autoptr (GVariant) solver_id = g_action_group_get_action_state (self->choices, "solver");
  g_autoptr (GVariant) level_number = g_action_group_get_action_state (self->choices, "level");
  const ClewSolver *solver = clew_solver_find (g_variant_get_string (solver_id, NULL));
  const ClewTurnLevel level = g_variant_get_int32 (level_number);
  g_autoptr (GError) error = NULL;

  clew_maze_view_set_scene (self->view, NULL);
  clew_maze_view_reset_camera (self->view);
  g_clear_pointer (&self->turn, clew_turn_free);
  g_clear_pointer (&self->maze, clew_maze_unref);
  g_free (self->refusal);
  self->maze = maze;
  self->turn = clew_turn_new (
    maze, solver, maze == self->lab_maze ? &self->lab_entrant.options : NULL, level, &error);
  self->refusal = error != NULL ? g_strdup (error->message) : NULL;
  name_button (self->solver_button, _ (solver->name));
  name_button (self->level_button, _ (LEVELS[level]));
  gtk_widget_set_visible (GTK_WIDGET (self->level_button),
                          clew_solver_get_quantities (solver) != 0);
  self->is_recorded = FALSE;
  self->selection = maze->start;
  clear_entries (self);
  refresh (self);
  fit_numbers (self);
}

static void
on_choice (GSimpleAction *action, GVariant *choice, gpointer user_data)
{
  ClewTurnPage *self = user_data;

  g_simple_action_set_state (action, choice);
  begin (self, clew_maze_ref (self->maze));
}

void
clew_turn_page_follow (ClewTurnPage *self, const ClewLab *lab)
{
  ClewMaze *maze = lab->race->maze;
  const ClewEntrant *entrant = &lab->race->lanes[lab->focus].entrant;
  const ClewSolverOptions *last = &self->lab_entrant.options;

  if (maze == self->lab_maze && entrant->solver == self->lab_entrant.solver &&
      entrant->options.heuristic == last->heuristic && entrant->options.weight == last->weight &&
      entrant->options.diagonal == last->diagonal)
    return;

  g_clear_pointer (&self->lab_maze, clew_maze_unref);
  self->lab_maze = clew_maze_ref (maze);
  self->lab_entrant = *entrant;
  if (clew_checker_knows (entrant->solver))
    g_action_group_change_action_state (self->choices, "solver",
                                        g_variant_new_string (entrant->solver->id));
  begin (self, clew_maze_suits_practice (maze)
                 ? clew_maze_ref (maze)
                 : clew_practice_maze_new (maze->shape, g_random_int ()));
}

static void
pick_selection (ClewTurnPage *self)
{
  if (self->turn != NULL)
    clew_turn_pick (self->turn, self->selection);
  refresh (self);
}

static void
on_pointed (ClewTurnPage *self, double x, double y)
{
  const ClewCell cell = clew_maze_cell_at (self->maze, x, y);

  if (cell == CLEW_NO_CELL)
    return;

  self->selection = cell;
  pick_selection (self);
}

static void
move_selection (ClewTurnPage *self, ClewDirection direction)
{
  self->selection = clew_maze_move_cursor (self->maze, self->selection, direction);
  redraw (self);
  clew_maze_view_reveal_focus (self->view);

  g_autofree char *place = clew_describe_cell (self->maze, self->selection);
  g_autofree char *figures =
    self->turn != NULL ? clew_turn_describe_cell (self->turn, self->selection) : NULL;
  g_autofree char *speech = g_strjoin (" ", place, figures, NULL);

  clew_announce (GTK_WIDGET (self->view), speech);
}

static gboolean
on_key_in_maze (ClewTurnPage *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (clew_direction_for_arrow (keyval) != CLEW_NO_DIRECTION)
    move_selection (self, clew_direction_for_arrow (keyval));
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space)
    pick_selection (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
check_figures (ClewTurnPage *self)
{
  /* The last is for an entry that is not in use. */
  double figures[CLEW_N_QUANTITIES + 1] = { 0 };

  figures[quantity_of (self, self->first_entry)] =
    clew_parse_figure (gtk_editable_get_text (GTK_EDITABLE (self->first_entry)));
  figures[quantity_of (self, self->second_entry)] =
    clew_parse_figure (gtk_editable_get_text (GTK_EDITABLE (self->second_entry)));
  if (clew_turn_type (self->turn, figures))
    clear_entries (self);
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ClewTurnPage *self = CLEW_TURN_PAGE (widget);

  if (g_str_equal (action, "turn.undo"))
    clew_turn_undo (self->turn);
  else if (g_str_equal (action, "turn.show"))
    clew_turn_show (self->turn);
  else
    check_figures (self);
  refresh (self);
}

static void
on_maze_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ClewTurnPage *self = CLEW_TURN_PAGE (widget);

  begin (self, g_str_equal (action, "turn.own")
                 ? clew_maze_ref (self->lab_maze)
                 : clew_practice_maze_new (self->lab_maze->shape, g_random_int ()));
}

static void
on_entered (ClewTurnPage *self, GtkWidget *entry)
{
  if (entry == self->first_entry && gtk_widget_get_visible (self->second_box))
    gtk_widget_grab_focus (self->second_entry);
  else
    gtk_widget_activate_action (entry, "turn.check", NULL);
}

void
clew_turn_page_set_store (ClewTurnPage *self, ClewStore *store)
{
  g_set_object (&self->store, store);
}

void
clew_turn_page_set_presenting (ClewTurnPage *self, gboolean presenting)
{
  gtk_widget_set_visible (self->toolbar, !presenting);
}

static void
clew_turn_page_finalize (GObject *object)
{
  ClewTurnPage *self = CLEW_TURN_PAGE (object);

  clew_slate_clear (&self->slate);
  g_clear_pointer (&self->turn, clew_turn_free);
  g_clear_pointer (&self->maze, clew_maze_unref);
  g_clear_pointer (&self->lab_maze, clew_maze_unref);
  g_clear_object (&self->choices);
  g_clear_object (&self->store);
  g_free (self->refusal);
  G_OBJECT_CLASS (clew_turn_page_parent_class)->finalize (object);
}

static void
clew_turn_page_class_init (ClewTurnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = clew_turn_page_finalize;
  widget_class->grab_focus = clew_turn_page_grab_focus;
  g_type_ensure (CLEW_TYPE_MAZE_VIEW);
  g_type_ensure (CLEW_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-turn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, solver_button);
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, level_button);
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, task_label);
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, remark_label);
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, note_label);
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, view);
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, typing_box);
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, first_label);
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, first_entry);
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, second_box);
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, second_label);
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, second_entry);
  gtk_widget_class_bind_template_child (widget_class, ClewTurnPage, again_button);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
  gtk_widget_class_bind_template_callback (widget_class, redraw);
  gtk_widget_class_install_action (widget_class, "turn.undo", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "turn.show", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "turn.check", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "turn.fresh", NULL, on_maze_action);
  gtk_widget_class_install_action (widget_class, "turn.own", NULL, on_maze_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "turn.undo",
                                       NULL);
}

static void
add_choices (ClewTurnPage *self)
{
  static const GActionEntry ACTIONS[] = { { "solver", on_choice, "s", "'astar'" },
                                          { "level", on_choice, "i", "0" } };
  g_autoptr (GMenu) solvers = g_menu_new ();
  g_autoptr (GMenu) levels = g_menu_new ();

  self->choices = G_ACTION_GROUP (g_simple_action_group_new ());
  g_action_map_add_action_entries (G_ACTION_MAP (self->choices), ACTIONS, G_N_ELEMENTS (ACTIONS),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "choice", self->choices);
  for (guint i = 0; i < G_N_ELEMENTS (SOLVERS); i++)
    {
      g_autofree char *action = g_strconcat ("choice.solver::", clew_solvers[SOLVERS[i]].id, NULL);

      g_menu_append (solvers, _ (clew_solvers[SOLVERS[i]].name), action);
    }
  for (ClewTurnLevel level = 0; level < CLEW_N_TURN_LEVELS; level++)
    {
      g_autofree char *action = g_strdup_printf ("choice.level(%u)", level);

      g_menu_append (levels, _ (LEVELS[level]), action);
    }
  gtk_menu_button_set_menu_model (self->solver_button, G_MENU_MODEL (solvers));
  gtk_menu_button_set_menu_model (self->level_button, G_MENU_MODEL (levels));
}

static void
clew_turn_page_init (ClewTurnPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  add_choices (self);
  g_signal_connect_data (self->view, "resize", G_CALLBACK (fit_numbers), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_in_maze), self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), keys);
}
