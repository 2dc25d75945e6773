/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "energy/clew-energy-game.h"

#include "classic/clew-classic-rules.h"
#include "clew-replay.h"

#include <glib/gi18n.h>

/* How far over par a win may be and still earn two stars. */
#define CLOSE_TO_PAR_PERCENT 10

/* Energy is low at this share of the shortest route, and in the last few steps, but never before
 * half of it is spent. */
#define LOW_ENERGY_PERCENT 8
#define LOW_ENERGY_STEPS 5

ClewGame *
clew_energy_game_new (ClewLevel *level, const ClewClassicTuning *tuning)
{
  ClewEnergyGame *self = clew_classic_alloc (&clew_energy_mode, level, tuning);

  self->energy = level->energy;
  self->last_orb = CLEW_NO_ORB;
  self->line = g_array_new (FALSE, FALSE, sizeof (ClewEnergyStep));
  return &self->classic.game;
}

static ClewGame *
energy_new_rewound (const ClewGame *game)
{
  const ClewClassic *classic = &clew_game_as_energy (game)->classic;

  return clew_energy_game_new (classic->level, &classic->tuning);
}

static void
take_orb (ClewEnergyGame *self)
{
  ClewGame *game = &self->classic.game;
  const ClewOrbs *orbs = &self->classic.level->orbs;
  const int orb = clew_orbs_find (orbs, self->orbs_taken, game->mouse.cell);

  if (orb == CLEW_NO_ORB)
    return;

  self->energy += orbs->at[orb].value;
  self->orbs_taken |= 1U << orb;
  self->last_orb = orb;
  self->last_orb_step = game->steps;
  game->news |= CLEW_NEWS_TOOK_ORB;
}

static void
arrive (ClewGame *game)
{
  ClewEnergyGame *self = clew_game_as_energy (game);

  take_orb (self);
  clew_classic_arrive (game);
  if (game->outcome == CLEW_OUTCOME_OPEN && self->energy == 0)
    game->outcome = CLEW_OUTCOME_LOST;
}

static void
energy_advance (ClewGame *game, guint ticks)
{
  clew_classic_pass_time (game, ticks, arrive);
}

ClewDirection
clew_energy_game_get_redo (const ClewEnergyGame *self)
{
  const guint steps = self->classic.game.steps;

  return steps < self->line->len ? g_array_index (self->line, ClewEnergyStep, steps).direction
                                 : CLEW_NO_DIRECTION;
}

/* The step has been counted already. */
static void
note_step (ClewEnergyGame *self, ClewDirection direction)
{
  const guint index = self->classic.game.steps - 1;
  const ClewEnergyStep step = { { self->classic.game.mouse.cell, self->energy, self->orbs_taken },
                                direction };

  if (index < self->line->len &&
      g_array_index (self->line, ClewEnergyStep, index).direction == direction)
    return;
  g_array_set_size (self->line, index);
  g_array_append_val (self->line, step);
}

static void
undo (ClewEnergyGame *self)
{
  ClewGame *game = &self->classic.game;
  const ClewEnergyStep step = g_array_index (self->line, ClewEnergyStep, --game->steps);

  game->mouse = clew_walker_at (game->maze, step.before.cell);
  game->mouse.heading = game->mouse.previous_heading = step.direction;
  clew_thread_follow (self->classic.thread, step.before.cell);
  g_array_set_size (self->classic.hint, 0);
  self->energy = step.before.energy;
  self->orbs_taken = step.before.taken;
  self->last_orb = CLEW_NO_ORB;
  self->n_undos++;
}

static gboolean
energy_allows (const ClewGame *game, guint seat, guint kind)
{
  return kind == CLEW_CLASSIC_UNDO ? game->steps > 0 : clew_classic_allows (game, seat, kind);
}

static void
energy_act (ClewGame *game, guint seat, guint kind)
{
  ClewEnergyGame *self = clew_game_as_energy (game);

  if (kind == CLEW_CLASSIC_UNDO)
    {
      undo (self);
      return;
    }

  if (kind < CLEW_N_DIRECTIONS)
    {
      note_step (self, kind);
      self->energy--;
    }
  clew_classic_act (game, seat, kind);
}

ClewGame *
clew_energy_game_new_revived (const ClewGame *game)
{
  g_autoptr (ClewReplay) replay = clew_replay_new (game, game->log);

  /* The mouse runs dry as its step ends, so a tick earlier the step can still be undone. */
  clew_replay_seek (replay, game->ticks - 1);
  clew_game_act (replay->game, CLEW_CLASSIC_UNDO);
  return g_steal_pointer (&replay->game);
}

static void
energy_unshare (ClewGame *copy)
{
  clew_classic_unshare (copy);
  clew_game_as_energy (copy)->line = g_array_copy (clew_game_as_energy (copy)->line);
}

static void
energy_clear (ClewGame *game)
{
  g_array_unref (clew_game_as_energy (game)->line);
  clew_classic_clear (game);
}

static gboolean
energy_is_landmark (const ClewGame *game, ClewCell cell)
{
  const ClewEnergyGame *self = clew_game_as_energy (game);

  /* An orb is gone by the time that the mouse decides whether to run on from it. */
  if (cell == game->mouse.cell && self->last_orb != CLEW_NO_ORB &&
      self->last_orb_step == game->steps)
    return TRUE;
  return clew_orbs_find (&self->classic.level->orbs, self->orbs_taken, cell) != CLEW_NO_ORB;
}

static void
energy_score (const ClewGame *game, ClewScore *score)
{
  clew_classic_score (game, score);
  score->par = clew_game_as_energy (game)->classic.level->par;
  /* Undoing is help too, though it adds no time of its own. */
  score->hints += clew_game_as_energy (game)->n_undos > 0;
}

static guint
energy_rate (const ClewScore *score)
{
  return clew_score_rate (score, score->par * CLOSE_TO_PAR_PERCENT / 100);
}

gboolean
clew_energy_game_is_low (const ClewEnergyGame *self)
{
  const ClewLevel *level = self->classic.level;
  const guint low = MAX (LOW_ENERGY_STEPS, level->shortest * LOW_ENERGY_PERCENT / 100);

  return self->energy <= MIN (low, level->energy / 2);
}

static gboolean
energy_plays_recipe (const ClewRecipe *recipe)
{
  return recipe->energy != CLEW_ENERGY_OFF;
}

static ClewGame *
energy_new_on_level (ClewLevel *level)
{
  return clew_energy_game_new (level, &clew_classic_tuning);
}

static ClewGame *
energy_new_sample (void)
{
  g_autoptr (ClewLevel) level = clew_level_generate (
    &(ClewRecipe){ .width = 10, .height = 4, .seed = 5, .energy = CLEW_ENERGY_NORMAL },
    CLEW_SEED_EXACT, NULL);

  return energy_new_on_level (level);
}

const ClewMode clew_energy_mode = {
  .id = "energy",
  .name = N_ ("Energy"),
  .actions = CLEW_CLASSIC_ACTIONS "U",
  .can_be_retried = TRUE,
  .size = sizeof (ClewEnergyGame),
  .new_rewound = energy_new_rewound,
  .unshare = energy_unshare,
  .clear = energy_clear,
  .advance = energy_advance,
  .allows = energy_allows,
  .act = energy_act,
  .is_landmark = energy_is_landmark,
  .tables = (const ClewTableKind *const[]){ &clew_energy_tables, NULL },
  .score = energy_score,
  .rate = energy_rate,
  .plays_recipe = energy_plays_recipe,
  .new_on_level = energy_new_on_level,
  .get_code = clew_classic_get_code,
  .new_sample = energy_new_sample,
};

ClewEnergyGame *
clew_game_as_energy (const ClewGame *game)
{
  g_assert (game->mode == &clew_energy_mode);
  return (ClewEnergyGame *) game;
}
