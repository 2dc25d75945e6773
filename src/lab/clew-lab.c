/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-lab.h"

#include "clew-breakpoint.h"

#include <glib/gi18n.h>
#include <math.h>

/* A maze of a new size gets a speed at which a search of all of it takes no longer than this. */
#define SECONDS_A_RACE 20

/* Long enough for a small maze, whose panes would otherwise blink at every move of the brush. */
#define EDIT_WAIT_MICROSECONDS 8000

const double clew_lab_speeds[CLEW_LAB_N_SPEEDS] = {
  1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 20000, 100000, INFINITY,
};

static const char *
name_recipe (const ClewRecipe *recipe)
{
  return recipe->loop_percent == CLEW_EMPTY_GRID ? _ ("Empty Grid")
                                                 : _ (clew_generators[recipe->generator].name);
}

static void
set_speed_for_size (ClewLab *lab, int width, int height)
{
  clew_lab_set_speed (
    lab, MIN ((double) width * height / SECONDS_A_RACE, clew_lab_speeds[CLEW_LAB_N_SPEEDS - 2]));
}

ClewLab *
clew_lab_new (guint32 seed)
{
  static const ClewSolverId FIRST_RACE[] = { CLEW_SOLVER_DFS, CLEW_SOLVER_BFS, CLEW_SOLVER_ASTAR };
  const ClewRecipe recipe = { .width = 25, .height = 25, .loop_percent = 15, .seed = seed };
  g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
  ClewLab *lab = g_new0 (ClewLab, 1);

  lab->recipe = recipe;
  lab->history = clew_history_new (maze, name_recipe (&recipe));
  lab->race = clew_race_new (maze);
  set_speed_for_size (lab, recipe.width, recipe.height);
  lab->selection = CLEW_NO_CELL;
  lab->hit = CLEW_N_STOPS;
  lab->show_numbers = lab->show_panel = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (FIRST_RACE); i++)
    clew_race_enter (lab->race, i, (ClewEntrant){ &clew_solvers[FIRST_RACE[i]] });
  return lab;
}

static void
stop_making (ClewLab *lab)
{
  g_clear_pointer (&lab->making, clew_errand_free);
  g_clear_pointer (&lab->carving, clew_playback_free);
}

void
clew_lab_free (ClewLab *lab)
{
  stop_making (lab);
  clew_race_free (lab->race);
  clew_history_free (lab->history);
  clew_lab_question_clear (&lab->question);
  g_free (lab->answer);
  g_free (lab);
}

static void
drop_question (ClewLab *lab)
{
  lab->lesson = NULL;
  lab->prediction = 0;
  lab->question_is_unsaved = FALSE;
  clew_lab_question_clear (&lab->question);
  g_clear_pointer (&lab->answer, g_free);
}

void
clew_lab_leave_lesson (ClewLab *lab)
{
  if (lab->lesson != NULL)
    drop_question (lab);
  lab->hit = CLEW_N_STOPS;
  g_clear_pointer (&lab->answer, g_free);
}

static void
forget_cells (ClewLab *lab)
{
  lab->selection = CLEW_NO_CELL;
  lab->breakpoints[CLEW_STOP_DISCOVERY] = lab->breakpoints[CLEW_STOP_VISIT] =
    (ClewBreakpoint){ FALSE };
}

static void
fit_to_size (ClewLab *lab, const ClewMaze *maze)
{
  const ClewMaze *before = lab->race->maze;

  if (maze->width == before->width && maze->height == before->height &&
      maze->shape == before->shape)
    return;

  forget_cells (lab);
  set_speed_for_size (lab, maze->width, maze->height);
}

static void
race_on_present_maze (ClewLab *lab, guint step)
{
  ClewMaze *maze = clew_history_get_maze (lab->history);

  stop_making (lab);
  clew_lab_leave_lesson (lab);
  fit_to_size (lab, maze);
  clew_race_set_maze (lab->race, maze);
  clew_lab_seek (lab, step);
}

void
clew_lab_set_maze (ClewLab *lab, ClewMaze *maze, const char *name)
{
  lab->in_stroke = FALSE;
  drop_question (lab);
  clew_history_push (lab->history, maze, name);
  race_on_present_maze (lab, 0);
}

typedef struct
{
  ClewRecipe recipe;
  ClewMaze *maze;
} Order;

static gboolean
is_still_wanted (const ClewEvent *events, guint n_events, gpointer cancellable)
{
  return !g_cancellable_is_cancelled (cancellable);
}

static void
make_maze (gpointer job, GCancellable *cancellable)
{
  Order *order = job;
  ClewTrace trace = { .deliver = is_still_wanted, .user_data = cancellable };

  order->maze = clew_recipe_build (&order->recipe, &trace);
}

static void
order_free (gpointer job)
{
  Order *order = job;

  g_clear_pointer (&order->maze, clew_maze_unref);
  g_free (order);
}

void
clew_lab_generate (ClewLab *lab, const ClewRecipe *recipe, gboolean watch)
{
  stop_making (lab);
  drop_question (lab);
  lab->recipe = *recipe;
  lab->making =
    clew_errand_start (make_maze, g_memdup2 (&(Order){ *recipe }, sizeof (Order)), order_free);
  lab->playing = watch && recipe->loop_percent != CLEW_EMPTY_GRID;
  lab->in_stroke = FALSE;
  if (lab->playing)
    {
      lab->carving = clew_playback_new_carving (recipe);
      fit_to_size (lab, clew_playback_get_marks (lab->carving)->maze);
    }
}

void
clew_lab_start_lesson (ClewLab *lab, const ClewLesson *lesson)
{
  g_autoptr (ClewLabSetup) setup = clew_lesson_load (lesson);

  setup->show_panel = lab->show_panel;
  clew_lab_set_up (lab, setup);
  set_speed_for_size (lab, setup->maze->width, setup->maze->height);
  lab->lesson = lesson;
}

void
clew_lab_enter (ClewLab *lab, guint index, ClewEntrant entrant)
{
  clew_lab_leave_lesson (lab);
  clew_race_enter (lab->race, index, entrant);
  lab->focus = index;
}

void
clew_lab_enter_homework (ClewLab *lab, guint index, ClewEntrant entrant, ClewHomework *homework)
{
  clew_lab_leave_lesson (lab);
  clew_race_enter_homework (lab->race, index, entrant, homework);
  lab->focus = index;
}

void
clew_lab_run_homework (ClewLab *lab, guint lanes)
{
  for (guint i = 0; i < lab->race->n_lanes; i++)
    if (lanes >> i & 1 && lab->race->lanes[i].homework != NULL)
      {
        clew_race_run_homework (lab->race, i);
        clew_lab_seek (lab, CLEW_LAST_STEP);
      }
}

static gboolean
is_racing (const ClewRace *race, const ClewSolver *solver)
{
  for (guint i = 0; i < race->n_lanes; i++)
    if (race->lanes[i].entrant.solver == solver)
      return TRUE;
  return FALSE;
}

void
clew_lab_add_lane (ClewLab *lab)
{
  const ClewSolver *solver = clew_solvers;

  while (is_racing (lab->race, solver))
    solver++;
  clew_lab_enter (lab, lab->race->n_lanes, (ClewEntrant){ solver });
}

void
clew_lab_remove_lane (ClewLab *lab, guint index)
{
  g_return_if_fail (lab->race->n_lanes > 1);

  clew_lab_leave_lesson (lab);
  clew_race_remove (lab->race, index);
  lab->focus = MIN (lab->focus - (lab->focus > index), lab->race->n_lanes - 1);
}

void
clew_lab_set_diagonal (ClewLab *lab, gboolean diagonal)
{
  clew_lab_leave_lesson (lab);
  clew_race_set_diagonal (lab->race, diagonal);
}

void
clew_lab_set_playing (ClewLab *lab, gboolean playing)
{
  const ClewRace *race = lab->race;

  if (clew_lab_awaits_prediction (lab))
    return;

  lab->hit = CLEW_N_STOPS;
  /* A set-up that has just been opened may still be on its way to its step. */
  if (lab->carving == NULL && playing != lab->playing &&
      (!playing || race->wanted == CLEW_LAST_STEP || clew_race_is_finished (race)))
    clew_race_seek (lab->race, playing && clew_race_is_finished (race) ? 0 : race->step);
  lab->playing = playing;
  lab->steps_due = 0;
}

void
clew_lab_set_speed (ClewLab *lab, double steps_a_second)
{
  for (lab->speed = 0; clew_lab_speeds[lab->speed] < steps_a_second;)
    lab->speed++;
}

void
clew_lab_seek (ClewLab *lab, guint step)
{
  lab->playing = FALSE;
  lab->hit = CLEW_N_STOPS;
  if (clew_lab_awaits_prediction (lab))
    return;

  if (lab->carving == NULL)
    clew_race_seek (lab->race, step);
  else if (step == CLEW_LAST_STEP)
    g_clear_pointer (&lab->carving, clew_playback_free);
}

void
clew_lab_step (ClewLab *lab, int steps)
{
  clew_lab_seek (lab, (guint) MAX ((gint64) lab->race->step + steps, 0));
  if (lab->carving != NULL && steps > 0)
    clew_playback_advance (lab->carving, steps);
}

static void
advance_making (ClewLab *lab, double steps)
{
  const Order *order = clew_errand_peek (lab->making);

  if (lab->carving != NULL)
    clew_playback_advance (lab->carving, steps);
  if (lab->carving != NULL && (isinf (steps) || clew_playback_is_finished (lab->carving)))
    clew_lab_seek (lab, CLEW_LAST_STEP);
  if (lab->carving == NULL && order != NULL)
    clew_lab_set_maze (lab, order->maze, name_recipe (&order->recipe));
}

gboolean
clew_lab_can_toggle_breakpoint (const ClewLab *lab, ClewStop stop)
{
  if (lab->breakpoints[stop].is_set)
    return TRUE;
  if (clew_stop_is_at_cell (stop))
    return lab->selection != CLEW_NO_CELL;
  return stop != CLEW_STOP_DIFFERENCE || lab->race->n_lanes > 1;
}

void
clew_lab_toggle_breakpoint (ClewLab *lab, ClewStop stop)
{
  ClewBreakpoint *breakpoint = &lab->breakpoints[stop];
  const gboolean at_cell = clew_stop_is_at_cell (stop) && lab->selection != CLEW_NO_CELL;

  if (breakpoint->is_set && (!at_cell || breakpoint->cell == lab->selection))
    *breakpoint = (ClewBreakpoint){ FALSE };
  else if (clew_lab_can_toggle_breakpoint (lab, stop))
    *breakpoint = (ClewBreakpoint){ TRUE, at_cell ? lab->selection : 0 };
}

/* The first step after the present one and up to @limit that @stop pauses at, or CLEW_NO_STEP. */
static guint
find_stop (const ClewLab *lab, ClewStop stop, guint limit)
{
  static const ClewBreakKind KINDS[] = { CLEW_BREAK_DISCOVERY, CLEW_BREAK_VISIT, CLEW_BREAK_TIE,
                                         CLEW_BREAK_LOWERING };
  const ClewRace *race = lab->race;
  const ClewRecording *watched = race->lanes[lab->focus].recording;
  guint first = CLEW_NO_STEP;

  if (!lab->breakpoints[stop].is_set || watched == NULL)
    return CLEW_NO_STEP;
  if (stop != CLEW_STOP_DIFFERENCE)
    return clew_recording_find_break (watched, KINDS[stop], lab->breakpoints[stop].cell, race->step,
                                      limit);

  for (guint i = 0; i < race->n_lanes; i++)
    if (i != lab->focus && race->lanes[i].recording != NULL)
      {
        const guint step = clew_recording_find_difference (watched, race->lanes[i].recording);

        if (step > race->step && step <= limit)
          first = MIN (first, step);
      }
  return first;
}

static gboolean
has_breakpoints (const ClewLab *lab)
{
  for (ClewStop stop = 0; stop < CLEW_N_STOPS; stop++)
    if (lab->breakpoints[stop].is_set)
      return TRUE;
  return FALSE;
}

/* Plays to @target, or pauses on the way at a breakpoint, a program's fault or the question's
 * answer. */
static void
play_to (ClewLab *lab, guint target)
{
  const guint answer_step = lab->question.answer_step;

  if (answer_step > lab->race->step && answer_step <= target)
    {
      target = answer_step;
      lab->playing = FALSE;
    }
  for (guint i = 0; i < lab->race->n_lanes; i++)
    {
      const ClewAttempt *attempt = lab->race->lanes[i].attempt;
      const guint step = attempt != NULL && attempt->fault != NULL ? attempt->fault->step : 0;

      if (step <= lab->race->step || step > target)
        continue;
      target = step;
      lab->playing = FALSE;
    }
  for (ClewStop stop = 0; stop < CLEW_N_STOPS; stop++)
    {
      const guint step = find_stop (lab, stop, target);

      if (step == CLEW_NO_STEP)
        continue;
      target = step;
      lab->hit = stop;
      lab->playing = FALSE;
    }
  clew_race_seek (lab->race, target);
}

static void
play_race (ClewLab *lab, double steps)
{
  const ClewRace *race = lab->race;

  /* Time spent waiting for a worker, or winding back, is not made up with a jump. A breakpoint
   * could lie among the steps that have not come yet. */
  if (steps == 0 || race->wanted != race->step ||
      (has_breakpoints (lab) && !clew_race_is_recorded (race)))
    return;

  if (isinf (steps))
    {
      play_to (lab, CLEW_LAST_STEP);
      return;
    }

  lab->steps_due += steps;
  if (lab->steps_due >= 1)
    play_to (lab, race->step + (guint) lab->steps_due);
  lab->steps_due = fmod (lab->steps_due, 1);
}

static void
update_answer (ClewLab *lab)
{
  const ClewLabQuestion *question = &lab->question;
  const gboolean is_due = clew_race_is_finished (lab->race) ||
                          (question->answer_step > 0 && lab->race->step >= question->answer_step);

  if (is_due && question->answer != NULL && lab->answer == NULL &&
      !clew_lab_awaits_prediction (lab))
    lab->answer = clew_fill_in_answer (question->answer, lab->race);
  /* A lecturer who winds back means to ask again. */
  else if (!is_due && lab->prediction == 0)
    g_clear_pointer (&lab->answer, g_free);
}

void
clew_lab_advance (ClewLab *lab, double seconds)
{
  const double steps = lab->playing && seconds > 0 ? seconds * clew_lab_speeds[lab->speed] : 0;

  if (lab->making != NULL)
    advance_making (lab, steps);
  else
    play_race (lab, steps);
  clew_race_update (lab->race);

  if (lab->making != NULL || clew_race_is_busy (lab->race))
    return;

  if (clew_race_is_finished (lab->race))
    {
      lab->playing = FALSE;
      clew_race_seek (lab->race, lab->race->length > 0 ? CLEW_LAST_STEP : lab->race->wanted);
    }
  update_answer (lab);
}

gboolean
clew_lab_is_busy (const ClewLab *lab)
{
  return lab->playing || (lab->making != NULL && lab->carving == NULL) ||
         clew_race_is_busy (lab->race);
}

void
clew_lab_select (ClewLab *lab, double x, double y)
{
  lab->selection = lab->carving == NULL ? clew_maze_cell_at (lab->race->maze, x, y) : CLEW_NO_CELL;
}

void
clew_lab_move_selection (ClewLab *lab, ClewDirection direction)
{
  const ClewMaze *maze = lab->race->maze;

  lab->selection = lab->selection == CLEW_NO_CELL
                     ? maze->start
                     : clew_maze_move_cursor (maze, lab->selection, direction);
}

gboolean
clew_lab_can_edit (const ClewLab *lab)
{
  return lab->making == NULL && !clew_race_is_too_large (lab->race);
}

/* Takes @edited, which may be NULL. */
static void
commit (ClewLab *lab, ClewMaze *edited)
{
  if (edited == NULL)
    return;

  if (lab->stroke_is_in_history)
    clew_history_amend (lab->history, edited);
  else
    clew_history_push (lab->history, edited, clew_history_get_name (lab->history));
  lab->stroke_is_in_history = TRUE;
  clew_history_mark_unsaved (lab->history);
  clew_maze_unref (edited);
  race_on_present_maze (lab, CLEW_LAST_STEP);
  clew_race_catch_up (lab->race, EDIT_WAIT_MICROSECONDS);
}

void
clew_lab_press (ClewLab *lab, double x, double y, double reach)
{
  const ClewMaze *maze = lab->race->maze;
  const ClewPoint size = clew_maze_measure (maze);

  lab->stroke_is_in_history = FALSE;
  lab->in_stroke =
    clew_lab_can_edit (lab) && x > -reach && y > -reach && x < size.x + reach && y < size.y + reach;
  if (lab->in_stroke)
    commit (lab, clew_brush_press (&lab->brush, maze, lab->tool, x, y, reach));
}

void
clew_lab_drag (ClewLab *lab, double x, double y)
{
  if (lab->in_stroke)
    commit (lab, clew_brush_drag (&lab->brush, lab->race->maze, x, y));
}

const char *
clew_lab_release (ClewLab *lab)
{
  if (!lab->in_stroke)
    return NULL;

  lab->in_stroke = FALSE;
  commit (lab, clew_brush_release (&lab->brush, lab->race->maze));
  return lab->brush.refusal;
}

const char *
clew_lab_apply (ClewLab *lab, ClewDirection side)
{
  if (!clew_lab_can_edit (lab))
    return NULL;

  clew_lab_move_selection (lab, CLEW_NO_DIRECTION);
  lab->in_stroke = lab->stroke_is_in_history = FALSE;
  commit (lab, clew_brush_apply (&lab->brush, lab->race->maze, lab->tool, &lab->selection, side));
  return lab->brush.refusal;
}

void
clew_lab_move_in_history (ClewLab *lab, int steps)
{
  if (!clew_history_can_move (lab->history, steps))
    return;

  lab->in_stroke = FALSE;
  clew_history_move (lab->history, steps);
  race_on_present_maze (lab, lab->race->wanted);
}
