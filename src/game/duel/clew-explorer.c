/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "duel/clew-explorer.h"

struct _ClewExplorer
{
  GArray *order;     /* of the cells that it examines */
  guint32 *places;   /* of each cell in that order, from 1; or 0 */
  ClewCell *parents; /* the neighbour of each that it examined last before it */
};

const ClewSolver *const clew_exploring_solvers[] = {
  &clew_solvers[CLEW_SOLVER_BFS],
  &clew_solvers[CLEW_SOLVER_DFS],
  &clew_solvers[CLEW_SOLVER_ASTAR],
  &clew_solvers[CLEW_SOLVER_GREEDY],
  NULL,
};

const ClewSolver *
clew_explorer_find_solver (const char *id)
{
  const ClewSolver *const *solver = clew_exploring_solvers;

  while (*solver != NULL && !g_str_equal ((*solver)->id, id))
    solver++;
  return *solver;
}

static gboolean
note_visits (const ClewEvent *events, guint n_events, gpointer data)
{
  ClewExplorer *self = data;

  for (guint i = 0; i < n_events; i++)
    {
      const ClewCell cell = events[i].cell;

      if (events[i].kind == CLEW_EVENT_VISIT && self->places[cell] == 0)
        self->places[cell] = g_array_append_val (self->order, cell)->len;
    }
  return TRUE;
}

static ClewCell
find_parent (const ClewExplorer *self, const ClewMaze *maze, ClewCell cell)
{
  guint32 latest = 0;

  for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
    {
      const guint32 place = clew_maze_is_open (maze, cell, side)
                              ? self->places[clew_maze_neighbour (maze, cell, side)]
                              : 0;

      if (place < self->places[cell])
        latest = MAX (latest, place);
    }
  return latest > 0 ? clew_route_get (self->order, latest - 1) : CLEW_NO_CELL;
}

ClewExplorer *
clew_explorer_new (const ClewSolver *solver, const ClewMaze *maze, ClewCell start)
{
  ClewExplorer *self = g_atomic_rc_box_new (ClewExplorer);
  ClewTrace trace = { .deliver = note_visits, .user_data = self };

  *self = (ClewExplorer){ clew_route_new (), g_new0 (guint32, clew_maze_n_cells (maze)),
                          g_new (ClewCell, clew_maze_n_cells (maze)) };
  clew_solution_free (clew_solve (solver, &(ClewQuery){ maze, start, CLEW_NO_CELL }, &trace, NULL));
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    self->parents[cell] = find_parent (self, maze, cell);
  return self;
}

ClewExplorer *
clew_explorer_ref (ClewExplorer *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
explorer_clear (gpointer data)
{
  ClewExplorer *self = data;

  g_array_unref (self->order);
  g_free (self->places);
  g_free (self->parents);
}

void
clew_explorer_unref (ClewExplorer *self)
{
  g_atomic_rc_box_release_full (self, explorer_clear);
}

ClewDirection
clew_explorer_step (const ClewExplorer *self,
                    const ClewMaze *maze,
                    ClewCell here,
                    guint *n_examined)
{
  if (*n_examined < self->order->len && clew_route_get (self->order, *n_examined) == here)
    ++*n_examined;
  if (*n_examined == self->order->len)
    return CLEW_NO_DIRECTION;

  /* Down the branch that leads to the next cell, if that begins here; and otherwise back up. A
   * branch that does has only cells that were examined later. */
  for (ClewCell cell = clew_route_get (self->order, *n_examined);
       cell != CLEW_NO_CELL && self->places[cell] > self->places[here]; cell = self->parents[cell])
    if (self->parents[cell] == here)
      return clew_maze_direction_between (maze, here, cell);
  return clew_maze_direction_between (maze, here, self->parents[here]);
}
