/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-error.h"
#include "clew-recording-private.h"

#include <glib/gi18n.h>

/* A few milliseconds of work. */
#define MAX_EVENTS_AT_ONCE 65536

/* A seek copies one checkpoint and plays the events after it. A search has a few events for each
 * cell, so there are about a dozen checkpoints at any size. */
#define CELLS_PER_EVENT_BETWEEN_CHECKPOINTS 4
#define MIN_EVENTS_BETWEEN_CHECKPOINTS 256

#define WAIT_MICROSECONDS 100

typedef struct
{
  ClewMaze *maze;
  const ClewSolver *solver;
  ClewQuery query;
  ClewSolution *solution;
} Job;

static void
run_job (gpointer data, ClewTrace *trace)
{
  Job *job = data;

  job->solution = clew_solve (job->solver, &job->query, trace, NULL);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  clew_maze_unref (job->maze);
  g_clear_pointer (&job->solution, clew_solution_free);
  g_free (job);
}

static ClewPlayhead
new_playhead (ClewMaze *maze)
{
  return (ClewPlayhead){ clew_marks_new (maze, CLEW_MARK_NONE), { .deed = CLEW_DEED_BEGIN } };
}

static void
clear_playhead (gpointer data)
{
  const ClewPlayhead *playhead = data;

  clew_marks_free (playhead->marks);
}

static void
copy_playhead (ClewPlayhead *to, const ClewPlayhead *from)
{
  clew_marks_assign (to->marks, from->marks);
  to->position = from->position;
}

static void
add_checkpoint (ClewRecording *recording)
{
  ClewPlayhead checkpoint = new_playhead (recording->newest.marks->maze);

  copy_playhead (&checkpoint, &recording->newest);
  g_array_append_val (recording->checkpoints, checkpoint);
}

gboolean
clew_recording_check_size (const ClewMaze *maze, GError **error)
{
  if (clew_maze_n_cells (maze) <= CLEW_RECORDING_MAX_CELLS)
    return TRUE;

  g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
               _ ("A search can be followed step by step only in a maze of up to %'d cells."),
               CLEW_RECORDING_MAX_CELLS);
  return FALSE;
}

static ClewRecording *
new_empty (ClewMaze *maze, const ClewSolver *solver, const ClewSolverOptions *options)
{
  ClewRecording *recording = g_new0 (ClewRecording, 1);

  *recording = (ClewRecording){
    .solver = solver,
    .options = *options,
    .events = g_array_new (FALSE, FALSE, sizeof (ClewEvent)),
    .checkpoints = g_array_new (FALSE, FALSE, sizeof (ClewPlayhead)),
    .arrivals = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (ClewArrival)), 1),
    .histories = g_new0 (ClewCellHistory, clew_maze_n_cells (maze)),
    .newest = new_playhead (maze),
    .shown = new_playhead (maze),
  };
  g_array_set_clear_func (recording->checkpoints, clear_playhead);
  add_checkpoint (recording);
  if (solver->uses_heuristic)
    {
      clew_guide_init (&recording->guides[CLEW_FROM_START], maze, CLEW_NO_CELL, options);
      clew_guide_init (&recording->guides[CLEW_FROM_GOAL], maze, maze->start, options);
    }
  return recording;
}

ClewRecording *
clew_recording_new (ClewMaze *maze,
                    const ClewSolver *solver,
                    const ClewSolverOptions *options,
                    GError **error)
{
  ClewQuery query = clew_query_for_maze (maze);

  if (options != NULL)
    query.options = *options;
  if (!clew_recording_check_size (maze, error) || !clew_solver_check (solver, &query, error))
    return NULL;

  ClewRecording *recording = new_empty (maze, solver, &query.options);
  Job *job = g_new (Job, 1);

  *job = (Job){ clew_maze_ref (maze), solver, query };
  recording->feed = clew_feed_start (run_job, job, job_free);
  recording->feed_solution = &job->solution;
  return recording;
}

void
clew_recording_free (ClewRecording *recording)
{
  g_clear_pointer (&recording->feed, clew_feed_free);
  g_clear_pointer (&recording->solution, clew_solution_free);
  for (ClewEnd end = 0; end < CLEW_N_ENDS; end++)
    clew_guide_clear (&recording->guides[end]);
  g_array_unref (recording->events);
  g_array_unref (recording->checkpoints);
  g_array_unref (recording->arrivals);
  g_free (recording->histories);
  clear_playhead (&recording->newest);
  clear_playhead (&recording->shown);
  g_free (recording);
}

static gboolean
begins_step (ClewEvent event)
{
  return event.kind != CLEW_EVENT_DISCOVER;
}

static ClewDeed
deed_of (const ClewPlayhead *playhead, ClewEvent event)
{
  const ClewMark before = playhead->marks->cells[event.cell];

  if (event.kind == CLEW_EVENT_FILL)
    return CLEW_DEED_FILL;
  if (event.kind == CLEW_EVENT_BACKTRACK)
    return CLEW_DEED_BACK_UP;
  if (event.kind == CLEW_EVENT_VISIT)
    return before >= CLEW_MARK_VISITED ? CLEW_DEED_REVISIT : CLEW_DEED_VISIT;
  if (playhead->position.step == 0)
    return CLEW_DEED_BEGIN;
  if (playhead->position.deed == CLEW_DEED_FILL && event.cell != playhead->marks->maze->start)
    return CLEW_DEED_EXPOSE;
  return before == CLEW_MARK_FRONTIER ? CLEW_DEED_IMPROVE : CLEW_DEED_DISCOVER;
}

void
clew_recording_play (const ClewRecording *recording, ClewPlayhead *playhead, ClewEvent event)
{
  ClewPosition *position = &playhead->position;

  if (clew_recording_is_walk (recording))
    position->frontier += event.kind == CLEW_EVENT_VISIT ? 1 : -1;
  else
    position->frontier += (event.kind == CLEW_EVENT_DISCOVER) -
                          (playhead->marks->cells[event.cell] == CLEW_MARK_FRONTIER);
  position->deed = deed_of (playhead, event);
  position->step += begins_step (event);
  position->n_events++;
  clew_marks_apply (playhead->marks, event);
}

const ClewArrival *
clew_recording_find_arrival (const ClewRecording *recording,
                             ClewCell cell,
                             ClewEnd end,
                             guint n_events)
{
  for (guint index = recording->histories[cell].last_arrival; index != 0;)
    {
      const ClewArrival *arrival = &g_array_index (recording->arrivals, ClewArrival, index);

      if (arrival->event < n_events && (end == CLEW_N_ENDS || arrival->end == end))
        return arrival;
      index = arrival->earlier;
    }
  return NULL;
}

/* The cost of a step or a jump, in the direction that the route will take. */
static ClewCost
cost_of_leg (const ClewMaze *maze, ClewCell parent, ClewCell cell, ClewEnd end)
{
  const ClewCell entered = end == CLEW_FROM_START ? cell : parent;

  if (!clew_maze_is_square (maze))
    return clew_maze_move_cost (maze, parent, clew_maze_direction_between (maze, parent, cell),
                                entered);
  return clew_heuristic_measure (CLEW_HEURISTIC_OCTILE, clew_maze_point (maze, parent),
                                 clew_maze_point (maze, cell)) *
         clew_maze_entry_cost (maze, entered);
}

static void
note_arrival (ClewRecording *recording, ClewEvent event, ClewCell parent)
{
  const ClewMarks *marks = recording->newest.marks;
  ClewCellHistory *history = &recording->histories[event.cell];
  ClewArrival arrival = { CLEW_NO_COST, CLEW_NO_CELL, recording->events->len, history->last_arrival,
                          .end = event.direction };
  const ClewArrival *before =
    parent != CLEW_NO_CELL
      ? clew_recording_find_arrival (recording, parent, arrival.end, arrival.event)
      : NULL;

  if (before != NULL && before->g != CLEW_NO_COST)
    {
      arrival.parent = parent;
      arrival.depth = before->depth + 1;
      arrival.g = before->g + cost_of_leg (marks->maze, parent, event.cell, arrival.end);
    }
  else if (event.cell == marks->maze->start || arrival.end == CLEW_FROM_GOAL)
    {
      arrival.g = 0;
    }
  history->last_arrival = recording->arrivals->len;
  g_array_append_val (recording->arrivals, arrival);
}

static const ClewPlayhead *
get_checkpoint (const ClewRecording *recording, guint index)
{
  return &g_array_index (recording->checkpoints, ClewPlayhead, index);
}

static gboolean
is_checkpoint_due (const ClewRecording *recording)
{
  const ClewPlayhead *last = get_checkpoint (recording, recording->checkpoints->len - 1);

  return recording->events->len - last->position.n_events >=
         MAX (MIN_EVENTS_BETWEEN_CHECKPOINTS,
              clew_maze_n_cells (last->marks->maze) / CELLS_PER_EVENT_BETWEEN_CHECKPOINTS);
}

static void
record (ClewRecording *recording, ClewEvent event)
{
  const ClewMarks *marks = recording->newest.marks;
  ClewCellHistory *history = &recording->histories[event.cell];

  if (begins_step (event) && is_checkpoint_due (recording))
    add_checkpoint (recording);

  /* Every solver reaches cells from the current one, so the events need not name parents or costs.
   */
  if (event.kind == CLEW_EVENT_DISCOVER || history->last_arrival == 0)
    note_arrival (recording, event, marks->current);
  if (begins_step (event) && history->order == 0)
    {
      history->first_visit = recording->events->len;
      history->order = marks->n_visited + 1;
      history->visited_from = event.direction;
    }
  g_array_append_val (recording->events, event);
  clew_recording_play (recording, &recording->newest, event);
}

static void
play_to (const ClewRecording *recording, ClewPlayhead *playhead, guint step)
{
  while (playhead->position.n_events < recording->events->len)
    {
      const ClewEvent event = clew_recording_get_event (recording, playhead->position.n_events);

      if (begins_step (event) && playhead->position.step == step)
        break;
      clew_recording_play (recording, playhead, event);
    }
}

ClewRecording *
clew_recording_new_dictated (ClewMaze *maze,
                             const ClewSolver *solver,
                             const ClewSolverOptions *options)
{
  ClewRecording *recording = new_empty (maze, solver, options);

  recording->is_dictated = TRUE;
  return recording;
}

void
clew_recording_dictate_discovery (ClewRecording *recording, ClewCell cell)
{
  record (recording, (ClewEvent){ cell, CLEW_EVENT_DISCOVER, CLEW_FROM_START });
}

void
clew_recording_dictate_visit (ClewRecording *recording, ClewCell cell, ClewCell parent)
{
  const ClewEvent event = { cell, CLEW_EVENT_VISIT, CLEW_FROM_START };

  if (parent != CLEW_NO_CELL && recording->histories[cell].order != 0)
    note_arrival (recording, event, parent);
  record (recording, event);
}

void
clew_recording_dictate_end (ClewRecording *recording,
                            ClewSearchOutcome outcome,
                            const GArray *route)
{
  const ClewMarks *marks = recording->newest.marks;

  g_clear_pointer (&recording->solution, clew_solution_free);
  recording->solution = g_new (ClewSolution, 1);
  *recording->solution = (ClewSolution){
    .outcome = outcome,
    .route = g_array_append_vals (clew_route_new (), route->data, route->len),
    .cost = clew_route_cost (marks->maze, route, recording->options.diagonal),
    .expanded = marks->n_visited,
  };
  play_to (recording, &recording->shown, recording->shown.position.step);
}

gboolean
clew_recording_receive (ClewRecording *recording)
{
  const ClewEvent *event;

  if (recording->feed == NULL)
    return TRUE;

  for (guint i = 0; i < MAX_EVENTS_AT_ONCE && (event = clew_feed_peek (recording->feed)) != NULL;
       i++)
    {
      record (recording, *event);
      clew_feed_consume (recording->feed);
    }

  /* Step 0 is on show before its discoveries have come. */
  play_to (recording, &recording->shown, recording->shown.position.step);

  if (!clew_feed_is_exhausted (recording->feed))
    return FALSE;

  recording->solution = g_steal_pointer (recording->feed_solution);
  recording->feed_solution = NULL;
  g_clear_pointer (&recording->feed, clew_feed_free);
  return TRUE;
}

gboolean
clew_recording_wait_for (ClewRecording *recording,
                         guint step,
                         GCancellable *cancellable,
                         GError **error)
{
  /* The length is 0 even before step 0 has come. */
  while (!clew_recording_receive (recording) &&
         clew_recording_get_length (recording) < MAX (step, 1) &&
         !g_cancellable_is_cancelled (cancellable))
    g_usleep (WAIT_MICROSECONDS);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

void
clew_recording_wait (ClewRecording *recording)
{
  clew_recording_wait_for (recording, G_MAXUINT, NULL, NULL);
}

guint
clew_recording_get_length (const ClewRecording *recording)
{
  const guint n_begun = recording->newest.position.step;

  /* Until the end, the newest step may have discoveries still to come. */
  return recording->feed == NULL ? n_begun + 1 : MAX (n_begun, 1) - 1;
}

const ClewSolution *
clew_recording_get_solution (const ClewRecording *recording)
{
  return recording->solution;
}

static const ClewPlayhead *
find_checkpoint (const ClewRecording *recording, guint step)
{
  guint index = recording->checkpoints->len - 1;

  while (get_checkpoint (recording, index)->position.step > step)
    index--;
  return get_checkpoint (recording, index);
}

void
clew_recording_wind (const ClewRecording *recording, ClewPlayhead *playhead, guint step)
{
  copy_playhead (playhead, find_checkpoint (recording, step));
  play_to (recording, playhead, step);
}

void
clew_recording_seek (ClewRecording *recording, guint step)
{
  const ClewPosition *present = &recording->shown.position;
  const guint target = MIN (step, clew_recording_get_length (recording));

  if (target == present->step + recording->shows_outcome)
    return;

  const ClewPlayhead *checkpoint = find_checkpoint (recording, target);

  if (recording->shows_outcome || target < present->step ||
      checkpoint->position.n_events > present->n_events)
    copy_playhead (&recording->shown, checkpoint);
  play_to (recording, &recording->shown, target);

  recording->shows_outcome = target > present->step;
  if (recording->shows_outcome)
    clew_marks_finish (recording->shown.marks, recording->solution->route);
}

const ClewMarks *
clew_recording_get_marks (const ClewRecording *recording)
{
  return recording->shown.marks;
}
