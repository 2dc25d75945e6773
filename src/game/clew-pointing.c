/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-pointing.h"

/* More cells than lie within a plain way of any, in any shape. */
#define MAX_NEARBY 600

ClewDirection
clew_corridor_ahead (const ClewGame *game, const ClewWalker *mouse)
{
  const ClewDirection taken =
    clew_maze_direction_between (game->maze, mouse->previous, mouse->cell);
  const gboolean came_through_wall =
    taken == CLEW_NO_DIRECTION || !clew_maze_is_open (game->maze, mouse->previous, taken);

  if (came_through_wall || clew_game_is_landmark (game, mouse->cell))
    return CLEW_NO_DIRECTION;
  return clew_maze_follow_corridor (game->maze, mouse->previous, taken);
}

static gboolean
can_leave (const ClewGame *game, ClewCell cell, ClewDirection side)
{
  return side != CLEW_NO_DIRECTION && clew_game_is_known (game, cell) &&
         clew_maze_is_open (game->maze, cell, side);
}

/* How many steps from @here, setting off by @side, reach @target; or G_MAXUINT. */
static guint
count_steps (const ClewGame *game,
             ClewCell here,
             ClewDirection side,
             ClewCell target,
             gboolean bends)
{
  ClewCell cell = here;

  for (guint steps = 1; can_leave (game, cell, side); steps++)
    {
      const ClewCell from = cell;

      cell = clew_maze_neighbour (game->maze, from, side);
      if (cell == target)
        return steps;
      if (cell == here)
        break;
      if (bends)
        side = clew_maze_follow_corridor (game->maze, from, side);
      /* In these, the same side again does not lie straight ahead. */
      else if (game->maze->shape == CLEW_SHAPE_CIRCLE || game->maze->shape == CLEW_SHAPE_TRIANGLE)
        break;
    }
  return G_MAXUINT;
}

static ClewDirection
find_nearby (const ClewGame *game, ClewCell here, ClewCell target)
{
  const ClewMaze *maze = game->maze;
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  struct
  {
    ClewCell cell;
    ClewDirection first;
    guint steps;
  } queue[MAX_NEARBY] = { { here, CLEW_NO_DIRECTION } };
  guint length = 1;

  g_hash_table_add (seen, GUINT_TO_POINTER (here));
  for (guint i = 0; i < length; i++)
    {
      if (queue[i].cell == target)
        return queue[i].first;

      for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
        {
          if (queue[i].steps == CLEW_PLAIN_WAY_STEPS || !can_leave (game, queue[i].cell, side))
            continue;

          const ClewCell next = clew_maze_neighbour (maze, queue[i].cell, side);

          if (length == MAX_NEARBY || !g_hash_table_add (seen, GUINT_TO_POINTER (next)))
            continue;
          queue[length].cell = next;
          queue[length].first = i == 0 ? side : queue[i].first;
          queue[length++].steps = queue[i].steps + 1;
        }
    }
  return CLEW_NO_DIRECTION;
}

ClewDirection
clew_pointing_find_way (const ClewGame *game, const ClewWalker *mouse, ClewCell target)
{
  if (target == CLEW_NO_CELL || target == mouse->cell)
    return CLEW_NO_DIRECTION;

  ClewDirection best = find_nearby (game, mouse->cell, target);
  guint fewest = best != CLEW_NO_DIRECTION ? 0 : G_MAXUINT;

  for (ClewDirection side = 0; side < clew_maze_n_sides (game->maze) && fewest > 0; side++)
    for (gboolean bends = FALSE; bends <= TRUE; bends++)
      {
        const guint steps = count_steps (game, mouse->cell, side, target, bends);

        if (steps < fewest)
          {
            fewest = steps;
            best = side;
          }
      }
  return best;
}

ClewDirection
clew_pointing_aim (const ClewGame *game, guint seat, double x, double y)
{
  const ClewCell here = game->mice[seat].cell;
  const ClewPoint centre = clew_cell_centre (game->maze, here);
  const ClewPoint way = { x - centre.x, y - centre.y };
  ClewDirection best = CLEW_NO_DIRECTION;
  double best_gain = 0.5;

  for (ClewDirection side = 0; side < clew_maze_n_sides (game->maze); side++)
    {
      const double gain = clew_point_dot (clew_maze_heading (game->maze, here, side), way);

      if (clew_game_can_pass (game, here, side) && gain > best_gain)
        {
          best = side;
          best_gain = gain;
        }
    }
  return best;
}
