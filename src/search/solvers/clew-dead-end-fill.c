/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dead-end filling: fill in every dead end, and every cell that thereby becomes one. In a perfect
 * maze only the route is left. Loops are left too, so breadth-first search then crosses what
 * remains. Ties: dead ends in reading order, then first in, first out. */

#include "clew-neighbours.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_dead_end_fill_pseudocode[] = {
  { N_ ("queue every dead end but the start and the goal"), 0, CLEW_DEED_BEGIN },
  { N_ ("while the queue is not empty:"), 0 },
  { N_ ("fill in the cell that has waited longest"), 1, CLEW_DEED_FILL },
  { N_ ("if that makes a new dead end, queue it"), 1, CLEW_DEED_EXPOSE },
  { N_ ("search what is left, breadth first"), 0, CLEW_DEED_VISIT | CLEW_DEED_DISCOVER },
  { N_ ("if that reaches the goal, return the route"), 0, CLEW_DEED_SUCCEED },
  { N_ ("otherwise there is no route"), 0, CLEW_DEED_FAIL },
  { NULL },
};

/* A filled cell counts as visited. */
static guint
count_exits (const ClewSearch *search, ClewCell cell)
{
  guint n_exits = 0;

  CLEW_FOR_EACH_NEIGHBOUR (next, search, cell, CLEW_STRAIGHT_MOVES, CLEW_NEIGHBOURS_UNVISITED)
    n_exits++;
  return n_exits;
}

static void
queue_if_dead_end (ClewSearch *search, ClewCellQueue *queue, ClewCell cell)
{
  if (cell == search->from || clew_search_is_goal (search, cell) ||
      clew_search_has_seen (search, cell) || count_exits (search, cell) != 1)
    return;

  clew_search_discover_root (search, cell);
  clew_cell_queue_push (queue, cell);
}

ClewSearchOutcome
clew_search_dead_end_fill (ClewSearch *search)
{
  ClewCellQueue queue = clew_workspace_take_queue (search->workspace, CLEW_FROM_START);
  const guint n_cells = clew_maze_n_cells (search->maze);

  for (ClewCell cell = 0; cell < n_cells && !clew_search_is_stopped (search); cell++)
    queue_if_dead_end (search, &queue, cell);

  while (!clew_cell_queue_is_empty (&queue) && !clew_search_is_stopped (search))
    {
      const ClewCell cell = clew_cell_queue_pop (&queue);

      clew_search_take_from_frontier (search, cell, CLEW_EVENT_FILL);
      CLEW_FOR_EACH_NEIGHBOUR (next, search, cell, CLEW_STRAIGHT_MOVES, CLEW_NEIGHBOURS_UNVISITED)
        queue_if_dead_end (search, &queue, next.cell);
    }

  /* The filled cells count as seen, so it keeps out of them. */
  return clew_search_bfs (search);
}
