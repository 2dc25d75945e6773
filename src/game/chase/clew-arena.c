/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-arena.h"

#include "clew-distances.h"
#include "clew-generator.h"

#define CELLS_PER_PUDDLE 35
#define PUDDLE_CELLS 4

/* How many steps a slow hand makes for one of a lone hunter's. */
#define LONE_HUNTER_LAG 3

typedef enum
{
  ANYWHERE,
  ON_THE_EDGE,
} Region;

static gboolean
is_on_the_edge (const ClewMaze *maze, ClewCell cell)
{
  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    if (!clew_maze_has_neighbour (maze, cell, side))
      return TRUE;
  return FALSE;
}

/* How many of the mouse, the key, the exit and the hunters begin at @cell. */
static guint
count_occupants (const ClewArena *arena, ClewCell cell)
{
  guint count =
    (cell == arena->maze->start) + (cell == arena->key) + clew_maze_is_goal (arena->maze, cell);

  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    count += cell == arena->lairs[id];
  return count;
}

/* Half the long side. That is a Manhattan distance, so it holds on foot and in ghost mode too. */
static gboolean
is_far (const ClewMaze *maze, ClewCell a, ClewCell b)
{
  return clew_maze_manhattan (maze, a, b) >= (guint) MAX (maze->width, maze->height) / 2;
}

static ClewCell
pick_cell (const ClewArena *arena, Region region, ClewCell far_from, ClewRandom *random)
{
  const ClewMaze *maze = arena->maze;
  ClewCell cell;

  do
    cell = clew_random_below (random, clew_maze_n_cells (maze));
  while (!is_far (maze, cell, far_from) ||
         (region == ON_THE_EDGE && !is_on_the_edge (maze, cell)) ||
         count_occupants (arena, cell) > 0);
  return cell;
}

static void
add_puddle (ClewArena *arena, ClewRandom *random)
{
  ClewMaze *maze = arena->maze;
  ClewCell cell = clew_random_below (random, clew_maze_n_cells (maze));

  for (guint i = 0; i < PUDDLE_CELLS; i++)
    {
      ClewDirection side;

      if (count_occupants (arena, cell) == 0)
        clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_ROUGH);

      do
        side = clew_random_below (random, CLEW_N_DIRECTIONS);
      while (!clew_maze_is_open (maze, cell, side));
      cell = clew_maze_neighbour (maze, cell, side);
    }
}

static GArray *
find_shortest_errand (const ClewArena *arena)
{
  const ClewMaze *maze = arena->maze;
  const ClewCell door = clew_arena_get_exit (arena);
  g_autofree guint32 *to_key = clew_distances_new (maze, &arena->key, 1);
  g_autofree guint32 *to_door = clew_distances_new (maze, &door, 1);
  GArray *route = g_array_append_val (clew_route_new (), maze->start);

  clew_distances_extend_route (to_key, maze, maze->start, route);
  clew_distances_extend_route (to_door, maze, arena->key, route);
  return route;
}

/* A small child cannot yet dodge, so a lone hunter starts where it is latest to cross the way. */
static ClewCell
find_lair_behind (const ClewArena *arena)
{
  const ClewMaze *maze = arena->maze;
  g_autoptr (GArray) errand = find_shortest_errand (arena);
  ClewCell best = arena->lairs[0];
  int best_lead = G_MININT;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      g_autofree guint32 *steps = clew_distances_new (maze, &cell, 1);
      int lead = G_MAXINT;

      for (guint i = 0; i < errand->len; i++)
        lead = MIN (lead, LONE_HUNTER_LAG * (int) steps[clew_route_get (errand, i)] - (int) i);
      if (lead > best_lead && count_occupants (arena, cell) == 0 &&
          is_far (maze, cell, maze->start))
        {
          best = cell;
          best_lead = lead;
        }
    }
  return best;
}

/* A sequence of its own for each round, so that an arena does not depend on how the game went. */
static ClewRandom
random_for_round (guint64 seed, guint round)
{
  ClewRandom of_run = { seed };
  ClewRandom of_round = { clew_random_next (&of_run) + round };

  return (ClewRandom){ clew_random_next (&of_round) };
}

ClewArena
clew_arena_generate (ClewArenaPlan plan, guint64 seed, guint round)
{
  ClewRandom random = random_for_round (seed, round);
  ClewMaze *maze = clew_maze_new ((int) plan.width, (int) plan.height);
  ClewArena arena = { maze, CLEW_NO_CELL, { CLEW_NO_CELL, CLEW_NO_CELL, CLEW_NO_CELL } };

  clew_generators[CLEW_GENERATOR_BACKTRACKER].carve (maze, &random, NULL);
  clew_add_loops (maze, CLEW_ARENA_LOOP_PERCENT, &random, NULL);

  maze->start = clew_random_below (&random, clew_maze_n_cells (maze));
  arena.key = pick_cell (&arena, ANYWHERE, maze->start, &random);
  clew_maze_add_goal (maze, pick_cell (&arena, ON_THE_EDGE, arena.key, &random));
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    arena.lairs[id] = pick_cell (&arena, ON_THE_EDGE, maze->start, &random);
  if (plan.n_hunters == 1)
    arena.lairs[0] = find_lair_behind (&arena);

  for (guint i = 0;
       round >= CLEW_ARENA_FIRST_MUDDY_ROUND && i < clew_maze_n_cells (maze) / CELLS_PER_PUDDLE;
       i++)
    add_puddle (&arena, &random);
  return arena;
}

ClewArenaPlan
clew_arena_plan_upright (ClewArenaPlan plan)
{
  return (ClewArenaPlan){ plan.height, plan.width, plan.n_hunters };
}

gboolean
clew_arena_is_playable (const ClewArena *arena)
{
  const ClewMaze *maze = arena->maze;

  if (MAX (maze->width, maze->height) > CLEW_ARENA_MAX_SIDE || maze->goals->len != 1)
    return FALSE;

  g_autofree guint32 *distances = clew_distances_new (maze, &maze->start, 1);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (distances[cell] == CLEW_UNREACHABLE || count_occupants (arena, cell) > 1 ||
        clew_maze_terrain (maze, cell) > CLEW_TERRAIN_ROUGH)
      return FALSE;
  return TRUE;
}

ClewCell
clew_arena_get_exit (const ClewArena *arena)
{
  return clew_route_get (arena->maze->goals, 0);
}

static void
clear_arena (gpointer arena)
{
  clew_maze_unref (((ClewArena *) arena)->maze);
}

GArray *
clew_arenas_new (void)
{
  GArray *arenas = g_array_new (FALSE, FALSE, sizeof (ClewArena));

  g_array_set_clear_func (arenas, clear_arena);
  return arenas;
}

GArray *
clew_arenas_copy (const GArray *arenas)
{
  GArray *copy = g_array_append_vals (clew_arenas_new (), arenas->data, arenas->len);

  for (guint i = 0; i < copy->len; i++)
    clew_maze_ref (g_array_index (copy, ClewArena, i).maze);
  return copy;
}
