/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-chase.h"
#include "classic/clew-classic.h"
#include "energy/clew-energy-game.h"
#include "outwit/clew-outwit.h"

const ClewMode *const clew_modes[] = {
  &clew_outwit_mode, &clew_classic_mode, &clew_energy_mode, &clew_chase_mode, NULL,
};
