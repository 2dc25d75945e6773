/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-heap.h"
#include "clew-recording-private.h"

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

static double
to_number (ClewCost cost)
{
  return cost != CLEW_NO_COST ? (double) cost / CLEW_COST_STRAIGHT : NAN;
}

static guint
present_order (const ClewRecording *recording, ClewCell cell)
{
  const guint order = recording->histories[cell].order;

  return order <= recording->shown.marks->n_visited ? order : 0;
}

/* The rank that the solver gave the cell. A queue is a heap that is sorted by age. */
static ClewRank
rank_of (const ClewRecording *recording, ClewCell cell, const ClewArrival *arrival)
{
  const ClewCost h = clew_guide_estimate (&recording->guides[arrival->end], cell);

  return recording->solver->lowest_cost ? clew_rank_by_total (arrival->g, h, cell)
                                        : clew_rank (h, arrival->event, cell);
}

/* No event says so: a walker's first is already its visit to the start. */
static gboolean
has_only_start_on_stack (const ClewRecording *recording)
{
  return recording->solver->frontier == CLEW_FRONTIER_STACK && recording->shown.position.step == 0;
}

static ClewCellFacts
describe (const ClewRecording *recording, ClewCell cell, ClewEnd end)
{
  const ClewArrival *arrival = find_present_arrival (recording, cell, end);
  ClewCellFacts facts = {
    .cell = cell,
    .parent = arrival != NULL ? arrival->parent : CLEW_NO_CELL,
    .end = arrival != NULL ? arrival->end : CLEW_FROM_START,
    .order = present_order (recording, cell),
    .g = arrival != NULL ? to_number (arrival->g) : NAN,
    .h = NAN,
    .f = NAN,
  };

  if (has_only_start_on_stack (recording) && cell == recording->shown.marks->maze->start)
    facts.g = 0;
  if (recording->solver->uses_heuristic)
    facts.h = to_number (clew_guide_estimate (&recording->guides[facts.end], cell));
  if (arrival != NULL && recording->solver->frontier == CLEW_FRONTIER_HEAP)
    facts.f = to_number (rank_of (recording, cell, arrival).priority);
  return facts;
}

ClewCellFacts
clew_recording_inspect (const ClewRecording *recording, ClewCell cell)
{
  const gboolean visited = present_order (recording, cell) != 0;

  return describe (recording, cell,
                   visited ? recording->histories[cell].visited_from : CLEW_N_ENDS);
}

static guint
line_of (const ClewSolver *solver, ClewDeed deed)
{
  for (guint line = 0; solver->pseudocode[line].text != NULL; line++)
    if (solver->pseudocode[line].deeds & deed)
      return line;
  g_return_val_if_reached (0);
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
    entries[n_entries] = describe (recording, cell, CLEW_FROM_START);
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
        clew_heap_push_rank (heap, rank_of (recording, cell, arrival));
    }

  while (n_entries < max_entries && !clew_heap_is_empty (heap))
    entries[n_entries++] = describe (recording, clew_heap_pop (heap), end);
  return n_entries;
}

guint
clew_recording_list_frontier (const ClewRecording *recording,
                              ClewEnd end,
                              ClewCellFacts *entries,
                              guint max_entries)
{
  if (recording->solver->frontier == CLEW_FRONTIER_STACK && end == CLEW_FROM_START)
    return list_stack (recording, entries, max_entries);
  return list_waiting (recording, end, entries, max_entries);
}
