/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-outwit.h"

#include <glib/gi18n.h>

/* Two stars allow this many moves over par, or this share of it if that is more. */
#define MIN_SLACK 2
#define SLACK_PERCENT 25

ClewPuzzlePosition
clew_outwit_get_position_at (const ClewOutwit *self, guint n_moves)
{
  return n_moves > 0 ? g_array_index (self->line, ClewPuzzleTurn, n_moves - 1).after
                     : clew_puzzle_get_start (self->puzzle);
}

ClewPuzzlePosition
clew_outwit_get_position (const ClewOutwit *self)
{
  return clew_outwit_get_position_at (self, self->n_moves);
}

const ClewPuzzleTurn *
clew_outwit_get_last_turn (const ClewOutwit *self)
{
  return self->n_moves > 0 ? &g_array_index (self->line, ClewPuzzleTurn, self->n_moves - 1) : NULL;
}

static ClewPuzzleOutcome
judge (const ClewOutwit *self)
{
  return self->n_moves > 0 ? clew_outwit_get_last_turn (self)->outcome : CLEW_PUZZLE_OPEN;
}

gboolean
clew_outwit_is_caught (const ClewOutwit *self)
{
  return judge (self) == CLEW_PUZZLE_LOST;
}

int
clew_outwit_find_move (const ClewOutwit *self, ClewCell cell)
{
  const ClewMaze *maze = self->game.maze;
  const ClewCell here = self->game.mouse.cell;

  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    if (clew_maze_is_open (maze, here, side) && clew_maze_neighbour (maze, here, side) == cell)
      return side;
  return cell == here ? (int) CLEW_WAIT : -1;
}

static gboolean
outwit_allows (const ClewGame *game, guint seat, guint kind)
{
  const ClewOutwit *self = clew_game_as_outwit (game);

  if (judge (self) == CLEW_PUZZLE_WON)
    return FALSE;

  switch (kind)
    {
    case CLEW_OUTWIT_UNDO:
    case CLEW_OUTWIT_RESTART:
      return self->n_moves > 0;
    case CLEW_OUTWIT_REDO:
      return self->n_moves < self->line->len;
    case CLEW_OUTWIT_HINT:
      return TRUE;
    default:
      return judge (self) == CLEW_PUZZLE_OPEN && self->n_moves < CLEW_OUTWIT_MAX_TURNS &&
             (kind == CLEW_WAIT || clew_maze_is_open (game->maze, game->mouse.cell, kind));
    }
}

static guint
count_beats_shown (const ClewOutwit *self, const ClewPuzzleTurn *turn)
{
  guint n_beats = 0;

  for (guint beat = 0; beat < CLEW_CAT_BEATS; beat++)
    for (guint cat = 0; cat < self->puzzle->n_cats; cat++)
      if (turn->beats[cat][beat].kind == CLEW_BEAT_STEP)
        n_beats = beat + 1;
  return n_beats;
}

static void
show_next_turn (ClewOutwit *self)
{
  const ClewPuzzleTurn *turn = &g_array_index (self->line, ClewPuzzleTurn, self->n_moves++);
  const int move = clew_outwit_find_move (self, turn->after.mouse);

  self->game.mouse.ticks_left = 0;
  if (move != CLEW_WAIT)
    clew_walker_step (&self->game.mouse, self->game.maze, move, CLEW_OUTWIT_BEAT_TICKS);
  self->shown_ticks = 0;
  self->turn_ticks = (1 + count_beats_shown (self, turn)) * CLEW_OUTWIT_BEAT_TICKS;
}

static void
add_turn (ClewOutwit *self, ClewDirection move)
{
  const ClewPuzzlePosition before = clew_outwit_get_position (self);
  ClewPuzzleTurn turn;

  clew_puzzle_take_turn (self->puzzle, &before, move, &turn);

  /* Making the move that Redo would make keeps the rest of the line. */
  if (self->n_moves < self->line->len &&
      clew_outwit_get_position_at (self, self->n_moves + 1).mouse == turn.after.mouse)
    return;
  g_array_set_size (self->line, self->n_moves);
  g_array_append_val (self->line, turn);
}

static void
go_back_to (ClewOutwit *self, guint n_moves)
{
  const ClewDirection heading = self->game.mouse.heading;

  self->n_moves = n_moves;
  self->shown_ticks = self->turn_ticks = 0;
  self->game.mouse = clew_walker_at (self->game.maze, clew_outwit_get_position (self).mouse);
  if (n_moves > 0)
    self->game.mouse.heading = self->game.mouse.previous_heading = heading;
}

static void
outwit_act (ClewGame *game, guint seat, guint kind)
{
  ClewOutwit *self = clew_game_as_outwit (game);

  self->tip = (ClewTip){ CLEW_TIP_NONE };
  if (kind < CLEW_N_PUZZLE_MOVES)
    add_turn (self, kind);

  if (kind == CLEW_OUTWIT_HINT)
    self->hints++;
  else if (kind == CLEW_OUTWIT_UNDO || kind == CLEW_OUTWIT_RESTART)
    go_back_to (self, kind == CLEW_OUTWIT_UNDO ? self->n_moves - 1 : 0);
  else
    show_next_turn (self);
}

static gboolean
outwit_is_busy (const ClewGame *game)
{
  return clew_outwit_is_showing_turn (clew_game_as_outwit (game));
}

static void
outwit_advance (ClewGame *game, guint ticks)
{
  ClewOutwit *self = clew_game_as_outwit (game);
  const guint passed = MIN (ticks, self->turn_ticks - self->shown_ticks);

  game->ticks += passed;
  game->mouse.ticks_left -= MIN (passed, game->mouse.ticks_left);
  self->shown_ticks += passed;
  if (passed == 0 || clew_outwit_is_showing_turn (self))
    return;

  if (judge (self) == CLEW_PUZZLE_WON)
    game->outcome = CLEW_OUTCOME_WON;
  else if (judge (self) == CLEW_PUZZLE_LOST)
    game->news |= CLEW_NEWS_CAUGHT;
}

void
clew_outwit_take_hint (ClewOutwit *self, const ClewPuzzlePlan *plan)
{
  if (plan->moves == NULL || self->tip.kind == CLEW_TIP_MOVE || self->tip.kind == CLEW_TIP_LOST ||
      !clew_game_act (&self->game, CLEW_OUTWIT_HINT))
    return;

  if (plan->from < self->n_moves)
    self->tip = (ClewTip){ CLEW_TIP_LOST, .n_undos = self->n_moves - plan->from };
  else
    self->tip = (ClewTip){ self->knows_idea ? CLEW_TIP_MOVE : CLEW_TIP_IDEA,
                           clew_move_from_letter (plan->moves[0]) };
  self->knows_idea |= self->tip.kind == CLEW_TIP_IDEA;
}

static void
outwit_score (const ClewGame *game, ClewScore *score)
{
  const ClewOutwit *self = clew_game_as_outwit (game);

  score->ticks = 0;
  score->steps = self->n_moves;
  score->par = self->par;
  score->hints = self->hints;
}

static guint
outwit_rate (const ClewScore *score)
{
  return clew_score_rate (score, MAX (MIN_SLACK, (guint64) score->par * SLACK_PERCENT / 100));
}

static ClewGame *
outwit_new_rewound (const ClewGame *game)
{
  return clew_outwit_new (clew_game_as_outwit (game)->puzzle, clew_game_as_outwit (game)->par);
}

static void
outwit_unshare (ClewGame *copy)
{
  ClewOutwit *self = clew_game_as_outwit (copy);

  clew_puzzle_ref (self->puzzle);
  self->line = g_array_copy (self->line);
}

static void
outwit_clear (ClewGame *game)
{
  clew_puzzle_unref (clew_game_as_outwit (game)->puzzle);
  g_array_unref (clew_game_as_outwit (game)->line);
}

const ClewMode clew_outwit_mode = {
  .id = "outwit",
  /* Translators: the name of a puzzle that is won by out-thinking a cat. */
  .name = N_ ("Outwit"),
  .actions = CLEW_MOVE_LETTERS "URBH",
  .restart_action = CLEW_OUTWIT_RESTART,
  .in_turns = TRUE,
  .size = sizeof (ClewOutwit),
  .new_rewound = outwit_new_rewound,
  .advance = outwit_advance,
  .allows = outwit_allows,
  .act = outwit_act,
  .unshare = outwit_unshare,
  .clear = outwit_clear,
  .is_busy = outwit_is_busy,
  .tables = (const ClewTableKind *const[]){ &clew_outwit_star_table, &clew_outwit_level_tables,
                                            &clew_daily_puzzle_tables, NULL },
  .score = outwit_score,
  .rate = outwit_rate,
  .new_sample = clew_outwit_new_sample,
};

ClewOutwit *
clew_game_as_outwit (const ClewGame *game)
{
  g_assert (game->mode == &clew_outwit_mode);
  return (ClewOutwit *) game;
}

ClewGame *
clew_outwit_new (ClewPuzzle *puzzle, guint par)
{
  ClewOutwit *self = clew_game_alloc (&clew_outwit_mode);

  self->puzzle = clew_puzzle_ref (puzzle);
  self->par = par;
  self->line = g_array_new (FALSE, FALSE, sizeof (ClewPuzzleTurn));
  self->game.maze = clew_maze_ref (puzzle->maze);
  self->game.mouse = clew_walker_at (puzzle->maze, puzzle->maze->start);
  return &self->game;
}
