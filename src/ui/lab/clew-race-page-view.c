/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows what is in the ClewLab, and runs its clock. */

#include "common/clew-toasts.h"
#include "common/clew-widgets.h"
#include "compat/clew-access.h"
#include "compat/clew-dialog.h"
#include "lab/clew-lab-text.h"
#include "lab/clew-race-page-private.h"

#include <glib/gi18n.h>

/* Nobody reads figures at the frame rate, and laying them out costs more than the mazes do. */
#define MICROSECONDS_BETWEEN_WORDS 100000

/* In steps a second. A sentence that changes faster than this cannot be read, or heard. */
#define MAX_SPEED_FOR_SENTENCES 2
#define MAX_SPEED_FOR_SPEECH 1

/* A frame that comes later than this is not made up with a jump. */
#define MAX_FRAME_SECONDS 0.25

static const guint8 *
heat_on_show (const ClewLab *lab)
{
  return lab->show_heat && lab->race->survey != NULL ? lab->race->survey->heat : NULL;
}

void
clew_race_page_redraw (ClewRacePage *self)
{
  const ClewLab *lab = self->lab;

  for (guint i = 0; i < CLEW_MAX_LANES; i++)
    {
      ClewMazeView *view = clew_pane_get_view (clew_pane_grid_get_pane (self->grid, i));
      ClewSlate *slate = &self->slates[i];
      const ClewFault *fault = clew_lane_get_fault (&lab->race->lanes[i]);

      slate->board.maze = lab->race->maze;
      slate->board.right = fault != NULL ? fault->right : NULL;
      slate->board.wrong = fault != NULL ? &fault->cell : NULL;
      slate->heat = heat_on_show (lab);
      slate->selection = &lab->selection;
      slate->is_plain = !lab->show_numbers;
      clew_slate_show (slate, view, lab->race->lanes[i].recording);
      clew_maze_view_set_drawn_on (view, self->editing);
    }
  clew_legend_show_numbers (
    self->legend,
    clew_maze_view_get_scope (clew_race_page_get_view (self), lab->race->maze).width > 0);
}

static void
update_pictures (ClewRacePage *self)
{
  const ClewLab *lab = self->lab;
  const ClewMarks *carving = lab->carving != NULL ? clew_playback_get_marks (lab->carving) : NULL;
  const ClewScene carved =
    carving != NULL ? clew_scene_of_maze (carving->maze, carving) : (ClewScene){ .maze = NULL };

  clew_maze_view_set_scene (self->carving_view, &carved);
  clew_race_page_redraw (self);
  if (clew_pane_grid_fit (self->grid, lab->race))
    clew_race_page_redraw (self);
}

static void
update_step (ClewRacePage *self)
{
  const ClewLab *lab = self->lab;
  const ClewRecording *recording = lab->race->lanes[lab->focus].recording;
  const ClewScope scope =
    lab->show_panel ? clew_inspector_get_scope (self->inspector, lab) : (ClewScope){ 0 };
  const gboolean is_told =
    !clew_lab_awaits_prediction (lab) &&
    (!lab->playing || clew_lab_speeds[lab->speed] <= MAX_SPEED_FOR_SENTENCES);
  g_autoptr (ClewSnapshot) snapshot = recording != NULL && (is_told || lab->show_panel)
                                        ? clew_snapshot_new (recording, &scope)
                                        : NULL;
  g_autofree char *sentence =
    snapshot != NULL && is_told ? clew_describe_step (lab, snapshot) : NULL;

  gtk_label_set_label (self->sentence_label, sentence != NULL ? sentence : "");
  if (self->presenting)
    clew_label_printf (self->slide_label, "%'u/%'u", lab->race->step, lab->race->length);
  gtk_widget_set_visible (GTK_WIDGET (self->inspector), lab->show_panel);
  if (lab->show_panel)
    clew_inspector_update (self->inspector, lab, snapshot);
}

static void
update_carving (ClewRacePage *self)
{
  const ClewRecipe *recipe = &self->lab->recipe;
  const gboolean carving = self->lab->carving != NULL;

  const gboolean swapped = carving != gtk_widget_get_visible (self->carving_box);

  gtk_label_set_label (self->generator_label, _ (clew_generators[recipe->generator].name));
  gtk_label_set_label (self->generator_description_label,
                       _ (clew_generators[recipe->generator].description));
  gtk_widget_set_visible (self->carving_box, carving);
  gtk_widget_set_visible (self->race_box, !carving);
  if (swapped && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !clew_focus_is_in_popup (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (clew_race_page_get_view (self)));
}

static void
set_state (ClewRacePage *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), state);
}

static void
update_actions (ClewRacePage *self)
{
  const ClewLab *lab = self->lab;
  const ClewRace *race = lab->race;
  const ClewEntrant entrant = race->lanes[lab->focus].entrant;
  const gboolean is_homework = race->lanes[lab->focus].homework != NULL;
  const ClewHeuristic *heuristic = entrant.options.heuristic;

  set_state (self, "speed", g_variant_new_int32 (lab->speed));
  set_state (self, "square-solver", g_variant_new_string (is_homework ? "" : entrant.solver->id));
  set_state (self, "solver", g_variant_new_string (is_homework ? "" : entrant.solver->id));
  set_state (self, "heuristic", g_variant_new_string (heuristic != NULL ? heuristic->id : ""));
  set_state (self, "weight",
             g_variant_new_double (clew_solver_options_get_weight (&entrant.options)));
  set_state (self, "diagonal", g_variant_new_boolean (race->diagonal));
  set_state (self, "heat", g_variant_new_boolean (lab->show_heat));
  set_state (self, "inspector", g_variant_new_boolean (lab->show_panel));
  set_state (self, "numbers", g_variant_new_boolean (lab->show_numbers));
  set_state (self, "edit", g_variant_new_boolean (self->editing));
  set_state (self, "tool", g_variant_new_int32 (lab->tool));

  for (ClewStop stop = 0; stop < CLEW_N_STOPS; stop++)
    {
      g_autofree char *name = g_strconcat ("stop-at-", clew_stop_ids[stop], NULL);

      set_state (self, name, g_variant_new_boolean (lab->breakpoints[stop].is_set));
      clew_enable_action (self->actions, name, clew_lab_can_toggle_breakpoint (lab, stop));
    }

  clew_enable_action (self->actions, "rewind", lab->making == NULL);
  clew_enable_action (self->actions, "step-back", lab->making == NULL);
  clew_enable_action (self->actions, "save", lab->making == NULL);
  clew_enable_action (self->actions, "square-solver", clew_maze_is_square (race->maze));
  clew_enable_action (self->actions, "diagonal", clew_maze_is_square (race->maze));
  clew_enable_action (self->actions, "heuristic", entrant.solver->uses_heuristic);
  clew_enable_action (self->actions, "weight", entrant.solver->uses_heuristic && !is_homework);
  clew_enable_action (self->actions, "add-pane", race->n_lanes < CLEW_MAX_LANES);
  clew_enable_action (self->actions, "remove-pane", race->n_lanes > 1);
  clew_enable_action (self->actions, "edit", !clew_race_is_too_large (race));
  clew_enable_action (self->actions, "heat", !clew_race_is_too_large (race));
  clew_enable_action (self->actions, "undo", clew_history_can_move (lab->history, -1));
  clew_enable_action (self->actions, "redo", clew_history_can_move (lab->history, 1));
  clew_enable_action (self->actions, "next-lesson",
                      lab->lesson != NULL && lab->lesson < &clew_lessons[CLEW_N_LESSONS - 1]);
}

static void
update_words (ClewRacePage *self)
{
  const ClewLab *lab = self->lab;
  const ClewMaze *maze = lab->race->maze;
  const char *name = clew_history_get_name (lab->history);
  g_autofree char *size = clew_maze_describe_size (maze);

  self->worded_at = g_get_monotonic_time ();
  clew_label_printf (self->maze_label,
                     maze->shape == CLEW_SHAPE_CIRCLE ? "%s · %s" : "%s · \u2066%s\u2069",
                     name != NULL ? name : _ ("Maze"), size);
  if (lab->making != NULL)
    gtk_label_set_label (self->maze_label, "");
  gtk_widget_set_visible (self->edit_bar, self->editing);

  clew_question_card_update (self->question_card, lab);
  update_carving (self);
  for (guint i = 0; i < lab->race->n_lanes; i++)
    clew_pane_update (clew_pane_grid_get_pane (self->grid, i), lab);
  update_step (self);
  clew_legend_update (self->legend, lab);
  clew_timeline_update (self->timeline, lab);
  update_actions (self);
  g_signal_emit_by_name (self, "changed");
}

void
clew_race_page_tell_step (ClewRacePage *self)
{
  const ClewLab *lab = self->lab;
  const gboolean is_finished = clew_race_is_finished (lab->race);
  const gboolean is_answered =
    lab->answer != NULL && (is_finished || lab->race->step == lab->question.answer_step);
  const gboolean tells_result = is_finished && lab->race->lanes[lab->focus].attempt == NULL;
  g_autofree char *result = tells_result ? clew_describe_finish (lab->race) : NULL;

  clew_announce (GTK_WIDGET (clew_race_page_get_view (self)),
                 is_answered    ? lab->answer
                 : tells_result ? result
                                : gtk_label_get_label (self->sentence_label));
}

static void
advance (ClewRacePage *self, double seconds)
{
  clew_lab_advance (self->lab, seconds);
  self->editing &= !clew_race_is_too_large (self->lab->race);
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  ClewRacePage *self = CLEW_RACE_PAGE (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const ClewLab *lab = self->lab;
  const gboolean was_racing = lab->playing && lab->making == NULL;
  const gboolean was_settled = lab->making == NULL && !clew_race_is_busy (lab->race);
  const gboolean was_running = lab->race->lanes[lab->focus].is_running;
  const guint last_step = lab->race->step;

  advance (self, MIN ((double) (now - self->ticked_at) / G_USEC_PER_SEC, MAX_FRAME_SECONDS));
  self->ticked_at = now;

  const gboolean busy = clew_lab_is_busy (lab);
  const gboolean stepped = lab->race->step != last_step;
  const gboolean speaks =
    (was_racing &&
     (!lab->playing || (stepped && clew_lab_speeds[lab->speed] <= MAX_SPEED_FOR_SPEECH))) ||
    (was_running && !lab->race->lanes[lab->focus].is_running);

  if (stepped || !was_settled)
    update_pictures (self);
  if (!busy || speaks || now - self->worded_at >= MICROSECONDS_BETWEEN_WORDS)
    update_words (self);
  if (speaks)
    clew_race_page_tell_step (self);
  if (!busy)
    self->tick_callback = 0;
  return busy;
}

void
clew_race_page_refresh (ClewRacePage *self)
{
  advance (self, 0);
  update_pictures (self);
  update_words (self);
  if (self->tick_callback == 0 && clew_lab_is_busy (self->lab))
    {
      self->ticked_at = g_get_monotonic_time ();
      self->tick_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
    }
}

ClewMazeView *
clew_race_page_get_view (ClewRacePage *self)
{
  if (self->lab->carving != NULL)
    return self->carving_view;
  return clew_pane_get_view (clew_pane_grid_get_pane (self->grid, self->lab->focus));
}

void
clew_race_page_present (ClewRacePage *self)
{
  clew_race_page_refresh (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "race");
}

ClewScene
clew_race_page_get_scene (ClewRacePage *self)
{
  const ClewRace *race = self->lab->race;
  const ClewRecording *recording = race->lanes[self->lab->focus].recording;

  return clew_scene_of_maze (race->maze,
                             recording != NULL ? clew_recording_get_marks (recording) : NULL);
}

void
clew_race_page_toast (ClewRacePage *self, const char *message)
{
  if (message != NULL)
    clew_show_toast (CLEW_TOASTS (gtk_widget_get_ancestor (GTK_WIDGET (self), CLEW_TYPE_TOASTS)),
                     message);
}
