/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase-bot.h"

#include "clew-heap.h"

#define N_CELLS (CLEW_ARENA_WIDTH * CLEW_ARENA_HEIGHT)
#define NEVER (G_MAXINT / 2)

/* How long it stands before it thinks again. */
#define REST_TICKS (100 / CLEW_TICK_MS)

/* When fleeing, how much a tick of safety is worth against a tick nearer to the aim. */
#define SAFETY_WEIGHT 2

typedef struct
{
  int ticks[N_CELLS];
  ClewDirection first_step[N_CELLS];
} Reach;

/* How soon a walker can be in each cell, going only where it arrives before any @deadlines, and
 * through walls for its first @ghost_ticks. */
static void
find_reach (Reach *reach,
            const ClewMaze *maze,
            ClewCell from,
            guint step_ticks,
            int ghost_ticks,
            const int *deadlines)
{
  g_autoptr (ClewHeap) frontier = clew_heap_new ();

  for (ClewCell cell = 0; cell < N_CELLS; cell++)
    reach->ticks[cell] = NEVER;
  reach->ticks[from] = 0;
  reach->first_step[from] = CLEW_NO_DIRECTION;

  clew_heap_push (frontier, from, 0);
  while (!clew_heap_is_empty (frontier))
    {
      const ClewCell cell = clew_heap_pop (frontier);

      for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
        {
          if (reach->ticks[cell] < ghost_ticks ? !clew_maze_has_neighbour (maze, cell, side)
                                               : !clew_maze_is_open (maze, cell, side))
            continue;

          const ClewCell next = clew_maze_neighbour (maze, cell, side);
          const int ticks =
            reach->ticks[cell] + (int) clew_chase_weigh_step (maze, cell, next, step_ticks);

          if (ticks < reach->ticks[next] && (deadlines == NULL || ticks < deadlines[next]))
            {
              reach->ticks[next] = ticks;
              reach->first_step[next] = cell == from ? side : reach->first_step[cell];
              clew_heap_push (frontier, next, ticks);
            }
        }
    }
}

/* How soon a hunter could touch each cell, if they were still where the bot last saw them. */
static void
find_deadlines (const Bot *bot, const ClewChase *chase, int *deadlines)
{
  const guint seen_at = MAX (chase->round_ticks, BOT_REACTION_TICKS) - BOT_REACTION_TICKS;

  for (ClewCell cell = 0; cell < N_CELLS; cell++)
    deadlines[cell] = NEVER;

  for (ClewHunterId id = 0; bot->style == BOT_CAREFUL && id < CLEW_N_HUNTERS; id++)
    {
      const ClewWalker *seen = &bot->sightings[seen_at % G_N_ELEMENTS (bot->sightings)][id];
      const int step_ticks = clew_chase_tuning_get_hunter_ticks (&chase->tuning, id, chase->round);
      /* It keeps a hunter's step clear, and allows for its own slowness. */
      const int head_start = (int) seen->ticks_left - step_ticks - BOT_REACTION_TICKS;
      Reach reach;

      find_reach (&reach, chase->game.maze, seen->cell, step_ticks, 0, NULL);
      for (ClewCell cell = 0; cell < N_CELLS; cell++)
        deadlines[cell] = MIN (deadlines[cell], reach.ticks[cell] + head_start);
    }
}

/* With no safe way to its aim, it makes for the safe cell that best trades safety for progress. */
static ClewCell
choose_refuge (const ClewChase *chase, const Reach *safe, const int *deadlines, ClewCell aim)
{
  ClewCell best = chase->game.mouse.cell;
  int best_score = G_MININT;
  Reach from_aim;

  find_reach (&from_aim, chase->game.maze, aim, chase->tuning.step_ticks, 0, NULL);
  for (ClewCell cell = 0; cell < N_CELLS; cell++)
    {
      const int score = SAFETY_WEIGHT * deadlines[cell] - from_aim.ticks[cell];

      if (safe->ticks[cell] != NEVER && score > best_score)
        {
          best = cell;
          best_score = score;
        }
    }
  return best;
}

static ClewDirection
choose_step (const Bot *bot, const ClewChase *chase)
{
  const ClewArena *arena = clew_chase_get_arena (chase);
  const ClewCell aim = chase->has_key ? clew_arena_get_exit (arena) : arena->key;
  int deadlines[N_CELLS];
  Reach safe;

  find_deadlines (bot, chase, deadlines);
  find_reach (&safe, arena->maze, chase->game.mouse.cell, chase->tuning.step_ticks,
              chase->ghost_ticks_left, deadlines);
  return safe
    .first_step[safe.ticks[aim] != NEVER ? aim : choose_refuge (chase, &safe, deadlines, aim)];
}

void
bot_play_tick (Bot *bot, ClewGame *game)
{
  const ClewChase *chase = clew_game_as_chase (game);

  clew_game_act (game, CLEW_CHASE_START);
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    bot->sightings[chase->round_ticks % G_N_ELEMENTS (bot->sightings)][id] =
      chase->hunters[id].walker;

  if (game->mouse.ticks_left == 0 && chase->round_ticks >= BOT_REACTION_TICKS &&
      game->ticks >= bot->resting_until)
    {
      const ClewDirection step = choose_step (bot, chase);

      if (step != CLEW_NO_DIRECTION)
        clew_game_act (game, step);
      else
        bot->resting_until = game->ticks + REST_TICKS;
    }
  clew_game_advance (game, 1);
}

ClewGame *
bot_play_run (BotStyle style, guint64 seed, const ClewChaseTuning *tuning, guint max_rounds)
{
  ClewGame *game = clew_chase_new (seed, tuning);
  Bot bot = { style };

  while (game->outcome == CLEW_OUTCOME_OPEN && clew_game_as_chase (game)->round <= max_rounds)
    bot_play_tick (&bot, game);
  return game;
}
