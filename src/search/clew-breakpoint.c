/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-breakpoint.h"

#include "clew-recording-private.h"
#include "clew-snapshot.h"

/* A playhead of its own, which leaves the one on show alone. */
typedef struct
{
  const ClewRecording *recording;
  ClewPlayhead playhead;
  ClewHeap *heaps[CLEW_N_ENDS]; /* the waiting cells, and stale entries; NULL unless ties matter */
} Scout;

static const ClewArrival *
find_waiting (const Scout *scout, ClewCell cell, ClewEnd end)
{
  if (scout->playhead.marks->cells[cell] != CLEW_MARK_FRONTIER)
    return NULL;
  return clew_recording_find_arrival (scout->recording, cell, end,
                                      scout->playhead.position.n_events);
}

static void
push_if_waiting (const Scout *scout, ClewCell cell, ClewEnd end)
{
  const ClewArrival *arrival = find_waiting (scout, cell, end);

  if (arrival != NULL)
    clew_heap_push (scout->heaps[end], cell,
                    clew_recording_rank (scout->recording, cell, arrival).priority);
}

static gboolean
meets_tie (const Scout *scout, ClewEvent visit)
{
  const ClewRecording *recording = scout->recording;
  const guint index = scout->playhead.position.n_events;

  if (visit.kind != CLEW_EVENT_VISIT || recording->histories[visit.cell].first_visit != index)
    return FALSE;
  if (clew_recording_is_walk (recording))
    return clew_recording_list_turnings (recording, index, NULL) > 0;

  const ClewEnd end = visit.direction;
  const ClewArrival *taken = find_waiting (scout, visit.cell, end);

  while (taken != NULL && !clew_heap_is_empty (scout->heaps[end]))
    {
      const ClewCell cell = clew_heap_pop (scout->heaps[end]);
      const ClewArrival *rival = find_waiting (scout, cell, end);

      if (cell == visit.cell || rival == NULL)
        continue;
      push_if_waiting (scout, cell, end);
      return clew_recording_rank (recording, cell, rival).priority ==
             clew_recording_rank (recording, visit.cell, taken).priority;
    }
  return FALSE;
}

static gboolean
holds (const Scout *scout, ClewBreakKind kind, ClewCell cell, ClewEvent event)
{
  const guint index = scout->playhead.position.n_events;

  switch (kind)
    {
    case CLEW_BREAK_DISCOVERY:
      return event.cell == cell && scout->playhead.marks->cells[cell] == CLEW_MARK_NONE;
    case CLEW_BREAK_VISIT:
      return event.cell == cell &&
             (event.kind == CLEW_EVENT_VISIT || event.kind == CLEW_EVENT_FILL);
    case CLEW_BREAK_TIE:
      return meets_tie (scout, event);
    case CLEW_BREAK_LOWERING:
      return clew_recording_is_lowering (scout->recording, index);
    }
  g_return_val_if_reached (FALSE);
}

static guint
scout_ahead (Scout *scout, ClewBreakKind kind, ClewCell cell, guint limit)
{
  const ClewPosition *position = &scout->playhead.position;

  while (position->n_events < scout->recording->events->len)
    {
      const ClewEvent event = clew_recording_get_event (scout->recording, position->n_events);
      const guint step = position->step + (event.kind != CLEW_EVENT_DISCOVER);

      if (step > limit)
        break;
      if (holds (scout, kind, cell, event))
        return step;
      clew_recording_play (scout->recording, &scout->playhead, event);
      if (scout->heaps[0] != NULL && event.kind == CLEW_EVENT_DISCOVER)
        push_if_waiting (scout, event.cell, event.direction);
    }
  return CLEW_NO_STEP;
}

guint
clew_recording_find_break (const ClewRecording *recording,
                           ClewBreakKind kind,
                           ClewCell cell,
                           guint after,
                           guint limit)
{
  ClewMaze *maze = recording->shown.marks->maze;

  limit = MIN (limit, clew_recording_get_length (recording));
  if (after >= limit || (kind == CLEW_BREAK_TIE && !clew_recording_can_tie (recording)))
    return CLEW_NO_STEP;

  g_autoptr (ClewMarks) marks = clew_marks_new (maze, CLEW_MARK_NONE);
  Scout scout = { recording, { marks } };

  clew_recording_wind (recording, &scout.playhead, after);
  for (ClewEnd end = 0; kind == CLEW_BREAK_TIE && end < CLEW_N_ENDS; end++)
    {
      scout.heaps[end] = clew_heap_new ();
      for (ClewCell waiting = 0; waiting < clew_maze_n_cells (maze); waiting++)
        push_if_waiting (&scout, waiting, end);
    }

  const guint step = scout_ahead (&scout, kind, cell, limit);

  for (ClewEnd end = 0; end < CLEW_N_ENDS; end++)
    g_clear_pointer (&scout.heaps[end], clew_heap_free);
  return step;
}

/* The cell that the next step goes to, or CLEW_NO_CELL if there is no further move. */
static ClewCell
take_move (const ClewRecording *recording, guint *index)
{
  while (*index < recording->events->len)
    {
      const ClewEvent event = clew_recording_get_event (recording, (*index)++);

      if (event.kind == CLEW_EVENT_BACKTRACK)
        return clew_maze_move (recording->shown.marks->maze, event.cell, event.direction);
      if (event.kind != CLEW_EVENT_DISCOVER)
        return event.cell;
    }
  return CLEW_NO_CELL;
}

guint
clew_recording_find_difference (const ClewRecording *a, const ClewRecording *b)
{
  const guint length = MIN (clew_recording_get_length (a), clew_recording_get_length (b));
  guint index_a = 0;
  guint index_b = 0;

  for (guint step = 1; step <= length; step++)
    if (take_move (a, &index_a) != take_move (b, &index_b))
      return step;
  return CLEW_NO_STEP;
}
