/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Bidirectional A*: one A* from the start and one from the goals, a cell each by turns. Where they
 * first meet need not be on the best route, so they go on until one of them has no f left that is
 * lower than the best meeting. Neither enters a cell that the other has visited.
 * Ties: the start goes first; then as A*. */

#include "clew-neighbours.h"

#include <glib/gi18n.h>

const ClewCodeLine clew_bidirectional_astar_pseudocode[] = {
  { N_ ("put the start in one heap and the goal in another"), 0, CLEW_DEED_BEGIN },
  { N_ ("with each in turn, while its lowest f beats the best meeting:"), 0 },
  { N_ ("take the cell with the lowest f = g + h"), 1, CLEW_DEED_VISIT },
  { N_ ("add or improve each neighbour, setting its parent and noting any meeting"), 1,
    CLEW_DEED_DISCOVER | CLEW_DEED_IMPROVE },
  { N_ ("if they met, join the routes at the best meeting"), 0, CLEW_DEED_SUCCEED },
  { N_ ("otherwise there is no route"), 0, CLEW_DEED_FAIL },
  { NULL },
};

/* A cell may wait in both heaps, so each half has notes of its own. */
typedef struct
{
  const ClewGuide *guide;
  ClewHeap *heap;
  ClewCost *g;
  guint8 *notes;
} Half;

typedef struct
{
  ClewSearch *search;
  Half halves[CLEW_N_ENDS];
  ClewCell meeting;
  ClewCost best;
} Pair;

static void
reach (Pair *pair, ClewCell cell, ClewCost cost, guint8 note)
{
  ClewSearch *search = pair->search;
  const Half *own = &pair->halves[search->end];
  const Half *other = &pair->halves[!search->end];

  if (own->notes[cell] != 0 && cost >= own->g[cell])
    return;

  own->g[cell] = cost;
  own->notes[cell] = CLEW_NOTE_SEEN | note;
  clew_search_add_to_frontier (search, cell, note);
  clew_heap_push_rank (own->heap,
                       clew_rank_by_total (cost, clew_guide_estimate (own->guide, cell), cell));

  if (other->notes[cell] != 0 && cost + other->g[cell] < pair->best)
    {
      pair->best = cost + other->g[cell];
      pair->meeting = cell;
    }
}

static void
expand (Pair *pair, ClewCell cell)
{
  ClewSearch *search = pair->search;
  const ClewCost g = pair->halves[search->end].g[cell];

  clew_search_visit (search, cell);
  CLEW_FOR_EACH_NEIGHBOUR (next, search, cell, CLEW_EVERY_MOVE, CLEW_NEIGHBOURS_UNVISITED)
    {
      /* The route will run towards the goal, and pays for the cells that it enters. */
      const ClewCell entered = search->end == CLEW_FROM_START ? next.cell : cell;
      const ClewCost cost = g + clew_neighbour_cost (&next, entered);

      reach (pair, next.cell, cost, next.back);
    }
}

/* CLEW_NO_CELL if nothing in the heap could lead to a better meeting. */
static ClewCell
take_promising (const Pair *pair, const Half *half)
{
  while (!clew_heap_is_empty (half->heap))
    {
      const ClewCell cell = clew_heap_pop (half->heap);

      if (!clew_search_has_visited (pair->search, cell))
        return half->g[cell] + clew_guide_estimate (half->guide, cell) < pair->best ? cell
                                                                                    : CLEW_NO_CELL;
    }
  return CLEW_NO_CELL;
}

static ClewSearchOutcome
search_by_turns (Pair *pair)
{
  ClewSearch *search = pair->search;
  guint n_goals;
  const ClewCell *goals = clew_search_get_goals (search, &n_goals);

  reach (pair, search->from, 0, CLEW_NOTE_ROOT);
  search->end = CLEW_FROM_GOAL;
  for (guint i = 0; i < n_goals; i++)
    reach (pair, goals[i], 0, CLEW_NOTE_ROOT);

  while (!clew_search_is_stopped (search))
    {
      search->end = !search->end;

      const ClewCell cell = take_promising (pair, &pair->halves[search->end]);

      if (cell == CLEW_NO_CELL)
        break;
      expand (pair, cell);
    }
  if (pair->best == CLEW_NO_COST)
    return CLEW_SEARCH_NO_PATH;

  /* Both ways back begin with the meeting, which the route lists once. */
  clew_search_follow_ways_back (search, pair->halves[CLEW_FROM_START].notes, pair->meeting);
  clew_search_reverse_route (search);
  g_array_set_size (search->route, search->route->len - 1);
  clew_search_follow_ways_back (search, pair->halves[CLEW_FROM_GOAL].notes, pair->meeting);
  return CLEW_SEARCH_FOUND;
}

ClewSearchOutcome
clew_search_bidirectional_astar (ClewSearch *search)
{
  if (clew_search_is_goal (search, search->from))
    return clew_search_astar (search);

  Pair pair = { search, .best = CLEW_NO_COST };
  g_auto (ClewGuide) to_start = { 0 };

  clew_guide_init (&to_start, search->maze, search->from, &search->options);
  for (ClewEnd end = 0; end < CLEW_N_ENDS; end++)
    pair.halves[end] = (Half){
      .guide = end == CLEW_FROM_START ? &search->guide : &to_start,
      .heap = clew_workspace_take_heap (search->workspace, end),
      .g = clew_workspace_take_costs (search->workspace, end),
      .notes = g_new0 (guint8, clew_maze_n_cells (search->maze)),
    };

  const ClewSearchOutcome outcome = search_by_turns (&pair);

  for (ClewEnd end = 0; end < CLEW_N_ENDS; end++)
    g_free (pair.halves[end].notes);
  return outcome;
}
