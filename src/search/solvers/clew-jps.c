/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Jump point search (Harabor and Grastien): A* that queues only the cells where a best route may
 * have to turn. Of the many equal routes over open floor it follows just one, which sweeps first
 * and runs afterwards. A run is straight, and may turn only where a wall forces it to. A sweep is
 * diagonal, or north or south without diagonals, and sends out two runs from every cell.
 * Ties: as A*. */

#include "clew-neighbours.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_jps_pseudocode[] = {
  { N_ ("put the start in the heap"), 0, CLEW_DEED_BEGIN },
  { N_ ("while the heap is not empty:"), 0 },
  { N_ ("take the cell with the lowest f = g + h"), 1, CLEW_DEED_VISIT },
  { N_ ("if it is the goal, return the route"), 1, CLEW_DEED_SUCCEED },
  { N_ ("jump each useful way, to the next turning or the goal:"), 1 },
  { N_ ("if it is new, add it to the heap, with this cell as parent"), 2, CLEW_DEED_DISCOVER },
  { N_ ("if this way is cheaper, lower its g and change its parent"), 2, CLEW_DEED_IMPROVE },
  { N_ ("there is no path"), 0, CLEW_DEED_FAIL },
  { NULL },
};

typedef struct
{
  const ClewSearch *search;
  const ClewJumpTable *table;
  ClewGridPoint target; /* the query's own goal, which the table lacks; else outside the maze */
} Jumper;

static gboolean
is_sweep (const ClewSearch *search, ClewMove move)
{
  return search->options.diagonal ? clew_move_is_diagonal (move)
                                  : move == CLEW_NORTH || move == CLEW_SOUTH;
}

static ClewMoveSet
runs_of (ClewMove sweep)
{
  const ClewDirection side = sweep % CLEW_N_DIRECTIONS;

  return 1U << clew_direction_right (side) |
         1U << (clew_move_is_diagonal (sweep) ? side : clew_direction_left (side));
}

/* The moves from @cell that no other route makes as cheaply without passing through it. */
static ClewMoveSet
useful_moves (const ClewSearch *search, ClewCell cell)
{
  if (clew_search_is_root (search, cell))
    return CLEW_EVERY_MOVE;

  const ClewMove heading = clew_move_opposite (clew_search_way_back (search, cell));
  ClewMoveSet moves = 1U << heading;

  if (is_sweep (search, heading))
    return moves | runs_of (heading);

  const ClewDirection left = clew_direction_left (heading);
  const ClewDirection right = clew_direction_right (heading);

  if (clew_is_forced_turning (search->maze, cell, heading, left))
    moves |= 1U << left | 1U << (CLEW_FIRST_DIAGONAL + left);
  if (clew_is_forced_turning (search->maze, cell, heading, right))
    moves |= 1U << right | 1U << (CLEW_FIRST_DIAGONAL + heading);
  return moves;
}

/* Like sweep(), it returns the steps to the next jump point, or 0 if it comes to nothing. */
static inline guint
run (const Jumper *jumper, ClewGridPoint from, ClewDirection heading)
{
  const ClewRun found = clew_jump_table_run (jumper->table, from, heading);
  const int dx = jumper->target.x - from.x;
  const int dy = jumper->target.y - from.y;

  if (dx == 0 || dy == 0)
    {
      const int ahead = dx * clew_move_dx (heading) + dy * clew_move_dy (heading);

      if (ahead > 0 && (guint) ahead <= found.steps)
        return ahead;
    }
  return found.finds_jump_point ? found.steps : 0;
}

static gboolean
can_sweep_on (const ClewMaze *maze, ClewCell cell, ClewMove move)
{
  const ClewDirection side = move % CLEW_N_DIRECTIONS;

  return clew_move_is_diagonal (move)
           ? clew_maze_is_corner_open (maze, cell, side, clew_direction_right (side))
           : clew_maze_is_open (maze, cell, side);
}

static guint
sweep (const Jumper *jumper, ClewGridPoint at, ClewMove move)
{
  const ClewSearch *search = jumper->search;
  ClewCell cell = clew_maze_cell (search->maze, at.x, at.y);

  for (guint steps = 1; can_sweep_on (search->maze, cell, move); steps++)
    {
      cell = clew_search_neighbour (search, cell, move);
      at = (ClewGridPoint){ at.x + clew_move_dx (move), at.y + clew_move_dy (move) };
      if (clew_search_is_goal (search, cell))
        return steps;

      for (ClewMoveSet runs = runs_of (move) & clew_maze_sides (search->maze, cell); runs != 0;)
        if (run (jumper, at, clew_moves_take (&runs)) > 0)
          return steps;
    }
  return 0;
}

/* A jump point's way back gives only a direction. Its parent is the cell on that line whose g fits.
 */
static ClewSearchOutcome
list_every_cell (ClewSearch *search, const ClewCost *g, ClewCell cell)
{
  while (cell != search->from)
    {
      const ClewMove back = clew_search_way_back (search, cell);
      ClewCost cost = g[cell];

      do
        {
          g_array_append_val (search->route, cell);
          cell = clew_search_neighbour (search, cell, back);
          cost -= clew_move_length (back);
        }
      while (!clew_search_has_visited (search, cell) || g[cell] != cost);
    }
  return clew_search_succeed (search, cell);
}

ClewSearchOutcome
clew_search_jps (ClewSearch *search)
{
  const ClewGridPoint nowhere = { -1, -1 };
  const Jumper jumper = {
    search,
    clew_workspace_get_jump_table (search->workspace),
    search->to != CLEW_NO_CELL ? clew_maze_point (search->maze, search->to) : nowhere,
  };
  ClewCost *g = clew_workspace_take_costs (search->workspace, CLEW_FROM_START);
  ClewHeap *heap = clew_workspace_take_heap (search->workspace, CLEW_FROM_START);

  g[search->from] = 0;
  clew_search_discover_root (search, search->from);
  clew_heap_push (heap, search->from, 0);
  while (!clew_heap_is_empty (heap) && !clew_search_is_stopped (search))
    {
      const ClewCell cell = clew_heap_pop (heap);

      if (clew_search_has_visited (search, cell))
        continue;

      clew_search_visit (search, cell);
      if (clew_search_is_goal (search, cell))
        return list_every_cell (search, g, cell);

      const ClewGridPoint here = clew_maze_point (search->maze, cell);
      const ClewMoveSet useful = useful_moves (search, cell);

      CLEW_FOR_EACH_NEIGHBOUR (way, search, cell, useful, CLEW_NEIGHBOURS_ALL)
        {
          const ClewMove move = way.move;
          const guint steps =
            is_sweep (search, move) ? sweep (&jumper, here, move) : run (&jumper, here, move);
          const ClewCell next = cell + steps * search->offsets[move];
          const ClewCost cost = g[cell] + steps * clew_move_length (move);

          if (steps > 0 && !clew_search_has_visited (search, next) &&
              (!clew_search_has_seen (search, next) || cost < g[next]))
            {
              g[next] = cost;
              clew_search_discover_or_improve (search, next, move);
              clew_heap_push_rank (
                heap, clew_rank_by_total (cost, clew_search_estimate (search, next), next));
            }
        }
    }
  return CLEW_SEARCH_NO_PATH;
}
