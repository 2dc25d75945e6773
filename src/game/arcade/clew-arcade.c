/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "arcade/clew-arcade.h"

#include "arcade/clew-arcade-cats.h"
#include "chase/clew-chase-rules.h"
#include "clew-distances.h"

#include <glib/gi18n.h>

#define SECONDS(seconds) ((seconds) *CLEW_TICKS_PER_SECOND)

#define FOR_EVERY_TEAM                                                                             \
  .lives = 3, .max_lives = 5, .bells = 2, .safe_ticks = SECONDS (2), .trap_ticks = SECONDS (8),    \
  .fright_ticks = SECONDS (6), .nap_ticks = SECONDS (3), .daring_steps = 3, .crumb_points = 10,    \
  .daring_points = 30, .sweep_points = 300, .tag_points = 100, .rescue_points = 100,               \
  .round_points = 100

const ClewArcadeTuning clew_arcade_tunings[CLEW_N_TEAMS] = {
  [CLEW_TEAM_SOLO] = { FOR_EVERY_TEAM, .n_mice = 1, .crumbs = 40, .crumbs_for_key = 25,
                       .life_points = 2500 },
  [CLEW_TEAM_PAIR] = { FOR_EVERY_TEAM, .n_mice = 2, .crumbs = 70, .crumbs_for_key = 55,
                       .life_points = 4000 },
};

static gboolean
is_vacant (const ClewArcade *self, ClewCell cell)
{
  const ClewGame *game = &self->chase.game;
  const ClewArena *arena = clew_chase_get_arena (&self->chase);

  for (guint seat = 0; seat < game->n_seats; seat++)
    if (cell == game->mice[seat].cell)
      return FALSE;
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    if (cell == arena->lairs[id])
      return FALSE;
  return cell != arena->key && !clew_maze_is_goal (game->maze, cell);
}

/* Takes up to @count of the @vacant cells, and returns how many. */
static guint
scatter (ClewArcade *self, GArray *vacant, ClewTreat treat, guint count)
{
  const guint n_placed = MIN (count, vacant->len);

  for (guint i = 0; i < n_placed; i++)
    {
      const guint pick = clew_random_below (&self->chase.random, vacant->len);

      self->round.treats[clew_route_get (vacant, pick)] = treat;
      g_array_remove_index_fast (vacant, pick);
    }
  return n_placed;
}

/* In the arena that has just been prepared. */
static void
lay_out_round (ClewArcade *self)
{
  ClewGame *game = &self->chase.game;
  g_autoptr (GArray) vacant = clew_route_new ();

  self->round = (ClewArcadeRound){ 0 };
  if (game->n_seats > 1)
    game->mice[1] = clew_walker_at (
      game->maze, clew_maze_neighbour (game->maze, game->mouse.cell, game->mouse.heading));
  for (ClewCell cell = 0; cell < clew_maze_n_cells (game->maze); cell++)
    if (is_vacant (self, cell))
      g_array_append_val (vacant, cell);

  scatter (self, vacant, CLEW_TREAT_BELL, self->tuning.bells);
  self->round.crumbs_left = scatter (self, vacant, CLEW_TREAT_CRUMB, self->tuning.crumbs);
  self->round.crumbs_owed = MIN (self->round.crumbs_left, self->tuning.crumbs_for_key);
}

static void
award (ClewArcade *self, ClewCell cell, guint points)
{
  self->round.points += points;
  self->round.feat = (ClewArcadeFeat){ cell, self->chase.round_ticks, points };
}

static gboolean
is_daring (const ClewArcade *self, guint seat, ClewCell cell)
{
  g_autofree guint32 *steps = clew_distances_new (self->chase.game.maze, &cell, 1);

  for (ClewHunterId id = 0; id < self->chase.tuning.plan.n_hunters; id++)
    if (clew_arcade_is_hunting (self, id) &&
        steps[clew_walker_get_nearest_cell (&self->chase.hunters[id].walker)] <=
          self->tuning.daring_steps)
      return self->round.mice[seat].safe_ticks_left == 0;
  return FALSE;
}

static void
eat_crumb (ClewArcade *self, guint seat, ClewCell cell)
{
  ClewArcadeRound *round = &self->round;

  if (is_daring (self, seat, cell))
    award (self, cell, self->tuning.daring_points);
  else
    round->points += self->tuning.crumb_points;
  if (--round->crumbs_left == 0)
    award (self, cell, self->tuning.sweep_points);
  self->chase.game.news |=
    round->crumbs_owed > 0 && --round->crumbs_owed == 0 ? CLEW_NEWS_KEY_FREED : CLEW_NEWS_ATE_CRUMB;
}

static void
ring_bell (ClewArcade *self)
{
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    self->round.cats[id] = (ClewArcadeCat){ .is_scared = TRUE };
  self->round.fright_ticks_left = self->tuning.fright_ticks;
  self->round.n_tagged = 0;
  self->chase.distraction_ticks_left = 0;
  self->chase.game.news |= CLEW_NEWS_RANG_BELL;
}

static gboolean
key_can_be_taken (const ClewArcade *self, ClewCell cell)
{
  return cell == clew_chase_get_arena (&self->chase)->key && !self->chase.has_key &&
         self->round.crumbs_owed == 0;
}

static void
pick_up (ClewArcade *self, guint seat)
{
  const ClewCell cell = clew_walker_get_nearest_cell (&self->chase.game.mice[seat]);

  if (self->round.treats[cell] == CLEW_TREAT_CRUMB)
    eat_crumb (self, seat, cell);
  else if (self->round.treats[cell] == CLEW_TREAT_BELL)
    ring_bell (self);
  else if (key_can_be_taken (self, cell))
    clew_chase_take_key (&self->chase);
  self->round.treats[cell] = CLEW_TREAT_NONE;
}

static guint
count_trapped (const ClewArcade *self)
{
  guint count = 0;

  for (guint seat = 0; seat < self->tuning.n_mice; seat++)
    count += self->round.mice[seat].trap_ticks_left > 0;
  return count;
}

static void
make_all_safe (ClewArcade *self)
{
  for (guint seat = 0; seat < self->tuning.n_mice; seat++)
    self->round.mice[seat] = (ClewArcadeMouse){ .safe_ticks_left = self->tuning.safe_ticks };
}

static void
lose_life (ClewArcade *self)
{
  self->chase.game.news |= CLEW_NEWS_POUNCED;
  if (--self->lives == 0)
    clew_chase_lose (&self->chase, self->chase.caught_by);
  else
    make_all_safe (self);
}

static void
catch_mouse (ClewArcade *self, guint seat, ClewHunterId id)
{
  ClewChase *chase = &self->chase;

  chase->caught_by = id;
  chase->game.news |= CLEW_NEWS_POUNCED;
  /* The pounce takes a partner who is touching too, or two mice in a huddle could never lose. */
  for (guint other = 0; other < self->tuning.n_mice; other++)
    if (clew_chase_are_touching (chase, &chase->game.mice[seat], &chase->game.mice[other]))
      self->round.mice[other].trap_ticks_left = self->tuning.trap_ticks;
  self->round.feat =
    (ClewArcadeFeat){ clew_walker_get_nearest_cell (&chase->game.mice[seat]), chase->round_ticks };
  if (count_trapped (self) == self->tuning.n_mice)
    lose_life (self);
  if (self->lives > 0)
    clew_arcade_send_home (self, id);
}

static void
meet_cats (ClewArcade *self, guint seat)
{
  const ClewWalker *walker = &self->chase.game.mice[seat];
  const ClewArcadeMouse *mouse = &self->round.mice[seat];

  for (ClewHunterId id = 0; id < self->chase.tuning.plan.n_hunters; id++)
    {
      if (mouse->trap_ticks_left > 0 ||
          !clew_chase_are_touching (&self->chase, walker, &self->chase.hunters[id].walker))
        continue;

      if (self->round.cats[id].is_scared)
        {
          award (self, clew_walker_get_nearest_cell (walker),
                 ++self->round.n_tagged * self->tuning.tag_points);
          self->chase.game.news |= CLEW_NEWS_TAGGED_CAT;
          clew_arcade_send_home (self, id);
        }
      else if (clew_arcade_is_hunting (self, id) && mouse->safe_ticks_left == 0)
        {
          catch_mouse (self, seat, id);
        }
    }
}

static void
try_rescue (ClewArcade *self)
{
  ClewGame *game = &self->chase.game;

  if (count_trapped (self) == 0 ||
      !clew_chase_are_touching (&self->chase, &game->mice[0], &game->mice[1]))
    return;

  /* Only once, or being caught would pay. */
  if (self->round.n_rescues++ == 0)
    award (self, clew_walker_get_nearest_cell (&game->mouse), self->tuning.rescue_points);
  game->news |= CLEW_NEWS_RESCUED;
  make_all_safe (self);
}

/* Returns whether it has just run out. */
static gboolean
count_down (guint *ticks_left)
{
  return *ticks_left > 0 && --*ticks_left == 0;
}

static void
run_timers (ClewArcade *self)
{
  const gboolean fright_ended = count_down (&self->round.fright_ticks_left);

  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    {
      count_down (&self->round.cats[id].nap_ticks_left);
      self->round.cats[id].is_scared &= !fright_ended;
    }
  if (fright_ended)
    self->chase.game.news |= CLEW_NEWS_FRIGHT_ENDED;
  for (guint seat = 0; seat < self->tuning.n_mice; seat++)
    count_down (&self->round.mice[seat].safe_ticks_left);
  for (guint seat = 0; seat < self->tuning.n_mice; seat++)
    if (count_down (&self->round.mice[seat].trap_ticks_left))
      lose_life (self);
}

/* One mouse at the exit takes the other out with it, but leaves nobody in a trap. */
static gboolean
has_escaped (const ClewArcade *self)
{
  const ClewGame *game = &self->chase.game;

  for (guint seat = 0; seat < game->n_seats; seat++)
    if (clew_maze_is_goal (game->maze, clew_walker_get_nearest_cell (&game->mice[seat])))
      return self->chase.has_key && count_trapped (self) == 0;
  return FALSE;
}

static void
bank_round (ClewArcade *self)
{
  const ClewArcadeTuning *tuning = &self->tuning;
  const guint lives_paid_for = self->banked / tuning->life_points;

  self->last_banked = self->round.points + tuning->round_points;
  self->banked = MIN ((guint64) self->banked + self->last_banked, G_MAXINT32);
  self->lives_earned = MIN (self->banked / tuning->life_points - lives_paid_for,
                            MAX (tuning->max_lives, self->lives) - self->lives);
  self->lives += self->lives_earned;
  clew_chase_clear_round (&self->chase);
  lay_out_round (self);
}

static void
tick (ClewArcade *self)
{
  clew_chase_pass_tick (&self->chase);
  run_timers (self);
  if (self->lives == 0)
    return;

  for (guint seat = 0; seat < self->tuning.n_mice; seat++)
    pick_up (self, seat);
  try_rescue (self);
  if (has_escaped (self))
    {
      bank_round (self);
      return;
    }

  for (guint seat = 0; seat < self->tuning.n_mice; seat++)
    meet_cats (self, seat);
  if (self->lives > 0)
    clew_arcade_steer_cats (self);
}

static void
arcade_advance (ClewGame *game, guint ticks)
{
  ClewArcade *self = clew_game_as_arcade (game);

  for (guint i = 0; i < ticks && !self->chase.waiting && self->lives > 0; i++)
    tick (self);
}

static gboolean
arcade_allows (const ClewGame *game, guint seat, guint kind)
{
  return clew_game_as_arcade (game)->round.mice[seat].trap_ticks_left == 0 &&
         clew_chase_allows (game, seat, kind);
}

static void
arcade_act (ClewGame *game, guint seat, guint kind)
{
  ClewArcade *self = clew_game_as_arcade (game);

  if (kind == CLEW_CHASE_START)
    {
      self->chase.waiting = FALSE;
      clew_arcade_steer_cats (self);
    }
  else
    {
      clew_chase_move_mouse (&self->chase, seat, kind);
    }
}

static gboolean
arcade_is_landmark (const ClewGame *game, ClewCell cell)
{
  const ClewArcade *self = clew_game_as_arcade (game);

  return self->round.treats[cell] == CLEW_TREAT_BELL || key_can_be_taken (self, cell);
}

static ClewGame *
arcade_new_rewound (const ClewGame *game)
{
  const ClewArcade *self = clew_game_as_arcade (game);

  return clew_arcade_new_in_arenas (self->chase.seed, &self->chase.tuning, &self->tuning,
                                    self->chase.arenas);
}

static void
arcade_score (const ClewGame *game, ClewScore *score)
{
  clew_chase_score (game, score);
  clew_score_set_figure (score, CLEW_ARCADE_POINTS, clew_game_as_arcade (game)->banked);
}

const ClewMode clew_arcade_mode = {
  .id = "arcade",
  .name = N_ ("Arcade"),
  .actions = CLEW_STEP_LETTERS "R",
  .parent = &clew_chase_mode,
  .start_action = CLEW_CHASE_START,
  .runs_by_itself = TRUE,
  .size = sizeof (ClewArcade),
  .new_rewound = arcade_new_rewound,
  .unshare = clew_chase_unshare,
  .clear = clew_chase_clear,
  .advance = arcade_advance,
  .allows = arcade_allows,
  .act = arcade_act,
  .is_landmark = arcade_is_landmark,
  .tables = (const ClewTableKind *const[]){ &clew_arcade_tables, NULL },
  .figures = { CLEW_CHASE_ROUNDS, CLEW_ARCADE_POINTS },
  .earns_score = clew_chase_earns_score,
  .score = arcade_score,
  .rate = clew_chase_rate,
  .new_sample = clew_arcade_new_sample,
};

ClewGame *
clew_arcade_new_in_arenas (guint64 seed,
                           const ClewChaseTuning *pace,
                           const ClewArcadeTuning *tuning,
                           const GArray *arenas)
{
  ClewArcade *self = clew_chase_alloc (&clew_arcade_mode, seed, pace, arenas);

  self->tuning = *tuning;
  self->lives = tuning->lives;
  self->chase.game.n_seats = tuning->n_mice;
  clew_chase_prepare_next_round (&self->chase);
  lay_out_round (self);
  return &self->chase.game;
}

ClewGame *
clew_arcade_new (guint64 seed, const ClewChaseTuning *pace, const ClewArcadeTuning *tuning)
{
  g_autoptr (GArray) none = clew_arenas_new ();

  return clew_arcade_new_in_arenas (seed, pace, tuning, none);
}

ClewArcade *
clew_game_as_arcade (const ClewGame *game)
{
  g_assert (game->mode == &clew_arcade_mode);
  return (ClewArcade *) game;
}
