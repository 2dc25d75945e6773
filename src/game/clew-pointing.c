/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-pointing.h"

/* Of a square that holds every cell within a plain way of its middle. */
#define NEARBY_SIDE (2 * CLEW_PLAIN_WAY_STEPS + 1)

ClewCell
clew_maze_cell_at (const ClewMaze *maze, double x, double y)
{
  return x >= 0 && y >= 0 && x < maze->width && y < maze->height
           ? clew_maze_cell (maze, (int) x, (int) y)
           : CLEW_NO_CELL;
}

ClewDirection
clew_corridor_ahead (const ClewGame *game, ClewCell cell, ClewDirection heading)
{
  const gboolean came_through_wall =
    !clew_maze_is_open (game->maze, cell, clew_direction_opposite (heading));

  if (came_through_wall || clew_game_is_landmark (game, cell))
    return CLEW_NO_DIRECTION;
  return clew_maze_follow_corridor (game->maze, cell, heading);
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
      cell = clew_maze_neighbour (game->maze, cell, side);
      if (cell == target)
        return steps;
      if (cell == here)
        break;
      if (bends)
        side = clew_maze_follow_corridor (game->maze, cell, side);
    }
  return G_MAXUINT;
}

static ClewDirection
find_nearby (const ClewGame *game, ClewCell here, ClewCell target)
{
  const ClewMaze *maze = game->maze;
  gboolean seen[NEARBY_SIDE][NEARBY_SIDE] = { 0 };
  struct
  {
    ClewCell cell;
    ClewDirection first;
    guint steps;
  } queue[NEARBY_SIDE * NEARBY_SIDE] = { { here, CLEW_NO_DIRECTION } };
  guint length = 1;

  seen[CLEW_PLAIN_WAY_STEPS][CLEW_PLAIN_WAY_STEPS] = TRUE;
  for (guint i = 0; i < length; i++)
    {
      if (queue[i].cell == target)
        return queue[i].first;

      for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
        {
          if (queue[i].steps == CLEW_PLAIN_WAY_STEPS || !can_leave (game, queue[i].cell, side))
            continue;

          const ClewCell next = clew_maze_neighbour (maze, queue[i].cell, side);
          gboolean *was_seen =
            &seen[clew_maze_y (maze, next) - clew_maze_y (maze, here) + CLEW_PLAIN_WAY_STEPS]
                 [clew_maze_x (maze, next) - clew_maze_x (maze, here) + CLEW_PLAIN_WAY_STEPS];

          if (*was_seen)
            continue;
          *was_seen = TRUE;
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

  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS && fewest > 0; side++)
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
  const double dx = x - (clew_maze_x (game->maze, here) + 0.5);
  const double dy = y - (clew_maze_y (game->maze, here) + 0.5);
  const double towards[CLEW_N_DIRECTIONS] = { -dy, dx, dy, -dx };
  ClewDirection best = CLEW_NO_DIRECTION;
  double best_gain = 0.5;

  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    if (clew_game_can_pass (game, here, side) && towards[side] > best_gain)
      {
        best = side;
        best_gain = towards[side];
      }
  return best;
}
