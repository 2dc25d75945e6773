/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bookkeeping that solvers share, so that each one's file holds its idea and nothing else. */

#pragma once

#include "clew-workspace.h"

/* The note on a cell. Zero means that the search has not come across it. */
enum
{
  CLEW_NOTE_WAY_BACK = 0x07, /* a ClewMove */
  CLEW_NOTE_SEEN = 0x08,
  CLEW_NOTE_VISITED = 0x10,
  CLEW_NOTE_ROOT = 0x20, /* it has no way back */
  CLEW_NOTE_FROM_GOAL = 0x40,
};

struct _ClewSearch
{
  const ClewMaze *maze;
  ClewCell from;
  ClewCell to;
  ClewSolverOptions options;
  ClewWorkspace *workspace;
  GCancellable *cancellable;
  ClewTrace *trace;
  gboolean can_be_stopped; /* by either of those */
  int offsets[CLEW_N_MOVES];
  ClewGuide guide; /* guesses zero unless the solver uses a heuristic */

  guint8 *notes;
  ClewEnd end; /* whose turn it is */
  guint expanded;
  GArray *route; /* between the counts, which stall the processor if they are updated as a pair */
  guint frontier;
  guint peak_frontier;
};

/* The second function is the first, compiled for squares alone: see meson.build. */
#define CLEW_DECLARE_SOLVER(name)                                                                  \
  ClewSearchOutcome clew_search_##name (ClewSearch *search);                                       \
  ClewSearchOutcome clew_search_##name##_on_squares (ClewSearch *search);                          \
  extern const ClewCodeLine clew_##name##_pseudocode[]

CLEW_DECLARE_SOLVER (dfs);
CLEW_DECLARE_SOLVER (bfs);
CLEW_DECLARE_SOLVER (astar);
CLEW_DECLARE_SOLVER (dijkstra);
CLEW_DECLARE_SOLVER (greedy);
CLEW_DECLARE_SOLVER (bidirectional_bfs);
CLEW_DECLARE_SOLVER (bidirectional_astar);
CLEW_DECLARE_SOLVER (wall_follower);
CLEW_DECLARE_SOLVER (tremaux);
CLEW_DECLARE_SOLVER (dead_end_fill);
CLEW_DECLARE_SOLVER (hill_climb);

/* It is only for squares. */
ClewSearchOutcome clew_search_jps (ClewSearch *search);
extern const ClewCodeLine clew_jps_pseudocode[];

/* The query's goals. */
const ClewCell *clew_search_get_goals (const ClewSearch *search, guint *n_goals);

/* Adds @cell to the route, and then each cell that the ways back in @notes lead through. */
void clew_search_follow_ways_back (ClewSearch *search, const guint8 *notes, ClewCell cell);
void clew_search_reverse_route (ClewSearch *search);

/* Makes the route that leads to @goal. */
ClewSearchOutcome clew_search_succeed (ClewSearch *search, ClewCell goal);

static inline gboolean
clew_search_is_goal (const ClewSearch *search, ClewCell cell)
{
  return search->to == CLEW_NO_CELL ? clew_maze_is_goal (search->maze, cell) : cell == search->to;
}

/* A solver that is stopped may return anything. */
static inline gboolean
clew_search_is_stopped (const ClewSearch *search)
{
  return G_UNLIKELY (search->can_be_stopped) && (clew_trace_is_stopped (search->trace) ||
                                                 g_cancellable_is_cancelled (search->cancellable));
}

static inline ClewCell
clew_search_neighbour (const ClewSearch *search, ClewCell cell, ClewMove move)
{
  return clew_maze_is_square (search->maze) ? cell + search->offsets[move]
                                            : clew_maze_shaped_neighbour (search->maze, cell, move);
}

static inline ClewCost
clew_search_estimate (const ClewSearch *search, ClewCell cell)
{
  return clew_guide_estimate (&search->guide, cell);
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

static inline gboolean
clew_search_is_root (const ClewSearch *search, ClewCell cell)
{
  return (search->notes[cell] & CLEW_NOTE_ROOT) != 0;
}

static inline ClewMove
clew_search_way_back (const ClewSearch *search, ClewCell cell)
{
  return search->notes[cell] & CLEW_NOTE_WAY_BACK;
}

static inline void
clew_search_report (ClewSearch *search, ClewEventKind kind, ClewCell cell)
{
  if (G_UNLIKELY (search->trace != NULL))
    clew_trace_add (search->trace, kind, cell, search->end);
}

/* For solvers that keep a queue or a heap. */

static inline void
clew_search_note_discovery (ClewSearch *search, ClewCell cell, guint8 note, gboolean is_new)
{
  search->frontier += is_new;
  /* The bits never overlap, and this way it folds into clew_move_opposite(). */
  search->notes[cell] = CLEW_NOTE_SEEN ^ note;
  clew_search_report (search, CLEW_EVENT_DISCOVER, cell);
}

/* For the first time, or more cheaply than before. */
static inline void
clew_search_add_to_frontier (ClewSearch *search, ClewCell cell, guint8 note)
{
  clew_search_note_discovery (search, cell, note, !clew_search_has_seen (search, cell));
}

static inline void
clew_search_discover_root (ClewSearch *search, ClewCell cell)
{
  clew_search_add_to_frontier (search, cell, CLEW_NOTE_ROOT);
}

/* @cell is reached for the first time, and @back leads to its parent. */
static inline void
clew_search_discover (ClewSearch *search, ClewCell cell, ClewMove back)
{
  clew_search_note_discovery (search, cell, back, TRUE);
}

static inline void
clew_search_take_from_frontier (ClewSearch *search, ClewCell cell, ClewEventKind kind)
{
  if (G_UNLIKELY (search->frontier > search->peak_frontier))
    search->peak_frontier = search->frontier;
  search->frontier--;
  search->expanded++;
  search->notes[cell] |= CLEW_NOTE_VISITED;
  clew_search_report (search, kind, cell);
}

static inline void
clew_search_visit (ClewSearch *search, ClewCell cell)
{
  clew_search_take_from_frontier (search, cell, CLEW_EVENT_VISIT);
}

/* For solvers that walk. Each returns the cell where the walker then stands. */

static inline ClewCell
clew_search_enter (ClewSearch *search, ClewCell cell, guint8 note)
{
  if (!clew_search_has_seen (search, cell))
    {
      search->notes[cell] = CLEW_NOTE_SEEN | CLEW_NOTE_VISITED | note;
      search->expanded++;
    }
  clew_search_report (search, CLEW_EVENT_VISIT, cell);
  return cell;
}

static inline ClewCell
clew_search_set_out (ClewSearch *search)
{
  return clew_search_enter (search, search->from, CLEW_NOTE_ROOT);
}

static inline ClewCell
clew_search_walk (ClewSearch *search, ClewCell cell, ClewMove move)
{
  return clew_search_enter (search, clew_search_neighbour (search, cell, move),
                            clew_maze_way_back (search->maze, cell, move));
}

static inline ClewCell
clew_search_back_up (ClewSearch *search, ClewCell cell)
{
  const ClewMove back = clew_search_way_back (search, cell);

  clew_trace_add (search->trace, CLEW_EVENT_BACKTRACK, cell, back);
  return clew_search_neighbour (search, cell, back);
}

/* A walker that fails cannot tell whether there was a route to find, so this looks for one. */
ClewSearchOutcome clew_search_give_up (const ClewSearch *search);
