/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Energy: Classic, where every step costs a unit and orbs give some back. See docs/energy.md. */

#pragma once

#include "classic/clew-review.h"

enum
{
  CLEW_NEWS_TOOK_ORB = CLEW_NEWS_OWN,
};

/* A step is paid for as it begins, and an orb is taken as it ends. */
typedef struct
{
  ClewClassic classic;
  guint energy;
  ClewOrbSet orbs_taken;
  int last_orb;        /* the latest one taken, or CLEW_NO_ORB */
  guint last_orb_step; /* the step that took it */
} ClewEnergyGame;

extern const ClewMode clew_energy_mode;
extern const ClewTableKind clew_energy_tables;

ClewGame *clew_energy_game_new (ClewLevel *level, const ClewClassicTuning *tuning);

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
