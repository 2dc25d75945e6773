/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-carver.h"

ClewCell
clew_dig (ClewMaze *maze, ClewCell cell, ClewDirection direction, ClewTrace *trace)
{
  clew_maze_carve (maze, cell, direction);
  clew_trace_add (trace, CLEW_EVENT_CARVE, cell, direction);
  return clew_maze_neighbour (maze, cell, direction);
}

ClewCell
clew_dig_tunnel (ClewMaze *maze, ClewCell cell, ClewDirection direction, ClewTrace *trace)
{
  clew_maze_carve_tunnel (maze, cell, direction);
  clew_trace_add (trace, CLEW_EVENT_TUNNEL, cell, direction);
  return clew_maze_neighbour (maze, cell, direction);
}

ClewCell
clew_dig_onward (ClewMaze *maze, ClewCell cell, ClewDirection direction, ClewTrace *trace)
{
  if (maze->shape == CLEW_SHAPE_WEAVE && clew_maze_can_tunnel (maze, cell, direction))
    return clew_dig_tunnel (maze, cell, direction, trace);
  return clew_dig (maze, cell, direction, trace);
}

ClewCell
clew_pick_cell (const ClewMaze *maze, ClewRandom *random)
{
  ClewCell cell;

  do
    cell = clew_random_below (random, clew_maze_n_cells (maze));
  while (clew_maze_is_solid (maze, cell));
  return cell;
}

G_GNUC_NO_INLINE static guint
find_inner_sides (const ClewMaze *maze, ClewCell cell)
{
  guint sides = 0;

  for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
    sides |= clew_maze_can_open (maze, cell, side) << side;
  return sides;
}

G_GNUC_NO_INLINE static guint
find_untouched_sides (const ClewMaze *maze, ClewCell cell)
{
  const guint inner = find_inner_sides (maze, cell);
  guint sides = 0;

  for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
    if (inner >> side & 1)
      {
        const ClewCell next = clew_maze_can_tunnel (maze, cell, side)
                                ? cell + 2 * maze->offsets[side]
                                : clew_maze_neighbour (maze, cell, side);

        sides |= (clew_maze_sides (maze, next) == 0) << side;
      }
  return sides;
}

static inline guint
sides_within_rectangle (const ClewMaze *maze, ClewCell cell)
{
  const int x = clew_maze_x (maze, cell);
  const int y = clew_maze_y (maze, cell);

  return (y > 0) << CLEW_NORTH | (x < maze->width - 1) << CLEW_EAST |
         (y < maze->height - 1) << CLEW_SOUTH | (x > 0) << CLEW_WEST;
}

guint
clew_inner_sides (const ClewMaze *maze, ClewCell cell)
{
  return clew_maze_is_plain (maze) ? sides_within_rectangle (maze, cell)
                                   : find_inner_sides (maze, cell);
}

guint
clew_untouched_sides (const ClewMaze *maze, ClewCell cell)
{
  if (!clew_maze_is_plain (maze))
    return find_untouched_sides (maze, cell);

  const guint inner = sides_within_rectangle (maze, cell);
  guint sides = 0;

  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    if (G_LIKELY (inner >> side & 1))
      sides |= (clew_maze_sides (maze, cell + maze->offsets[side]) == 0) << side;
  return sides;
}

/* On a processor that may lack the instruction, __builtin_popcount() is a call. */
static inline guint
count_sides (guint sides)
{
  static const guint8 IN_THREE_BITS[] = { 0, 1, 1, 2, 1, 2, 2, 3 };

  return IN_THREE_BITS[sides % 8] + IN_THREE_BITS[sides / 8];
}

ClewDirection
clew_pick_side (guint sides, ClewRandom *random)
{
  if (sides == 0)
    return CLEW_NO_DIRECTION;

  for (guint skip = clew_random_below (random, count_sides (sides)); skip > 0; skip--)
    sides &= sides - 1;
  return __builtin_ctz (sides);
}

guint32 *
clew_sets_new (guint count)
{
  guint32 *sets = g_new (guint32, count);

  for (guint i = 0; i < count; i++)
    sets[i] = i;
  return sets;
}

guint32
clew_sets_find (guint32 *sets, guint32 member)
{
  /* Pointing each member at its grandparent keeps the chains short. */
  while (sets[member] != member)
    member = sets[member] = sets[sets[member]];
  return member;
}

gboolean
clew_sets_join (guint32 *sets, guint32 a, guint32 b)
{
  const guint32 first = clew_sets_find (sets, a);
  const guint32 second = clew_sets_find (sets, b);

  sets[MAX (first, second)] = MIN (first, second);
  return first != second;
}
