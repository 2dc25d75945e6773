/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dead-end filling: fill in every dead end, and every cell that thereby becomes one. In a perfect
 * maze only the route is left. Loops are left too, so breadth-first search then crosses what
 * remains. Ties: dead ends in reading order, then first in, first out. */

#include "clew-search.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_dead_end_fill_pseudocode[] = {
  { N_ ("queue every dead end but the start and the goal"), 0, CLEW_DEED_BEGIN },
  { N_ ("while the queue is not empty:"), 0 },
  { N_ ("fill in the cell that has waited longest"), 1, CLEW_DEED_FILL },
  { N_ ("if that makes a new dead end, queue it"), 1, CLEW_DEED_EXPOSE },
  { N_ ("search what is left, breadth first"), 0, CLEW_DEED_VISIT | CLEW_DEED_DISCOVER },
  { N_ ("if that reaches the goal, return the route"), 0, CLEW_DEED_SUCCEED },
  { N_ ("otherwise there is no path"), 0, CLEW_DEED_FAIL },
  { NULL },
};

/* The open sides of @cell that do not lead to a filled cell. */
static ClewMoveSet
exits_of (const ClewSearch *search, ClewCell cell)
{
  ClewMoveSet exits = 0;

  for (ClewMoveSet sides = clew_maze_sides (search->maze, cell); sides != 0;)
    {
      const ClewMove side = clew_moves_take (&sides);

      if (!clew_search_has_visited (search, clew_search_neighbour (search, cell, side)))
        exits |= 1U << side;
    }
  return exits;
}

static void
queue_if_dead_end (ClewSearch *search, ClewCell *queue, guint *tail, ClewCell cell)
{
  if (cell == search->from || clew_search_is_goal (search, cell) ||
      clew_search_has_seen (search, cell) || __builtin_popcount (exits_of (search, cell)) != 1)
    return;

  clew_search_discover_root (search, cell);
  queue[(*tail)++] = cell;
}

ClewSearchOutcome
clew_search_dead_end_fill (ClewSearch *search)
{
  ClewCell *queue = clew_workspace_take_queue (search->workspace, CLEW_FROM_START);
  const guint n_cells = clew_maze_n_cells (search->maze);
  guint tail = 0;

  for (ClewCell cell = 0; cell < n_cells && !clew_search_is_stopped (search); cell++)
    queue_if_dead_end (search, queue, &tail, cell);

  for (guint head = 0; head < tail && !clew_search_is_stopped (search); head++)
    {
      const ClewCell cell = queue[head];
      ClewMoveSet way_out = exits_of (search, cell);

      clew_search_take_from_frontier (search, cell, CLEW_EVENT_FILL);
      if (way_out != 0)
        queue_if_dead_end (search, queue, &tail,
                           clew_search_neighbour (search, cell, clew_moves_take (&way_out)));
    }

  /* The filled cells count as seen, so it keeps out of them. */
  return clew_search_bfs (search);
}
