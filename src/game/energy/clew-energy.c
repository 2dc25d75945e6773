/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "energy/clew-energy.h"

int
clew_orbs_find (const ClewOrbs *orbs, ClewOrbSet taken, ClewCell cell)
{
  for (guint i = 0; i < orbs->len; i++)
    if (orbs->at[i].cell == cell && !clew_orb_set_has (taken, i))
      return i;
  return CLEW_NO_ORB;
}

static void
pick_up (ClewEnergyState *state, const ClewOrbs *orbs)
{
  const int orb = clew_orbs_find (orbs, state->taken, state->cell);

  if (orb != CLEW_NO_ORB)
    {
      state->energy += orbs->at[orb].value;
      state->taken |= 1U << orb;
    }
}

gboolean
clew_energy_walk (ClewEnergyState *state,
                  const ClewMaze *maze,
                  const ClewOrbs *orbs,
                  const GArray *route)
{
  if (route->len == 0 || clew_route_get (route, 0) != state->cell)
    return FALSE;

  for (guint i = 1; i < route->len; i++)
    {
      const ClewCell next = clew_route_get (route, i);

      pick_up (state, orbs);
      if (state->energy == 0 || clew_maze_is_goal (maze, state->cell) ||
          !clew_maze_is_open (maze, state->cell,
                              clew_maze_direction_between (maze, state->cell, next)))
        return FALSE;
      state->cell = next;
      state->energy--;
    }
  return clew_maze_is_goal (maze, state->cell);
}

ClewMaze *
clew_maze_new_without_goals (const ClewMaze *maze)
{
  ClewMaze *copy = clew_maze_new (maze->width, maze->height);

  copy->start = maze->start;
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (ClewDirection side = CLEW_EAST; side <= CLEW_SOUTH; side++)
      if (clew_maze_is_open (maze, cell, side) && !clew_maze_is_goal (maze, cell) &&
          !clew_maze_is_goal (maze, clew_maze_neighbour (maze, cell, side)))
        clew_maze_carve (copy, cell, side);
  return copy;
}
