/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-mouse-page.h"
#include "lab/clew-program-form.h"
#include "lab/clew-race-page-private.h"

#define ZOOM_STEP 1.4

/* The page is refreshed after each. */
typedef void (*Command) (ClewRacePage *self, GVariant *parameter);

static void
toggle_playing (ClewRacePage *self, GVariant *parameter)
{
  clew_lab_set_playing (self->lab, !self->lab->playing);
}

static void
seek (ClewRacePage *self, GVariant *target)
{
  clew_lab_seek (self->lab, g_variant_get_uint32 (target));
}

static void
rewind_to_start (ClewRacePage *self, GVariant *parameter)
{
  clew_lab_seek (self->lab, 0);
}

static void
skip_to_end (ClewRacePage *self, GVariant *parameter)
{
  clew_lab_seek (self->lab, CLEW_LAST_STEP);
}

static void
step (ClewRacePage *self, int steps)
{
  clew_lab_step (self->lab, steps);
  clew_race_page_refresh (self);
  clew_race_page_tell_step (self);
}

static void
step_back (ClewRacePage *self, GVariant *parameter)
{
  step (self, -1);
}

static void
step_forward (ClewRacePage *self, GVariant *parameter)
{
  step (self, 1);
}

static void
set_speed (ClewRacePage *self, GVariant *index)
{
  self->lab->speed = CLAMP (g_variant_get_int32 (index), 0, CLEW_LAB_N_SPEEDS - 1);
}

static void
change_speed (ClewRacePage *self, GVariant *change)
{
  self->lab->speed =
    CLAMP ((int) self->lab->speed + g_variant_get_int32 (change), 0, CLEW_LAB_N_SPEEDS - 1);
}

static void
inspect (ClewRacePage *self, GVariant *index)
{
  self->lab->focus = MIN (g_variant_get_uint32 (index), self->lab->race->n_lanes - 1);
}

static ClewEntrant
inspected_entrant (ClewRacePage *self)
{
  return self->lab->race->lanes[self->lab->focus].entrant;
}

static void
set_solver (ClewRacePage *self, GVariant *id)
{
  ClewEntrant entrant = inspected_entrant (self);

  entrant.solver = clew_solver_find (g_variant_get_string (id, NULL));
  g_return_if_fail (entrant.solver != NULL);
  clew_lab_enter (self->lab, self->lab->focus, entrant);
}

static void
set_heuristic (ClewRacePage *self, GVariant *id)
{
  ClewEntrant entrant = inspected_entrant (self);
  ClewHomework *homework = self->lab->race->lanes[self->lab->focus].homework;

  entrant.options.heuristic = clew_heuristic_find (g_variant_get_string (id, NULL));
  if (homework != NULL)
    clew_lab_enter_homework (self->lab, self->lab->focus, entrant, homework);
  else
    clew_lab_enter (self->lab, self->lab->focus, entrant);
}

static void
remember (ClewHomework **last, ClewHomework *homework)
{
  g_clear_pointer (last, clew_homework_unref);
  *last = clew_homework_ref (homework);
}

static void
on_homework_chosen (ClewRacePage *self, ClewHomework *homework, const ClewSolver *solver)
{
  ClewEntrant entrant = inspected_entrant (self);

  entrant.solver = solver;
  remember (&self->last_search, homework);
  clew_lab_enter_homework (self->lab, self->lab->focus, entrant, homework);
  clew_lab_run_homework (self->lab, 1U << self->lab->focus);
  clew_race_page_present (self);
}

static void
ask_for_program (ClewRacePage *self, GVariant *parameter)
{
  const ClewLane *lane = &self->lab->race->lanes[self->lab->focus];

  g_signal_connect_object (
    clew_program_form_present (GTK_WIDGET (self), lane->entrant.solver,
                               lane->homework != NULL ? lane->homework : self->last_search),
    "homework-chosen", G_CALLBACK (on_homework_chosen), self, G_CONNECT_SWAPPED);
}

static void
run_again (ClewRacePage *self, GVariant *parameter)
{
  clew_lab_run_homework (self->lab, G_MAXUINT);
}

static void
on_mouse_chosen (ClewRacePage *self, ClewHomework *homework)
{
  remember (&self->last_mouse, homework);
}

static void
show_micromouse (ClewRacePage *self, GVariant *parameter)
{
  clew_lab_set_playing (self->lab, FALSE);
  g_signal_connect_object (
    clew_mouse_page_present (GTK_WIDGET (self), self->lab->race->maze, self->last_mouse),
    "homework-chosen", G_CALLBACK (on_mouse_chosen), self, G_CONNECT_SWAPPED);
}

static void
set_weight (ClewRacePage *self, GVariant *weight)
{
  ClewEntrant entrant = inspected_entrant (self);

  entrant.options.weight = g_variant_get_double (weight);
  clew_lab_enter (self->lab, self->lab->focus, entrant);
}

static void
add_pane (ClewRacePage *self, GVariant *parameter)
{
  clew_lab_add_lane (self->lab);
  clew_race_page_present (self);
}

static void
remove_pane (ClewRacePage *self, GVariant *parameter)
{
  clew_lab_remove_lane (self->lab, self->lab->focus);
  clew_race_page_present (self);
}

static void
toggle_diagonal (ClewRacePage *self, GVariant *parameter)
{
  clew_lab_set_diagonal (self->lab, !self->lab->race->diagonal);
}

static void
toggle_heat (ClewRacePage *self, GVariant *parameter)
{
  self->lab->show_heat = !self->lab->show_heat;
}

static void
toggle_numbers (ClewRacePage *self, GVariant *parameter)
{
  self->lab->show_numbers = !self->lab->show_numbers;
}

static void
select_cell (ClewRacePage *self, GVariant *cell)
{
  if (g_variant_get_uint32 (cell) >= clew_maze_n_cells (self->lab->race->maze))
    return;

  self->lab->selection = g_variant_get_uint32 (cell);
  clew_race_page_redraw (self);
  clew_maze_view_reveal_focus (clew_race_page_get_view (self));
}

static void
toggle_inspector (ClewRacePage *self, GVariant *parameter)
{
  self->lab->show_panel = !self->lab->show_panel;
}

static void
zoom_in (ClewRacePage *self, GVariant *parameter)
{
  clew_maze_view_zoom (clew_race_page_get_view (self), ZOOM_STEP);
}

static void
zoom_out (ClewRacePage *self, GVariant *parameter)
{
  clew_maze_view_zoom (clew_race_page_get_view (self), 1 / ZOOM_STEP);
}

static void
zoom_to_fit (ClewRacePage *self, GVariant *parameter)
{
  clew_maze_view_toggle_fit (clew_race_page_get_view (self));
}

/* The lesson goes now, or its going would move the maze under the first stroke. */
static void
set_editing (ClewRacePage *self, gboolean editing)
{
  self->editing = editing;
  clew_lab_leave_lesson (self->lab);
}

static void
toggle_editing (ClewRacePage *self, GVariant *parameter)
{
  set_editing (self, !self->editing);
  clew_race_page_present (self);
}

static void
set_tool (ClewRacePage *self, GVariant *tool)
{
  self->lab->tool = CLAMP (g_variant_get_int32 (tool), 0, CLEW_N_TOOLS - 1);
  set_editing (self, TRUE);
}

static void
undo (ClewRacePage *self, GVariant *parameter)
{
  clew_lab_move_in_history (self->lab, -1);
}

static void
redo (ClewRacePage *self, GVariant *parameter)
{
  clew_lab_move_in_history (self->lab, 1);
}

static void
ask_for_maze (ClewRacePage *self, GVariant *parameter)
{
  clew_race_page_ask_for_maze (self);
}

static void
start_lesson (ClewRacePage *self, GVariant *index)
{
  clew_race_page_start_lesson (self, g_variant_get_uint32 (index));
}

static void
predict (ClewRacePage *self, GVariant *choice)
{
  clew_lab_predict (self->lab, g_variant_get_uint32 (choice));
  clew_race_page_present (self);
}

static void
save (ClewRacePage *self, GVariant *parameter)
{
  clew_race_page_save_setup (self);
}

static void
next_lesson (ClewRacePage *self, GVariant *parameter)
{
  clew_race_page_start_lesson (self, (guint) (self->lab->lesson - clew_lessons) + 1);
}

static void
leave_lesson (ClewRacePage *self, GVariant *parameter)
{
  clew_lab_leave_lesson (self->lab);
  clew_race_page_present (self);
}

static const struct
{
  const char *name;
  Command run; /* or NULL */
  const char *parameter;
  const char *state;
} COMMANDS[] = {
  { "play", toggle_playing },
  { "seek", seek, "u" },
  { "rewind", rewind_to_start },
  { "skip", skip_to_end },
  { "step-back", step_back },
  { "step-forward", step_forward },
  { "speed", set_speed, "i", "0" },
  { "change-speed", change_speed, "i" },
  { "inspect", inspect, "u" },
  { "solver", set_solver, "s", "''" },
  { "square-solver", set_solver, "s", "''" },
  { "heuristic", set_heuristic, "s", "''" },
  { "weight", set_weight, "d", "1.0" },
  { "program", ask_for_program },
  { "run-again", run_again },
  { "micromouse", show_micromouse },
  { "add-pane", add_pane },
  { "remove-pane", remove_pane },
  { "diagonal", toggle_diagonal, NULL, "false" },
  { "heat", toggle_heat, NULL, "false" },
  { "inspector", toggle_inspector, NULL, "false" },
  { "zoom-in", zoom_in },
  { "zoom-out", zoom_out },
  { "zoom-fit", zoom_to_fit },
  { "edit", toggle_editing, NULL, "false" },
  { "tool", set_tool, "i", "0" },
  { "undo", undo },
  { "redo", redo },
  { "new-maze", ask_for_maze },
  { "lesson", start_lesson, "u" },
  { "next-lesson", next_lesson },
  { "leave-lesson", leave_lesson },
  { "predict", predict, "u" },
  { "numbers", toggle_numbers, NULL, "true" },
  { "select", select_cell, "u" },
  { "save", save },
  { "refresh" },
};

static void
on_activate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  for (guint i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    if (COMMANDS[i].run != NULL &&
        g_str_equal (COMMANDS[i].name, g_action_get_name (G_ACTION (action))))
      COMMANDS[i].run (self, parameter);
  clew_race_page_refresh (self);
}

static void
on_breakpoint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  for (ClewStop stop = 0; stop < CLEW_N_STOPS; stop++)
    if (g_str_has_suffix (g_action_get_name (G_ACTION (action)), clew_stop_ids[stop]))
      clew_lab_toggle_breakpoint (CLEW_RACE_PAGE (self)->lab, stop);
  clew_race_page_refresh (self);
}

void
clew_race_page_add_actions (ClewRacePage *self)
{
  self->actions = g_simple_action_group_new ();
  for (ClewStop stop = 0; stop < CLEW_N_STOPS; stop++)
    {
      g_autofree char *name = g_strconcat ("stop-at-", clew_stop_ids[stop], NULL);

      g_action_map_add_action_entries (G_ACTION_MAP (self->actions),
                                       &(GActionEntry){ name, on_breakpoint, NULL, "false" }, 1,
                                       self);
    }
  for (guint i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    g_action_map_add_action_entries (
      G_ACTION_MAP (self->actions),
      &(GActionEntry){ COMMANDS[i].name, on_activate, COMMANDS[i].parameter, COMMANDS[i].state }, 1,
      self);
}
