/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "arcade/clew-arcade.h"
#include "chase/clew-chase.h"
#include "classic/clew-classic.h"
#include "duel/clew-duel.h"
#include "energy/clew-energy-game.h"
#include "lantern/clew-lantern.h"
#include "outwit/clew-outwit.h"
#include "tiny/clew-tiny.h"

/* clang-format off */
const ClewMode *const clew_modes[] = {
  &clew_outwit_mode,
  &clew_classic_mode,
  &clew_energy_mode,
  &clew_chase_mode,
  &clew_duel_mode,
  &clew_lantern_mode,
  &clew_tiny_mode,
  &clew_arcade_mode,
  NULL,
};
/* clang-format on */
