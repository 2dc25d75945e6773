/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A small round, for a picture. */

#include "arcade/clew-arcade.h"

ClewGame *
clew_arcade_new_sample (void)
{
  ClewChaseTuning pace = clew_chase_arcade_tuning;
  ClewArcadeTuning tuning = clew_arcade_tunings[CLEW_TEAM_PAIR];

  pace.plan = (ClewArenaPlan){ 13, 7, CLEW_N_HUNTERS };
  tuning.crumbs = 14;

  ClewGame *game = clew_arcade_new (7, &pace, &tuning);

  clew_game_act (game, CLEW_CHASE_START);
  clew_game_advance (game, 3 * CLEW_TICKS_PER_SECOND / 2);
  return game;
}
