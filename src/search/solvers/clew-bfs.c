/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Breadth-first search: visit cells in the order in which they were discovered.
 * Ties: north, east, south, west. */

#include "clew-search.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_bfs_pseudocode[] = {
  /* Translators: this and the lines like it are pseudocode, shown one under another. */
  { N_ ("put the start in the queue"), 0, CLEW_DEED_BEGIN },
  { N_ ("while the queue is not empty:"), 0 },
  { N_ ("take the cell that has waited longest"), 1, CLEW_DEED_VISIT },
  { N_ ("if it is the goal, return the route"), 1, CLEW_DEED_SUCCEED },
  { N_ ("add each new neighbour to the queue"), 1, CLEW_DEED_DISCOVER },
  { N_ ("there is no path"), 0, CLEW_DEED_FAIL },
  { NULL },
};

/* Returns the queue's new tail. */
static inline ClewCell *
enqueue (ClewSearch *search, ClewCell *tail, ClewCell cell, ClewMove move)
{
  const ClewCell next = clew_search_neighbour (search, cell, move);

  clew_search_discover (search, next, move);
  *tail = next;
  return tail + 1;
}

static inline ClewCell *
enqueue_new_neighbours (ClewSearch *search, ClewCell *tail, ClewCell cell)
{
  if (clew_maze_sides (search->maze, cell) != CLEW_CELL_SIDES)
    {
      for (ClewMoveSet moves = clew_search_sides_to_unseen (search, cell); moves != 0;)
        tail = enqueue (search, tail, cell, clew_moves_take (&moves));
      return tail;
    }

    /* On open ground the wave is so regular that plain branches are twice as quick. */
#pragma GCC unroll 4
  for (ClewMove move = 0; move < CLEW_N_DIRECTIONS; move++)
    if (!clew_search_has_seen (search, clew_search_neighbour (search, cell, move)))
      tail = enqueue (search, tail, cell, move);
  return tail;
}

ClewSearchOutcome
clew_search_bfs (ClewSearch *search)
{
  ClewCell *head = clew_workspace_take_queue (search->workspace, CLEW_FROM_START);
  ClewCell *tail = head;

  clew_search_discover_root (search, search->from);
  *tail++ = search->from;
  while (head < tail && !clew_search_is_stopped (search))
    {
      const ClewCell cell = *head++;

      clew_search_visit (search, cell);
      if (clew_search_is_goal (search, cell))
        return clew_search_succeed (search, cell);

      tail = enqueue_new_neighbours (search, tail, cell);
    }
  return CLEW_SEARCH_NO_PATH;
}
