/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Jump point search (Harabor and Grastien): A* that queues only the cells where a best route may
 * have to turn. Of the many equal routes over open floor it follows just one, which sweeps first
 * and runs afterwards. A run is straight, and may turn only where a wall forces it to. A sweep is
 * diagonal, or north or south without diagonals, and sends out two runs from every cell.
 * Ties: as A*. */

#include "clew-search.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_jps_pseudocode[] = {
  { N_ ("put the start in the heap"), 0, CLEW_DEED_BEGIN },
  { N_ ("while the heap is not empty:"), 0 },
  { N_ ("take the cell with the lowest f = g + h"), 1, CLEW_DEED_VISIT },
  { N_ ("if it is the goal, return the route"), 1, CLEW_DEED_SUCCEED },
  { N_ ("jump each useful way, to the next turning or the goal:"), 1 },
  { N_ ("if it is new, add it to the heap, with this cell as parent"), 2, CLEW_DEED_DISCOVER },
  { N_ ("if this way is cheaper, lower its g and change its parent"), 2, CLEW_DEED_IMPROVE },
  { N_ ("there is no route"), 0, CLEW_DEED_FAIL },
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

/* Whether a run that has entered a cell must think of turning to @side: the turning is among the
 * cell's @open moves, and could not have been taken a step earlier. */
static gboolean
is_forced_turning (ClewMoveSet open, ClewDirection heading, ClewDirection side)
{
  return open >> side & ~open >> clew_diagonal_between (side, clew_move_opposite (heading)) & 1;
}

/* The moves from @cell that no other route makes as cheaply without passing through it. */
static ClewMoveSet
useful_moves (const Jumper *jumper, ClewCell cell)
{
  const ClewSearch *search = jumper->search;
  const ClewMoveSet open = clew_jump_table_open_moves (jumper->table, cell);
  const ClewMoveSet allowed = search->options.diagonal ? open : open & CLEW_STRAIGHT_MOVES;

  if (clew_search_is_root (search, cell))
    return allowed;

  const ClewMove heading = clew_move_opposite (clew_search_way_back (search, cell));
  ClewMoveSet moves = 1U << heading;

  if (is_sweep (search, heading))
    return allowed & (moves | runs_of (heading));

  const ClewDirection left = clew_direction_left (heading);
  const ClewDirection right = clew_direction_right (heading);

  if (is_forced_turning (open, heading, left))
    moves |= 1U << left | 1U << clew_diagonal_between (left, heading);
  if (is_forced_turning (open, heading, right))
    moves |= 1U << right | 1U << clew_diagonal_between (heading, right);
  return allowed & moves;
}

/* The steps by @move that bring @from level with the target: 0 or less if it is not that way. */
static inline int
steps_to_target (const Jumper *jumper, ClewGridPoint from, ClewMove move)
{
  const int across = (jumper->target.x - from.x) * clew_move_dx (move);
  const int down = (jumper->target.y - from.y) * clew_move_dy (move);

  return clew_move_is_diagonal (move) ? MIN (across, down) : across + down;
}

/* Like sweep(), it returns the steps to the next jump point, or 0 if it comes to nothing. */
static inline guint
run (const Jumper *jumper, ClewCell cell, ClewGridPoint from, ClewDirection heading)
{
  if (from.x == jumper->target.x || from.y == jumper->target.y)
    {
      const int ahead = steps_to_target (jumper, from, heading);

      if (ahead > 0 && (guint) ahead <= clew_jump_table_measure_run (jumper->table, from, heading))
        return ahead;
    }
  return clew_jump_table_finds_jump_point (jumper->table, cell, 1U << heading)
           ? clew_jump_table_measure_run (jumper->table, from, heading)
           : 0;
}

static gboolean
sees_target (const Jumper *jumper, ClewCell cell, ClewMoveSet runs)
{
  const ClewMaze *maze = jumper->search->maze;

  for (runs &= clew_maze_sides (maze, cell); runs != 0;)
    if (run (jumper, cell, clew_maze_point (maze, cell), clew_moves_take (&runs)) > 0)
      return TRUE;
  return cell == jumper->search->to;
}

static inline guint
sweep (const Jumper *jumper, ClewCell cell, ClewGridPoint from, ClewMove move)
{
  const ClewSearch *search = jumper->search;
  const ClewMoveSet runs = runs_of (move);
  const ClewSweep found =
    clew_jump_table_sweep (jumper->table, cell, move, runs, search->to == CLEW_NO_CELL);
  const int level = steps_to_target (jumper, from, move);

  if (level > 0 && (guint) level <= found.steps &&
      sees_target (jumper, cell + level * search->offsets[move], runs))
    return level;
  return found.finds_jump_point ? found.steps : 0;
}

/* A jump point's way back gives only a direction. Its parent is the cell on that line whose g fits.
 */
static ClewSearchOutcome
list_every_cell (ClewSearch *search, const ClewCost *g, ClewCell cell)
{
  guint length = 0;

  /* No step costs less than a straight one. */
  g_array_set_size (search->route, g[cell] / CLEW_COST_STRAIGHT);
  while (cell != search->from)
    {
      const ClewMove back = clew_search_way_back (search, cell);
      const int offset = search->offsets[back];
      ClewCost cost = g[cell];

      do
        {
          g_array_index (search->route, ClewCell, length++) = cell;
          cell += offset;
          cost -= clew_move_length (back);
        }
      while (!clew_search_has_visited (search, cell) || g[cell] != cost);
    }
  g_array_set_size (search->route, length);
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
  ClewFootprints *footprints = clew_workspace_take_footprints (search->workspace);

  g[search->from] = 0;
  clew_footprints_add (footprints, search->from);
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

      for (ClewMoveSet moves = useful_moves (&jumper, cell); moves != 0;)
        {
          const ClewMove move = clew_moves_take (&moves);
          const guint steps = is_sweep (search, move) ? sweep (&jumper, cell, here, move)
                                                      : run (&jumper, cell, here, move);
          const ClewCell next = cell + steps * search->offsets[move];
          const ClewCost cost = g[cell] + steps * clew_move_length (move);

          if (steps > 0 && !clew_search_has_visited (search, next) &&
              (!clew_search_has_seen (search, next) || cost < g[next]))
            {
              g[next] = cost;
              clew_footprints_add (footprints, next);
              clew_search_add_to_frontier (search, next, clew_move_opposite (move));
              clew_heap_push_rank (
                heap, clew_rank_by_total (cost, clew_search_estimate (search, next), next));
            }
        }
    }
  return CLEW_SEARCH_NO_PATH;
}
