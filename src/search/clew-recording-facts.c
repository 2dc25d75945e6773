/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-recording-private.h"
#include "clew-snapshot.h"

/* The last step draws the route over the marks, and changes nothing that the solver knew. */
static const ClewMarks *
get_solver_marks (const ClewRecording *recording)
{
  return recording->shows_outcome ? recording->newest.marks : recording->shown.marks;
}

static const ClewArrival *
find_present_arrival (const ClewRecording *recording, ClewCell cell, ClewEnd end)
{
  return clew_recording_find_arrival (recording, cell, end, recording->shown.position.n_events);
}

static guint
present_order (const ClewRecording *recording, ClewCell cell)
{
  const guint order = recording->histories[cell].order;

  return order <= recording->shown.marks->n_visited ? order : 0;
}

ClewRank
clew_recording_rank (const ClewRecording *recording, ClewCell cell, const ClewArrival *arrival)
{
  const ClewSolver *solver = recording->solver;
  const ClewCost h = clew_guide_estimate (&recording->guides[arrival->end], cell);

  if (solver->lowest_cost)
    return clew_rank_by_total (arrival->g, h, cell);
  if (solver->frontier == CLEW_FRONTIER_STACK && arrival->parent != CLEW_NO_CELL)
    return clew_rank (G_MAXUINT32 - recording->histories[arrival->parent].order, arrival->event,
                      cell);
  return clew_rank (clew_solver_get_key (solver) == CLEW_QUANTITY_DEPTH ? arrival->depth : h,
                    arrival->event, cell);
}

gboolean
clew_recording_is_lowering (const ClewRecording *recording, guint index)
{
  const ClewEvent event = clew_recording_get_event (recording, index);

  return recording->solver->lowest_cost && event.kind == CLEW_EVENT_DISCOVER &&
         clew_recording_find_arrival (recording, event.cell, event.direction, index) != NULL;
}

/* No event says so: a walker's first is already its visit to the start. */
static gboolean
has_only_start_on_stack (const ClewRecording *recording)
{
  return clew_recording_is_walk (recording) && recording->shown.position.step == 0;
}

ClewCellFacts
clew_recording_describe (const ClewRecording *recording, ClewCell cell, ClewEnd end)
{
  const ClewArrival *arrival = find_present_arrival (recording, cell, end);
  ClewCellFacts facts = {
    .cell = cell,
    .parent = arrival != NULL ? arrival->parent : CLEW_NO_CELL,
    .end = arrival != NULL ? arrival->end : CLEW_FROM_START,
    .order = present_order (recording, cell),
    .depth = arrival != NULL ? arrival->depth : 0,
    .g = arrival != NULL ? clew_cost_to_number (arrival->g) : NAN,
    .h = NAN,
    .f = NAN,
  };

  if (has_only_start_on_stack (recording) && cell == recording->shown.marks->maze->start)
    facts.g = 0;
  if (recording->solver->uses_heuristic)
    facts.h = clew_cost_to_number (clew_guide_estimate (&recording->guides[facts.end], cell));
  if (arrival != NULL && recording->solver->frontier == CLEW_FRONTIER_HEAP)
    facts.f = clew_cost_to_number (clew_recording_rank (recording, cell, arrival).priority);
  return facts;
}

ClewCellFacts
clew_recording_inspect (const ClewRecording *recording, ClewCell cell)
{
  const gboolean visited = present_order (recording, cell) != 0;

  return clew_recording_describe (recording, cell,
                                  visited ? recording->histories[cell].visited_from : CLEW_N_ENDS);
}

/* A student may do what the pseudocode has no line for, in the course of a visit. */
static guint
line_of (const ClewSolver *solver, ClewDeed deed)
{
  guint visit = 0;

  for (guint line = 0; solver->pseudocode[line].text != NULL; line++)
    if (solver->pseudocode[line].deeds & deed)
      return line;
    else if (solver->pseudocode[line].deeds & CLEW_DEED_VISIT)
      visit = line;
  return visit;
}

ClewMoment
clew_recording_get_moment (const ClewRecording *recording)
{
  const ClewPosition *position = &recording->shown.position;
  const ClewMarks *marks = recording->shown.marks;
  ClewDeed deed = position->deed;
  double cost = 0;

  if (recording->shows_outcome)
    {
      deed = recording->solution->outcome == CLEW_SEARCH_FOUND ? CLEW_DEED_SUCCEED : CLEW_DEED_FAIL;
      cost = recording->solution->cost;
    }
  else if (marks->current != CLEW_NO_CELL)
    {
      cost = clew_recording_inspect (recording, marks->current).g;
    }

  return (ClewMoment){
    .step = position->step + recording->shows_outcome,
    .expanded = marks->n_visited,
    .frontier = has_only_start_on_stack (recording) ? 1 : position->frontier,
    .cost = isnan (cost) ? 0 : cost,
    .line = line_of (recording->solver, deed),
    .is_last = recording->shows_outcome,
  };
}

static guint
list_stack (const ClewRecording *recording, ClewCellFacts *entries, guint max_entries)
{
  const ClewMarks *marks = get_solver_marks (recording);
  ClewCell cell = has_only_start_on_stack (recording) ? marks->maze->start : marks->current;
  guint n_entries = 0;

  for (; n_entries < max_entries && cell != CLEW_NO_CELL; cell = entries[n_entries++].parent)
    entries[n_entries] = clew_recording_describe (recording, cell, CLEW_FROM_START);
  return n_entries;
}

static guint
list_waiting (const ClewRecording *recording,
              ClewEnd end,
              ClewCellFacts *entries,
              guint max_entries)
{
  const ClewMarks *marks = get_solver_marks (recording);
  const guint8 *limit = marks->cells + clew_maze_n_cells (marks->maze);
  g_autoptr (ClewHeap) heap = clew_heap_new ();
  guint n_entries = 0;

  for (const guint8 *mark = marks->cells;
       (mark = memchr (mark, CLEW_MARK_FRONTIER, limit - mark)) != NULL; mark++)
    {
      const ClewCell cell = mark - marks->cells;
      const ClewArrival *arrival = find_present_arrival (recording, cell, end);

      if (arrival != NULL)
        clew_heap_push_rank (heap, clew_recording_rank (recording, cell, arrival));
    }

  while (n_entries < max_entries && !clew_heap_is_empty (heap))
    entries[n_entries++] = clew_recording_describe (recording, clew_heap_pop (heap), end);
  return n_entries;
}

guint
clew_recording_list_frontier (const ClewRecording *recording,
                              ClewEnd end,
                              ClewCellFacts *entries,
                              guint max_entries)
{
  if (clew_recording_is_walk (recording) && end == CLEW_FROM_START)
    return list_stack (recording, entries, max_entries);
  return list_waiting (recording, end, entries, max_entries);
}
