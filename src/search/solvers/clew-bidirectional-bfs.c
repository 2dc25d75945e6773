/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Bidirectional breadth-first search: spread from the start and from the goals by turns, until the
 * two touch. A turn is one whole ring of cells. If it were one cell, the first touch might be a
 * step longer than the best.
 * Ties: the start goes first; north, east, south, west. */

#include "clew-neighbours.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_bidirectional_bfs_pseudocode[] = {
  { N_ ("put the start in one queue and the goal in another"), 0, CLEW_DEED_BEGIN },
  { N_ ("while neither is empty, for one ring of each in turn:"), 0 },
  { N_ ("take the cell that has waited longest"), 1, CLEW_DEED_VISIT },
  { N_ ("if it touches the other search, join the two routes"), 1, CLEW_DEED_SUCCEED },
  { N_ ("add each new neighbour to the queue, with this cell as parent"), 1, CLEW_DEED_DISCOVER },
  { N_ ("there is no route"), 0, CLEW_DEED_FAIL },
  { NULL },
};

static ClewEnd
owner_of (const ClewSearch *search, ClewCell cell)
{
  return search->notes[cell] & CLEW_NOTE_FROM_GOAL ? CLEW_FROM_GOAL : CLEW_FROM_START;
}

static void
enqueue (ClewSearch *search, ClewCellQueue *queue, ClewCell cell)
{
  if (search->end == CLEW_FROM_GOAL)
    search->notes[cell] |= CLEW_NOTE_FROM_GOAL;
  clew_cell_queue_push (queue, cell);
}

static ClewCellQueue
start_queue (ClewSearch *search, ClewEnd end, const ClewCell *roots, guint n_roots)
{
  ClewCellQueue queue = clew_workspace_take_queue (search->workspace, end);

  search->end = end;
  for (guint i = 0; i < n_roots; i++)
    {
      clew_search_discover_root (search, roots[i]);
      enqueue (search, &queue, roots[i]);
    }
  return queue;
}

static void
join (ClewSearch *search, ClewCell ours, ClewCell theirs)
{
  const gboolean forwards = search->end == CLEW_FROM_START;

  clew_search_succeed (search, forwards ? ours : theirs);
  clew_search_follow_ways_back (search, search->notes, forwards ? theirs : ours);
}

/* Returns whether the two searches met. */
static gboolean
spread_one_ring (ClewSearch *search, ClewCellQueue *queue)
{
  for (guint left = clew_cell_queue_length (queue); left > 0; left--)
    {
      const ClewCell cell = clew_cell_queue_pop (queue);

      clew_search_visit (search, cell);
      CLEW_FOR_EACH_NEIGHBOUR (next, search, cell, CLEW_STRAIGHT_MOVES, CLEW_NEIGHBOURS_ALL)
        {
          if (!clew_search_has_seen (search, next.cell))
            {
              clew_search_discover (search, next.cell, next.back);
              enqueue (search, queue, next.cell);
            }
          else if (owner_of (search, next.cell) != search->end)
            {
              join (search, cell, next.cell);
              return TRUE;
            }
        }
    }
  return FALSE;
}

ClewSearchOutcome
clew_search_bidirectional_bfs (ClewSearch *search)
{
  if (clew_search_is_goal (search, search->from))
    return clew_search_bfs (search);

  guint n_goals;
  const ClewCell *goals = clew_search_get_goals (search, &n_goals);
  ClewCellQueue queues[CLEW_N_ENDS];

  queues[CLEW_FROM_START] = start_queue (search, CLEW_FROM_START, &search->from, 1);
  queues[CLEW_FROM_GOAL] = start_queue (search, CLEW_FROM_GOAL, goals, n_goals);
  while (!clew_cell_queue_is_empty (&queues[CLEW_FROM_START]) &&
         !clew_cell_queue_is_empty (&queues[CLEW_FROM_GOAL]) && !clew_search_is_stopped (search))
    {
      search->end = !search->end;
      if (spread_one_ring (search, &queues[search->end]))
        return CLEW_SEARCH_FOUND;
    }
  return CLEW_SEARCH_NO_PATH;
}
