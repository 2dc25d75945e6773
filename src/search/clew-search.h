/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bookkeeping that solvers share, so that each one's file holds its idea and nothing else. */

#pragma once

#include "clew-solver.h"

/* The note on a cell. Zero means that the search has not come across it. */
enum
{
  CLEW_NOTE_WAY_BACK = 0x07,
  CLEW_NOTE_SEEN = 0x08,
  CLEW_NOTE_VISITED = 0x10,
};

struct _ClewSearch
{
  const ClewMaze *maze;
  ClewCell from;
  ClewCell to;
  ClewTrace *trace;
  guint8 *notes;
  guint expanded;
};

ClewCell clew_search_dfs (ClewSearch *search);
ClewCell clew_search_bfs (ClewSearch *search);
ClewCell clew_search_astar (ClewSearch *search);
ClewCell clew_search_dijkstra (ClewSearch *search);
ClewCell clew_search_greedy (ClewSearch *search);

/* A guess at the cost from @cell to the goal. */
typedef guint (*ClewHeuristic) (const ClewSearch *search, ClewCell cell);

/* The loop of A*, with any heuristic that falls by no more than the cost of a step. */
ClewCell clew_search_cheapest_first (ClewSearch *search, ClewHeuristic h);

/* The Manhattan distance to the nearest goal. */
guint clew_search_estimate (const ClewSearch *search, ClewCell cell);

static inline gboolean
clew_search_is_goal (const ClewSearch *search, ClewCell cell)
{
  return search->to == CLEW_NO_CELL ? clew_maze_is_goal (search->maze, cell) : cell == search->to;
}

static inline gboolean
clew_search_is_stopped (const ClewSearch *search)
{
  return clew_trace_is_stopped (search->trace);
}

static inline gboolean
clew_search_has_seen (const ClewSearch *search, ClewCell cell)
{
  return search->notes[cell] != 0;
}

static inline gboolean
clew_search_has_visited (const ClewSearch *search, ClewCell cell)
{
  return (search->notes[cell] & CLEW_NOTE_VISITED) != 0;
}

static inline ClewDirection
clew_search_way_back (const ClewSearch *search, ClewCell cell)
{
  return search->notes[cell] & CLEW_NOTE_WAY_BACK;
}

/* Notes that @cell is reached by a step in @direction. */
static inline void
clew_search_note_arrival (ClewSearch *search, ClewCell cell, ClewDirection direction)
{
  search->notes[cell] = CLEW_NOTE_SEEN | clew_direction_opposite (direction);
}

/* The same, for a cell that now waits on the frontier. */
static inline void
clew_search_discover (ClewSearch *search, ClewCell cell, ClewDirection direction)
{
  clew_search_note_arrival (search, cell, direction);
  clew_trace_add (search->trace, CLEW_EVENT_DISCOVER, cell, direction);
}

static inline void
clew_search_visit (ClewSearch *search, ClewCell cell)
{
  search->notes[cell] |= CLEW_NOTE_VISITED;
  search->expanded++;
  clew_trace_add (search->trace, CLEW_EVENT_VISIT, cell, CLEW_NO_DIRECTION);
}
