/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic-rules.h"

#include "clew-distances.h"

#include <glib/gi18n.h>

#define SAMPLE_STEPS_LEFT 11

const ClewClassicTuning clew_classic_tuning = {
  .step_ticks = 100 / CLEW_TICK_MS,
  .hint_penalty_ticks = 5 * CLEW_TICKS_PER_SECOND,
};

gpointer
clew_classic_alloc (const ClewMode *mode, ClewLevel *level, const ClewClassicTuning *tuning)
{
  ClewClassic *classic = clew_game_alloc (mode);

  classic->game.maze = clew_maze_ref (level->maze);
  classic->game.mouse = clew_walker_at (level->maze, level->maze->start);
  classic->level = clew_level_ref (level);
  classic->tuning = *tuning;
  classic->thread = clew_route_new ();
  classic->hint = clew_route_new ();
  g_array_append_val (classic->thread, level->maze->start);
  return classic;
}

ClewGame *
clew_classic_new (ClewLevel *level, const ClewClassicTuning *tuning)
{
  return clew_classic_alloc (&clew_classic_mode, level, tuning);
}

static ClewGame *
classic_new_rewound (const ClewGame *game)
{
  const ClewClassic *classic = clew_game_as_classic (game);

  return clew_classic_new (classic->level, &classic->tuning);
}

void
clew_classic_unshare (ClewGame *copy)
{
  ClewClassic *classic = clew_game_as_classic (copy);

  clew_level_ref (classic->level);
  classic->thread = g_array_copy (classic->thread);
  classic->hint = g_array_copy (classic->hint);
}

void
clew_classic_clear (ClewGame *game)
{
  ClewClassic *classic = clew_game_as_classic (game);

  clew_level_unref (classic->level);
  g_array_unref (classic->thread);
  g_array_unref (classic->hint);
}

void
clew_classic_arrive (ClewGame *game)
{
  if (clew_maze_is_goal (game->maze, game->mouse.cell))
    game->outcome = CLEW_OUTCOME_WON;
}

void
clew_classic_pass_time (ClewGame *game, guint ticks, void (*arrive) (ClewGame *game))
{
  const guint walking = MIN (ticks, game->mouse.ticks_left);

  /* The clock starts at the first move. */
  if (game->steps == 0 && game->ticks == 0)
    return;

  game->ticks += walking;
  game->mouse.ticks_left -= walking;
  if (walking > 0 && game->mouse.ticks_left == 0)
    arrive (game);
  if (game->outcome == CLEW_OUTCOME_OPEN)
    game->ticks += ticks - walking;
}

void
clew_classic_advance (ClewGame *game, guint ticks)
{
  clew_classic_pass_time (game, ticks, clew_classic_arrive);
}

gboolean
clew_classic_allows (const ClewGame *game, guint seat, guint kind)
{
  if (kind == CLEW_CLASSIC_HINT)
    return TRUE;
  return game->mouse.ticks_left == 0 && clew_maze_is_open (game->maze, game->mouse.cell, kind);
}

void
clew_thread_follow (GArray *thread, ClewCell cell)
{
  if (thread->len > 1 && clew_route_get (thread, thread->len - 2) == cell)
    g_array_set_size (thread, thread->len - 1);
  else
    g_array_append_val (thread, cell);
}

static void
step (ClewClassic *classic, ClewDirection direction)
{
  ClewWalker *mouse = &classic->game.mouse;

  clew_walker_step (mouse, classic->game.maze, direction, classic->tuning.step_ticks);
  clew_thread_follow (classic->thread, mouse->cell);

  if (classic->hint->len > 0 && clew_route_get (classic->hint, 0) == mouse->cell)
    g_array_remove_index (classic->hint, 0);
  else
    g_array_set_size (classic->hint, 0);
}

void
clew_classic_act (ClewGame *game, guint seat, guint kind)
{
  ClewClassic *classic = clew_game_as_classic (game);

  if (kind == CLEW_CLASSIC_HINT)
    classic->hints++;
  else
    step (classic, kind);
}

ClewGame *
clew_classic_follow (ClewGame *game, const GArray *route)
{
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
      if (!clew_game_is_known (&classic->game, cell))
        break;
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
      !clew_game_act (&classic->game, CLEW_CLASSIC_HINT))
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

void
clew_classic_score (const ClewGame *game, ClewScore *score)
{
  const ClewClassic *classic = clew_game_as_classic (game);

  score->ticks = clew_classic_get_score_ticks (classic);
  score->par = classic->level->shortest;
  score->hints = classic->hints;
}

const char *
clew_classic_get_code (const ClewGame *game)
{
  return clew_game_as_classic (game)->level->code;
}

static gboolean
classic_plays_recipe (const ClewRecipe *recipe)
{
  return recipe->energy == CLEW_ENERGY_OFF;
}

static ClewGame *
classic_new_on_level (ClewLevel *level)
{
  return clew_classic_new (level, &clew_classic_tuning);
}

static ClewGame *
classic_new_sample (void)
{
  g_autoptr (ClewLevel) level = clew_level_generate (
    &(ClewRecipe){ .width = 10, .height = 4, .seed = 3 }, CLEW_SEED_EXACT, NULL);
  g_autoptr (GArray) route = clew_level_find_shortest_route (level);

  g_array_set_size (route, route->len - SAMPLE_STEPS_LEFT);

  ClewGame *game = clew_classic_follow (classic_new_on_level (level), route);
  g_autoptr (GArray) hint = clew_classic_find_hint (clew_game_as_classic (game));

  clew_classic_take_hint (clew_game_as_classic (game), hint);
  return game;
}

/* Two stars allow half as many steps again as the shortest route has. */
static guint
classic_rate (const ClewScore *score)
{
  return clew_score_rate (score, score->par / 2);
}

const ClewMode clew_classic_mode = {
  .id = "classic",
  .name = N_ ("Classic"),
  .actions = CLEW_CLASSIC_ACTIONS,
  .can_be_retried = TRUE,
  .size = sizeof (ClewClassic),
  .new_rewound = classic_new_rewound,
  .unshare = clew_classic_unshare,
  .clear = clew_classic_clear,
  .advance = clew_classic_advance,
  .allows = clew_classic_allows,
  .act = clew_classic_act,
  .tables = (const ClewTableKind *const[]){ &clew_classic_tables, &clew_daily_maze_tables, NULL },
  .score = clew_classic_score,
  .rate = classic_rate,
  .plays_recipe = classic_plays_recipe,
  .new_on_level = classic_new_on_level,
  .get_code = clew_classic_get_code,
  .new_sample = classic_new_sample,
};

ClewClassic *
clew_game_as_classic (const ClewGame *game)
{
  g_assert (game->mode->size >= sizeof (ClewClassic) && game->mode->new_on_level != NULL);
  return (ClewClassic *) game;
}
