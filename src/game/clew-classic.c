/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-classic.h"

#include "clew-distances.h"

/* How far over par a win may be and still earn two stars. */
#define CLOSE_TO_PAR_PERCENT 10

/* Energy is low at this share of the shortest route, and in the last few steps, but never before
 * half of it is spent. */
#define LOW_ENERGY_PERCENT 8
#define LOW_ENERGY_STEPS 5

const ClewClassicTuning clew_classic_tuning = {
  .step_ticks = 100 / CLEW_TICK_MS,
  .hint_penalty_ticks = 5 * CLEW_TICKS_PER_SECOND,
};

static ClewGame *
classic_new_rewound (const ClewGame *game)
{
  const ClewClassic *classic = clew_game_as_classic (game);

  return clew_classic_new (classic->level, &classic->tuning);
}

static void
classic_unshare (ClewGame *copy)
{
  ClewClassic *classic = clew_game_as_classic (copy);

  clew_level_ref (classic->level);
  classic->thread = g_array_copy (classic->thread);
  classic->hint = g_array_copy (classic->hint);
}

static void
classic_clear (ClewGame *game)
{
  ClewClassic *classic = clew_game_as_classic (game);

  clew_level_unref (classic->level);
  g_array_unref (classic->thread);
  g_array_unref (classic->hint);
}

static void
take_orb (ClewClassic *classic)
{
  const ClewOrbs *orbs = &classic->level->orbs;
  const int orb = clew_orbs_find (orbs, classic->orbs_taken, classic->game.mouse.cell);

  if (orb == CLEW_NO_ORB)
    return;

  classic->energy += orbs->at[orb].value;
  classic->orbs_taken |= 1U << orb;
  classic->last_orb = orb;
  classic->last_orb_step = classic->game.steps;
}

static void
arrive (ClewClassic *classic)
{
  ClewGame *game = &classic->game;

  take_orb (classic);
  if (clew_maze_is_goal (game->maze, game->mouse.cell))
    game->outcome = CLEW_OUTCOME_WON;
  else if (game->mode == CLEW_MODE_ENERGY && classic->energy == 0)
    game->outcome = CLEW_OUTCOME_LOST;
}

static void
classic_advance (ClewGame *game, guint ticks)
{
  const guint walking = MIN (ticks, game->mouse.ticks_left);

  /* The clock starts at the first move. */
  if (game->steps == 0)
    return;

  game->ticks += walking;
  game->mouse.ticks_left -= walking;
  if (walking > 0 && game->mouse.ticks_left == 0)
    arrive (clew_game_as_classic (game));
  if (game->outcome == CLEW_OUTCOME_OPEN)
    game->ticks += ticks - walking;
}

static gboolean
classic_allows (const ClewGame *game, guint kind)
{
  if (kind == CLEW_ACTION_HINT)
    return TRUE;
  return game->mouse.ticks_left == 0 && clew_maze_is_open (game->maze, game->mouse.cell, kind);
}

static void
step (ClewClassic *classic, ClewDirection direction)
{
  ClewWalker *mouse = &classic->game.mouse;
  GArray *thread = classic->thread;

  clew_walker_step (mouse, classic->game.maze, direction, classic->tuning.step_ticks);
  if (classic->game.mode == CLEW_MODE_ENERGY)
    classic->energy--;

  if (thread->len > 1 && clew_route_get (thread, thread->len - 2) == mouse->cell)
    g_array_set_size (thread, thread->len - 1);
  else
    g_array_append_val (thread, mouse->cell);

  if (classic->hint->len > 0 && clew_route_get (classic->hint, 0) == mouse->cell)
    g_array_remove_index (classic->hint, 0);
  else
    g_array_set_size (classic->hint, 0);
}

static void
classic_act (ClewGame *game, guint kind)
{
  ClewClassic *classic = clew_game_as_classic (game);

  if (kind == CLEW_ACTION_HINT)
    classic->hints++;
  else
    step (classic, kind);
}

static gboolean
classic_is_landmark (const ClewGame *game, ClewCell cell)
{
  const ClewClassic *classic = clew_game_as_classic (game);

  /* An orb is gone by the time that the mouse decides whether to run on from it. */
  if (cell == game->mouse.cell && classic->last_orb != CLEW_NO_ORB &&
      classic->last_orb_step == game->steps)
    return TRUE;
  return clew_maze_is_goal (game->maze, cell) ||
         clew_orbs_find (&classic->level->orbs, classic->orbs_taken, cell) != CLEW_NO_ORB;
}

static const ClewRules classic_rules = {
  .size = sizeof (ClewClassic),
  .new_rewound = classic_new_rewound,
  .unshare = classic_unshare,
  .clear = classic_clear,
  .advance = classic_advance,
  .allows = classic_allows,
  .act = classic_act,
  .is_landmark = classic_is_landmark,
};

ClewGame *
clew_classic_new (ClewLevel *level, const ClewClassicTuning *tuning)
{
  const ClewMode mode =
    level->energy_level != CLEW_ENERGY_OFF ? CLEW_MODE_ENERGY : CLEW_MODE_CLASSIC;
  ClewClassic *classic = clew_game_alloc (&classic_rules, mode);

  classic->game.maze = clew_maze_ref (level->maze);
  classic->game.mouse = clew_walker_at (level->maze, level->maze->start);
  classic->level = clew_level_ref (level);
  classic->tuning = *tuning;
  classic->thread = clew_route_new ();
  classic->hint = clew_route_new ();
  classic->energy = level->energy;
  classic->last_orb = CLEW_NO_ORB;
  g_array_append_val (classic->thread, level->maze->start);
  return &classic->game;
}

ClewGame *
clew_classic_new_following (ClewLevel *level, const ClewClassicTuning *tuning, const GArray *route)
{
  ClewGame *game = clew_classic_new (level, tuning);

  clew_game_set_run (game, NULL, NULL, CLEW_UNRANKED_WATCHED);
  for (guint i = 1; i < route->len; i++)
    {
      const ClewDirection direction =
        clew_maze_direction_between (game->maze, game->mouse.cell, clew_route_get (route, i));

      if (direction == CLEW_NO_DIRECTION || !clew_game_act (game, direction))
        break;
      clew_game_advance (game, game->mouse.ticks_left);
    }
  return game;
}

GArray *
clew_classic_find_hint (const ClewClassic *classic)
{
  const ClewMaze *maze = classic->game.maze;
  GArray *route = clew_route_new ();
  ClewCell cell = classic->game.mouse.cell;
  ClewDirection side;

  while ((side = clew_distances_descend (classic->level->to_goal, maze, cell)) != CLEW_NO_DIRECTION)
    {
      cell = clew_maze_neighbour (maze, cell, side);
      g_array_append_val (route, cell);
      if (clew_maze_is_junction (maze, cell))
        break;
    }
  return route;
}

gboolean
clew_classic_take_hint (ClewClassic *classic, const GArray *route)
{
  if (route->len == 0 || classic->hint->len > 0 ||
      !clew_game_act (&classic->game, CLEW_ACTION_HINT))
    return FALSE;

  g_array_append_vals (classic->hint, route->data, route->len);
  return TRUE;
}

guint64
clew_classic_get_score_ticks (const ClewClassic *classic)
{
  return classic->game.ticks + (guint64) classic->hints * classic->tuning.hint_penalty_ticks;
}

double
clew_classic_get_progress (const ClewClassic *classic)
{
  const ClewLevel *level = classic->level;

  return MAX (0, 1 - (double) level->to_goal[classic->game.mouse.cell] / level->shortest);
}

guint
clew_classic_get_stars (const ClewClassic *classic)
{
  const ClewGame *game = &classic->game;
  const guint par = classic->level->par;

  if (game->mode != CLEW_MODE_ENERGY || game->outcome != CLEW_OUTCOME_WON)
    return 0;
  if (game->steps == par && classic->hints == 0)
    return CLEW_MAX_STARS;
  return game->steps <= par + par * CLOSE_TO_PAR_PERCENT / 100 ? 2 : 1;
}

gboolean
clew_classic_energy_is_low (const ClewClassic *classic)
{
  const guint low = MAX (LOW_ENERGY_STEPS, classic->level->shortest * LOW_ENERGY_PERCENT / 100);

  return classic->game.mode == CLEW_MODE_ENERGY &&
         classic->energy <= MIN (low, classic->level->energy / 2);
}

ClewClassic *
clew_game_as_classic (const ClewGame *game)
{
  return game->rules == &classic_rules ? (ClewClassic *) game : NULL;
}
