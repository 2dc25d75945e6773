/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-chase-rules.h"

#include <glib/gi18n.h>

const ClewArena *
clew_chase_get_arena (const ClewChase *chase)
{
  return &g_array_index (chase->arenas, ClewArena, chase->round - 1);
}

gboolean
clew_chase_can_pass (const ClewChase *chase, ClewCell cell, ClewDirection side)
{
  return chase->ghost_ticks_left > 0 ? clew_maze_has_neighbour (chase->game.maze, cell, side)
                                     : clew_maze_is_open (chase->game.maze, cell, side);
}

guint
clew_chase_weigh_step (const ClewMaze *maze, ClewCell from, ClewCell to, guint ticks)
{
  /* Half of a step lies in each cell, so it takes as long in both directions. */
  return ticks * (clew_maze_entry_cost (maze, from) + clew_maze_entry_cost (maze, to)) / 2;
}

static void
take_step (ClewWalker *walker, const ClewMaze *maze, ClewDirection direction, guint ticks)
{
  const ClewCell next = clew_maze_neighbour (maze, walker->cell, direction);

  clew_walker_step (walker, maze, direction,
                    clew_chase_weigh_step (maze, walker->cell, next, ticks));
}

ClewCell
clew_walker_get_nearest_cell (const ClewWalker *walker)
{
  return 2 * walker->ticks_left > walker->step_ticks ? walker->previous : walker->cell;
}

void
clew_chase_prepare_next_round (ClewChase *chase)
{
  ClewGame *game = &chase->game;

  chase->round++;
  if (chase->round > chase->arenas->len)
    {
      const ClewArena fresh = clew_arena_generate (chase->tuning.plan, chase->seed, chase->round);

      g_array_append_val (chase->arenas, fresh);
    }

  const ClewArena *arena = clew_chase_get_arena (chase);

  g_clear_pointer (&game->maze, clew_maze_unref);
  game->maze = clew_maze_ref (arena->maze);
  game->mouse = clew_walker_at (game->maze, game->maze->start);
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    chase->hunters[id] =
      (ClewHunter){ id, clew_walker_at (game->maze, arena->lairs[id]), game->maze->start };

  chase->waiting = TRUE;
  chase->has_key = chase->greedy_is_close = FALSE;
  chase->round_ticks = chase->key_taken_at = chase->n_chocolates = 0;
  chase->ghost_ticks_left = chase->distraction_ticks_left = chase->decoy = 0;
}

static void
record_efforts (ClewChase *chase)
{
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    chase->last_efforts[id] = chase->hunters[id].effort;
}

/* The index of the bar at @cell, or -1. */
static int
find_chocolate (const ClewChase *chase, ClewCell cell)
{
  for (guint i = 0; i < chase->n_chocolates; i++)
    if (chase->chocolates[i] == cell)
      return i;
  return -1;
}

static gboolean
chase_is_landmark (const ClewGame *game, ClewCell cell)
{
  const ClewChase *chase = clew_game_as_chase (game);

  return clew_maze_is_goal (game->maze, cell) || find_chocolate (chase, cell) >= 0 ||
         (cell == clew_chase_get_arena (chase)->key && !chase->has_key);
}

static void
drop_chocolate (ClewChase *chase)
{
  const ClewGame *game = &chase->game;
  ClewCell cell;

  /* An arena has six cells or more, and at most five are ruled out. */
  do
    cell = clew_random_below (&chase->random, clew_maze_n_cells (game->maze));
  while (chase_is_landmark (game, cell) || cell == clew_walker_get_nearest_cell (&game->mouse));
  chase->chocolates[chase->n_chocolates++] = cell;
}

static void
run_timers (ClewChase *chase)
{
  chase->game.ticks++;
  chase->round_ticks++;
  if (chase->distraction_ticks_left > 0)
    chase->distraction_ticks_left--;
  if (chase->ghost_ticks_left > 0 && --chase->ghost_ticks_left == 0)
    chase->game.news |= CLEW_NEWS_GHOST_ENDED;
  if (chase->round_ticks % chase->tuning.chocolate_ticks == 0 &&
      chase->n_chocolates < chase->tuning.max_chocolates)
    drop_chocolate (chase);
}

static void
move_on (ClewWalker *walker)
{
  if (walker->ticks_left > 0)
    walker->ticks_left--;
}

void
clew_chase_pass_tick (ClewChase *chase)
{
  run_timers (chase);
  for (guint seat = 0; seat < chase->game.n_seats; seat++)
    move_on (&chase->game.mice[seat]);
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    move_on (&chase->hunters[id].walker);
}

void
clew_chase_take_key (ClewChase *chase)
{
  chase->has_key = TRUE;
  chase->key_taken_at = chase->round_ticks;
  chase->game.news |= CLEW_NEWS_TOOK_KEY;
}

static void
pick_up (ClewChase *chase, ClewCell cell)
{
  const int bar = find_chocolate (chase, cell);

  if (bar >= 0)
    {
      chase->chocolates[bar] = chase->chocolates[--chase->n_chocolates];
      chase->ghost_ticks_left = chase->tuning.ghost_ticks;
      chase->tally.chocolates++;
      chase->game.news |= CLEW_NEWS_TOOK_CHOCOLATE;
    }
  if (cell == clew_chase_get_arena (chase)->key && !chase->has_key)
    clew_chase_take_key (chase);
}

/* Where a walker is drawn along one axis, in parts of a cell. */
static gint64
locate (const ClewWalker *walker, const ClewMaze *maze, int (*axis) (const ClewMaze *, ClewCell))
{
  const gint64 to = (gint64) axis (maze, walker->cell) * CLEW_PARTS_PER_CELL;
  const gint64 from = (gint64) axis (maze, walker->previous) * CLEW_PARTS_PER_CELL;

  return to + (from - to) * walker->ticks_left / walker->step_ticks;
}

gboolean
clew_chase_are_touching (const ClewChase *chase, const ClewWalker *a, const ClewWalker *b)
{
  const ClewMaze *maze = chase->game.maze;
  const gint64 dx = locate (a, maze, clew_maze_x) - locate (b, maze, clew_maze_x);
  const gint64 dy = locate (a, maze, clew_maze_y) - locate (b, maze, clew_maze_y);
  const gint64 reach = chase->tuning.touch_parts;

  return dx * dx + dy * dy < reach * reach;
}

void
clew_chase_clear_round (ClewChase *chase)
{
  chase->tally.rounds_cleared++;
  chase->game.news |= CLEW_NEWS_ROUND_OVER;
  record_efforts (chase);
  clew_chase_prepare_next_round (chase);
}

void
clew_chase_lose (ClewChase *chase, ClewHunterId caught_by)
{
  chase->game.outcome = CLEW_OUTCOME_LOST;
  chase->caught_by = caught_by;
  record_efforts (chase);
}

static gboolean
catch_mouse (ClewChase *chase)
{
  for (ClewHunterId id = 0; id < chase->tuning.plan.n_hunters; id++)
    if (clew_chase_are_touching (chase, &chase->hunters[id].walker, &chase->game.mouse))
      {
        clew_chase_lose (chase, id);
        return TRUE;
      }
  return FALSE;
}

/* Any cell but the one that Greedy is at. */
static void
pick_decoy (ClewChase *chase)
{
  const guint n_cells = clew_maze_n_cells (chase->game.maze);
  const ClewCell here = chase->hunters[CLEW_HUNTER_GREEDY].walker.cell;

  chase->decoy = (here + 1 + clew_random_below (&chase->random, n_cells - 1)) % n_cells;
}

void
clew_chase_tempt_greedy (ClewChase *chase, ClewCell prey)
{
  const ClewChaseTuning *tuning = &chase->tuning;
  const guint distance =
    clew_maze_manhattan (chase->game.maze, prey,
                         clew_walker_get_nearest_cell (&chase->hunters[CLEW_HUNTER_GREEDY].walker));

  if (tuning->plan.n_hunters <= CLEW_HUNTER_GREEDY)
    return;
  if (distance >= tuning->retreat_cells)
    chase->greedy_is_close = FALSE;
  if (distance > tuning->approach_cells || chase->greedy_is_close ||
      chase->distraction_ticks_left > 0)
    return;

  chase->greedy_is_close = TRUE;
  chase->tally.approaches++;
  if (clew_random_chance (&chase->random, tuning->distraction_percent))
    {
      chase->distraction_ticks_left = tuning->distraction_ticks;
      chase->tally.distractions++;
      pick_decoy (chase);
    }
}

ClewCell
clew_chase_choose_target (ClewChase *chase, const ClewHunter *hunter, ClewCell prey)
{
  if (hunter->id != CLEW_HUNTER_GREEDY || chase->distraction_ticks_left == 0)
    return prey;

  if (hunter->walker.cell == chase->decoy)
    pick_decoy (chase);
  return chase->decoy;
}

void
clew_chase_send_hunter (ClewChase *chase, ClewHunter *hunter, ClewCell target, guint ticks)
{
  take_step (&hunter->walker, chase->game.maze, clew_hunter_plan (hunter, chase->game.maze, target),
             ticks);
}

static void
steer_hunters (ClewChase *chase)
{
  /* Never a hunter's own cell: a mouse that is mostly in that one has been caught. */
  const ClewCell prey = clew_walker_get_nearest_cell (&chase->game.mouse);

  for (ClewHunterId id = 0; id < chase->tuning.plan.n_hunters; id++)
    {
      ClewHunter *hunter = &chase->hunters[id];

      if (hunter->walker.ticks_left == 0)
        clew_chase_send_hunter (
          chase, hunter, clew_chase_choose_target (chase, hunter, prey),
          clew_chase_tuning_get_hunter_ticks (&chase->tuning, id, chase->round));
    }
}

static void
tick (ClewChase *chase)
{
  clew_chase_pass_tick (chase);

  const ClewCell here = clew_walker_get_nearest_cell (&chase->game.mouse);

  pick_up (chase, here);

  /* A dead heat at the exit goes to the mouse. */
  if (chase->has_key && clew_maze_is_goal (chase->game.maze, here))
    {
      clew_chase_clear_round (chase);
    }
  else if (!catch_mouse (chase))
    {
      clew_chase_tempt_greedy (chase, here);
      steer_hunters (chase);
    }
}

static void
chase_advance (ClewGame *game, guint ticks)
{
  ClewChase *chase = clew_game_as_chase (game);

  for (guint i = 0; i < ticks && !chase->waiting && game->outcome == CLEW_OUTCOME_OPEN; i++)
    tick (chase);
}

gboolean
clew_chase_allows (const ClewGame *game, guint seat, guint kind)
{
  const ClewChase *chase = clew_game_as_chase (game);
  const ClewWalker *mouse = &game->mice[seat];

  if (chase->waiting)
    return kind == CLEW_CHASE_START;
  if (mouse->ticks_left > 0)
    return kind == clew_direction_opposite (mouse->heading);
  return kind < CLEW_N_DIRECTIONS && clew_chase_can_pass (chase, mouse->cell, kind);
}

/* From exactly where it is: what it has walked of the step is what it has left to walk. */
static void
turn_back (ClewWalker *mouse, const ClewMaze *maze)
{
  const guint walked = mouse->step_ticks - mouse->ticks_left;

  clew_walker_step (mouse, maze, clew_direction_opposite (mouse->heading), mouse->step_ticks);
  mouse->ticks_left = walked;
}

void
clew_chase_move_mouse (ClewChase *chase, guint seat, ClewDirection direction)
{
  ClewWalker *mouse = &chase->game.mice[seat];

  if (mouse->ticks_left > 0)
    turn_back (mouse, chase->game.maze);
  else
    take_step (mouse, chase->game.maze, direction, chase->tuning.step_ticks);
}

static void
chase_act (ClewGame *game, guint seat, guint kind)
{
  ClewChase *chase = clew_game_as_chase (game);

  if (kind == CLEW_CHASE_START)
    {
      chase->waiting = FALSE;
      steer_hunters (chase);
    }
  else
    {
      clew_chase_move_mouse (chase, seat, kind);
    }
}

static ClewGame *
chase_new_rewound (const ClewGame *game)
{
  const ClewChase *chase = clew_game_as_chase (game);

  return clew_chase_new_in_arenas (chase->seed, &chase->tuning, chase->arenas);
}

void
clew_chase_unshare (ClewGame *copy)
{
  ClewChase *chase = clew_game_as_chase (copy);

  chase->arenas = clew_arenas_copy (chase->arenas);
}

void
clew_chase_clear (ClewGame *game)
{
  g_array_unref (clew_game_as_chase (game)->arenas);
}

static gboolean
chase_can_pass (const ClewGame *game, ClewCell cell, ClewDirection side)
{
  return clew_chase_can_pass (clew_game_as_chase (game), cell, side);
}

gboolean
clew_chase_earns_score (const ClewGame *game)
{
  return clew_game_as_chase (game)->tally.rounds_cleared > 0;
}

void
clew_chase_score (const ClewGame *game, ClewScore *score)
{
  /* Only cleared rounds are timed, or playing on would cost a place. */
  score->ticks -= clew_game_as_chase (game)->round_ticks;
  clew_score_set_figure (score, CLEW_CHASE_ROUNDS, clew_game_as_chase (game)->tally.rounds_cleared);
}

guint
clew_chase_rate (const ClewScore *score)
{
  static const guint rounds_for_star[CLEW_MAX_STARS] = { 1, 3, 6 };
  guint stars = 0;

  while (stars < CLEW_MAX_STARS &&
         clew_score_get_figure (score, CLEW_CHASE_ROUNDS) >= rounds_for_star[stars])
    stars++;
  return stars;
}

const ClewMode clew_chase_mode = {
  .id = "chase",
  .name = N_ ("Chase"),
  .actions = CLEW_STEP_LETTERS "R",
  .start_action = CLEW_CHASE_START,
  .runs_by_itself = TRUE,
  .size = sizeof (ClewChase),
  .new_rewound = chase_new_rewound,
  .unshare = clew_chase_unshare,
  .clear = clew_chase_clear,
  .advance = chase_advance,
  .allows = clew_chase_allows,
  .act = chase_act,
  .is_landmark = chase_is_landmark,
  .can_pass = chase_can_pass,
  .tables = (const ClewTableKind *const[]){ &clew_chase_tables, NULL },
  .figures = { CLEW_CHASE_ROUNDS },
  .earns_score = clew_chase_earns_score,
  .score = clew_chase_score,
  .rate = clew_chase_rate,
  .new_sample = clew_chase_new_sample,
};

gpointer
clew_chase_alloc (const ClewMode *mode,
                  guint64 seed,
                  const ClewChaseTuning *tuning,
                  const GArray *arenas)
{
  ClewChase *chase = clew_game_alloc (mode);

  chase->tuning = *tuning;
  chase->seed = seed;
  chase->random = (ClewRandom){ seed };
  chase->arenas = clew_arenas_copy (arenas);
  return chase;
}

ClewGame *
clew_chase_new_in_arenas (guint64 seed, const ClewChaseTuning *tuning, const GArray *arenas)
{
  ClewChase *chase = clew_chase_alloc (&clew_chase_mode, seed, tuning, arenas);

  clew_chase_prepare_next_round (chase);
  return &chase->game;
}

ClewGame *
clew_chase_new (guint64 seed, const ClewChaseTuning *tuning)
{
  g_autoptr (GArray) none = clew_arenas_new ();

  return clew_chase_new_in_arenas (seed, tuning, none);
}

ClewChase *
clew_game_as_chase (const ClewGame *game)
{
  g_assert (clew_mode_belongs_to (game->mode, &clew_chase_mode));
  return (ClewChase *) game;
}
