/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Energy: Classic, where every step costs a unit and orbs give some back. See docs/energy.md. */

#pragma once

#include "classic/clew-review.h"

enum
{
  CLEW_NEWS_TOOK_ORB = CLEW_NEWS_OWN,
};

typedef struct
{
  ClewEnergyState before;
  ClewDirection direction;
} ClewEnergyStep;

/* A step is paid for as it begins, and an orb is taken as it ends. */
typedef struct
{
  ClewClassic classic;
  guint energy;
  ClewOrbSet orbs_taken;
  int last_orb;        /* the latest one taken, or CLEW_NO_ORB */
  guint last_orb_step; /* the step that took it */
  GArray *line; /* of ClewEnergyStep. The first game.steps stand, and the rest can be redone */
  guint n_undos;
} ClewEnergyGame;

extern const ClewMode clew_energy_mode;
extern const ClewTableKind clew_energy_tables;

ClewGame *clew_energy_game_new (ClewLevel *level, const ClewClassicTuning *tuning);

/* The step that was last undone, or CLEW_NO_DIRECTION. */
ClewDirection clew_energy_game_get_redo (const ClewEnergyGame *self);

/* The same run as the lost @game, with its clock as it is, and without the step that lost it. */
ClewGame *clew_energy_game_new_revived (const ClewGame *game);

/* Whether the player should be warned. */
gboolean clew_energy_game_is_low (const ClewEnergyGame *self);

/* The player, the best plan, and a walk along BFS's route. */
ClewReview *clew_energy_review (const ClewGame *game);

/* @size is a preset's, and @level is not CLEW_ENERGY_OFF. */
ClewTable clew_energy_table_for (ClewSize size, ClewEnergyLevel level);
ClewRecipe clew_energy_recipe_for (ClewTable table, guint32 seed);

/* "Tight", and "Small · Tight". */
const char *clew_name_energy (ClewEnergyLevel level);
char *clew_name_energy_setup (int width, int height, ClewEnergyLevel level);

ClewEnergyGame *clew_game_as_energy (const ClewGame *game);
