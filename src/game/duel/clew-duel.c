/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "duel/clew-duel.h"

#include "classic/clew-classic-rules.h"
#include "clew-distances.h"
#include "clew-error.h"
#include "duel/clew-duel-course.h"

#include <glib/gi18n.h>

/* Stored games depend on these. */
#define PERSON_STEP_TICKS 10
#define SOLVER_STEP_TICKS 20

#define SAMPLE_STEPS 9

gboolean
clew_duel_check_maze (const ClewMaze *maze, GError **error)
{
  const int side =
    maze->shape == CLEW_SHAPE_CIRCLE ? 2 * maze->height : MAX (maze->width, maze->height);

  if (side <= CLEW_DUEL_MAX_SIDE)
    return TRUE;

  g_set_error (
    error, CLEW_ERROR, CLEW_ERROR_LIMIT,
    _ ("A duel needs a maze of at most %d cells a side, so that both mice are in sight."),
    CLEW_DUEL_MAX_SIDE);
  return FALSE;
}

const char *
clew_duelist_get_name (const ClewDuelist *who, guint seat)
{
  if (who->solver != NULL)
    return _ (who->solver->name);
  if (who->name != NULL)
    return who->name;
  return seat == 0 ? _ ("Player 1") : _ ("Player 2");
}

static void
seat_mouse (ClewDuel *self, guint index)
{
  ClewDuelSeat *seat = &self->seats[index];
  const ClewMaze *maze = self->level->maze;
  ClewCell cell = index == 0 || self->setup.own_level != NULL
                    ? maze->start
                    : clew_duel_course_find_second_start (self->level);

  for (guint i = 0; i < self->level->shortest * seat->who.head_start / 4; i++)
    cell =
      clew_maze_neighbour (maze, cell, clew_distances_descend (self->level->to_goal, maze, cell));

  self->game.mice[index] = clew_walker_at (maze, cell);
  g_array_set_size (seat->thread, 0);
  g_array_append_val (seat->thread, cell);
  g_clear_pointer (&seat->explorer, clew_explorer_unref);
  seat->explorer =
    seat->who.solver != NULL ? clew_explorer_new (seat->who.solver, maze, cell) : NULL;
  seat->n_examined = 0;
}

static void
begin_round (ClewDuel *self)
{
  self->round++;
  g_clear_pointer (&self->level, clew_level_unref);
  g_clear_pointer (&self->game.maze, clew_maze_unref);
  self->level = self->setup.own_level != NULL
                  ? clew_level_ref (self->setup.own_level)
                  : clew_duel_course_new (self->setup.shape, self->setup.seed, self->round);
  self->game.maze = clew_maze_ref (self->level->maze);
  self->countdown_ticks = CLEW_DUEL_COUNTDOWN_TICKS;
  self->round_is_over = FALSE;
  for (guint seat = 0; seat < CLEW_MAX_SEATS; seat++)
    seat_mouse (self, seat);
}

ClewGame *
clew_duel_new (const ClewDuelSetup *setup)
{
  ClewDuel *self = clew_game_alloc (&clew_duel_mode);

  self->game.n_seats = CLEW_MAX_SEATS;
  self->setup = *setup;
  if (setup->own_level != NULL)
    clew_level_ref (setup->own_level);
  for (guint seat = 0; seat < CLEW_MAX_SEATS; seat++)
    self->seats[seat] = (ClewDuelSeat){ setup->seats[seat], .thread = clew_route_new () };
  begin_round (self);
  return &self->game;
}

static void
step (ClewDuel *self, guint index, ClewDirection direction)
{
  ClewDuelSeat *seat = &self->seats[index];
  const guint ticks = seat->explorer != NULL ? SOLVER_STEP_TICKS : PERSON_STEP_TICKS;

  clew_walker_step (&self->game.mice[index], self->game.maze, direction,
                    ticks + ticks * seat->who.slowness / 2);
  clew_thread_follow (seat->thread, self->game.mice[index].cell);
}

static gboolean
has_arrived (const ClewDuel *self, guint seat)
{
  return self->game.mice[seat].ticks_left == 0 &&
         clew_maze_is_goal (self->game.maze, self->game.mice[seat].cell);
}

static void
end_round (ClewDuel *self)
{
  self->round_is_over = TRUE;
  self->winner = has_arrived (self, 0) == has_arrived (self, 1) ? -1 : has_arrived (self, 1);
  self->margin = 0;
  if (self->winner >= 0)
    {
      const ClewWalker *loser = &self->game.mice[!self->winner];

      self->seats[self->winner].wins++;
      self->margin = MAX (self->level->to_goal[loser->cell], 1);
    }

  if (self->setup.own_level != NULL ||
      MAX (self->seats[0].wins, self->seats[1].wins) == CLEW_DUEL_WINS)
    self->game.outcome = CLEW_OUTCOME_WON;
  else
    self->game.news |= CLEW_NEWS_ROUND_OVER;
}

static void
move_explorers (ClewDuel *self)
{
  for (guint index = 0; index < CLEW_MAX_SEATS; index++)
    {
      ClewDuelSeat *seat = &self->seats[index];

      if (seat->explorer == NULL || self->game.mice[index].ticks_left > 0)
        continue;

      const ClewDirection way = clew_explorer_step (seat->explorer, self->game.maze,
                                                    self->game.mice[index].cell, &seat->n_examined);

      if (way != CLEW_NO_DIRECTION)
        step (self, index, way);
    }
}

/* Lets up to @ticks pass, but none beyond the next thing that happens. Returns how many. */
static guint
pass_time (ClewDuel *self, guint ticks)
{
  ClewWalker *mice = self->game.mice;
  guint *const timers[] = { &self->countdown_ticks, &mice[0].ticks_left, &mice[1].ticks_left };

  for (guint i = 0; i < G_N_ELEMENTS (timers); i++)
    ticks = *timers[i] > 0 ? MIN (ticks, *timers[i]) : ticks;
  if (self->countdown_ticks == ticks)
    self->game.news |= CLEW_NEWS_GO;
  for (guint i = 0; i < G_N_ELEMENTS (timers); i++)
    *timers[i] -= MIN (ticks, *timers[i]);
  self->game.ticks += ticks;
  return ticks;
}

static void
duel_advance (ClewGame *game, guint ticks)
{
  ClewDuel *self = clew_game_as_duel (game);

  while (ticks > 0 && !self->round_is_over)
    {
      ticks -= pass_time (self, ticks);
      if (has_arrived (self, 0) || has_arrived (self, 1))
        end_round (self);
      else if (self->countdown_ticks == 0)
        move_explorers (self);
    }
}

static gboolean
duel_takes_input (const ClewGame *game, guint seat)
{
  return clew_game_as_duel (game)->seats[seat].explorer == NULL;
}

static guint *
handicap_of (ClewDuel *self, guint seat, guint kind)
{
  return kind == CLEW_DUEL_TAKE_HEAD_START ? &self->seats[seat].who.head_start
                                           : &self->seats[seat].who.slowness;
}

static gboolean
duel_allows (const ClewGame *game, guint seat, guint kind)
{
  ClewDuel *self = clew_game_as_duel (game);

  if (kind >= CLEW_MAX_SIDES)
    return self->round_is_over &&
           (kind == CLEW_DUEL_START || *handicap_of (self, seat, kind) < CLEW_DUEL_MAX_HANDICAP);
  return !self->round_is_over && self->countdown_ticks == 0 && duel_takes_input (game, seat) &&
         game->mice[seat].ticks_left == 0 &&
         clew_maze_is_open (game->maze, game->mice[seat].cell, kind);
}

static void
duel_act (ClewGame *game, guint seat, guint kind)
{
  ClewDuel *self = clew_game_as_duel (game);

  if (kind < CLEW_MAX_SIDES)
    step (self, seat, kind);
  else if (kind == CLEW_DUEL_START)
    begin_round (self);
  else if (*handicap_of (self, !seat, kind) > 0)
    --*handicap_of (self, !seat, kind);
  else
    ++*handicap_of (self, seat, kind);
}

static ClewGame *
duel_new_rewound (const ClewGame *game)
{
  return clew_duel_new (&clew_game_as_duel (game)->setup);
}

static void
duel_unshare (ClewGame *copy)
{
  ClewDuel *self = clew_game_as_duel (copy);

  clew_level_ref (self->level);
  if (self->setup.own_level != NULL)
    clew_level_ref (self->setup.own_level);
  for (ClewDuelSeat *seat = self->seats; seat < self->seats + CLEW_MAX_SEATS; seat++)
    {
      seat->thread = g_array_copy (seat->thread);
      if (seat->explorer != NULL)
        clew_explorer_ref (seat->explorer);
    }
}

static void
duel_clear (ClewGame *game)
{
  ClewDuel *self = clew_game_as_duel (game);

  clew_level_unref (self->level);
  g_clear_pointer (&self->setup.own_level, clew_level_unref);
  for (ClewDuelSeat *seat = self->seats; seat < self->seats + CLEW_MAX_SEATS; seat++)
    {
      g_array_unref (seat->thread);
      g_clear_pointer (&seat->explorer, clew_explorer_unref);
    }
}

static ClewGame *
duel_new_sample (void)
{
  g_autoptr (ClewLevel) level =
    clew_level_generate (&(ClewRecipe){ .width = 10, .height = 4, .loop_percent = 15, .seed = 6 },
                         CLEW_SEED_EXACT, NULL);
  const ClewDuelSetup setup = { { { .solver = &clew_solvers[CLEW_SOLVER_DFS] },
                                  { .colour = 4, .solver = &clew_solvers[CLEW_SOLVER_GREEDY] } },
                                .own_level = level };
  ClewGame *game = clew_duel_new (&setup);

  clew_game_advance (game, CLEW_DUEL_COUNTDOWN_TICKS + SAMPLE_STEPS * SOLVER_STEP_TICKS);
  return game;
}

const ClewMode clew_duel_mode = {
  .id = "duel",
  .name = N_ ("Duel"),
  .actions = CLEW_SIDE_LETTERS "RAP",
  .start_action = CLEW_DUEL_START,
  .runs_by_itself = TRUE,
  .is_race = TRUE,
  .size = sizeof (ClewDuel),
  .new_rewound = duel_new_rewound,
  .advance = duel_advance,
  .allows = duel_allows,
  .act = duel_act,
  .unshare = duel_unshare,
  .clear = duel_clear,
  .takes_input = duel_takes_input,
  .new_sample = duel_new_sample,
};

ClewDuel *
clew_game_as_duel (const ClewGame *game)
{
  g_assert (game->mode == &clew_duel_mode);
  return (ClewDuel *) game;
}
