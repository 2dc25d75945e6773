/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-classic.h"

#include "clew-distances.h"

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
arrive (ClewClassic *classic)
{
  ClewGame *game = &classic->game;

  if (clew_maze_is_goal (game->maze, game->mouse.cell))
    game->outcome = CLEW_OUTCOME_WON;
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
  return clew_maze_is_goal (game->maze, cell);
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
  ClewClassic *classic = clew_game_alloc (&classic_rules, CLEW_MODE_CLASSIC);

  classic->game.maze = clew_maze_ref (level->maze);
  classic->game.mouse = clew_walker_at (level->maze, level->maze->start);
  classic->level = clew_level_ref (level);
  classic->tuning = *tuning;
  classic->thread = clew_route_new ();
  classic->hint = clew_route_new ();
  g_array_append_val (classic->thread, level->maze->start);
  return &classic->game;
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

ClewClassic *
clew_game_as_classic (const ClewGame *game)
{
  return game->rules == &classic_rules ? (ClewClassic *) game : NULL;
}
