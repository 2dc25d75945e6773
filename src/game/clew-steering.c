/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-steering.h"

/* Longer than a tap, so that a tap is always one step. */
#define REPEAT_DELAY_TICKS (180 / CLEW_TICK_MS)

/* Two fingers that mean to press together land within this. */
#define CHORD_TICKS (80 / CLEW_TICK_MS)

static gboolean
are_at_right_angles (ClewDirection a, ClewDirection b)
{
  return (a ^ b) & 1;
}

static ClewDirection
find_held_partner (const ClewSteering *steering, ClewDirection key)
{
  for (guint i = steering->n_held; i > 0; i--)
    if (are_at_right_angles (steering->held[i - 1], key))
      return steering->held[i - 1];
  return CLEW_NO_DIRECTION;
}

static void
queue_turn (ClewSteering *steering, ClewDirection direction, gboolean runs)
{
  const ClewDirection partner = find_held_partner (steering, direction);

  if (steering->n_turns == CLEW_MAX_TURNS_AHEAD)
    return;

  steering->turns[steering->n_turns++] = (ClewTurn){ direction, runs, .partner = partner };
  steering->lone_key = direction;
  steering->chord_ticks = partner == CLEW_NO_DIRECTION ? CHORD_TICKS : 0;
}

/* Whether @key is the second of two that mean one turn, which may have been taken already. */
static gboolean
join_chord (ClewSteering *steering, ClewDirection key)
{
  if (!steering->by_angle || steering->chord_ticks == 0 ||
      !are_at_right_angles (steering->lone_key, key))
    return FALSE;

  steering->chord_ticks = 0;
  if (steering->n_turns > 0)
    steering->turns[steering->n_turns - 1].partner = key;
  return TRUE;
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

  steering->has_target = FALSE;
  if (join_chord (steering, direction))
    {
      steering->held[steering->n_held++] = direction;
      return;
    }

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
  if (direction == steering->lone_key)
    steering->chord_ticks = 0;
}

void
clew_steering_run (ClewSteering *steering, ClewDirection direction)
{
  if (join_chord (steering, direction))
    return;

  if (steering->running)
    steering->n_turns = 0;
  steering->has_target = FALSE;
  queue_turn (steering, direction, TRUE);
}

void
clew_steering_run_by_side (ClewSteering *steering, ClewDirection side)
{
  if (steering->running)
    steering->n_turns = 0;
  steering->has_target = FALSE;
  steering->chord_ticks = 0;
  if (steering->n_turns < CLEW_MAX_TURNS_AHEAD)
    steering->turns[steering->n_turns++] = (ClewTurn){ side, .runs = TRUE, .is_side = TRUE };
}

gboolean
clew_steering_go_to (ClewSteering *steering, const ClewGame *game, ClewCell cell)
{
  const ClewWalker *mouse = &game->mice[steering->seat];

  if (cell != mouse->cell && clew_pointing_find_way (game, mouse, cell) == CLEW_NO_DIRECTION)
    return FALSE;

  steering->n_turns = 0;
  steering->running = steering->rolling = FALSE;
  steering->has_target = TRUE;
  steering->target = cell;
  return TRUE;
}

static ClewPoint
find_facing (const ClewSteering *steering, const ClewGame *game)
{
  const ClewWalker *mouse = &game->mice[steering->seat];

  return clew_maze_heading (game->maze, mouse->previous, mouse->heading);
}

static ClewDirection
find_side (const ClewSteering *steering, const ClewGame *game, ClewTurn turn)
{
  if (!steering->by_angle || turn.is_side)
    return turn.direction;
  return clew_bearing_find_side ((ClewBearing){ turn.direction, turn.partner }, game->maze,
                                 game->mice[steering->seat].cell, find_facing (steering, game));
}

static gboolean
take_side (const ClewSteering *steering, ClewGame *game, ClewDirection side)
{
  return side != CLEW_NO_DIRECTION && clew_game_act_for (game, steering->seat, side);
}

/* A key waits for a second one only where that would matter. */
static gboolean
awaits_partner (const ClewSteering *steering, const ClewGame *game)
{
  return steering->by_angle && steering->chord_ticks > 0 && steering->n_turns == 1 &&
         clew_bearing_is_in_doubt (steering->lone_key, game->maze, game->mice[steering->seat].cell,
                                   find_facing (steering, game));
}

static ClewDirection
held_direction (const ClewSteering *steering, const ClewGame *game)
{
  for (guint i = steering->n_held; i > 0; i--)
    {
      const ClewDirection key = steering->held[i - 1];
      const ClewDirection latest = steering->held[steering->n_held - 1];
      const ClewDirection side =
        find_side (steering, game, (ClewTurn){ key, .partner = find_held_partner (steering, key) });

      if (key != clew_direction_opposite (latest) && side != CLEW_NO_DIRECTION &&
          clew_game_allows (game, steering->seat, side))
        return side;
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

  if (steering->has_target)
    return clew_pointing_find_way (game, mouse, steering->target);
  if (steering->running)
    return clew_corridor_ahead (game, mouse);

  const ClewDirection held = held_direction (steering, game);
  /* With hunters behind, a hitch costs more than a slow tap that goes a step too far. */
  const gboolean repeats =
    steering->ticks_until_repeat == 0 || (game->mode->runs_by_itself && !game->mode->is_race);

  if (held != CLEW_NO_DIRECTION && repeats)
    return held;
  if (steering->rolling && steering->n_turns > 0 && !steering->by_angle &&
      opening_lies_ahead (game, mouse, steering->turns[0].direction))
    return mouse->heading;
  return CLEW_NO_DIRECTION;
}

static gboolean
take_turn (ClewSteering *steering, ClewGame *game)
{
  if (steering->n_turns == 0 ||
      !take_side (steering, game, find_side (steering, game, steering->turns[0])))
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

  if (steering->by_angle || !clew_game_allows (game, steering->seat, back))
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

  steering->has_target = FALSE;
  if (steering->ticks_until_start > 0 || game->mode->is_race)
    steering->n_turns = 0;
  return steering->n_turns == 0 || !clew_game_act (game, game->mode->start_action);
}

void
clew_steering_steer (ClewSteering *steering, ClewGame *game)
{
  steering->by_angle = clew_maze_is_steered_by_angle (game->maze);
  if (wait_for_start (steering, game) || awaits_partner (steering, game) ||
      take_turn (steering, game))
    return;

  if (game->mice[steering->seat].ticks_left > 0)
    {
      turn_back (steering, game);
      return;
    }

  const ClewDirection onward = carry_on (steering, game);

  if (take_side (steering, game, onward))
    {
      steering->rolling = !steering->running && !steering->has_target;
      return;
    }

  /* The mouse has stopped, so a turn into a wall is forgotten. */
  steering->running = steering->rolling = steering->has_target = FALSE;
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
      if (steering->chord_ticks > 0)
        steering->chord_ticks--;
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
  return steering->n_held == 0 && steering->n_turns == 0 && !steering->running &&
         !steering->has_target;
}
