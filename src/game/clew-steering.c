/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-steering.h"

#include <math.h>

/* Longer than a tap, so that a tap is always one step. */
#define REPEAT_DELAY_TICKS (180 / CLEW_TICK_MS)

static void
queue_turn (ClewSteering *steering, ClewDirection direction, gboolean runs)
{
  if (steering->n_turns < CLEW_MAX_TURNS_AHEAD)
    steering->turns[steering->n_turns++] = (ClewTurn){ direction, runs };
}

static ClewTurn
pop_turn (ClewSteering *steering)
{
  const ClewTurn turn = steering->turns[0];

  memmove (steering->turns, steering->turns + 1, --steering->n_turns * sizeof turn);
  return turn;
}

void
clew_steering_press (ClewSteering *steering, ClewDirection direction)
{
  for (guint i = 0; i < steering->n_held; i++)
    if (steering->held[i] == direction)
      return;

  /* On the move, the latest wish replaces one that has found no opening yet. */
  if (steering->rolling)
    steering->n_turns = 0;
  else
    steering->ticks_until_repeat = REPEAT_DELAY_TICKS;

  steering->held[steering->n_held++] = direction;
  queue_turn (steering, direction, FALSE);
}

void
clew_steering_release (ClewSteering *steering, ClewDirection direction)
{
  guint n_kept = 0;

  for (guint i = 0; i < steering->n_held; i++)
    if (steering->held[i] != direction)
      steering->held[n_kept++] = steering->held[i];
  steering->n_held = n_kept;
}

void
clew_steering_run (ClewSteering *steering, ClewDirection direction)
{
  if (steering->running)
    steering->n_turns = 0;
  queue_turn (steering, direction, TRUE);
}

static ClewDirection
corridor_ahead (const ClewGame *game, ClewCell cell, ClewDirection heading)
{
  const gboolean came_through_wall =
    !clew_maze_is_open (game->maze, cell, clew_direction_opposite (heading));

  if (came_through_wall || clew_game_is_landmark (game, cell))
    return CLEW_NO_DIRECTION;
  return clew_maze_follow_corridor (game->maze, cell, heading);
}

static ClewDirection
held_direction (const ClewSteering *steering, const ClewGame *game)
{
  for (guint i = steering->n_held; i > 0; i--)
    {
      const ClewDirection direction = steering->held[i - 1];
      const ClewDirection latest = steering->held[steering->n_held - 1];

      if (direction != clew_direction_opposite (latest) &&
          clew_game_allows (game, steering->seat, direction))
        return direction;
    }
  return CLEW_NO_DIRECTION;
}

static gboolean
opening_lies_ahead (const ClewGame *game, const ClewWalker *mouse, ClewDirection turn)
{
  ClewCell cell = mouse->cell;

  while (clew_maze_is_open (game->maze, cell, mouse->heading))
    {
      cell = clew_maze_neighbour (game->maze, cell, mouse->heading);
      if (clew_maze_is_open (game->maze, cell, turn))
        return TRUE;
    }
  return FALSE;
}

/* Where the mouse goes when no turn can be taken here. */
static ClewDirection
carry_on (const ClewSteering *steering, const ClewGame *game)
{
  const ClewWalker *mouse = &game->mice[steering->seat];

  if (steering->running)
    return corridor_ahead (game, mouse->cell, mouse->heading);

  const ClewDirection held = held_direction (steering, game);
  /* With hunters behind, a hitch costs more than a slow tap that goes a step too far. */
  const gboolean repeats = steering->ticks_until_repeat == 0 || game->mode->runs_by_itself;

  if (held != CLEW_NO_DIRECTION && repeats)
    return held;
  if (steering->rolling && steering->n_turns > 0 &&
      opening_lies_ahead (game, mouse, steering->turns[0].direction))
    return mouse->heading;
  return CLEW_NO_DIRECTION;
}

static gboolean
take_turn (ClewSteering *steering, ClewGame *game)
{
  if (steering->n_turns == 0 ||
      !clew_game_act_for (game, steering->seat, steering->turns[0].direction))
    return FALSE;

  steering->running = pop_turn (steering).runs;
  return TRUE;
}

/* In mid-step, where the rules allow it. Turning back waits neither behind a turn into a wall, nor
 * for a new press when the key for it is the only one still held. */
static void
turn_back (ClewSteering *steering, ClewGame *game)
{
  const ClewWalker *mouse = &game->mice[steering->seat];
  const ClewDirection back = clew_direction_opposite (mouse->heading);

  if (!clew_game_allows (game, steering->seat, back))
    return;

  if (steering->n_turns == 0)
    {
      if (steering->n_held == 1 && steering->held[0] == back && !steering->running)
        clew_game_act_for (game, steering->seat, back);
    }
  else if (steering->turns[steering->n_turns - 1].direction == back &&
           !clew_game_can_pass (game, mouse->cell, steering->turns[0].direction))
    {
      while (!take_turn (steering, game))
        pop_turn (steering);
    }
}

/* Whether the game still waits for its round to start. */
static gboolean
wait_for_start (ClewSteering *steering, ClewGame *game)
{
  if (!clew_game_is_waiting (game))
    return FALSE;

  if (steering->ticks_until_start > 0)
    steering->n_turns = 0;
  return steering->n_turns == 0 || !clew_game_act (game, game->mode->start_action);
}

void
clew_steering_steer (ClewSteering *steering, ClewGame *game)
{
  if (wait_for_start (steering, game) || take_turn (steering, game))
    return;

  if (game->mice[steering->seat].ticks_left > 0)
    {
      turn_back (steering, game);
      return;
    }

  const ClewDirection onward = carry_on (steering, game);

  if (onward != CLEW_NO_DIRECTION && clew_game_act_for (game, steering->seat, onward))
    {
      steering->rolling = !steering->running;
      return;
    }

  /* The mouse has stopped, so a turn into a wall is forgotten. */
  steering->running = steering->rolling = FALSE;
  while (steering->n_turns > 0 && !take_turn (steering, game))
    pop_turn (steering);
}

void
clew_steering_tick (ClewSteering *seats, ClewGame *game)
{
  const gboolean was_waiting = clew_game_is_waiting (game);

  clew_game_advance (game, 1);
  for (ClewSteering *steering = seats; steering < seats + game->n_seats; steering++)
    {
      if (steering->ticks_until_repeat > 0)
        steering->ticks_until_repeat--;
      if (steering->ticks_until_start > 0)
        steering->ticks_until_start--;
      if (!was_waiting && clew_game_is_waiting (game))
        {
          steering->ticks_until_start = CLEW_START_DELAY_MS / CLEW_TICK_MS;
          steering->running = steering->rolling = FALSE;
        }
      clew_steering_steer (steering, game);
    }
}

gboolean
clew_steering_is_idle (const ClewSteering *steering)
{
  return steering->n_held == 0 && steering->n_turns == 0 && !steering->running;
}

static gboolean
corridor_holds (const ClewGame *game, ClewCell here, ClewDirection side, int x, int y)
{
  const ClewMaze *maze = game->maze;
  ClewCell cell = here;

  for (ClewDirection heading = side; heading != CLEW_NO_DIRECTION;
       heading = corridor_ahead (game, cell, heading))
    {
      cell = clew_maze_neighbour (maze, cell, heading);
      if (cell == here)
        break;
      if (clew_maze_x (maze, cell) == x && clew_maze_y (maze, cell) == y)
        return TRUE;
    }
  return FALSE;
}

ClewDirection
clew_steering_aim (const ClewGame *game, guint seat, double x, double y)
{
  const ClewCell here = game->mice[seat].cell;
  const double dx = x - (clew_maze_x (game->maze, here) + 0.5);
  const double dy = y - (clew_maze_y (game->maze, here) + 0.5);
  const double towards[CLEW_N_DIRECTIONS] = { -dy, dx, dy, -dx };
  ClewDirection best = CLEW_NO_DIRECTION;
  double best_gain = 0.5;

  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    {
      if (!clew_game_can_pass (game, here, side))
        continue;
      if (clew_maze_is_open (game->maze, here, side) &&
          corridor_holds (game, here, side, (int) floor (x), (int) floor (y)))
        return side;
      if (towards[side] > best_gain)
        {
          best = side;
          best_gain = towards[side];
        }
    }
  return best;
}
