/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase-bot.h"

#include "clew-heap.h"

#define N_CELLS (CLEW_ARENA_WIDTH * CLEW_ARENA_HEIGHT)
#define NEVER (G_MAXINT / 2)

/* How long it stands before it thinks again. */
#define REST_TICKS (100 / CLEW_TICK_MS)

#define TAP_TICKS (500 / CLEW_TICK_MS)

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

/* For how long a cat of Arcade can do the mouse in @seat no harm. */
static int
count_harmless_ticks (const ClewChase *chase, guint seat, ClewHunterId id)
{
  if (chase->game.mode != &clew_arcade_mode)
    return 0;

  const ClewArcadeRound *round = &clew_game_as_arcade (&chase->game)->round;

  return (int) MAX (round->mice[seat].safe_ticks_left, round->cats[id].is_scared
                                                         ? round->fright_ticks_left
                                                         : round->cats[id].nap_ticks_left);
}

/* How soon a hunter could touch each cell, if they were still where the bot last saw them. */
static void
find_deadlines (const Bot *bot, const ClewChase *chase, guint seat, int *deadlines)
{
  const guint seen_at = MAX (chase->round_ticks, BOT_REACTION_TICKS) - BOT_REACTION_TICKS;

  for (ClewCell cell = 0; cell < N_CELLS; cell++)
    deadlines[cell] = NEVER;

  for (ClewHunterId id = 0; bot->style == BOT_CAREFUL && id < chase->tuning.plan.n_hunters; id++)
    {
      const ClewWalker *seen = &bot->sightings[seen_at % G_N_ELEMENTS (bot->sightings)][id];
      const int step_ticks = clew_chase_tuning_get_hunter_ticks (&chase->tuning, id, chase->round);
      /* It keeps a hunter's step clear, and allows for its own slowness. */
      const int head_start = (int) seen->ticks_left - step_ticks - BOT_REACTION_TICKS;
      const int harmless = count_harmless_ticks (chase, seat, id);
      Reach reach;

      find_reach (&reach, chase->game.maze, seen->cell, step_ticks, 0, NULL);
      for (ClewCell cell = 0; cell < N_CELLS; cell++)
        deadlines[cell] = MIN (deadlines[cell], harmless > 0 ? MAX (reach.ticks[cell] + head_start,
                                                                    harmless - BOT_REACTION_TICKS)
                                                             : reach.ticks[cell] + head_start);
    }
}

/* With no safe way to its aim, it makes for the safe cell that best trades safety for progress. */
static ClewCell
choose_refuge (const ClewChase *chase,
               guint seat,
               const Reach *safe,
               const int *deadlines,
               ClewCell aim)
{
  ClewCell best = chase->game.mice[seat].cell;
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

/* The nearest that it can reach safely, or else any. Two mice each keep to their own half. */
static ClewCell
choose_crumb (const ClewArcade *arcade, guint seat, const Reach *safe)
{
  const ClewGame *game = &arcade->chase.game;
  ClewCell best = CLEW_NO_CELL;
  int best_cost = G_MAXINT;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (game->maze); cell++)
    {
      const gboolean is_partners = cell * game->n_seats / clew_maze_n_cells (game->maze) != seat;
      const int cost = safe->ticks[cell] + is_partners * CLEW_TICKS_PER_SECOND;

      if (arcade->round.treats[cell] == CLEW_TREAT_CRUMB && cost < best_cost)
        {
          best = cell;
          best_cost = cost;
        }
    }
  return best;
}

/* It does only what a round needs: no spare crumbs, and no bell or scared cat on purpose. */
static ClewCell
choose_aim (const ClewChase *chase, guint seat, const Reach *safe)
{
  const ClewArena *arena = clew_chase_get_arena (chase);

  if (chase->game.mode == &clew_arcade_mode)
    {
      const ClewArcade *arcade = clew_game_as_arcade (&chase->game);

      if (arcade->round.mice[1 - seat].trap_ticks_left > 0)
        return chase->game.mice[1 - seat].cell;
      if (arcade->round.crumbs_owed > 0)
        return choose_crumb (arcade, seat, safe);
    }
  return chase->has_key ? clew_arena_get_exit (arena) : arena->key;
}

static ClewDirection
choose_step (const Bot *bot, const ClewChase *chase, guint seat)
{
  int deadlines[N_CELLS];
  Reach safe;

  find_deadlines (bot, chase, seat, deadlines);
  find_reach (&safe, chase->game.maze, chase->game.mice[seat].cell, chase->tuning.step_ticks,
              bot->style == BOT_TAPPING ? 0 : chase->ghost_ticks_left, deadlines);

  const ClewCell aim = choose_aim (chase, seat, &safe);

  return safe
    .first_step[safe.ticks[aim] != NEVER ? aim
                                         : choose_refuge (chase, seat, &safe, deadlines, aim)];
}

static void
play_seat (Bot *bot, ClewGame *game, guint seat)
{
  const ClewChase *chase = clew_game_as_chase (game);

  if (game->mice[seat].ticks_left > 0 || chase->round_ticks < BOT_REACTION_TICKS ||
      game->ticks < bot->resting_until[seat])
    return;

  const ClewDirection step = choose_step (bot, chase, seat);

  if (step == CLEW_NO_DIRECTION || !clew_game_act_for (game, seat, step))
    bot->resting_until[seat] = game->ticks + REST_TICKS;
  else if (bot->style == BOT_TAPPING)
    bot->resting_until[seat] = game->ticks + TAP_TICKS;
}

void
bot_play_tick (Bot *bot, ClewGame *game)
{
  const ClewChase *chase = clew_game_as_chase (game);

  clew_game_act (game, CLEW_CHASE_START);
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    bot->sightings[chase->round_ticks % G_N_ELEMENTS (bot->sightings)][id] =
      chase->hunters[id].walker;

  for (guint seat = 0; seat < game->n_seats; seat++)
    play_seat (bot, game, seat);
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
