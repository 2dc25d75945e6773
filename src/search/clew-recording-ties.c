/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which other cells a step could as well have taken. */

#include "clew-recording-private.h"
#include "clew-snapshot.h"

gboolean
clew_recording_can_tie (const ClewRecording *recording)
{
  return recording->solver->frontier == CLEW_FRONTIER_STACK ||
         clew_solver_get_key (recording->solver) != CLEW_N_QUANTITIES;
}

guint
clew_recording_list_turnings (const ClewRecording *recording, guint index, GArray *cells)
{
  const ClewMaze *maze = recording->shown.marks->maze;
  const ClewCell taken = clew_recording_get_event (recording, index).cell;
  const ClewCell parent =
    clew_recording_find_arrival (recording, taken, CLEW_N_ENDS, index + 1)->parent;
  guint n_turnings = 0;

  if (parent == CLEW_NO_CELL)
    return 0;

  for (ClewMoveSet moves = clew_maze_open_moves (maze, parent, recording->options.diagonal);
       moves != 0;)
    {
      const ClewCell cell = clew_maze_move (maze, parent, clew_moves_take (&moves));

      if (clew_recording_find_arrival (recording, cell, CLEW_N_ENDS, index + 1) != NULL)
        continue;
      n_turnings++;
      if (cells != NULL)
        g_array_append_val (cells, cell);
    }
  return n_turnings;
}

void
clew_recording_list_ties (const ClewRecording *recording, guint index, GArray *cells)
{
  if (!clew_recording_can_tie (recording))
    return;
  if (clew_recording_is_walk (recording))
    {
      clew_recording_list_turnings (recording, index, cells);
      return;
    }

  const ClewMarks *marks = recording->shown.marks;
  const ClewEvent visit = clew_recording_get_event (recording, index);
  const ClewArrival *taken =
    clew_recording_find_arrival (recording, visit.cell, visit.direction, index);
  const guint64 priority = clew_recording_rank (recording, visit.cell, taken).priority;
  const guint8 *limit = marks->cells + clew_maze_n_cells (marks->maze);

  for (const guint8 *mark = marks->cells;
       (mark = memchr (mark, CLEW_MARK_FRONTIER, limit - mark)) != NULL; mark++)
    {
      const ClewCell cell = mark - marks->cells;
      const ClewArrival *rival =
        clew_recording_find_arrival (recording, cell, visit.direction, index);

      if (rival != NULL && clew_recording_rank (recording, cell, rival).priority == priority)
        g_array_append_val (cells, cell);
    }
}
